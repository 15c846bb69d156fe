"""Hearts Duel: a good club player, who knows the rival's hand but for the two dead cards.

It weighs what a card may cost now against what keeping it may cost later, and works the last tricks out.
Costs are its own points less the rival's, in tenths. Its weights were fitted against novices and experts.
"""

from typing import Annotated

import numpy as np

from tapete.engine.cards import same_suit
from tapete.engine.rng import Rng
from tapete.engine.sets import above, below, count, has, lowest, only, rest, without
from tapete.games.common.endgame import UNBOUNDED, solver
from tapete.games.common.penalties import HEARTS, QUEEN, QUEEN_POINTS, penalty_points
from tapete.games.common.seats import rival_of
from tapete.games.common.tricks import is_leading
from tapete.jit import Array, kernel, large_kernel, maker
from ..options import LONGEST_ENDGAME, Knobs
from ..rules import apply, playable, score
from ..view import DEAD_CARDS, SEATS, SPADES, TRICKS, State, View, imagine, known_dead
from .reading import LOW_SPADES, SPADE_ACE, ducks, feared

POINT = 10
GUESSES = 3  # at the dead cards, in the endgame
FREE_RUFF = 60  # leading a suit that the rival lacks lets it shed a high heart for one point
DUCKED_HEART = 15  # and a heart that it ducks, its highest safe one
HEART_AS_EXIT = 4 / 7  # of the worth of an exit in another suit


class _Margins:
    of: Annotated[Array[int], LONGEST_ENDGAME]


_new_state, _new_margins = maker(State), maker(_Margins)


@kernel
def _distinct(cards: int, rivals: int) -> int:
    """One of each run of cards with none of the rival's between them, as such cards play alike. Qs is like no other."""
    found, alike = cards & only(QUEEN), 0
    cards = without(cards, only(QUEEN))
    while cards:
        card = lowest(cards)
        if not has(alike, card):
            found |= only(card)
            higher = (rivals | only(QUEEN)) & same_suit(card) & above(card)
            alike = same_suit(card) & below(lowest(higher)) if higher else same_suit(card)
        cards = rest(cards)
    return found


@kernel
def _choices(state: State) -> int:
    return _distinct(playable(state, state.hands[state.seat]), state.hands[rival_of(state.seat)] | state.trick.cards)


@kernel
def _margin(state: State, seat: int) -> int:
    return score(state, rival_of(seat)) - score(state, seat)


_outcome = solver(State, SEATS * LONGEST_ENDGAME, _choices, apply, _margin)


@kernel
def sees_the_end(view: View, knobs: Knobs) -> bool:
    return knobs.count_points and TRICKS - view.tricks_done <= knobs.endgame


@large_kernel
def work_out(view: View, cards: int, knobs: Knobs, rng: Rng) -> int:
    """The cards that do best against perfect play, over a few guesses at the dead cards."""
    cards = _distinct(cards, feared(view, knobs) | view.trick.cards)
    if not rest(cards):
        return cards
    state, margins = _new_state(), _new_margins().of
    for _ in range(1 if count(known_dead(view, view.seat, view.hand)) == DEAD_CARDS else GUESSES):
        imagine(view, rng, state)
        left = cards
        for i in range(count(cards)):
            margins[i] += _outcome(state, lowest(left), -UNBOUNDED)
            left = rest(left)
    best, most = 0, -UNBOUNDED
    for i in range(count(cards)):
        if margins[i] > most:
            best, most = 0, margins[i]
        if margins[i] == most:
            best |= only(lowest(cards))
        cards = rest(cards)
    return best


@kernel
def choose(view: View, cards: int, knobs: Knobs) -> int:
    out = feared(view, knobs)
    cards = _distinct(cards, out | view.trick.cards)
    best, least = lowest(cards), np.inf
    while cards and (least < np.inf or rest(cards)):
        card = lowest(cards)
        now = _cost_of_leading(view, card, out, knobs) if is_leading(view) else _cost_of_answering(view, card, knobs)
        cost = now - _burden(view, card, out, knobs)
        if cost < least:
            best, least = card, cost
        cards = rest(cards)
    return best


@kernel
def _cost_of_answering(view: View, card: int, knobs: Knobs) -> float:
    points = POINT * penalty_points(view.trick.cards | only(card))
    return float(-points if ducks(view, only(card)) else points + knobs.on_lead)


@kernel
def _cost_of_leading(view: View, card: int, out: int, knobs: Knobs) -> float:
    """The rival ducks if it can, throws Qs if it is void, and trumps only when it must."""
    suit, stake = out & same_suit(card), POINT * penalty_points(only(card))
    void, no_duck = _all_dead(view, suit, out), _all_dead(view, suit & below(card), out)
    followed = stake + (POINT if has(HEARTS, card) else 0)
    queen = POINT * QUEEN_POINTS * (1 - _all_dead(view, out & only(QUEEN), out))
    ducked = followed + knobs.on_lead + (queen if card == SPADE_ACE else 0.0)
    ducked += DUCKED_HEART if has(HEARTS, card) else 0
    overtaken = -followed - (queen if suit == only(QUEEN) else 0.0)
    trumps = _all_dead(view, without(out, HEARTS | suit), out)
    unfollowed = trumps * (-stake - POINT) + (1 - trumps) * (
        stake + knobs.on_lead + (0.0 if has(suit, QUEEN) else queen)
    )
    unfollowed += FREE_RUFF if out & HEARTS and not has(HEARTS, card) else 0
    return (1 - no_duck) * ducked + (no_duck - void) * overtaken + void * unfollowed


@kernel
def _all_dead(view: View, cards: int, out: int) -> float:
    """The chance that the rival holds none of these cards, which are among those that it may hold."""
    if count(cards) > DEAD_CARDS:
        return 0.0
    dead, chance = DEAD_CARDS - count(known_dead(view, view.seat, view.hand)), 1.0
    for i in range(count(cards)):
        chance *= max(0, dead - i) / (count(out) - i)
    return chance


@kernel
def _burden(view: View, card: int, out: int, knobs: Knobs) -> float:
    """What keeping a card is likely to cost."""
    if card == QUEEN:
        return 0.0
    suit, mine = out & same_suit(card), view.hand & same_suit(card)
    if not suit:  # the rival cannot lead it, so nothing is gained by hurrying it out
        return penalty_points(only(card)) * POINT + _minding_the_queen(view, card, out, knobs)
    height = count(suit & below(card)) / count(suit)
    burden = POINT * (2 * height - 1) + knobs.high_heart * height if has(HEARTS, card) else knobs.high_card * height
    if not suit & below(card):
        burden -= knobs.last_exit * (HEART_AS_EXIT if has(HEARTS, card) else 1.0) / count(mine & below(lowest(suit)))
    return burden + _minding_the_queen(view, card, out, knobs)


@kernel
def _minding_the_queen(view: View, card: int, out: int, knobs: Knobs) -> float:
    """With her, keep the low spades and shorten a suit to throw her on. Against her, keep or lead spades at her."""
    if has(view.hand, QUEEN):
        if has(SPADES, card):
            return -knobs.queen_guard / count(without(view.hand & SPADES, only(QUEEN)))
        return knobs.queen_void / count(view.hand & same_suit(card)) if out & same_suit(card) else 0.0
    if has(out, QUEEN) and has(LOW_SPADES, card):
        return float(knobs.queen_hunt if is_leading(view) else -knobs.queen_hunt)
    return 0.0
