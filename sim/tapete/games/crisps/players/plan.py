"""Crisps: splitting a hand into plays."""

from tapete.games.common import plans
from tapete.games.common.climbing import SHORTEST_RUN, longest_from
from tapete.games.common.counts import one_of_each
from tapete.jit import kernel
from ..options import Rules
from ..rules import QUEEN, SHORTEST_STAIR, ranks_in_sequences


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
