"""Dracula: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Sheet, Viewpoint, add_each, hand_observer, new_deck
from tapete.engine.fields import By, Card, CardSet, Count, Points, SeatSet, SlotSet, T
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import only, without
from tapete.games.common.piles import Pile, stack_up, take
from tapete.jit import Array, copier, kernel
from .lines import CELLS, PACK
from .options import Rules

ALL_CARDS = PACK.cards

BySeat = Annotated[Array[T], By("seat", 2)]
Grid = Annotated[Array[Card], By("cell", CELLS)]


class Public(Sheet):
    rules: Rules
    grid: Annotated[Grid, "The card in a cell, or `EMPTY`."]
    filled: Annotated[SlotSet, "The cells that hold one."]
    shown: Annotated[CardSet, "The ordinary cards in this grid."]
    past: Annotated[CardSet, "And in earlier ones."]
    vampires: Annotated[SeatSet, "The seats that still have theirs."]
    sizes: BySeat[Count]  # ordinary cards in hand
    tie_break: BySeat[Points]  # the last deal's scores


class State(Public):
    hands: BySeat[CardSet]
    stock: Pile


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's ordinary cards."]


_copy_public = copier(Public)
observe = hand_observer(Public)


@kernel
def unseen(table: Public, hand: int, counting: bool) -> int:
    """The rival's hand and the stock; for a player who does not count, past grids too."""
    return without(ALL_CARDS, hand | table.shown | (table.past if counting else 0))


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck, other = new_deck(), 1 - view.seat
    add_each(deck, unseen(view, view.hand, True))
    shuffle(deck.at, deck.n, rng)
    stack_up(state.stock, deck)
    state.hands[view.seat], state.hands[other] = view.hand, 0
    for _ in range(view.sizes[other]):
        state.hands[other] |= only(take(state.stock))
