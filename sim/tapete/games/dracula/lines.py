"""Dracula: the grid, and what a line of it is worth. Cells run 0-8, row by row; lines 0-2 are rows and 3-5 columns."""

from tapete.engine.cards import JOKER, rank_of, suit_of
from tapete.engine.packs import Pack
from tapete.engine.sets import only
from tapete.jit import Array, kernel, large_kernel
from .options import Rules

PACK = Pack("A23456789TJQK", "cdhs")
VAMPIRE, EMPTY = JOKER, -1
"""In place of a card."""
JACK, QUEEN, KING = (rank_of(PACK.card(f"{rank}c")) for rank in "JQK")
SIDE, CELLS, LINES, CENTRE = 3, 9, 6, 4
COURT_VALUE, COLOUR_MULTIPLIER, TWO_OF_A_SUIT_MULTIPLIER = 10, 3, 2

_DIAMONDS, _HEARTS = (suit_of(PACK.card(f"A{suit}")) for suit in "dh")
_ALL_CELLS, _LEFT_EDGE, _RIGHT_EDGE = 0b111_111_111, 0b001_001_001, 0b100_100_100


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


@kernel
def points(card: int, in_row: bool) -> int:
    rank = rank_of(card)
    if rank < JACK:
        return rank + 1
    return COURT_VALUE if rank == (QUEEN if in_row else KING) else 0


@kernel
def _is_red(suit: int) -> bool:
    return suit in (_DIAMONDS, _HEARTS)


@kernel
def suit_multiplier(rules: Rules, a: int, b: int, c: int) -> int:
    """Of three suits."""
    if a == b == c:
        return rules.flush_multiplier
    if _is_red(a) == _is_red(b) == _is_red(c):
        return COLOUR_MULTIPLIER
    return TWO_OF_A_SUIT_MULTIPLIER if a in (b, c) or b == c else 1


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


@large_kernel
def line_value(rules: Rules, a: int, b: int, c: int, in_row: bool) -> int:
    if VAMPIRE in (a, b, c):
        return 0
    value = points(a, in_row) + points(b, in_row) + points(c, in_row)
    value *= suit_multiplier(rules, suit_of(a), suit_of(b), suit_of(c))
    return value * _rank_multiplier(rules, a, b, c) if rules.advanced else value


@kernel
def value_of(rules: Rules, grid: Array[int], line: int) -> int:
    """What a line is worth. Lines 0 to 2 are rows, and 3 to 5 columns."""
    a, b, c = cards_in(grid, line)
    return line_value(rules, a, b, c, is_row(line))


@kernel
def _from_the_top(rules: Rules, grid: Array[int], first: int) -> tuple[int, int, int]:
    a, b, c = value_of(rules, grid, first), value_of(rules, grid, first + 1), value_of(rules, grid, first + 2)
    return max(a, b, c), a + b + c - max(a, b, c) - min(a, b, c), min(a, b, c)


@large_kernel
def grid_scores(rules: Rules, grid: Array[int]) -> tuple[int, int]:
    """For the rows and for the columns: their best lines, or the first pair from the top that differ."""
    rows, columns = _from_the_top(rules, grid, 0), _from_the_top(rules, grid, SIDE)
    place = 0 if rows[0] != columns[0] else 1 if rows[1] != columns[1] else 2
    return rows[place], columns[place]
