"""Tien Len: a climbing game in which seats take their places as they run out of cards.

Where the rulebook is silent or its tables are lost (docs/games/tien-len.md gives the reasons):
- a place scores 1 for each seat that it beats, less 1 for each that beats it;
- a quad or pair run is a chop only when played on 2s or on another chop;
- a seat with no answer still takes its turn and passes;
- of several instant wins, the first in turn order from the seat due to lead takes the deal.

A move is a set of cards, empty for a pass. No hand of 13 has more than 486 plays.
"""

from enum import IntEnum

from tapete.engine.cards import bottom_card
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
from tapete.engine.sets import below, count, has, lowest, only, without
from tapete.games.common.advice import keep_promoted, promote
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.seats import add_scores, highest_total_first, left_of
from tapete.jit import kernel
from .plays import PASS, TWOS, add_chops, add_higher, add_leads, is_twos
from .view import ALL_CARDS, HAND, RED_TWOS, Public, State, View, instant_wins

Verb = IntEnum("Verb", "PLAY PASS", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    state.undealt = ALL_CARDS
    for seat in range(state.seats):
        hand = 0
        for i in range(HAND):
            hand |= only(deck.at[seat + i * state.seats])
        state.hands[seat], state.played[seat], state.places[seat] = hand, 0, 0
        state.undealt = without(state.undealt, hand)
    state.tricks_done, state.gone, state.holding, state.instant = 0, 0, below(state.seats), False
    _clear_trick(state)
    state.opening = only(bottom_card(without(ALL_CARDS, state.undealt))) if state.deal == 0 else 0
    state.opener = _opener(state)
    return DEAL_OVER if state.rules.instant_win and _award_instant_win(state) else state.opener


@kernel
def _opener(state: State) -> int:
    for seat in range(state.seats):
        if state.hands[seat] & state.opening:
            return seat
    return state.winner


@kernel
def _award_instant_win(state: State) -> bool:
    seat = state.opener
    for _ in range(state.seats):
        if instant_wins(state.hands[seat]):
            state.instant, state.winner, state.places[seat] = True, seat, 1
            return True
        seat = left_of(state, seat)
    return False


@kernel
def _clear_trick(table: Public) -> None:
    table.top, table.top_seat, table.chopped, table.passed = PASS, 0, False, 0


@kernel
def admits_chop(table: Public) -> bool:
    return table.chopped or is_twos(table.top)


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    if state.top == PASS:
        add_leads(moves, hand)
        if hand & state.opening:
            _keep_plays_with(moves, state.opening)
        return
    if state.chopped or not has(state.passed, state.seat):
        add_higher(moves, state.rules, hand, state.top)
    if admits_chop(state):
        add_chops(moves, state.rules, hand, state.top)
    add(moves, PASS)


@kernel
def _keep_plays_with(moves: Moves, cards: int) -> None:
    promoted = 0
    for i in range(moves.n):
        if moves.at[i] & cards:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def is_chop(table: Public, move: int) -> bool:
    """A move would chop."""
    return move != PASS and (table.chopped or (is_twos(table.top) and not is_twos(move)))


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a set of cards, or `PASS`, which is the empty set."""
    return move_parts(Verb.PASS if move == PASS else Verb.PLAY, move)


@kernel
def apply(state: State, move: int) -> int:
    seat = state.seat
    if move == PASS:
        state.passed |= only(seat)
        return _next_turn(state)
    state.chopped = is_chop(state, move)
    state.top, state.top_seat, state.passed = move, seat, without(state.passed, only(seat))
    state.hands[seat] = without(state.hands[seat], move)
    state.played[seat] |= move
    state.gone |= move
    if not state.hands[seat]:
        _take_place(state, seat)
        if count(state.holding) == 1:
            state.places[lowest(state.holding)] = state.seats
            return DEAL_OVER
    return _next_turn(state)


@kernel
def _take_place(table: Public, seat: int) -> None:
    table.holding = without(table.holding, only(seat))
    table.places[seat] = table.seats - count(table.holding)
    if table.places[seat] == 1:
        table.winner = seat


@kernel
def _next_turn(table: Public) -> int:
    may_all_chop = table.rules.chop_after_pass and admits_chop(table)
    asked = table.holding if may_all_chop else without(table.holding, table.passed)
    seat = left_of(table, table.seat)
    while seat != table.top_seat:
        if has(asked, seat):
            return seat
        seat = left_of(table, seat)
    _clear_trick(table)
    table.tricks_done += 1
    while not has(table.holding, seat):
        seat = left_of(table, seat)
    return seat


@kernel
def price_of_twos(cards: int) -> int:
    return count(cards & TWOS) + count(cards & RED_TWOS)


@kernel
def penalty(state: State) -> int:
    """What the last seat pays the winner."""
    return price_of_twos(state.hands[lowest(state.holding)]) if state.rules.twos_penalty and not state.instant else 0


@kernel
def score(state: State, seat: int) -> int:
    place = state.places[seat]
    if state.instant:
        return state.seats - 1 if place == 1 else -1
    beaten, beaten_by = state.seats - place, place - 1
    received, paid = penalty(state) if place == 1 else 0, penalty(state) if place == state.seats else 0
    return beaten - beaten_by + received - paid


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if state.deal + 1 == state.rules.deals else GOES_ON


standing = highest_total_first
