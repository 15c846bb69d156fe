"""Dracula, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.dracula.lines import EMPTY, VAMPIRE, value_of
from tapete.games.dracula.rules import card_and_cell, move_of, scores_rows
from tapete.games.dracula.text import PACK

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is `move_of(card, cell)`, with cells from 0 to 8, row by row."
VIEW = {
    "hand": "The mover's set of ordinary cards.",
    "grid[cell]": "The card in a cell, or `EMPTY`.",
    "filled": "The set of cells that hold one.",
    "shown": "The set of ordinary cards in this grid.",
    "past": "And in earlier ones.",
    "vampires": "The set of seats that still have theirs.",
}
HELPERS = {
    "VAMPIRE, EMPTY": "In place of a card.",
    "move_of(card, cell), card_and_cell(move)": "A move from its parts, and back.",
    "scores_rows(view, seat)": "A seat scores the rows, not the columns.",
    "value_of(view.rules, view.grid, line)": "What a line is worth. Lines 0 to 2 are rows, and 3 to 5 columns.",
}
