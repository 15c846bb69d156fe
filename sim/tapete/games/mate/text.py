"""Mate as text. A move is a card, `foreplace Qs` or `pass`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from . import holdings
from .holdings import names
from .rules import FOREPLACE, NO_CARD, PASS
from .view import State, View

PACK = holdings.PACK


def move_text(move: int) -> str:
    return (
        "pass" if move == PASS else f"foreplace {PACK.name(move - FOREPLACE)}" if move >= FOREPLACE else PACK.name(move)
    )


def hand(state: State, seat: int) -> list[str]:
    return names(state.now.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    now = view.now
    rows = [
        (label, f"`{' '.join(names(now.hands[seat]))}`" if now.hands[seat] else "no cards")
        for label, seat in (("Hand", view.seat), ("The other hand", 1 - view.seat))
    ]
    aside = [f"seat {seat} `{PACK.name(view.aside[seat])}`" for seat in range(2) if view.aside[seat] != NO_CARD]
    rows += [("Foreplaced", ", ".join(aside))] if aside else []
    rows += [("Free move", "still to be had" if now.free_move else "spent")] if view.rules.free_move else []
    if now.offers:
        return [*rows, ("Before move 1", f"to foreplace or pass; seat {now.leader} leads")]
    return [*rows, (f"Move {now.number}", "to lead" if now.led == NO_CARD else f"to answer `{PACK.name(now.led)}`")]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(2):
        yield f"Seat {seat} holds {' '.join(hand(dealt, seat))}"
    for step in steps:
        before, after = step.before.now, step.after.now
        if before.offers:
            yield f"Seat {before.turn} {move_text(step.move).replace('pass', 'passes').replace('place', 'places')}"
        elif before.led != NO_CARD or after.points:
            lead = f"Move {before.number:2}: seat {before.leader} leads {PACK.name(max(before.led, after.led))}"
            free = " by the free move" if before.free_move != after.free_move else ""
            taken = " and takes the lead" if after.leader != before.leader else ""
            answer = f"seat {before.turn} answers {PACK.name(step.move)}{free}{taken}"
            yield f"{lead}, {f'mate for {after.points}' if after.points else answer}"
    if not steps[-1].after.now.points:
        yield "No mate: the hand is drawn."
