"""Dracula: the grid, and what a line of it is worth. Cells run 0-8, row by row; lines 0-2 are rows and 3-5 columns."""

from typing import Annotated

import numpy as np

from tapete.engine.cards import JOKER, SUITS, rank_of, suit_of
from tapete.engine.packs import Pack
from tapete.engine.sets import either, only
from tapete.jit import Array, kernel, large_kernel, maker
from .options import Rules

PACK = Pack("A23456789TJQK", "cdhs")
VAMPIRE, EMPTY = JOKER, -1
"""In place of a card."""
JACK, QUEEN, KING = (rank_of(PACK.card(f"{rank}c")) for rank in "JQK")
SIDE, CELLS, LINES, CENTRE = 3, 9, 6, 4
COURT_VALUE, COLOUR_MULTIPLIER, TWO_OF_A_SUIT_MULTIPLIER = 10, 3, 2

_FLUSH = 0  # stands for its multiplier, which is an option
_DIAMONDS, _HEARTS = (suit_of(PACK.card(f"A{suit}")) for suit in "dh")
_ALL_CELLS, _LEFT_EDGE, _RIGHT_EDGE = 0b111_111_111, 0b001_001_001, 0b100_100_100


class Lines:
    values: Annotated[Array[int], LINES]


_new_lines = maker(Lines)


@kernel
def is_row(line: int) -> bool:
    return line < SIDE


@kernel
def cell_of(line: int, place: int) -> int:
    return SIDE * line + place if is_row(line) else SIDE * place + line - SIDE


@kernel
def cells_of(line: int) -> int:
    return only(cell_of(line, 0)) | only(cell_of(line, 1)) | only(cell_of(line, 2))


@kernel
def open_cells(filled: int) -> int:
    """The empty cells that share a side with a filled one."""
    beside = (filled & ~_RIGHT_EDGE) << 1 | (filled & ~_LEFT_EDGE) >> 1 | filled << SIDE | filled >> SIDE
    return beside & _ALL_CELLS & ~filled


@kernel
def cards_in(grid: Array[int], line: int) -> tuple[int, int, int]:
    """Empty cells come last."""
    a, b, c = grid[cell_of(line, 0)], grid[cell_of(line, 1)], grid[cell_of(line, 2)]
    if a == EMPTY:
        a, c = c, a
    if a == EMPTY:
        a, b = b, a
    return (a, c, b) if b == EMPTY else (a, b, c)


def _points(rank: int, in_row: bool) -> int:
    if rank < JACK:
        return rank + 1
    return COURT_VALUE if rank == (QUEEN if in_row else KING) else 0


def _multiplier(*suits: int) -> int:
    if len(set(suits)) == 1:
        return _FLUSH
    if len({suit in (_DIAMONDS, _HEARTS) for suit in suits}) == 1:
        return COLOUR_MULTIPLIER
    return TWO_OF_A_SUIT_MULTIPLIER if len(set(suits)) == 2 else 1


# As tables, since the expert values thousands of lines a deal. They have room for the rank and suit of EMPTY.
_POINTS = np.array([[_points(rank, in_row) for rank in range(rank_of(EMPTY) + 1)] for in_row in (False, True)])
_SUITS = range(suit_of(EMPTY), SUITS)
_MULTIPLIERS = np.array([[[_multiplier(a, b, c) for c in _SUITS] for b in _SUITS] for a in _SUITS])


@kernel
def points(card: int, in_row: bool) -> int:
    return int(_POINTS[1 if in_row else 0, rank_of(card)])


@kernel
def suit_multiplier(rules: Rules, a: int, b: int, c: int) -> int:
    """Of three suits."""
    times = int(_MULTIPLIERS[a + 1, b + 1, c + 1])
    return either(times == _FLUSH, rules.flush_multiplier, times)


@kernel
def is_set(a: int, b: int, c: int) -> bool:
    return rank_of(a) == rank_of(b) == rank_of(c)


@kernel
def is_run(a: int, b: int, c: int) -> bool:
    low = min(rank_of(a), rank_of(b), rank_of(c))
    return only(rank_of(a)) | only(rank_of(b)) | only(rank_of(c)) == 0b111 << low


@kernel
def _rank_multiplier(rules: Rules, a: int, b: int, c: int) -> int:
    """The largest that applies: a set holds a pair too."""
    if is_set(a, b, c):
        return max(rules.set_multiplier, rules.pair_multiplier)
    if is_run(a, b, c):
        return rules.run_multiplier
    return rules.pair_multiplier if rank_of(a) in (rank_of(b), rank_of(c)) or rank_of(b) == rank_of(c) else 1


@kernel
def line_value(rules: Rules, a: int, b: int, c: int, in_row: bool) -> int:
    if (a == VAMPIRE) | (b == VAMPIRE) | (c == VAMPIRE):
        return 0
    value = points(a, in_row) + points(b, in_row) + points(c, in_row)
    value *= suit_multiplier(rules, suit_of(a), suit_of(b), suit_of(c))
    return value * _rank_multiplier(rules, a, b, c) if rules.advanced else value


@kernel
def value_of(rules: Rules, grid: Array[int], line: int) -> int:
    """What a line is worth. Lines 0 to 2 are rows, and 3 to 5 columns."""
    return line_value(rules, grid[cell_of(line, 0)], grid[cell_of(line, 1)], grid[cell_of(line, 2)], is_row(line))


@kernel
def _from_the_top(a: int, b: int, c: int) -> tuple[int, int, int]:
    return max(a, b, c), a + b + c - max(a, b, c) - min(a, b, c), min(a, b, c)


@kernel
def scores_for(values: Array[int]) -> tuple[int, int]:
    """From the six lines: the best row and the best column, or the first pair from the top that differ."""
    rows, columns = _from_the_top(values[0], values[1], values[2]), _from_the_top(values[3], values[4], values[5])
    if rows[0] != columns[0]:
        return rows[0], columns[0]
    return (rows[1], columns[1]) if rows[1] != columns[1] else (rows[2], columns[2])


@large_kernel
def grid_scores(rules: Rules, grid: Array[int]) -> tuple[int, int]:
    values = _new_lines().values
    for line in range(LINES):
        values[line] = value_of(rules, grid, line)
    return scores_for(values)
