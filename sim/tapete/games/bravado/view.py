"""Bravado: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Deck, Sheet, Viewpoint, add, new_deck, observer
from tapete.engine.fields import By, Card, Count, Points, Seat, T, choice
from tapete.engine.rng import Rng, fork, shuffle
from tapete.games.common.piles import Pile
from tapete.jit import Array, copier, kernel
from .options import Rules
from .stacks import Queue, imagine_order

CARD_NUMBERS = 64
MOST_SEATS = 6

BySeat = Annotated[Array[T], By("seat", MOST_SEATS)]
ByCard = Annotated[Array[T], By("card", CARD_NUMBERS)]


class Public(Sheet):
    rules: Rules
    phase: Annotated[int, choice(4)]
    owed: Count  # compulsory flips
    flips: Count
    ran_out: Seat
    series_done: Count
    total: Annotated[Points, "The series' total."]
    acting: Card  # what the last card of the series acted as
    series: Annotated[Pile, "The cards of the series."]
    dealt_left: BySeat[Count]  # these lie on top of anything picked up
    booty: Annotated[BySeat[Count], "With two players, how many cards a seat has won in series of 21."]
    unflipped: Annotated[ByCard[Count], "How many copies of a card have never been flipped."]
    removed: ByCard[Count]  # how many of each card have gone for good, in series of 21
    remembered: BySeat[Queue]


class State(Public):
    dealt: Deck
    picked_up: BySeat[Queue]


class View(Viewpoint, Public):
    pass


_copy_public = copier(Public)
observe = observer(Public)


@kernel
def pack_size(rules: Rules) -> int:
    return 52 * rules.decks + rules.jokers


@kernel
def place_in_deck(table: Public, seat: int, depth: int) -> int:
    """Where the dealt card at this depth of a stack was in the deck."""
    dealt = (pack_size(table.rules) - seat + table.seats - 1) // table.seats
    return seat + (dealt - table.dealt_left[seat] + depth) * table.seats


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    cards = new_deck()
    for card in range(CARD_NUMBERS):
        for _ in range(view.unflipped[card]):
            add(cards, card)
    shuffle(cards.at, cards.n, rng)
    for seat in range(view.seats):
        for depth in range(view.dealt_left[seat]):
            cards.n -= 1
            state.dealt.at[place_in_deck(view, seat, depth)] = cards.at[cards.n]
    for seat in range(view.seats):
        imagine_order(view.remembered[seat], rng, cards.at, state.picked_up[seat])
    fork(rng, state.dealt.chance)
