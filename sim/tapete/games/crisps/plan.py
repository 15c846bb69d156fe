"""Crisps: splitting a hand into plays."""

from typing import Annotated, Any

import numpy as np

from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.machine import maker, mix
from tapete.engine.records import Array
from tapete.engine.sets import below
from tapete.games.common.counts import held, low_rank, one_of_each
from tapete.games.crisps.options import Rules
from tapete.games.crisps.rules import DRAWS, HAND, QUEEN, RANKS, SHORTEST_RUN, SHORTEST_STAIR, TRIPLE, longest_from

_Depths = Annotated[Array[int], HAND + DRAWS]
_UNKNOWN = 1 << 62

# A price list has a row for each kind of play. A play costs BASE, plus PER_RANK for each rank that its top card
# is above the 2, plus PER_STEP for each rank that it spans; queens alone or in a set cost QUEENS instead.
SINGLE, PAIR, SPECIAL, RUN, STAIR = range(5)
BASE, PER_RANK, PER_STEP, QUEENS = range(4)
_ONE_EACH = np.array([[1, 0, 0, 1]] * 5)


# A memo slot packs a hand, its cheapest cost, and the width and length of the first play of that plan.
_SHAPE_BITS, _COST_BITS = 8, 15
_ANSWER_BITS = _SHAPE_BITS + _COST_BITS
_FREE = 1 << (_COST_BITS - 1)  # the stored form of a cost of 0


class _Search:
    """At each depth: the cards still to place, how many first plays have been tried, and the best of those."""

    left: _Depths
    tried: _Depths
    best: _Depths


class _Memo:
    slots: Annotated[Array[int], 128]


_new_search, _new_memo = maker(_Search), maker(_Memo)


@kernel
def _price(prices: Any, width: int, low: int, length: int) -> int:
    if length > 1:
        kind = RUN if width == 1 else STAIR
    else:
        kind = min(width, TRIPLE) - 1
        if low == QUEEN:
            return int(prices[kind, QUEENS])
    return int(prices[kind, BASE] + prices[kind, PER_RANK] * (low + length - 1) + prices[kind, PER_STEP] * length)


@kernel
def cheapest_cost(rules: Rules, hand: int, prices: Any, memo: Array[int]) -> int:
    """`memo` is a cache for one price list, of a length that is a power of 2. The result never depends on it."""
    return _cost_in(_cheapest(rules, hand, prices, memo))


@kernel
def first_play(rules: Rules, hand: int, prices: Any, memo: Array[int]) -> int:
    """The play that holds the lowest card, in the cheapest plan."""
    width, length = divmod(_cheapest(rules, hand, prices, memo) & below(_SHAPE_BITS), RANKS + 1)
    return width * one_of_each(low_rank(hand), length)


@kernel
def _cost_in(answer: int) -> int:
    return (answer >> _SHAPE_BITS) - _FREE


@kernel
def _recall(hand: int, memo: Array[int]) -> int:
    if not hand:
        return _FREE << _SHAPE_BITS
    slot = memo[mix(hand) & (len(memo) - 1)]
    return slot & below(_ANSWER_BITS) if slot >> _ANSWER_BITS == hand else _UNKNOWN


@large_kernel
def _cheapest(rules: Rules, hand: int, prices: Any, memo: Array[int]) -> int:
    """Depth first: the lowest rank left goes all together, or starts a run, or starts a stair."""
    answer = _recall(hand, memo)
    if answer != _UNKNOWN:
        return answer
    search, depth = _new_search(), 0
    search.left[0], search.best[0] = hand, _UNKNOWN
    while depth >= 0:
        left = search.left[depth]
        low = low_rank(left)
        width, length = _shape_to_try(rules, left, low, search.tried[depth])
        if width == 0:
            answer, depth = search.best[depth], depth - 1
            memo[mix(left) & (len(memo) - 1)] = left << _ANSWER_BITS | answer
            continue
        others = left - width * one_of_each(low, length)
        if answer == _UNKNOWN:
            answer = _recall(others, memo)
        if answer == _UNKNOWN:
            depth += 1
            search.left[depth], search.tried[depth], search.best[depth] = others, 0, _UNKNOWN
            continue
        cost = _cost_in(answer) + _price(prices, width, low, length)
        search.best[depth] = min(search.best[depth], (cost + _FREE) << _SHAPE_BITS | (width * (RANKS + 1) + length))
        search.tried[depth] += 1
        answer = _UNKNOWN
    return answer


@kernel
def _shape_to_try(rules: Rules, cards: int, low: int, attempt: int) -> tuple[int, int]:
    """A width and a length; no width once all have been tried."""
    if attempt == 0:
        return held(cards, low), 1
    runs = max(0, longest_from(rules, cards, low, 1) - SHORTEST_RUN + 1)
    if attempt <= runs:
        return 1, SHORTEST_RUN + attempt - 1
    length = SHORTEST_STAIR + attempt - runs - 1
    return (2 if length <= longest_from(rules, cards, low, 2) else 0), length


@kernel
def fewest_plays(rules: Rules, hand: int) -> int:
    return cheapest_cost(rules, hand, _ONE_EACH, _new_memo().slots)


@kernel
def longest_play(rules: Rules, hand: int) -> int:
    """The run or stair with the most cards, the lowest of equals; none if there is none."""
    best = most = 0
    for low in range(QUEEN):
        for width, shortest in ((1, SHORTEST_RUN), (2, SHORTEST_STAIR)):
            length = longest_from(rules, hand, low, width)
            if length >= shortest and width * length > most:
                best, most = width * one_of_each(low, length), width * length
    return best
