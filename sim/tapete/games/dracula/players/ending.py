"""Dracula: playing the last cells out in one's head, against a few guesses at the rival's hand."""

from typing import Annotated

import numpy as np

from tapete.engine.contract import Deck, add_each
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import below, count, lowest, member, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from ..lines import CELLS, LINES, SIDE, Lines, line_value, open_cells, scores_for, value_of
from ..rules import card_and_cell, cards_of, is_last_deal, scores_rows
from ..view import Grid, View

MOST_CELLS = 4
_GUESSES = 8
_BEYOND = 1_000_000  # any lead


class Ending(Lines):
    grid: Grid
    n: int
    guesses: Annotated[Array[int], _GUESSES]
    least: Annotated[Array[int], _GUESSES]  # for each: the lead after the rival's best reply so far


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
    for line in range(LINES):
        ending.values[line] = value_of(view.rules, view.grid, line)


@kernel
def _put(view: View, ending: Ending, card: int, cell: int) -> None:
    """A line's value is right once its last cell has been filled."""
    grid, row = ending.grid, (1 if cell >= SIDE else 0) + (1 if cell >= 2 * SIDE else 0)
    column = cell - SIDE * row
    grid[cell], first = card, SIDE * row
    ending.values[row] = line_value(view.rules, grid[first], grid[first + 1], grid[first + 2], True)
    ending.values[SIDE + column] = line_value(
        view.rules, grid[column], grid[column + SIDE], grid[column + 2 * SIDE], False
    )


@large_kernel
def lead_after(view: View, move: int, ending: Ending, cost: float, bar: float) -> float:
    """The player's score less the rival's and the `cost`, if both then do their best and spend no vampire that they
    can keep. Each reply that is read can only lower it, so it stops once it is no higher than the `bar`.
    """
    (card, cell), lead, rival = card_and_cell(move), np.inf, 1 - view.seat
    _put(view, ending, card, cell)
    filled, mine = view.filled | only(cell), without(_to_be_played(view, view.seat, view.hand), only(card))
    for guess in range(ending.n):
        ending.least[guess] = _BEYOND
    for place in range(count(_to_be_played(view, rival, ending.guesses[0]))):
        cells = open_cells(filled)
        while cells and lead > bar:
            total, cell = 0, lowest(cells)
            for guess in range(ending.n):
                theirs, least = _to_be_played(view, rival, ending.guesses[guess]), ending.least[guess]
                reply = member(theirs, place)
                _put(view, ending, reply, cell)
                after = _answer(view, ending, filled | only(cell), mine, without(theirs, only(reply)), least)
                ending.least[guess] = min(least, after)
                total += ending.least[guess]
            lead, cells = total / ending.n - cost, rest(cells)
    return lead


@kernel
def _to_be_played(view: View, seat: int, hand: int) -> int:
    """In the last deal an unused vampire is one of them, to be played in any order."""
    return cards_of(view, seat, hand) if is_last_deal(view) else hand


@kernel
def _answer(view: View, ending: Ending, filled: int, mine: int, theirs: int, enough: int) -> int:
    """The player's best of the two cells or one that are left; or the first that is enough to put the rival off."""
    most, cards, empty = -_BEYOND, mine, without(below(CELLS), filled)
    while cards:
        cells = open_cells(filled)
        while cells:
            _put(view, ending, lowest(cards), lowest(cells))
            most = max(most, _last_word(view, ending, without(empty, only(lowest(cells))), theirs))
            if most >= enough:
                return most
            cells = rest(cells)
        cards = rest(cards)
    return most


@kernel
def _last_word(view: View, ending: Ending, empty: int, theirs: int) -> int:
    """The rival's best card for the last cell, if that is still empty."""
    least = _BEYOND if empty else _lead(view, ending)
    while empty and theirs:
        _put(view, ending, lowest(theirs), lowest(empty))
        least, theirs = min(least, _lead(view, ending)), rest(theirs)
    return least


@kernel
def _lead(view: View, ending: Ending) -> int:
    rows, columns = scores_for(ending.values)
    return rows - columns if scores_rows(view, view.seat) else columns - rows


@kernel
def is_in_sight(view: View, cells: int) -> bool:
    """With two cells or one, the rating of lines is already as good."""
    return MOST_CELLS - 1 <= CELLS - count(view.filled) <= cells
