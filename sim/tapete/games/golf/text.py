"""Golf as text. The moves are `flip 3`, `draw`, `take`, `swap 3`, `toss 3` and, under `knock`, `toss` and `knock`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import NOBODY, Step
from tapete.games.common.piles import top
from . import grids
from .grids import MAX_SLOTS, UNKNOWN, card_at, columns_in, points
from .rules import DRAW, FLIP, KNOCK, PLAIN_TOSS, TAKE, TOSS, lap
from .view import OPENING, TAKEN, Public, State, View

PACK = grids.PACK
_WORDS = {PLAIN_TOSS: "toss", DRAW: "draw", TAKE: "take", KNOCK: "knock"}


def move_text(move: int) -> str:
    return _WORDS.get(move) or f"{('swap', 'toss', 'flip')[move // MAX_SLOTS]} {move % MAX_SLOTS}"


def hand(state: State, seat: int) -> list[str]:
    return [PACK.name(card_at(state.grids[seat], slot)) for slot in range(state.rules.grid)]


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Grid", _grid(view, view.grid, "`"))]
    if view.held != UNKNOWN:
        rows.append(("Taken" if view.phase == TAKEN else "Drawn", f"`{PACK.name(view.held)}`"))
    rows += [(f"Seat {seat}", _grid(view, view.shown[seat], "`")) for seat in range(view.seats) if seat != view.seat]
    rows += [
        ("Discard", f"`{PACK.name(top(view.discards))}`" if view.discards.n else "none"),
        ("Stock", f"{view.stock_left} cards"),
    ]
    return rows if view.closer == NOBODY else [*rows, ("Last turn", f"seat {view.closer} has closed")]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(dealt.seats):
        flips = [str(step.move - FLIP) for step in steps if step.before.phase == OPENING and step.before.seat == seat]
        seen = f"turns up slots {' '.join(flips)}" if flips else "looks at slots 2 3"
        yield f"Seat {seat} is dealt {_grid(dealt, dealt.grids[seat])} and {seen}"
    yield f"The pile opens with {PACK.name(top(dealt.discards))}."
    for step in steps:
        before, after = step.before, step.after
        if after.reshuffles > before.reshuffles:
            yield f"The discards are shuffled into a new stock of {after.stock_left + 1}."
        if after.turns > before.turns:
            closes = ", closing the deal" if after.closer != before.closer else ""
            yield f"Lap {lap(before):2}: seat {before.seat} {_turn(before, step.move)}{closes}"
    end = steps[-1].after
    if end.closer == NOBODY:
        yield "Nobody has closed, and the deal is capped."
    for seat in range(end.seats):
        raw = points(end.rules, end.lines, end.grids[seat])
        doubled = ", doubled for closing behind" if end.scores[seat] != raw else ""
        yield f"Seat {seat} shows {_grid(end, end.grids[seat])} for {raw}{doubled}"


def _turn(state: State, move: int) -> str:
    if move == KNOCK:
        return "knocks"
    got, slot = f"{'takes' if state.phase == TAKEN else 'draws'} {PACK.name(state.held)}", move % MAX_SLOTS
    if move == PLAIN_TOSS:
        return f"{got} and tosses it"
    there = f"{PACK.name(card_at(state.grids[state.seat], slot))} in slot {slot}"
    return f"{got} and swaps it for {there}" if move < TOSS else f"{got}, tosses it and turns up {there}"


def _grid(table: Public, grid: int, mark: str = "") -> str:
    cards = [card_at(grid, slot) for slot in range(table.rules.grid)]
    names, width = ["??" if card == UNKNOWN else PACK.name(card) for card in cards], columns_in(table.rules)
    return " / ".join(mark + " ".join(names[i : i + width]) + mark for i in range(0, len(names), width))
