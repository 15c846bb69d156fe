"""Barbu: the tips that both players heed."""

from tapete.engine.cards import RANKS, SUITS, bottom_card, rank_of, top_card, whole_suit
from tapete.engine.rng import Rng
from tapete.engine.sets import count, lowest, only, prefer, rest, without
from tapete.engine.settings import UNSET, Advice
from tapete.games.common.hidden import any_of
from tapete.jit import kernel, large_kernel
from ..contracts import ACES, JACKS, KINGS, QUEENS, TRUMPS, scale
from ..options import Knobs
from ..rows import beyond, in_row_order
from ..rules import contracts_left
from ..view import CALL, NONE, PASS, View
from .appraisal import edge
from .reading import held

TRUMPS_CALL_BONUS = 20  # the declarer keeps two thirds there, so a call pays with a hand this far above average
_MOST_POINTS = 21  # more than the high-card points of a suit in two packs


@large_kernel
def choose_contract(view: View, knobs: Knobs, rng: Rng) -> int:
    left = contracts_left(view)
    if knobs.choose_by_hand != Advice.ON:
        return lowest(left) if knobs.choose_by_hand == Advice.OFF else any_of(left, rng)
    best, most = NONE, 0.0
    while left:
        points = edge(view, view.hand, view.pairs, lowest(left))
        if best == NONE or points > most:
            best, most = lowest(left), points
        left = rest(left)
    return best


@kernel
def high_card_points(view: View, cards: int) -> int:
    honours = 4 * held(view, cards & ACES) + 3 * held(view, cards & KINGS)
    return honours + 2 * held(view, cards & QUEENS) + held(view, cards & JACKS)


@large_kernel
def name_trumps(view: View, knobs: Knobs, length_in_ranks: int) -> int:
    """Without the tip a player adds up each suit's ranks, and `length_in_ranks` more for each card."""
    best, most = 0, -1
    for suit in range(SUITS):
        cards = whole_suit(suit)
        length, points = held(view, cards), high_card_points(view, cards)
        if knobs.long_trumps == Advice.ON:
            merit = length * _MOST_POINTS + points
        elif knobs.long_trumps == Advice.CONTRARY:
            merit = points * 2 * RANKS + length
        else:
            merit = length * length_in_ranks + _sum_of_ranks(view.hand & cards) + _sum_of_ranks(view.pairs & cards)
        if merit > most:
            best, most = suit, merit
    return best


@kernel
def _sum_of_ranks(cards: int) -> int:
    total = 0
    while cards:
        total += rank_of(lowest(cards))
        cards = rest(cards)
    return total


@large_kernel
def call_or_pass(view: View, knobs: Knobs) -> int:
    singles = without(view.hand, view.pairs)
    if not knobs.call_partner:
        return PASS
    if knobs.call_margin != UNSET:
        points = scale(view) * edge(view, view.hand, view.pairs, view.contract)
        if points - (TRUMPS_CALL_BONUS if view.contract == TRUMPS else 0) > knobs.call_margin:
            return PASS
    return CALL + (top_card(prefer(singles, view.trumps)) if view.contract == TRUMPS else bottom_card(singles))


@large_kernel
def advise_laying(view: View, cards: int, knobs: Knobs, rng: Rng) -> int:
    """Narrows the cards, once the start rank is fixed."""
    if knobs.domino_hold_back == Advice.OFF or view.start_rank == NONE:
        return cards
    if knobs.domino_hold_back == Advice.CONTRARY:
        return only(any_of(cards, rng))
    hand, pairs, best, most = in_row_order(view, view.hand), in_row_order(view, view.pairs), 0, 0
    while cards:
        under, over = beyond(view, lowest(cards), view.start_rank)
        waiting = count(hand & (under | over)) + count(pairs & (under | over))
        if waiting > most:
            best, most = 0, waiting
        if waiting == most:
            best |= only(lowest(cards))
        cards = rest(cards)
    return best
