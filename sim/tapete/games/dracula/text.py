"""Dracula as text. A move is `place`, a card (`X` for the vampire), a row and a column: `place 5h 0 1`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import has
from . import lines, rules
from .lines import CENTRE, EMPTY, SIDE, value_of
from .view import Public, State, View

PACK = lines.PACK


def move_text(move: int) -> str:
    card, cell = rules.card_and_cell(move)
    return f"place {PACK.name(card)} {cell // SIDE} {cell % SIDE}"


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(rules.cards_of(state, seat, state.hands[seat]))


def position(view: View) -> list[tuple[str, str]]:
    vampire = "unused" if has(view.vampires, 1 - view.seat) else "used"
    return [
        ("Hand", f"`{PACK.text(rules.cards_of(view, view.seat, view.hand))}`"),
        ("Scores", f"the best of the {_way(view, view.seat)}; the rival's vampire is {vampire}"),
        *(
            (f"Row {row}", " ".join("·" if name is None else f"`{name}`" for name in _row(view, row)))
            for row in range(SIDE)
        ),
    ]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(2):
        yield f"Seat {seat} ({_way(dealt, seat)}) holds {' '.join(hand(dealt, seat))}"
    yield f"{PACK.name(dealt.grid[CENTRE])} is in the centre."
    for turn in (steps[: len(steps) // 2], steps[len(steps) // 2 :]):
        yield "; ".join(f"seat {step.before.seat}: {move_text(step.move)}" for step in turn)
    end = steps[-1].after
    for row in range(SIDE):
        yield "".join(f"{name:>5}" for name in _row(end, row)) + f"  | {value_of(end.rules, end.grid, row)}"
    yield "".join(f"{value_of(end.rules, end.grid, SIDE + column):>5}" for column in range(SIDE))


def _way(table: Public, seat: int) -> str:
    return "rows" if rules.scores_rows(table, seat) else "columns"


def _row(table: Public, row: int) -> list[str | None]:
    cards = (table.grid[SIDE * row + column] for column in range(SIDE))
    return [None if card == EMPTY else PACK.name(card) for card in cards]
