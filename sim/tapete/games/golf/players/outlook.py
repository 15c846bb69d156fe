"""Golf: what a player expects a grid to score. Both players reckon this way, each with its own beliefs."""

from typing import Annotated

from tapete.engine.cards import JOKER
from tapete.engine.contract import MAX_SEATS
from tapete.engine.sets import below, count, lowest, rest, without
from tapete.engine.settings import Advice
from tapete.jit import Array, kernel, large_kernel, maker
from ..grids import (
    KING,
    MAX_SLOTS,
    NO_RANK,
    cancelled,
    columns_in,
    is_complete,
    rank_at,
    slots_with,
    value_of,
    with_card,
)
from ..options import Knobs
from ..view import View

AVERAGE_CARD = 5.5
_KEPT_CARD = 3.5  # under `knock`, a hidden card that its owner has seen and holds on to
_MIDDLING = 5.0  # what a king counts to a player who does not prize it

ByRank = Annotated[Array[float], NO_RANK + 1]


class Outlook:
    face: ByRank  # what a card counts now; at NO_RANK, one that is face down
    worth: ByRank  # what it is likely to count in the end, as a high card may yet be replaced
    odds: ByRank  # that a face-down card is of this rank
    draws: ByRank  # that the top of the stock is
    hope: ByRank  # of getting a card of this rank before the deal ends
    costs: Annotated[Array[float], MAX_SLOTS]  # what the part of the grid that each slot affects costs now
    haste: float  # what turning up one more card is worth
    closing: float  # and closing the deal, on top of that
    expected: float  # the mover's score, were the deal to end now
    rivals: Annotated[Array[float], MAX_SEATS]  # the same for every seat, once `size_up_rivals` has run


new_outlook = maker(Outlook)


@kernel
def read_faces(view: View, knobs: Knobs, outlook: Outlook) -> None:
    for rank in range(JOKER + 1):
        outlook.face[rank] = value_of(view.rules, rank)
    if knobs.keep_kings == Advice.CONTRARY:
        outlook.face[KING] = _MIDDLING


@kernel
def sum_of(values: Array[float], grid: int, slots: int) -> float:
    total = 0.0
    while slots:
        total += values[rank_at(grid, lowest(slots))]
        slots = rest(slots)
    return total


@large_kernel
def as_it_lies(view: View, outlook: Outlook, grid: int) -> float:
    """The score if nothing more is swapped, and no hidden card completes a line."""
    return sum_of(outlook.face, grid, without(below(view.rules.grid), cancelled(view.lines, grid)))


@large_kernel
def size_up_rivals(view: View, outlook: Outlook) -> None:
    outlook.expected = as_it_lies(view, outlook, view.grid)
    for seat in range(view.seats):
        kept = count(slots_with(view.shown[seat], view.known[seat], NO_RANK))
        outlook.rivals[seat] = as_it_lies(view, outlook, view.shown[seat]) - kept * (outlook.face[NO_RANK] - _KEPT_CARD)


@kernel
def _lines_cross(view: View) -> bool:
    return view.lines.n > columns_in(view.rules)


@kernel
def column_of(view: View, slot: int) -> int:
    return view.lines.at[slot % 2 if view.rules.grid == 4 else slot % 3]


@kernel
def weigh_grid(view: View, outlook: Outlook) -> None:
    """Call it once the beliefs are set, and before `gain`."""
    parts = 1 if _lines_cross(view) else columns_in(view.rules)
    for slot in range(view.rules.grid):
        outlook.costs[slot] = _cost(view, outlook, view.grid, slot) if slot < parts else outlook.costs[slot - parts]


@kernel
def gain(view: View, outlook: Outlook, slot: int, card: int) -> float:
    """How much lower the mover expects to finish with this card in that slot."""
    return outlook.costs[slot] - _cost(view, outlook, with_card(view.grid, slot, card), slot)


@large_kernel
def _cost(view: View, outlook: Outlook, grid: int, slot: int) -> float:
    """Of the slot's column, or of the whole grid where lines cross."""
    if not _lines_cross(view):
        column = column_of(view, slot)
        if is_complete(grid, column):
            return 0.0
        return sum_of(outlook.worth, grid, column) - _promise(outlook, grid, column, column)
    counting = without(below(view.rules.grid), cancelled(view.lines, grid))
    total = sum_of(outlook.worth, grid, counting)
    for i in range(view.lines.n):
        total -= _promise(outlook, grid, view.lines.at[i], counting & view.lines.at[i])
    return total


@kernel
def _promise(outlook: Outlook, grid: int, line: int, counting: int) -> float:
    """What a line may yet save by cancelling: through its hidden cards, or through cards still to come."""
    hidden, stake = slots_with(grid, line, NO_RANK), max(0.0, sum_of(outlook.worth, grid, counting))
    saving, slots = 0.0, without(line, hidden)
    while slots:
        rank = rank_at(grid, lowest(slots))
        alike = slots_with(grid, line, rank)
        missing, slots = without(line, alike), without(slots, alike)
        if missing and not without(missing, counting):
            hope, odds = outlook.hope[rank], outlook.odds[rank]
            if rest(missing):
                hope, odds = hope * hope, odds * odds
            saving += hope * stake + (odds * count(counting) * outlook.worth[rank] if missing == hidden else 0.0)
    return saving
