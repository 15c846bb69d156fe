"""Crisps: splitting a hand into plays."""

from collections.abc import Sequence
from typing import Any

from tapete.engine.kernel import kernel
from tapete.games.common import plans
from tapete.games.common.climbing import SHORTEST_RUN, longest_from
from tapete.games.common.counts import one_of_each
from tapete.games.crisps.options import Rules
from tapete.games.crisps.rules import QUEEN, SHORTEST_STAIR, TRIPLE, ranks_in_sequences


def price_list(sets: Sequence[Sequence[int]], sequences: Sequence[Sequence[int]]) -> Any:
    """From rows by width. Each has a base price, an extra for each rank that the top card is above the 2, and a third.

    For a set the third is what queens cost instead; for a run or stair, an extra for each rank that it spans.
    """

    def price(width: int, length: int, low: int) -> int:
        if length > 1:
            base, per_rank, per_step = sequences[min(width, 2) - 1]
            return base + per_rank * (low + length - 1) + per_step * length
        base, per_rank, queens = sets[min(width, TRIPLE) - 1]
        return queens if low == QUEEN else base + per_rank * low

    return plans.price_list(price)


@kernel
def limits(rules: Rules) -> plans.Limits:
    return ranks_in_sequences(rules), SHORTEST_STAIR


@kernel
def fewest_plays(rules: Rules, hand: int) -> int:
    return plans.fewest_plays(limits(rules), hand)


@kernel
def longest_play(rules: Rules, hand: int) -> int:
    """The run or stair with the most cards, the lowest of equals; none if there is none."""
    best = most = 0
    for low in range(QUEEN):
        for width, shortest in ((1, SHORTEST_RUN), (2, SHORTEST_STAIR)):
            length = longest_from(hand, low, width, ranks_in_sequences(rules))
            if length >= shortest and width * length > most:
                best, most = width * one_of_each(low, length), width * length
    return best
