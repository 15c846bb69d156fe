"""Continental: whether a whole hand is exactly a contract's melds, of any length, as `no_pay` demands."""

from typing import Annotated

from tapete.engine.cards import RANKS, SUITS, rank_of, ranks_in, whole_rank, whole_suit
from tapete.engine.sets import below, count, has, lowest, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from .contracts import MOST_RUNS, SMALLEST_SET, fewest_cards, set_price
from .holdings import NATURALS, Holding, among, copy_holding, lose_each, size
from .runs import SHORTEST_RUN, along, cards_at, longest_from, most_jokers


class _Walk:
    """A walk through every run that a holding can make, and the beginnings of them."""

    held: Holding
    firsts: int  # those not yet exhausted; the lowest is in use
    length: int
    jokers: int  # their places


class _Search:
    walks: Annotated[Array[_Walk], MOST_RUNS + 1]


_new_search = maker(_Search)


@large_kernel
def is_whole(held: Holding, runs: int, sets: int, wrap: bool) -> bool:
    if not _may_split(held, runs, sets):
        return False
    walks, depth = _new_search().walks, 0
    copy_holding(held, walks[0].held)
    walks[0].firsts = NATURALS
    while depth >= 0:
        walk = walks[depth]
        if depth == runs:
            if _is_all_sets(walk.held, sets):
                return True
            depth -= 1
        elif not _advance(walk, wrap):
            depth -= 1
        elif walk.length >= SHORTEST_RUN and count(walk.jokers) <= most_jokers(walk.length):
            deeper = walks[depth + 1]
            copy_holding(walk.held, deeper.held)
            lose_each(deeper.held, cards_at(lowest(walk.firsts), without(below(walk.length), walk.jokers)))
            deeper.held.jokers -= count(walk.jokers)
            if _may_split(deeper.held, runs - depth - 1, sets):
                deeper.firsts, deeper.length, deeper.jokers = walk.firsts, 0, 0
                depth += 1
        elif sets == 0 and walk.held.once & below(lowest(walk.firsts) - rank_of(lowest(walk.firsts))):
            depth -= 1  # runs are tried suit by suit, and an earlier suit has been left with cards
    return False


@large_kernel
def _may_split(held: Holding, runs: int, sets: int) -> bool:
    """A quick test: some `runs` suits and `sets` ranks must cover the naturals."""
    if size(held) < fewest_cards(runs, sets) or (sets == 0 and size(held) > RANKS * runs):
        return False
    for suits in range(only(SUITS)):
        if count(suits) == runs:
            outside = held.once
            for suit in range(SUITS):
                outside = without(outside, whole_suit(suit) if has(suits, suit) else 0)
            if count(ranks_in(outside)) <= sets:
                return True
    return False


@kernel
def _is_all_sets(held: Holding, sets: int) -> bool:
    """Given no more ranks than sets. Every rank must make one, and any set takes the jokers left over."""
    ranks, jokers, more = ranks_in(held.once), held.jokers, sets
    while ranks:
        cards = among(held, whole_rank(lowest(ranks)))
        if cards == 1:
            return False
        jokers, more, ranks = jokers - set_price(cards, 1), more - 1, rest(ranks)
    return jokers >= 0 and _second_sets_fit(held, more, jokers)


@kernel
def _second_sets_fit(held: Holding, more: int, jokers: int) -> bool:
    """With one set of each rank made, make `more` by splitting ranks, the cheapest split first."""
    for price in range(SMALLEST_SET + 1):
        ranks = ranks_in(held.once)
        while ranks:
            cards = among(held, whole_rank(lowest(ranks)))
            for made in range(2, cards // 2 + 1):
                if more and set_price(cards, made) == price:
                    more, jokers = more - 1, jokers - price
            ranks = rest(ranks)
    return more == 0 and jokers >= 0


@kernel
def _advance(walk: _Walk, wrap: bool) -> bool:
    """Depth first: one card more, else a joker for the last natural, else the next first card."""
    while walk.firsts:
        first = lowest(walk.firsts)
        if walk.length < longest_from(first, wrap):
            if has(walk.held.once, along(first, walk.length)):
                walk.length += 1
                return True
            if _add_joker(walk):
                return True
        while walk.length:
            walk.length -= 1
            if has(walk.jokers, walk.length):
                walk.jokers -= only(walk.length)
            elif _add_joker(walk):
                return True
        walk.firsts = rest(walk.firsts)
    return False


@kernel
def _add_joker(walk: _Walk) -> bool:
    if count(walk.jokers) == walk.held.jokers or has(walk.jokers << 1, walk.length):
        return False
    walk.jokers |= only(walk.length)
    walk.length += 1
    return True
