"""Barbu: the expert in the domino. It opens the way to its own far cards, and keeps the rivals' shut."""

import numpy as np

from tapete.engine.cards import SUITS, card_of, rank_of
from tapete.engine.sets import above, below, count, has, highest, lowest, rest, without
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..rows import beyond, in_row_order
from ..view import NONE, View, unseen

OWN_CARD = 1.5  # each card of its own that waits, beside the rivals' cards that it needs
AT_THE_START = 4.0  # the start rank matters this much more than which suit is opened


@large_kernel
def to_lay(view: View, cards: int, knobs: Knobs) -> int:
    hand, theirs = in_row_order(view, view.hand), in_row_order(view, unseen(view))
    best, most = lowest(cards), -np.inf
    while cards:
        card = lowest(cards)
        starting = view.start_rank == NONE
        under, over = beyond(view, card, rank_of(card) if starting else view.start_rank)
        needed = _needed(hand, theirs, under, over)
        freed = count(theirs & (under | over)) - needed
        merit = needed + OWN_CARD * count(hand & (under | over)) - knobs.domino_block / 100 * freed
        if starting:
            merit -= AT_THE_START * _needed_from(view, hand, theirs, rank_of(card))
        if merit > most:
            best, most = card, merit
        cards = rest(cards)
    return best


@kernel
def _needed(hand: int, theirs: int, under: int, over: int) -> int:
    """How many cards the rivals must lay in these two arms of a row before the hand's last ones there can go."""
    theirs, needed = without(theirs, hand), 0
    if hand & under:
        needed += count(theirs & under & above(lowest(hand & under)))
    if hand & over:
        needed += count(theirs & over & below(highest(hand & over)))
    return needed


@kernel
def _needed_from(view: View, hand: int, theirs: int, start_rank: int) -> int:
    """The same in all four rows, with the start cards themselves."""
    needed = 0
    for suit in range(SUITS):
        start = card_of(suit, start_rank)
        under, over = beyond(view, start, start_rank)
        needed += _needed(hand, theirs, under, over)
        if hand & (under | over) and not has(view.hand, start):
            needed += 1
    return needed
