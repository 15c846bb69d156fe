"""Continental: the eight contracts, and the search for the cores with which a hand could lay one.

A core is the least that may be laid: three cards of a set, or a run in one of six shapes.
"""

from typing import Annotated

import numpy as np

from tapete.engine.cards import ranks_in, whole_rank
from tapete.engine.sets import below, count, has, highest, lowest, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from .holdings import Holding, among, copy_holding, lose_each, size
from .runs import SHORTEST_RUN, cards_at, one_lower, possible_firsts

CONTRACTS = ("", "SS", "RS", "RR", "SSS", "RSS", "RRS", "SSSS", "RRR")  # numbered from 1
FOUR_SETS, THREE_RUNS = 7, 8
MOST_RUNS, MOST_MELDS, SMALLEST_SET = 3, 4, 3
SHAPES = ("nnnn", "Xnnn", "nXnn", "nnXn", "nnnX", "nXnXn")
N_SHAPES = len(SHAPES)

_RUNS = np.array([contract.count("R") for contract in CONTRACTS])
_SETS = np.array([contract.count("S") for contract in CONTRACTS])
_NATURALS = np.array([sum(1 << place for place, sign in enumerate(shape) if sign == "n") for shape in SHAPES])


class _Search:
    """At each depth: the cards left, the shape being tried and the first cards still to try with it."""

    held: Annotated[Array[Holding], MOST_RUNS + 1]
    shapes: Annotated[Array[int], MOST_RUNS]
    firsts: Annotated[Array[int], MOST_RUNS]


class _Prices:
    sets_at: Annotated[Array[int], SMALLEST_SET + 1]  # by the jokers that one more set costs


_new_search, _new_prices = maker(_Search), maker(_Prices)


@kernel
def runs_in(contract: int) -> int:
    return int(_RUNS[contract])


@kernel
def sets_in(contract: int) -> int:
    return int(_SETS[contract])


@kernel
def fewest_cards(runs: int, sets: int) -> int:
    """Which is also what a contract deals."""
    return SHORTEST_RUN * runs + SMALLEST_SET * sets


@kernel
def shape_naturals(shape: int) -> int:
    return int(_NATURALS[shape])


@kernel
def shape_length(shape: int) -> int:
    return max(SHORTEST_RUN, highest(shape_naturals(shape)) + 1)


@kernel
def shape_jokers(shape: int) -> int:
    return without(below(shape_length(shape)), shape_naturals(shape))


@large_kernel
def core_firsts(held: Holding, shape: int, wrap: bool) -> int:
    """The first cards from which the holding can make a run of this shape."""
    if count(shape_jokers(shape)) > held.jokers:
        return 0
    firsts, cards = possible_firsts(shape_length(shape), wrap), held.once
    for place in range(shape_length(shape)):
        if has(shape_naturals(shape), place):
            firsts &= cards
        cards = one_lower(cards)
    return firsts


@kernel
def lose_core(held: Holding, first: int, shape: int) -> None:
    lose_each(held, cards_at(first, shape_naturals(shape)))
    held.jokers -= count(shape_jokers(shape))


@kernel
def set_price(cards: int, made: int) -> int:
    """The further jokers that so many cards of a rank need to make `made` sets rather than one fewer."""
    return min(SMALLEST_SET, max(0, SMALLEST_SET * made - cards))


@large_kernel
def sets_fit(held: Holding, sets: int) -> bool:
    """Each further set of a rank costs no fewer jokers than the last, so taking the cheapest is exact."""
    if sets == 0:
        return True
    sets_at, ranks = _new_prices().sets_at, ranks_in(held.once)
    while ranks:
        cards = among(held, whole_rank(lowest(ranks)))
        for made in range(1, cards // 2 + 1):
            sets_at[set_price(cards, made)] += 1
        ranks = rest(ranks)
    jokers = 0
    for price in range(SMALLEST_SET + 1):
        made = min(sets, sets_at[price])
        sets, jokers = sets - made, jokers + price * made
    return sets == 0 and jokers <= held.jokers


@kernel
def _has_room(held: Holding, runs: int, sets: int) -> bool:
    return size(held) > fewest_cards(runs, sets) and sets_fit(held, sets)


@large_kernel
def can_finish(held: Holding, runs: int, sets: int, wrap: bool) -> bool:
    """The holding can lay so many cores and keep a card to discard."""
    if not _has_room(held, runs, sets):
        return False
    if runs == 0:
        return True
    search, depth = _new_search(), 0
    copy_holding(held, search.held[0])
    search.shapes[0] = -1
    while depth >= 0:
        if not search.firsts[depth]:
            search.shapes[depth] += 1
            if search.shapes[depth] == N_SHAPES:
                depth -= 1
            else:
                search.firsts[depth] = core_firsts(search.held[depth], search.shapes[depth], wrap)
            continue
        first, shape, left = lowest(search.firsts[depth]), search.shapes[depth], search.held[depth + 1]
        search.firsts[depth] = rest(search.firsts[depth])
        copy_holding(search.held[depth], left)
        lose_core(left, first, shape)
        if _has_room(left, runs - depth - 1, sets):
            depth += 1
            if depth == runs:
                return True
            search.shapes[depth], search.firsts[depth] = shape, without(core_firsts(left, shape, wrap), below(first))
    return False
