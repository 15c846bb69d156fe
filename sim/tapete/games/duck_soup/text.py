"""Duck Soup as text. A move is its card, `duck`, or `silent` and a card."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import count, only, without
from tapete.games.common.seats import rival_of
from .players.reading import rival_holds
from .rules import DUCK, LEAD, SILENT
from .view import PACK as PACK
from .view import SEATS, Public, State, View

_CALLS = ("led", "quacked", "quacked back")


def move_text(move: int) -> str:
    if move == DUCK:
        return "duck"
    return f"silent {PACK.name(move - SILENT)}" if move >= SILENT else PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    duck = f"Duck: {view.stock_left} cards in the stock, `{PACK.text(view.upcard)}` on top"
    rows = [
        ("Hand", f"`{PACK.text(view.hand)}`"),
        ("Course", duck if view.stock_left else "Soup"),
        (f"Trick {_trick_number(view)}", _trick_so_far(view)),
        ("Points", ", ".join(f"seat {seat}: {_points(view, seat)}" for seat in range(SEATS))),
    ]
    known = rival_holds(view)
    return [*rows, ("Rival holds", f"`{PACK.text(known)}`")] if known else rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield from _hands(dealt)
    yield f"The Duck, with {PACK.text(dealt.upcard)} turned up:"
    starts = [i for i, step in enumerate(steps) if step.before.step == LEAD]
    for start, stop in zip(starts, [*starts[1:], len(steps)], strict=True):
        before, after = steps[start].before, steps[stop - 1].after
        yield _trick_line(before, " ".join(move_text(step.move) for step in steps[start:stop]), after)
        if before.stock_left and not after.stock_left:
            yield "The Soup:"
            yield from _hands(after)
    for seat in range(SEATS):
        yield f"Seat {seat} makes {_points(steps[-1].after, seat)}"


def _hands(state: State) -> Iterator[str]:
    return (f"Seat {seat} holds {PACK.text(state.hands[seat])}" for seat in range(SEATS))


def _points(table: Public, seat: int) -> str:
    return f"{table.duck_points[seat]} x {table.soup_points[seat]}"


def _trick_number(table: Public) -> int:
    return int(count(table.gone) - table.step) // SEATS + 1


def _trick_so_far(view: View) -> str:
    if view.step == LEAD:
        return "to lead"
    earlier = without(view.table, only(view.last))
    before = f"`{PACK.text(earlier)}` on the table; " if earlier else ""
    return f"{before}seat {rival_of(view.seat)} {_CALLS[view.step - 1]} `{PACK.name(view.last)}`"


def _trick_line(before: State, moves: str, after: State) -> str:
    gains = [
        after.duck_points[seat] + after.soup_points[seat] - before.duck_points[seat] - before.soup_points[seat]
        for seat in range(SEATS)
    ]
    winner = 0 if gains[0] else 1
    line = f"Trick {_trick_number(before):2}: seat {before.seat} leads  {moves}  seat {winner} wins {gains[winner]}"
    if not before.stock_left:
        return line
    won, lost = (PACK.text(without(after.hands[seat], before.hands[seat])) for seat in (winner, rival_of(winner)))
    turned = f"; {PACK.text(after.upcard)} is turned up" if after.upcard else ""
    return f"{line} and draws {won}, the loser {lost}{turned}"
