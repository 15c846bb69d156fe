"""Continental: the geometry of runs. Ranks form a circle, which is cut at the ace unless runs wrap.

A run is its first (lowest) card and its length. A pattern is a set of places in it, counted from 0.
"""

from tapete.engine.cards import RANKS, card_of, rank_of, suit_of, whole_rank
from tapete.engine.sets import below, has, only
from tapete.jit import kernel
from .holdings import ACE, ACES, NATURALS, Holding, lose_each

SHORTEST_RUN = 4
_TWOS = whole_rank(0)


@kernel
def along(card: int, steps: int) -> int:
    """The card so many ranks higher, from -13 to 13."""
    return card_of(suit_of(card), (rank_of(card) + steps + RANKS) % RANKS)


@kernel
def one_lower(cards: int) -> int:
    return cards >> 1 & NATURALS | (cards & _TWOS) << ACE


@kernel
def one_higher(cards: int) -> int:
    return cards << 1 & NATURALS | (cards & ACES) >> ACE


@kernel
def cards_at(first: int, pattern: int) -> int:
    ranks = pattern << rank_of(first)
    return ((ranks | ranks >> RANKS) & below(RANKS)) << card_of(suit_of(first), 0)


@kernel
def longest_from(first: int, wrap: bool) -> int:
    return RANKS if wrap or rank_of(first) == ACE else RANKS - rank_of(first)


@kernel
def possible_firsts(length: int, wrap: bool) -> int:
    return NATURALS if wrap else _TWOS * below(RANKS - length + 1) | ACES


@kernel
def next_below(first: int, length: int, wrap: bool) -> int:
    """The card that extends a run downwards, as a set: empty if none does."""
    return only(along(first, -1)) if length < RANKS and (wrap or not has(ACES, first)) else 0


@kernel
def next_above(first: int, length: int, wrap: bool) -> int:
    return only(along(first, length)) if length < longest_from(first, wrap) else 0


@kernel
def most_jokers(length: int) -> int:
    return 1 if length == SHORTEST_RUN else length // 2


@kernel
def grow(held: Holding, first: int, length: int, wrap: bool, most: int) -> tuple[int, int]:
    """Move up to `most` naturals from the holding to the ends of a run. Returns its new first card and length."""
    for _ in range(most):
        if held.once & next_above(first, length, wrap):
            lose_each(held, next_above(first, length, wrap))
        elif held.once & next_below(first, length, wrap):
            lose_each(held, next_below(first, length, wrap))
            first = along(first, -1)
        else:
            break
        length += 1
    return first, length
