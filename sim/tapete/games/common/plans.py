"""Splitting a holding into the cheapest sets, runs and stairs.

`limits` is how many ranks may join a run or stair, and the length of the shortest stair. `prices` comes from
`price_list`. `memo` is a cache for one choice of both, of a length that is a power of 2; no result depends on it.
"""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from tapete.engine.cards import RANKS
from tapete.engine.sets import below
from tapete.games.common.climbing import COPIES, SHORTEST_RUN, longest_from
from tapete.games.common.counts import held, low_rank, one_of_each
from tapete.jit import Array, kernel, large_kernel, maker
from tapete.jit.intrinsics import mix

Limits = tuple[int, int]

_MOST_PLAYS = 18
_Depths = Annotated[Array[int], _MOST_PLAYS]
_UNKNOWN = 1 << 62
_SHAPE_BITS = 8  # an answer is a cost, with the width and length of its plan's first play in these low bits


class _Search:
    """At each depth: the cards still to place, how many first plays have been tried, and the best of those."""

    left: _Depths
    tried: _Depths
    best: _Depths


def with_memo(length: int) -> Any:
    """A record that holds a `memo` of this length, as a Game's `scratch` may."""
    return type("Memo", (), {"__annotations__": {"memo": Annotated[Array[int], length]}})


_new_search, _new_memo = maker(_Search), maker(with_memo(256))


_PRICED = (COPIES + 1, RANKS + 1, RANKS)  # by width, length and lowest rank
ONE_EACH = np.ones(_PRICED, np.int64)


def price_list(sets: Sequence[Sequence[int]], sequences: Sequence[Sequence[int]], top: int) -> Any:
    """For Python: the table of prices, from rows by width; the last row serves for any wider play.

    A row has a base price, an extra for each rank that the top card is above the lowest, and a third figure. For a set
    that is what the `top` rank costs instead; for a run or stair, an extra for each rank that it spans.
    """

    def price(width: int, length: int, low: int) -> int:
        rows = sequences if length > 1 else sets
        base, per_rank, third = rows[min(width, len(rows)) - 1]
        if length > 1:
            return base + per_rank * (low + length - 1) + third * length
        return third if low == top else base + per_rank * low

    return np.array([price(*index) for index in np.ndindex(_PRICED)], np.int64).reshape(_PRICED)


@kernel
def cheapest_cost(limits: Limits, hand: int, prices: Any, memo: Array[int]) -> int:
    return _cheapest(limits, hand, prices, memo) >> _SHAPE_BITS


@kernel
def first_play(limits: Limits, hand: int, prices: Any, memo: Array[int]) -> int:
    """The play that holds the lowest card, in the cheapest plan."""
    width, length = divmod(_cheapest(limits, hand, prices, memo) & below(_SHAPE_BITS), RANKS + 1)
    return width * one_of_each(low_rank(hand), length)


@kernel
def fewest_plays(limits: Limits, hand: int) -> int:
    return cheapest_cost(limits, hand, ONE_EACH, _new_memo().memo)


@kernel
def _slot(hand: int, memo: Array[int]) -> int:
    """A hand is kept at an even place, and its answer at the next."""
    return mix(hand) & (len(memo) - 2)


@kernel
def _recall(hand: int, memo: Array[int]) -> int:
    if not hand:
        return 0
    slot = _slot(hand, memo)
    return memo[slot + 1] if memo[slot] == hand else _UNKNOWN


@large_kernel
def _cheapest(limits: Limits, hand: int, prices: Any, memo: Array[int]) -> int:
    """Depth first: the lowest rank left goes all together, or starts a run, or starts a stair."""
    answer = _recall(hand, memo)
    if answer != _UNKNOWN:
        return answer
    search, depth = _new_search(), 0
    search.left[0], search.best[0] = hand, _UNKNOWN
    while depth >= 0:
        left = search.left[depth]
        low = low_rank(left)
        width, length = _shape_to_try(limits, left, low, search.tried[depth])
        if width == 0:
            answer, depth, slot = search.best[depth], depth - 1, _slot(left, memo)
            memo[slot], memo[slot + 1] = left, answer
            continue
        others = left - width * one_of_each(low, length)
        if answer == _UNKNOWN:
            answer = _recall(others, memo)
        if answer == _UNKNOWN:
            depth += 1
            search.left[depth], search.tried[depth], search.best[depth] = others, 0, _UNKNOWN
            continue
        cost = (answer >> _SHAPE_BITS) + int(prices[width, length, low])
        search.best[depth] = min(search.best[depth], cost << _SHAPE_BITS | (width * (RANKS + 1) + length))
        search.tried[depth] += 1
        answer = _UNKNOWN
    return answer


@kernel
def _shape_to_try(limits: Limits, cards: int, low: int, attempt: int) -> tuple[int, int]:
    """A width and a length; no width once all have been tried."""
    if attempt == 0:
        return held(cards, low), 1
    ranks, shortest_stair = limits
    runs = max(0, longest_from(cards, low, 1, ranks) - SHORTEST_RUN + 1)
    if attempt <= runs:
        return 1, SHORTEST_RUN + attempt - 1
    length = shortest_stair + attempt - runs - 1
    return (2 if length <= longest_from(cards, low, 2, ranks) else 0), length
