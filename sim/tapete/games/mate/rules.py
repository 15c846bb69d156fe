"""Mate: answer each lead by suit, or failing that by rank. A lead that cannot be answered scores.

Where the rulebook is unclear (docs/games/mate.md gives the reasons):
- the multiplier counts the mating move, and a foreplacer who is mated pays nothing extra;
- a mate with the reused card counts double only under `overmate_double`;
- each player has one chance to foreplace, the leader first;
- the free move is spent by any answer that would be illegal without it;
- equal totals draw the match.

A move is a card, FOREPLACE plus a card, or PASS. Being mated is no move: the hand ends with the lead.
"""

from enum import IntEnum

from tapete.engine.cards import rank_of, same_suit, whole_rank
from tapete.engine.contract import (
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.sets import has, lowest, only, prefer, rest, without
from tapete.games.common.seats import add_scores, highest_total_first
from tapete.jit import kernel
from .holdings import CARDS, KING, QUEEN, TWINS, add_hand, kinds, less_card, value_of, with_card
from .options import Privilege, Rules
from .view import Position, State, View

HANDS, HAND_SIZE = 4, 10
FOREPLACE, PASS = 64, -1
"""Moves."""
NO_CARD = -1
"""The lack of a card."""
Verb = IntEnum("Verb", "PLAY FOREPLACE PASS", start=0)


@kernel
def first_leader(deal: int) -> int:
    return 1 if 0 < deal < HANDS - 1 else 0


@kernel
def is_swapped(deal: int) -> bool:
    return deal % 2 == 1


@kernel
def add_pack(rules: Rules, deck: Deck) -> None:
    add_each(deck, without(CARDS, whole_rank(QUEEN)) if rules.double_deck else CARDS)
    add_each(deck, TWINS if rules.double_deck else 0)


@kernel
def pack(state: State, deck: Deck) -> None:
    if not is_swapped(state.deal):
        add_pack(state.rules, deck)


@kernel
def deal(state: State, deck: Deck) -> int:
    if deck.n:
        state.dealt[0] = state.dealt[1] = 0
        for place in range(deck.n):
            state.dealt[place % 2] = with_card(state.dealt[place % 2], deck.at[place])
    now, leader = state.now, first_leader(state.deal)
    now.hands[leader], now.hands[1 - leader] = state.dealt[0], state.dealt[1]
    now.turn, now.leader, now.led, now.number = leader, leader, NO_CARD, 1
    now.offers, now.free_move = 2 if state.rules.foreplace else 0, state.rules.free_move
    now.barred = now.foreplaced = now.points = 0
    state.aside[0] = state.aside[1] = NO_CARD
    return leader


@kernel
def answering(card: int) -> int:
    """Every card of its suit or its rank."""
    return same_suit(card) | whole_rank(rank_of(card))


@kernel
def privileged(rules: Rules) -> int:
    """The leads that are answered by rank first."""
    kings = whole_rank(KING) if rules.privilege != Privilege.NONE else 0
    return kings | whole_rank(QUEEN) if rules.privilege == Privilege.COURT else kings


@kernel
def normal_answers(rules: Rules, lead: int, hand: int) -> int:
    first = whole_rank(rank_of(lead)) if has(privileged(rules), lead) else same_suit(lead)
    return prefer(kinds(hand) & answering(lead), first)


@kernel
def answers(rules: Rules, position: Position, lead: int, hand: int) -> int:
    return kinds(hand) & answering(lead) if position.free_move else normal_answers(rules, lead, hand)


@kernel
def choices(rules: Rules, position: Position) -> int:
    """The cards that the player to move may play, or foreplace."""
    hand = position.hands[position.turn]
    if position.offers:
        return without(kinds(hand), position.barred)
    return kinds(hand) if position.led == NO_CARD else answers(rules, position, position.led, hand)


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_hand(cards, state.now.hands[seat])


@kernel
def legal(state: State, moves: Moves) -> None:
    cards = choices(state.rules, state.now)
    if not state.now.offers:
        add_each(moves, cards)
        return
    add(moves, PASS)
    while cards:
        add(moves, FOREPLACE + lowest(cards))
        cards = rest(cards)


@kernel
def mate_points(rules: Rules, position: Position, card: int) -> int:
    """What the leader scores if this lead is a mate."""
    points = value_of(card) * (position.number + (1 if has(position.foreplaced, position.leader) else 0))
    doubles = rules.overmate_double and position.number == HAND_SIZE and position.foreplaced == only(position.leader)
    return 2 * points if doubles else points


@kernel
def advance(rules: Rules, position: Position, move: int) -> None:
    seat = position.turn
    position.turn = 1 - seat
    if position.offers:
        position.offers -= 1
        if move != PASS:
            position.hands[seat] = less_card(position.hands[seat], move - FOREPLACE)
            position.foreplaced |= only(seat)
            position.barred = answering(move - FOREPLACE)
    elif position.led == NO_CARD:
        _give_up(position, seat, move)
        position.led = move
        if not kinds(position.hands[1 - seat]) & answering(move):
            position.turn, position.points = DEAL_OVER, mate_points(rules, position, move)
    else:
        if position.free_move:
            position.free_move = has(normal_answers(rules, position.led, position.hands[seat]), move)
        _give_up(position, seat, move)
        position.leader = seat if move > position.led else position.leader
        position.led = NO_CARD
        position.turn = position.leader if position.hands[0] else DEAL_OVER
        position.number += 1 if position.hands[0] else 0


@kernel
def _give_up(position: Position, seat: int, card: int) -> None:
    """A player who alone foreplaced keeps its last card, to play it again."""
    if position.number != HAND_SIZE - 1 or position.foreplaced != only(seat):
        position.hands[seat] = less_card(position.hands[seat], card)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card, `FOREPLACE` plus a card, or `PASS`."""
    if move >= FOREPLACE:
        return move_parts(Verb.FOREPLACE, only(move - FOREPLACE))
    return move_parts(Verb.PASS) if move == PASS else move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, move: int) -> int:
    if move >= FOREPLACE:
        state.aside[state.seat] = move - FOREPLACE
    advance(state.rules, state.now, move)
    return state.now.turn


@kernel
def score(state: State, seat: int) -> int:
    return state.now.points if seat == state.now.leader else 0


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if state.deal + 1 == HANDS else GOES_ON


standing = highest_total_first
