"""Scopa: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import SPANISH
from tapete.engine.contract import Deck, Sheet, add_each
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import only, without
from tapete.games.scopa.captures import ALL_CARDS
from tapete.games.scopa.options import Rules
from tapete.jit import Array, copier, kernel, maker

PACK = SPANISH
CARDS, HAND, FIRST_TABLE = 40, 3, 4
MOST_SIDES = 3

BySide = Annotated[Array[int], MOST_SIDES]


class Public(Sheet):
    rules: Rules
    plays: int  # made in this deal
    table: int
    stock_left: int
    last_taker: int  # a side
    leftover: int  # what the last play left on the table, and is now in that side's pile
    piles: BySide
    sweeps: BySide


class State(Public):
    hands: Annotated[Array[int], 4]
    stock: Annotated[Array[int], CARDS]  # from the bottom


class View(Public):
    hand: int


_copy_public = copier(Public)
_new_deck = maker(Deck)


@kernel
def dealer(public: Public) -> int:
    return (public.deal + public.seats - 1) % public.seats


@kernel
def cards_held(public: Public, seat: int) -> int:
    after = (dealer(public) + public.seats - seat) % public.seats
    return HAND - (public.plays % (HAND * public.seats) + after) // public.seats


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    view.hand = state.hands[state.seat]


@kernel
def unseen(view: View) -> int:
    return without(ALL_CARDS, view.hand | view.table | view.piles[0] | view.piles[1] | view.piles[2])


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck = _new_deck()
    add_each(deck, unseen(view))
    shuffle(deck.at, deck.n, rng)
    for seat in range(view.seats):
        state.hands[seat] = view.hand if seat == view.seat else 0
        for _ in range(0 if seat == view.seat else cards_held(view, seat)):
            deck.n -= 1
            state.hands[seat] |= only(deck.at[deck.n])
    for i in range(view.stock_left):
        state.stock[i] = deck.at[i]
