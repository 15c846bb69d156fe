"""Hearts Duel as text. A move is its card."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import only, without
from tapete.games.common.penalties import cost_of
from . import rules
from .view import PACK as PACK
from .view import SEATS, State, View, known_dead, unseen


def move_text(move: int) -> str:
    return PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    trick, dead = view.trick, known_dead(view, view.seat, view.hand)
    rows = [
        ("Hand", f"`{PACK.text(view.hand)}`"),
        (f"Trick {view.tricks_done + 1}", f"seat {trick.leader} `{PACK.text(trick.cards)}`" if trick.n else "to lead"),
        ("Hearts", "broken" if view.broken else "not broken"),
        ("Points taken", ", ".join(f"seat {seat}: {cost_of(view, view.taken[seat])}" for seat in range(SEATS))),
    ]
    if out := without(unseen(view, view.hand), dead):
        rows.append(("Unseen", f"`{PACK.text(out)}`"))
    return [*rows, ("Known to be dead", f"`{PACK.text(dead)}`")] if dead else rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(SEATS):
        yield f"Seat {seat} holds {PACK.text(dealt.hands[seat])}"
    yield f"Dead: {PACK.text(dealt.dead)}"
    for lead, answer in zip(steps[::SEATS], steps[1::SEATS], strict=True):
        yield _trick_line(lead, answer)
    for seat in range(SEATS):
        if rules.shot_moon(steps[-1].after, seat):
            yield f"Seat {seat} shoots the moon."


def _trick_line(lead: Step[State], answer: Step[State]) -> str:
    before, after = lead.before, answer.after
    winner = 0 if after.taken[0] != before.taken[0] else 1
    points = cost_of(lead.before, only(lead.move) | only(answer.move))
    worth = f"{points} point{'' if points == 1 else 's'}" if points else "it"
    cards = f"{PACK.name(lead.move)} {PACK.name(answer.move)}"
    breaks = "; hearts are broken" if after.broken and not before.broken else ""
    return f"Trick {after.tricks_done:2}: seat {before.seat} leads  {cards}  seat {winner} takes {worth}{breaks}"
