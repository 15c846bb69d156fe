"""Holdings in which suits do not matter: how many cards of each rank, four bits a rank, at most 7 of any.

Holdings add and subtract as numbers. A holding with at most one of each rank serves as a set of ranks.
"""

from typing import Annotated

from tapete.engine.cards import RANKS, SUITS, card_of
from tapete.engine.fields import By, Count, Packed
from tapete.engine.sets import below, count, highest, lowest
from tapete.jit import kernel

_BITS = 4
_FULL = 15
_ONE_OF_EACH = sum(1 << _BITS * rank for rank in range(RANKS))
# Shifts and masks that move bit r of a suit to bit 4r, by halves.
_SPREAD = ((24, 0xFF_0000_00FF), (12, 0xF_000F_000F_000F), (6, 0x3_0303_0303_0303), (3, _ONE_OF_EACH))


@kernel
def one(rank: int) -> int:
    """The holding of one card."""
    return 1 << _BITS * rank


@kernel
def one_of_each(low: int, length: int) -> int:
    """Consecutive ranks, from `low` up."""
    return (_ONE_OF_EACH & one(length) - 1) * one(low)


@kernel
def held(cards: int, rank: int) -> int:
    """How many of one rank a holding has."""
    return cards >> _BITS * rank & _FULL


RankCounts = Annotated[int, Packed(By("rank", RANKS + 1), Count, held)]  # with the joker's


@kernel
def size(cards: int) -> int:
    """How many cards a holding has."""
    return count(cards & _ONE_OF_EACH) + 2 * count(cards & 2 * _ONE_OF_EACH) + 4 * count(cards & 4 * _ONE_OF_EACH)


@kernel
def low_rank(cards: int) -> int:
    """A holding's lowest rank."""
    return lowest(cards) // _BITS


@kernel
def top_rank(cards: int) -> int:
    """A holding's highest rank."""
    return highest(cards) // _BITS


@kernel
def ranks_with(cards: int, at_least: int) -> int:
    """One of each rank that is held that many times or more."""
    return (cards + (8 - at_least) * _ONE_OF_EACH) >> 3 & _ONE_OF_EACH


@kernel
def contains(cards: int, part: int) -> bool:
    guards = 8 * _ONE_OF_EACH
    return ((cards | guards) - part) & guards == guards


@kernel
def less(cards: int, taken: int) -> int:
    """What is left of each rank, and none where more is taken than is there."""
    difference = (cards | 8 * _ONE_OF_EACH) - taken
    return difference & 7 * (difference >> 3 & _ONE_OF_EACH)


@kernel
def streak(ranks: int, low: int) -> int:
    """How many consecutive ranks of a set start at `low`."""
    return low_rank(~(ranks * _FULL >> _BITS * low))


@kernel
def holding_of(cards: int) -> int:
    """A set of cards, with its suits forgotten."""
    holding = 0
    for suit in range(SUITS):
        ranks = cards >> card_of(suit, 0) & below(RANKS)
        for shift, mask in _SPREAD:
            ranks = (ranks | ranks << shift) & mask
        holding += ranks
    return holding


def ranks_of(cards: int) -> list[int]:
    """For Python, not kernels: a rank for each card, lowest first."""
    return [rank for rank in range(RANKS) for _ in range(held(int(cards), rank))]
