"""Pyramid: its places, and which cover which. 0-27 are the pyramid, row by row; 28-51 are the stock, top first."""

import numpy as np

from tapete.engine.sets import below, lowest, only, rest, without
from tapete.jit import kernel
from .options import Rules

ROWS, PLACES, ALL_PLACES = 7, 28, 52
PYRAMID = below(PLACES)
"""The set of its places."""
TALON = without(below(ALL_PLACES), PYRAMID)  # the stock and the waste

COORDINATES = [(row, i) for row in range(ROWS) for i in range(row + 1)]


def place_at(row: int, i: int) -> int:
    return row * (row + 1) // 2 + i


def _table(sets: list[list[int]]) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
    return np.array([sum(map(only, places)) for places in sets] + [0] * (ALL_PLACES - PLACES), np.int64)


# For each place: all that lie towards the base from it, and all that lie towards the apex.
_BASEWARD = _table(
    [[place_at(r, j) for r in range(row + 1, ROWS) for j in range(i, i + r - row + 1)] for row, i in COORDINATES]
)
_APEXWARD = _table([[place for place in range(PLACES) if _BASEWARD[place] & only(other)] for other in range(PLACES)])
_OFF_CENTRE = np.array([abs(2 * i - row) for row, i in COORDINATES], np.int64)
CENTRE = sum(only(place_at(row, i)) for row, i in COORDINATES if 2 * abs(2 * i - row) <= row)
_ROW = tuple(below(row + 1) << place_at(row, 0) for row in range(ROWS))


@kernel
def blocked_by(rules: Rules, place: int) -> int:
    """The places that cannot be free while this one holds a card."""
    return int(_BASEWARD[place] if rules.inverted else _APEXWARD[place])


@kernel
def never_beside(place: int) -> int:
    """The places that block this one or are blocked by it, so are never free together with it."""
    return int(_BASEWARD[place] | _APEXWARD[place])


@kernel
def free_in(rules: Rules, left: int) -> int:
    """The pyramid places, of those left, that nothing covers."""
    covered = 0
    if rules.inverted:
        for row in range(ROWS - 1):
            covered |= (left & _ROW[row]) << row + 1 | (left & _ROW[row]) << row + 2
    else:
        for row in range(ROWS - 1):
            covered |= (left >> row + 1 | left >> row + 2) & _ROW[row]
    return without(left & PYRAMID, covered)


@kernel
def off_centre(places: int) -> int:
    """How far pyramid places are from the middle of their rows, in half cards and in all."""
    total = 0
    while places:
        total += int(_OFF_CENTRE[lowest(places)])
        places = rest(places)
    return total
