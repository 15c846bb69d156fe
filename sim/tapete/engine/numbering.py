"""The helpers that take a card apart, for each way of numbering a pack.

A pack of up to 4 suits of 13 ranks, with no extra cards, is numbered as in cards.py. In any other, each suit follows
the last with no gap, and then come the extra cards: they make one more suit, and rank above all the others, in order.
"""

import functools
from collections.abc import Callable

from tapete.engine import cards as usual
from tapete.engine.sets import below, highest, lowest, only
from tapete.jit import kernel

Helpers = dict[str, Callable[..., int]]

NAMES = ("card_of", "suit_of", "rank_of", "whole_suit", "same_suit", "whole_rank", "top_card", "bottom_card")
USUAL: Helpers = {name: getattr(usual, name) for name in NAMES}


@functools.cache
def without_gaps(suits: int, ranks: int, extras: int) -> Helpers:
    plain = suits * ranks
    of_each_suit, all_extras = sum(only(suit * ranks) for suit in range(suits)), below(extras) << plain

    def card_of(suit: int, rank: int) -> int:
        return suit * ranks + rank if rank < ranks else plain + rank - ranks

    def suit_of(card: int) -> int:
        return card // ranks if card < plain else suits

    def rank_of(card: int) -> int:
        return card % ranks if card < plain else ranks + card - plain

    def whole_suit(suit: int) -> int:
        return below(ranks) << suit * ranks if 0 <= suit < suits else all_extras if suit == suits else 0

    def same_suit(card: int) -> int:
        return whole_suit(suit_of(card))

    def whole_rank(rank: int) -> int:
        if 0 <= rank < ranks:
            return of_each_suit << rank
        return only(card_of(suits, rank)) if ranks <= rank < ranks + extras else 0

    def top_card(cards: int) -> int:
        for rank in range(ranks + extras - 1, -1, -1):
            if cards & whole_rank(rank):
                return highest(cards & whole_rank(rank))
        return highest(0)

    def bottom_card(cards: int) -> int:
        for rank in range(ranks + extras):
            if cards & whole_rank(rank):
                return lowest(cards & whole_rank(rank))
        return lowest(0)

    helpers = (card_of, suit_of, rank_of, whole_suit, same_suit, whole_rank, top_card, bottom_card)
    for helper in helpers:
        helper.__qualname__ += f"_{suits}_{ranks}_{extras}"  # numba makes machine symbols of it
    return {helper.__name__: kernel(helper) for helper in helpers}
