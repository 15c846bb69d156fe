"""Going round the table, and comparing its seats."""

from typing import Any

from tapete.engine.contract import FINISHED, GOES_ON, Scores, Sheet
from tapete.engine.sets import below, has, lowest, only, rest, without
from tapete.jit import Array, kernel


@kernel
def present(sheet: Sheet) -> int:
    """The set of seats in this deal."""
    return without(below(sheet.seats), sheet.absent)


@kernel
def left_of(sheet: Sheet, seat: int) -> int:
    """The next seat that is in this deal."""
    while True:
        seat = seat + 1 if seat + 1 < sheet.seats else 0
        if not has(sheet.absent, seat):
            return seat


@kernel
def seat_after(sheet: Sheet, seat: int, steps: int) -> int:
    """The seat that many places on, less than a whole round, at a table where nobody sits out."""
    return seat + steps if seat + steps < sheet.seats else seat + steps - sheet.seats


@kernel
def rival_of(seat: int) -> int:
    """At a table of two."""
    return 1 - seat


@kernel
def starter(sheet: Sheet) -> int:
    """The seat that begins this deal, where that moves round the table."""
    return sheet.deal % sheet.seats


@kernel
def seats_with_least(values: Array[int], seats: int) -> int:
    """Those of a set of seats that tie for the lowest value."""
    found, least = 0, values[lowest(seats)]
    while seats:
        seat = lowest(seats)
        if values[seat] < least:
            found, least = 0, values[seat]
        if values[seat] == least:
            found |= only(seat)
        seats = rest(seats)
    return found


@kernel
def highest_total(sheet: Sheet) -> int:
    most = sheet.totals[0]
    for seat in range(1, sheet.seats):
        most = max(most, sheet.totals[seat])
    return most


@kernel
def race_to(sheet: Sheet, target: int) -> int:
    """FINISHED once a total has reached the target and one side alone has the highest; else GOES_ON."""
    most, leaders = highest_total(sheet), 0
    for side in range(sheet.sides):
        if sheet.totals[side] == most:
            leaders += 1
    return FINISHED if most >= target and leaders == 1 else GOES_ON


@kernel
def highest_total_first(sheet: Sheet, seat: int) -> int:
    """The usual `standing`."""
    return sheet.totals[seat]


@kernel
def lowest_total_first(sheet: Sheet, seat: int) -> int:
    return -sheet.totals[seat]


@kernel
def add_scores(sheet: Sheet, scores: Scores) -> None:
    for seat in range(sheet.seats):
        sheet.totals[seat] += scores.of[seat]


@kernel
def settle_race(state: Any, scores: Scores) -> int:
    """The `settle` of a game that adds each deal's scores until one side leads at or past the option `target`."""
    add_scores(state, scores)
    return race_to(state, state.rules.target)
