"""Pyramid: cards that can no longer be paired, whatever the order of the stock."""

from tapete.engine.cards import rank_of
from tapete.engine.sets import count, lowest, rest, without
from tapete.games.common.counts import held
from tapete.jit import kernel, large_kernel
from ..layout import PYRAMID, TALON, never_beside
from ..rules import KING, partner, places_of
from ..view import Position, Public


@large_kernel
def has_dead_card(table: Public, position: Position) -> bool:
    """Some pyramid card blocks, or is blocked by, every partner that it has left."""
    standing = position.left & PYRAMID
    for rank in range(KING):
        places = 0 if held(position.loose, partner(rank)) else standing & table.of_rank[rank]
        while places:
            if not without(standing & table.of_rank[partner(rank)], never_beside(lowest(places))):
                return True
            places = rest(places)
    return False


@large_kernel
def strands(table: Public, position: Position, removal: int) -> bool:
    """The two ranks of this pair could all be paired off before it, and cannot after it."""
    rank, places = rank_of(lowest(removal)), places_of(table, removal)
    loose = held(position.loose, partner(rank))
    spent = count(places & TALON & table.of_rank[partner(rank)])
    if _can_pair_off(table, without(position.left, places), loose - spent, rank):
        return False
    return _can_pair_off(table, position.left, loose, rank)


@kernel
def is_stranded(table: Public, position: Position) -> bool:
    """Some two ranks cannot all be paired off."""
    for rank in range(KING // 2):
        if not _can_pair_off(table, position.left, held(position.loose, partner(rank)), rank):
            return True
    return False


@kernel
def _can_pair_off(table: Public, left: int, loose: int, rank: int) -> bool:
    """Every pyramid card of this rank and of its partner can have a partner of its own.

    `loose` counts this rank's partners in the stock and waste. The two ranks have as many cards each, so it is enough
    that no group of this rank's cards outnumbers the partners open to it (Hall's theorem).
    """
    mine, theirs = left & PYRAMID & table.of_rank[rank], left & PYRAMID & table.of_rank[partner(rank)]
    group = mine if count(mine) > loose else 0
    while group:
        closed, places = theirs, group
        while places:
            closed &= never_beside(lowest(places))
            places = rest(places)
        if count(group) > loose + count(without(theirs, closed)):
            return False
        group = (group - 1) & mine
    return True
