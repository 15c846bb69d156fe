"""A deal of the Brisca family: two sides, tricks with no duty to follow, and a draw after each while there is stock."""

from typing import Annotated

from tapete.engine.contract import Deck, Sheet
from tapete.engine.fields import By, Card, CardSet, Count, Seat, T
from tapete.engine.sets import has, highest, only, prefer, without
from tapete.games.common.brisca.cards import ALL_CARDS, CARDS, points_in
from tapete.games.common.dealing import deal_singly
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import Trick, clear, play_to
from tapete.jit import Array, kernel

SIDES = 2

BySeat = Annotated[Array[T], By("seat", 4)]
BySide = Annotated[Array[T], By("side", SIDES)]
Stock = Annotated[Array[Card], CARDS]  # from the bottom


class Round(Sheet):
    """What every seat knows of the deal."""

    trumps: Annotated[CardSet, "Every card of the trump suit; empty for none."]
    tricks_done: Annotated[Count, "How many tricks are over."]
    stock_left: Annotated[Count, "Cards in the stock."]
    leader: Seat
    trick: Annotated[Trick, "The trick under way."]
    laid: BySeat[CardSet]  # each seat's card in that trick, as a set
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    taken: Annotated[BySide[CardSet], "The cards that a side has won. A seat's side is `seat % 2`."]
    shown: BySeat[CardSet]  # the cards that each seat is known to hold


@kernel
def side_of(seat: int) -> int:
    return seat & 1


@kernel
def partner_of(seat: int) -> int:
    """At a table of four."""
    return seat ^ 2


@kernel
def to_play(table: Round) -> int:
    """The seat whose card comes next, whoever is being asked something meanwhile."""
    return seat_after(table, table.leader, table.trick.n)


@kernel
def yet_to_play(table: Round) -> int:
    """How many seats play to this trick after that one."""
    return table.seats - 1 - table.trick.n


@kernel
def card_points(table: Round, seat: int) -> int:
    return points_in(table.taken[side_of(seat)])


@kernel
def all_played(table: Round) -> bool:
    return table.gone == ALL_CARDS


@kernel
def start_deal(table: Round, deck: Deck, each: int, hands: Array[int], stock: Array[int]) -> None:
    """The first lead moves round with the deals. There is no trump yet."""
    table.leader, table.stock_left = table.deal % table.seats, CARDS - each * table.seats
    table.trumps = table.tricks_done = table.gone = 0
    clear(table.trick)
    for seat in range(table.seats):
        table.laid[seat] = table.shown[seat] = table.taken[side_of(seat)] = 0
    deal_singly(table, deck, table.leader, each, hands)
    for i in range(table.stock_left):
        stock[i] = deck.at[CARDS - 1 - i]


@kernel
def give_up(table: Round, hands: Array[int], card: int) -> None:
    """The card leaves the mover's hand, for all to see."""
    hands[table.seat] = without(hands[table.seat], only(card))
    table.shown[table.seat] = without(table.shown[table.seat], only(card))


@kernel
def lay(table: Round, hands: Array[int], card: int) -> None:
    give_up(table, hands, card)
    table.laid[table.seat] = only(card)
    table.gone |= only(card)
    play_to(table.trick, table.seat, card, table.trumps)


@kernel
def best_under(trick: Trick, trumps: int) -> int:
    """The card that is winning a trick that has been led, if these are the trumps."""
    return highest(prefer(trick.cards & (trumps | trick.led), trumps))


@kernel
def laid_by(table: Round, card: int) -> int:
    seat = 0
    while not has(table.laid[seat], card):
        seat += 1
    return seat


@kernel
def set_trumps(table: Round, trumps: int) -> None:
    """They count at once, for the cards already in the trick too."""
    table.trumps = trumps
    if table.trick.n:
        table.trick.best = best_under(table.trick, trumps)
        table.trick.winner = laid_by(table, table.trick.best)


@kernel
def gather(table: Round) -> None:
    """The winner takes the trick, and the lead."""
    table.leader = table.trick.winner
    table.taken[side_of(table.leader)] |= table.trick.cards
    table.tricks_done += 1
    clear(table.trick)
    for seat in range(table.seats):
        table.laid[seat] = 0


@kernel
def draw_round(table: Round, hands: Array[int], stock: Array[int]) -> None:
    """A card each, from the trick's winner on, if there is any stock."""
    for place in range(table.seats if table.stock_left else 0):
        table.stock_left -= 1
        hands[seat_after(table, table.leader, place)] |= only(stock[table.stock_left])
