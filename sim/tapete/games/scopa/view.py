"""Scopa: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Sheet, Viewpoint, add_each, hand_observer, new_deck
from tapete.engine.fields import By, Card, CardSet, Count, Side, T
from tapete.engine.packs import SPANISH
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import only, without
from tapete.jit import Array, copier, kernel
from .captures import ALL_CARDS
from .options import Rules

PACK = SPANISH
CARDS, HAND, FIRST_TABLE = 40, 3, 4
MOST_SIDES = 3

BySide = Annotated[Array[T], By("side", MOST_SIDES)]


class Public(Sheet):
    rules: Rules
    plays: Count  # made in this deal
    table: Annotated[CardSet, "The cards on the table."]
    stock_left: Annotated[Count, "Cards in the stock."]
    last_taker: Side
    leftover: CardSet  # what the last play left on the table, and is now in that side's pile
    piles: Annotated[BySide[CardSet], "The cards that a side has captured."]
    sweeps: Annotated[BySide[Count], "Its sweeps."]


class State(Public):
    hands: Annotated[Array[CardSet], By("seat", 4)]
    stock: Annotated[Array[Card], CARDS]  # from the bottom


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]


_copy_public = copier(Public)
observe = hand_observer(Public)


@kernel
def dealer(public: Public) -> int:
    return (public.deal + public.seats - 1) % public.seats


@kernel
def cards_held(public: Public, seat: int) -> int:
    after = (dealer(public) + public.seats - seat) % public.seats
    return HAND - (public.plays % (HAND * public.seats) + after) // public.seats


@kernel
def unseen(view: View) -> int:
    """The cards in other hands and the stock."""
    return without(ALL_CARDS, view.hand | view.table | view.piles[0] | view.piles[1] | view.piles[2])


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck = new_deck()
    add_each(deck, unseen(view))
    shuffle(deck.at, deck.n, rng)
    for seat in range(view.seats):
        state.hands[seat] = view.hand if seat == view.seat else 0
        for _ in range(0 if seat == view.seat else cards_held(view, seat)):
            deck.n -= 1
            state.hands[seat] |= only(deck.at[deck.n])
    for i in range(view.stock_left):
        state.stock[i] = deck.at[i]
