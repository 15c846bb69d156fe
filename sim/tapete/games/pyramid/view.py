"""Pyramid: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import RANKS, Pack
from tapete.engine.contract import Deck, Sheet, add_each
from tapete.engine.rng import Rng, shuffle
from tapete.games.pyramid.layout import ALL_PLACES
from tapete.games.pyramid.options import Rules
from tapete.jit import Array, copier, kernel, maker

PACK = Pack("A23456789TJQK", "cdhs")
ByPlace = Annotated[Array[int], ALL_PLACES]


class Position:
    """All that moves change, apart from what has been seen."""

    left: int  # the places that still hold a card
    free: int  # those of the pyramid that nothing covers
    cursor: int  # the places from here on are in the stock
    fresh: bool
    pass_no: int
    loose: int  # how many of each rank are in the stock and the waste


class Public(Sheet):
    rules: Rules
    now: Position
    undrawn: int  # the set of cards whose place in the stock is not yet known
    cards: ByPlace  # NO_CARD for those
    places: Annotated[Array[int], 64]  # of each card seen
    of_rank: Annotated[Array[int], RANKS]  # the places of the cards seen


class State(Public):
    order: ByPlace


class View(Public):
    pass


_copy_public = copier(Public)
_new_deck = maker(Deck)


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck = _new_deck()
    add_each(deck, view.undrawn)
    shuffle(deck.at, deck.n, rng)
    seen = ALL_PLACES - deck.n
    for place in range(ALL_PLACES):
        state.order[place] = view.cards[place] if place < seen else deck.at[place - seen]
