"""Bravado as text. The moves are `flip`, `chicken` and `stop`."""

import itertools
from collections.abc import Iterator, Sequence

from tapete.engine.contract import NOBODY, Step
from . import rules, series
from .players.memory import UNKNOWN, known_card
from .rules import CHICKEN, FLIP
from .series import GOAL, acts_as, total_after
from .view import Public, State, View

PACK = series.PACK
_PHASES = ("an opening", "an ordinary turn", "a run", "an extra flip")


def move_text(move: int) -> str:
    return ("flip", "chicken", "stop")[move]


def hand(state: State, seat: int) -> list[str]:
    return [PACK.name(rules.card_in_stack(state, seat, depth)) for depth in range(rules.stack_size(state, seat))]


def position(view: View) -> list[tuple[str, str]]:
    cards = " ".join(PACK.name(view.series.at[i]) for i in range(view.series.n))
    card = known_card(view, view.seat, 0)
    rows = [
        ("Series", f"`{cards}`, total {view.total}" if cards else "none yet"),
        ("Turn", _PHASES[view.phase]),
        ("Own top card", "unknown" if card == UNKNOWN else f"`{PACK.name(card)}`, picked up earlier"),
        ("Stacks", _stacks(view)),
    ]
    return [*rows, ("Booty", f"{view.booty[0]}, {view.booty[1]}")] if rules.plays_for_booty(view.rules) else rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(dealt.seats):
        yield f"Seat {seat}'s stack, from the top: {' '.join(hand(dealt, seat))}"
    for number, found in itertools.groupby(steps, lambda step: step.before.series_done):
        moves = list(found)
        turns = itertools.groupby(moves, lambda step: step.before.seat)
        told = "; ".join(f"seat {seat} {', '.join(map(_deed, turn))}" for seat, turn in turns)
        yield f"Series {number + 1:2}: {told}. Stacks {_stacks(moves[-1].after)}"
    end = steps[-1].after
    booty = f", with booty {end.booty[0]} to {end.booty[1]}" if rules.plays_for_booty(end.rules) else ""
    yield f"Nobody is out after {end.flips} flips." if end.ran_out == NOBODY else f"Seat {end.ran_out} is out{booty}."


def _stacks(table: Public) -> str:
    return ", ".join(str(rules.stack_size(table, seat)) for seat in range(table.seats))


def _deed(step: Step[State]) -> str:
    before = step.before
    if step.move != FLIP:
        return "chickens out" if step.move == CHICKEN else "stops"
    card = rules.card_in_stack(before, before.seat, 0)
    total = total_after(before.total, acts_as(before.rules, card, before.acting))
    return f"{PACK.name(card)} ({total}{', bust' if total > GOAL else ''})"
