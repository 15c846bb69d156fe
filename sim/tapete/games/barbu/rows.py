"""Barbu: the rows of the domino. A row is worked on in row order, which differs from rank only when the ace is low."""

from tapete.engine.cards import RANKS, rank_of, same_suit, whole_rank
from tapete.engine.sets import above, below, lowest, only, without
from tapete.jit import kernel
from .contracts import ACES
from .options import Ace
from .view import ALL_CARDS, NONE, Public

TWOS = whole_rank(0)


@kernel
def _up(cards: int, steps: int) -> int:
    return cards << steps


@kernel
def _down(cards: int, steps: int) -> int:
    return cards >> steps


@kernel
def in_row_order(table: Public, cards: int) -> int:
    if table.rules.domino_ace == Ace.HIGH:
        return cards
    return _up(without(cards, ACES), 1) | _down(cards & ACES, RANKS - 1)


@kernel
def _in_rank_order(table: Public, places: int) -> int:
    if table.rules.domino_ace == Ace.HIGH:
        return places
    return _down(without(places, TWOS), 1) | _up(places & TWOS, RANKS - 1)


@kernel
def _places_under(table: Public, rank: int) -> int:
    """In row order, the places of all four suits that are below this rank's."""
    return TWOS * below(lowest(in_row_order(table, only(rank))))


@kernel
def _next_to(table: Public, cards: int) -> int:
    """The neighbours of these cards on the side away from the start rank, skipping any that are out of the pack."""
    places, holes = in_row_order(table, cards), in_row_order(table, without(ALL_CARDS, table.in_play))
    under, start = _places_under(table, table.start_rank), in_row_order(table, whole_rank(table.start_rank))
    up, down = _up(without(places, under), 1), _down(places & (under | start), 1)
    return _in_rank_order(table, (up | _up(up & holes, 1) | down | _down(down & holes, 1)) & ALL_CARDS)


@kernel
def layable(table: Public) -> int:
    """The cards that whoever holds them may lay now."""
    if table.start_rank == NONE:
        return table.in_play if table.in_play == ALL_CARDS else without(table.in_play, TWOS)
    cards = whole_rank(table.start_rank) | without(_next_to(table, table.gone), table.gone)
    if table.gone_twice:
        cards |= without(_next_to(table, table.gone_twice), table.gone_twice)
    return cards


@kernel
def beyond(table: Public, card: int, start_rank: int) -> tuple[int, int]:
    """In row order, the places that wait for this card: those below it, and those above."""
    row, place = same_suit(card), in_row_order(table, only(card))
    under, over = row & below(lowest(place)), row & above(lowest(place))
    if rank_of(card) == start_rank:
        return under, over
    return (under, 0) if place & _places_under(table, start_rank) else (0, over)
