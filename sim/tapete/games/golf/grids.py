"""Golf: a grid as one number, six bits a slot, and the lines that cancel in it. Slots go row by row from 0."""

from typing import Annotated

from tapete.engine.cards import JOKER, rank_of
from tapete.engine.fields import By, Card, Count, Packed, SlotSet
from tapete.engine.packs import Pack
from tapete.engine.sets import below, lowest, only, rest, without
from tapete.jit import Array, kernel
from .options import Rules

PACK = Pack("A23456789TJQK", "cdhs")
TWO, THREE, QUEEN, KING = map(PACK.ranks.index, "23QK")
MAX_SLOTS = 9
_MOST_LINES = 8  # three columns, three rows and two diagonals
_BITS = 6
UNKNOWN = below(_BITS)
"""In place of a card that is not known."""
NO_RANK = rank_of(UNKNOWN)
ALL_UNKNOWN = below(_BITS * MAX_SLOTS)


class Lines:
    """Sets of slots, the columns first."""

    n: Count
    at: Annotated[Array[SlotSet], _MOST_LINES]


@kernel
def card_at(grid: int, slot: int) -> int:
    """The card in a slot."""
    return grid >> _BITS * slot & UNKNOWN


Grid = Annotated[int, Packed(By("slot", MAX_SLOTS), Card, card_at)]


@kernel
def rank_at(grid: int, slot: int) -> int:
    return rank_of(card_at(grid, slot))


@kernel
def with_card(grid: int, slot: int, card: int) -> int:
    return without(grid, UNKNOWN << _BITS * slot) | card << _BITS * slot


@kernel
def slots_with(grid: int, slots: int, rank: int) -> int:
    found = 0
    while slots:
        found |= only(lowest(slots)) if rank_at(grid, lowest(slots)) == rank else 0
        slots = rest(slots)
    return found


@kernel
def moves_at(verb: int, slots: int) -> int:
    """A set of moves, each the verb plus one of these slots."""
    return slots << verb


@kernel
def value_of(rules: Rules, rank: int) -> int:
    """What a card of this rank counts."""
    if rank == TWO or rank == JOKER:  # noqa: SIM109 (a tuple is slower in a kernel)
        return rules.joker_value if rank == JOKER else -2
    return rules.king_value if rank == KING else min(rank + 1, 10)


@kernel
def columns_in(rules: Rules) -> int:
    return 2 if rules.grid == 4 else 3


@kernel
def rows_in(rules: Rules) -> int:
    return 3 if rules.grid == 9 else 2


@kernel
def lay_out(rules: Rules, lines: Lines) -> None:
    columns, rows = columns_in(rules), rows_in(rules)
    lines.n = 0
    for column in range(columns):
        _add_line(lines, column, columns, rows)
    for row in range(rows if rules.rows_cancel else 0):
        _add_line(lines, row * columns, 1, columns)
    if rules.diagonals_cancel:
        _add_line(lines, 0, columns + 1, rows)
        _add_line(lines, columns - 1, columns - 1, rows)


@kernel
def _add_line(lines: Lines, first: int, step: int, length: int) -> None:
    line = 0
    for i in range(length):
        line |= only(first + i * step)
    lines.at[lines.n] = line
    lines.n += 1


@kernel
def is_complete(grid: int, line: int) -> bool:
    rank = rank_at(grid, lowest(line))
    return rank != NO_RANK and slots_with(grid, line, rank) == line


@kernel
def cancelled(lines: Lines, grid: int) -> int:
    """The slots that are in some line of one known rank."""
    slots = 0
    for i in range(lines.n):
        if is_complete(grid, lines.at[i]):
            slots |= lines.at[i]
    return slots


@kernel
def points(rules: Rules, lines: Lines, grid: int) -> int:
    """Of a grid with no unknown card."""
    total, slots = 0, without(below(rules.grid), cancelled(lines, grid))
    while slots:
        total += value_of(rules, rank_at(grid, lowest(slots)))
        slots = rest(slots)
    return total
