"""Dracula: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Deck, Sheet, add_each
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import only, without
from tapete.games.common.piles import Pile, stack_up, take
from tapete.games.dracula.lines import CELLS, PACK
from tapete.games.dracula.options import Rules
from tapete.jit import Array, copier, kernel, maker

ALL_CARDS = PACK.cards

BySeat = Annotated[Array[int], 2]
Grid = Annotated[Array[int], CELLS]


class Public(Sheet):
    rules: Rules
    grid: Grid
    filled: int  # a set of cells
    shown: int  # the ordinary cards in this grid
    past: int  # and in earlier ones
    vampires: int  # the seats that still have theirs
    sizes: BySeat  # ordinary cards in hand
    tie_break: BySeat  # the last deal's scores


class State(Public):
    hands: BySeat
    stock: Pile


class View(Public):
    hand: int


_copy_public = copier(Public)
_new_deck = maker(Deck)


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    view.hand = state.hands[state.seat]


@kernel
def unseen(table: Public, hand: int, counting: bool) -> int:
    """The rival's hand and the stock; for a player who does not count, past grids too."""
    return without(ALL_CARDS, hand | table.shown | (table.past if counting else 0))


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck, other = _new_deck(), 1 - view.seat
    add_each(deck, unseen(view, view.hand, True))
    shuffle(deck.at, deck.n, rng)
    stack_up(state.stock, deck)
    state.hands[view.seat], state.hands[other] = view.hand, 0
    for _ in range(view.sizes[other]):
        state.hands[other] |= only(take(state.stock))
