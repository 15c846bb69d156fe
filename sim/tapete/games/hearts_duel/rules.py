"""Hearts Duel: Hearts for two, with 28 cards, two of them dead, and hearts as trumps.

Where the rulebook is silent or unclear (docs/games/hearts-duel.md gives the reasons):
- the lowest live club leads, and points may go to the first trick;
- a hand of nothing but hearts may lead one, and a hand left with nothing but spades breaks hearts;
- a dead point card rules out the moon, unless `moon_rule` says otherwise;
- equal totals at or past the target play on.

A move is a card, so no list is longer than 13.
"""

from enum import IntEnum

from tapete.engine.contract import DEAL_OVER, Deck, MoveParts, Moves, add_each, move_parts
from tapete.engine.sets import below, has, lowest, only, spare, without
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.penalties import HEARTS, PENALTIES, cost_of
from tapete.games.common.seats import lowest_total_first, rival_of, settle_race
from tapete.games.common.tricks import clear, following, play_to, void_shown
from tapete.jit import kernel
from .options import BreakRule, MoonRule
from .view import ALL_CARDS, CLUBS, SEATS, SPADES, TRICKS, Public, State, View

Verb = IntEnum("Verb", "PLAY", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    state.dead = only(deck.at[0]) | only(deck.at[deck.n - 1])
    state.tricks_done = state.gone = state.gone_unbroken = 0
    state.broken = False
    clear(state.trick)
    opening = lowest(without(ALL_CARDS, state.dead) & CLUBS)
    for seat in range(SEATS):
        hand = 0
        for turn in range(TRICKS):
            hand |= only(deck.at[1 + seat + SEATS * turn])
        state.hands[seat], state.lacks[seat] = hand, CLUBS & below(opening)
        state.taken[seat] = state.played[seat] = 0
    return 0 if has(state.hands[0], opening) else 1


@kernel
def legal(state: State, moves: Moves) -> None:
    add_each(moves, playable(state, state.hands[state.seat]))


@kernel
def playable(table: Public, hand: int) -> int:
    if not table.gone:
        return only(lowest(hand & CLUBS))
    if table.trick.n or table.broken:
        return following(table.trick, hand)
    return spare(hand, HEARTS)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card."""
    return move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, card: int) -> int:
    seat, trick = state.seat, state.trick
    shown = void_shown(trick, card)
    if has(HEARTS, card) and not trick.n and not state.broken:
        shown = without(ALL_CARDS, HEARTS)
    if has(HEARTS, card) or (shown != 0 and state.rules.break_rule == BreakRule.VOID):
        state.broken = True
    state.lacks[seat] |= shown
    state.hands[seat] = without(state.hands[seat], only(card))
    state.played[seat] |= only(card)
    state.gone |= only(card)
    play_to(trick, seat, card, HEARTS)
    return rival_of(seat) if trick.n < SEATS else _end_trick(state)


@kernel
def _end_trick(state: State) -> int:
    winner = state.trick.winner
    state.taken[winner] |= state.trick.cards
    state.tricks_done += 1
    clear(state.trick)
    if not state.broken and state.rules.break_rule == BreakRule.VOID:
        _break_for_spades(state)
    return DEAL_OVER if state.tricks_done == TRICKS else winner


@kernel
def _break_for_spades(state: State) -> None:
    """Only one hand can be all spades this early, so both seats know whose it is."""
    for seat in range(SEATS):
        if not without(state.hands[seat], SPADES):
            state.broken = True
            state.lacks[seat] |= without(ALL_CARDS, SPADES)
    if not state.broken:
        state.gone_unbroken = state.gone


@kernel
def shot_moon(state: State, seat: int) -> bool:
    excused = state.dead if state.rules.moon_rule == MoonRule.IN_PLAY else 0
    return not without(PENALTIES & ALL_CARDS, state.taken[seat] | excused)


@kernel
def score(state: State, seat: int) -> int:
    if shot_moon(state, seat):
        return 0
    return cost_of(state, ALL_CARDS if shot_moon(state, rival_of(seat)) else state.taken[seat])


settle, standing = settle_race, lowest_total_first
