"""Plays in climbing games, as holdings (see counts.py): `width` cards of each of `length` consecutive ranks.

A set has length 1, a run has width 1, and a stair is a run of pairs.
"""

from math import comb

import numpy as np

from tapete.games.common.counts import held, low_rank, one_of_each, ranks_with, streak, top_rank
from tapete.jit import kernel

COPIES, SHORTEST_RUN = 4, 3
_LARGEST_POOL, _LARGEST_HAND = 40, 18


def _at_least(pool: int, drawn: int, copies: int, wanted: int) -> float:
    if drawn > pool or copies > pool:
        return 0.0
    ways = (comb(copies, k) * comb(pool - copies, drawn - k) for k in range(wanted, min(copies, drawn) + 1))
    return sum(ways) / comb(pool, drawn)


# The chance that `drawn` cards from a `pool` include `wanted` or more of a rank's `copies`.
_SHAPE = (_LARGEST_POOL + 1, _LARGEST_HAND + 1, COPIES + 1, COPIES + 1)
AT_LEAST = np.array([_at_least(*index) for index in np.ndindex(_SHAPE)], np.float32).reshape(_SHAPE)


@kernel
def width_of(play: int) -> int:
    return held(play, low_rank(play))


@kernel
def length_of(play: int) -> int:
    return top_rank(play) - low_rank(play) + 1


@kernel
def longest_from(hand: int, low: int, width: int, ranks: int) -> int:
    """How many consecutive ranks from `low` up the hand could put in a run or stair, which only `ranks` ranks join."""
    return streak(ranks_with(hand, width) & one_of_each(0, ranks), low)
