"""Stacked decks for Pyramid, and late positions built directly."""

from tapete import Table
from tapete.games.common.counts import one
from tapete.games.pyramid import rules as kernels
from tapete.games.pyramid.layout import PLACES, free_in, place_at

PACK = kernels.PACK


def dealt(base="", stock="", at=None, **rules):
    """`base` is the bottom row from the left, `at` other cards by (row, i), and `stock` the first to be drawn."""
    placed = {place_at(*where): card for where, card in (at or {}).items()}
    placed |= dict(enumerate(base.split(), place_at(6, 0))) | dict(enumerate(stock.split(), PLACES))
    spare = iter(card for card in PACK.names(PACK.cards) if card not in placed.values())
    return Table("pyramid", rules, deck=[placed.get(place) or next(spare) for place in range(52)])


def late(at, stock="", pass_no=1, **rules):
    """Only these cards are left, and all of the stock has been seen."""
    table = dealt(stock=stock, at=at, **rules)
    state = table._match.state
    for place in range(52):
        kernels.show(state, place)
    places = [*(place_at(*where) for where in at), *range(PLACES, PLACES + len(stock.split()))]
    now = state.now
    now.left, now.pass_no = sum(1 << place for place in places), pass_no
    now.free, now.loose = free_in(state.rules, now.left), sum(one(PACK.ranks.index(card[0])) for card in stock.split())
    return table


def play(table, moves):
    for move in moves.split(","):
        table.play(move)


def unordered(*moves):
    return {frozenset(move.split()) for move in moves}


def legal(table):
    return unordered(*table.legal())


def free(table):
    return set(next(line for line in repr(table).splitlines() if "Free:" in line).split()[1:])
