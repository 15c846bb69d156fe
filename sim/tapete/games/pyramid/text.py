"""Pyramid as text. A removal is its cards (`Kc`, `6h 7s`); the other moves are `draw` and `recycle`."""

import itertools
from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import count, has, members
from .layout import PYRAMID, ROWS, TALON, place_at
from .rules import DRAW, RECYCLE, stock_of, to_clear, waste_of
from .view import PACK as PACK
from .view import Public, State, View

_WORDS = {DRAW: "draw", RECYCLE: "recycle"}


def move_text(move: int) -> str:
    return _WORDS.get(move) or PACK.text(move)


def hand(state: State, seat: int) -> list[str]:
    return _names(state, state.now.left & PYRAMID)


def position(view: View) -> list[tuple[str, str]]:
    now, stock = view.now, stock_of(view.now)
    known = f": `{' '.join(_names(view, stock))}`" if stock and not view.undrawn else ""
    return [
        *((f"Row {row}", f"`{_row(view, row)}`") for row in range(ROWS)),
        ("Free", _quoted(view, now.free)),
        ("Waste, top last", _quoted(view, waste_of(now)) + (", just drawn" if now.fresh else "")),
        ("Stock", f"{count(stock)} cards{known}"),
        ("Pass", f"{now.pass_no} of {view.rules.passes}"),
    ]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield from _picture(dealt)
    yield f"Stock, top first: {' '.join(PACK.name(dealt.order[place]) for place in members(TALON))}"
    yield "Pass 1"
    for move, run in itertools.groupby(steps, lambda step: step.move):
        if move == DRAW:
            yield f"  draws {' '.join(PACK.name(step.after.cards[step.after.now.cursor - 1]) for step in run)}"
        else:
            yield f"Pass {next(run).after.now.pass_no}" if move == RECYCLE else f"  removes {move_text(move)}"
    end = steps[-1].after
    if not to_clear(end.rules, end.now):
        yield "Everything is cleared." if end.rules.clear_all else "The pyramid is cleared."
        return
    yield f"No move is left. The waste holds {' '.join(_names(end, waste_of(end.now))) or 'nothing'}."
    if end.now.left & PYRAMID:
        yield from _picture(end)


def _names(table: Public, places: int) -> list[str]:
    return [PACK.name(table.cards[place]) for place in members(places)]


def _quoted(table: Public, places: int) -> str:
    return f"`{' '.join(_names(table, places))}`" if places else "none"


def _row(table: Public, row: int, gap: str = " ") -> str:
    places = (place_at(row, i) for i in range(row + 1))
    return gap.join(PACK.name(table.cards[place]) if has(table.now.left, place) else ".." for place in places)


def _picture(table: Public) -> Iterator[str]:
    return ("  " * (ROWS - 1 - row) + _row(table, row, "  ") for row in range(ROWS))
