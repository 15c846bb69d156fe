"""Hearts as text. A move is its card, whether played or passed."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.house import rescored
from tapete.engine.sets import has
from tapete.games.common.penalties import cost_of
from tapete.games.common.seats import left_of
from . import rules
from .view import PACK as PACK
from .view import Public, State, View, receiver, unseen


def move_text(move: int) -> str:
    return PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Hand", f"`{PACK.text(view.hand)}`")]
    if view.picks_left:
        chosen = f"; chosen so far `{PACK.text(view.given)}`" if view.given else ""
        return [*rows, ("Pass", f"three cards {_direction(view)}{chosen}")]
    rows.append((f"Trick {view.tricks_done + 1}", _trick_so_far(view)))
    points = (f"seat {seat}: {cost_of(view, view.taken[seat])}" for seat in _seats(view))
    rows.append(("Points taken", ", ".join(points)))
    if view.tricks_done:
        rows.append(("Still out", f"`{PACK.text(unseen(view))}`"))
    return rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    if dealt.playoff:
        yield f"Playoff between seats {', '.join(map(str, _seats(dealt)))}; its points do not count in the totals."
    for seat in _seats(dealt):
        yield f"Seat {seat} holds {PACK.text(dealt.hands[seat])}"
    end = steps[-1].after
    yield f"Pass {_direction(dealt)}:" if dealt.pass_step else "No pass."
    for seat in _seats(dealt) if dealt.pass_step else ():
        yield f"  seat {seat} gives {PACK.text(end.given[seat])} to seat {receiver(dealt, seat)}"
    plays = [step for step in steps if not step.before.picks_left]
    for start in range(0, len(plays), dealt.playing):
        yield _trick_line(plays[start : start + dealt.playing])
    for seat in _seats(dealt):
        if rules.shot_moon(end, seat):
            yield f"Seat {seat} shoots the moon" + (
                ", with every trick." if end.tricks_won[seat] == end.tricks else "."
            )
        if rules.resets(end, seat, rescored(end, seat, rules.score(end, seat))):
            yield f"Seat {seat} lands exactly on {end.rules.target} and goes back to 0."


def _seats(table: Public) -> list[int]:
    return [seat for seat in range(table.seats) if not has(table.absent, seat)]


def _direction(table: Public) -> str:
    return {1: "to the left", table.seats - 1: "to the right"}.get(table.pass_step, "across")


def _trick_so_far(view: View) -> str:
    plays, seat = [], view.trick.leader
    for _ in range(view.trick.n):
        plays.append(f"seat {seat} `{PACK.text(view.played[seat] & view.trick.cards)}`")
        seat = left_of(view, seat)
    return ", ".join(plays) or "to lead"


def _trick_line(steps: Sequence[Step[State]]) -> str:
    after = steps[-1].after
    trick = after.last_trick
    points = cost_of(after, trick.cards) + rules.jack_points(after, trick.cards)
    cards = " ".join(PACK.name(step.move) for step in steps)
    worth = f" {points} point{'' if points == 1 else 's'}" if points else " it"
    return f"Trick {after.tricks_done:2}: seat {trick.leader} leads  {cards}  seat {trick.winner} takes{worth}"
