"""Dracula: playing the last cells out in one's head, against a few guesses at the rival's hand."""

from typing import Annotated

from tapete.engine.contract import Deck, add_each
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import below, count, lowest, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from ..lines import CELLS, grid_scores, open_cells
from ..rules import card_and_cell, cards_of, is_last_deal, scores_rows
from ..view import Grid, View

MOST_CELLS = 4
_GUESSES = 8
_BEYOND = 1_000_000  # any lead


class Ending:
    grid: Grid
    n: int
    guesses: Annotated[Array[int], _GUESSES]


new_ending, _new_deck = maker(Ending), maker(Deck)


@large_kernel
def guess_hands(view: View, unseen: int, rng: Rng, ending: Ending) -> None:
    """The guesses share no card while there are enough, so that a few of them cover the pack."""
    deck, size = _new_deck(), view.sizes[1 - view.seat]
    add_each(deck, unseen)
    shuffle(deck.at, deck.n, rng)
    ending.n = min(_GUESSES, deck.n) if size else 1
    for guess in range(ending.n):
        for card in range(size):
            ending.guesses[guess] |= only(deck.at[(guess * size + card) % deck.n])
    for cell in range(CELLS):
        ending.grid[cell] = view.grid[cell]


@large_kernel
def lead_after(view: View, move: int, ending: Ending) -> float:
    """The player's score less the rival's, if both then do their best and spend no vampire that they can keep."""
    (card, cell), total = card_and_cell(move), 0
    ending.grid[cell] = card
    filled, mine = view.filled | only(cell), without(_to_be_played(view, view.seat, view.hand), only(card))
    for guess in range(ending.n):
        total += _reply(view, ending.grid, filled, mine, _to_be_played(view, 1 - view.seat, ending.guesses[guess]))
    return total / ending.n


@kernel
def _to_be_played(view: View, seat: int, hand: int) -> int:
    """In the last deal an unused vampire is one of them, to be played in any order."""
    return cards_of(view, seat, hand) if is_last_deal(view) else hand


@kernel
def _reply(view: View, grid: Grid, filled: int, mine: int, theirs: int) -> int:
    """The rival's best of up to three cells."""
    least, cards = _BEYOND, theirs
    while cards:
        cells = open_cells(filled)
        while cells:
            grid[lowest(cells)] = lowest(cards)
            after = filled | only(lowest(cells))
            least = min(least, _answer(view, grid, after, mine, without(theirs, only(lowest(cards)))))
            cells = rest(cells)
        cards = rest(cards)
    return least


@kernel
def _answer(view: View, grid: Grid, filled: int, mine: int, theirs: int) -> int:
    """The player's best of the two cells or one that are left."""
    most, cards, empty = -_BEYOND, mine, without(below(CELLS), filled)
    while cards:
        cells = open_cells(filled)
        while cells:
            grid[lowest(cells)] = lowest(cards)
            most = max(most, _last_word(view, grid, without(empty, only(lowest(cells))), theirs))
            cells = rest(cells)
        cards = rest(cards)
    return most


@kernel
def _last_word(view: View, grid: Grid, empty: int, theirs: int) -> int:
    """The rival's best card for the last cell, if that is still empty."""
    least = _BEYOND if empty else _lead(view, grid)
    while empty and theirs:
        grid[lowest(empty)] = lowest(theirs)
        least, theirs = min(least, _lead(view, grid)), rest(theirs)
    return least


@kernel
def _lead(view: View, grid: Grid) -> int:
    rows, columns = grid_scores(view.rules, grid)
    return rows - columns if scores_rows(view, view.seat) else columns - rows


@kernel
def is_in_sight(view: View, cells: int) -> bool:
    """With two cells or one, the rating of lines is already as good."""
    return MOST_CELLS - 1 <= CELLS - count(view.filled) <= cells
