"""Pyramid: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import RANKS
from tapete.engine.contract import Sheet, Viewpoint, add_each, new_deck, observer
from tapete.engine.fields import By, Card, CardSet, Count, Slot, SlotSet, T
from tapete.engine.packs import Pack
from tapete.engine.rng import Rng, shuffle
from tapete.games.common.counts import RankCounts
from tapete.jit import Array, copier, kernel
from .layout import ALL_PLACES
from .options import Rules

PACK = Pack("A23456789TJQK", "cdhs")
ByPlace = Annotated[Array[T], By("place", ALL_PLACES)]


class Position:
    """All that moves change, apart from what has been seen."""

    left: Annotated[SlotSet, "The places that still hold a card."]
    free: Annotated[SlotSet, "Those of the pyramid that nothing covers."]
    cursor: Slot  # the places from here on are in the stock
    fresh: bool
    pass_no: Count
    loose: RankCounts  # how many of each rank are in the stock and the waste


class Public(Sheet):
    rules: Rules
    now: Annotated[Position, "All that moves change, apart from what has been seen."]
    undrawn: Annotated[CardSet, "The cards not yet seen."]
    cards: Annotated[ByPlace[Card], "The card dealt to a place; `NO_CARD` until it has been seen."]
    places: Annotated[Array[Slot], By("card", 64), "The place of a card that has been seen."]
    of_rank: Annotated[Array[SlotSet], By("rank", RANKS)]  # the places of the cards seen


class State(Public):
    order: ByPlace[Card]


class View(Viewpoint, Public):
    pass


_copy_public = copier(Public)
observe = observer(Public)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck = new_deck()
    add_each(deck, view.undrawn)
    shuffle(deck.at, deck.n, rng)
    seen = ALL_PLACES - deck.n
    for place in range(ALL_PLACES):
        state.order[place] = view.cards[place] if place < seen else deck.at[place - seen]
