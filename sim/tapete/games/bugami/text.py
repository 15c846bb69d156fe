"""Bugami as text. A move is a card, or a bid such as `bid h` or `bid misere`."""

from collections.abc import Iterator, Sequence

from tapete.engine.cards import JOKER
from tapete.engine.contract import Step
from . import rules
from .view import BID, MISERE, SUIT_CARDS, Public, State, View, unseen, unseen_jokers
from .view import PACK as PACK

_BIDS = (*PACK.suits, "misere")


def move_text(move: int) -> str:
    return f"bid {_BIDS[move - BID]}" if move >= BID else PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return _names(state.hands[seat], state.jokers[seat])


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Hand", f"`{' '.join(_names(view.hand, view.jokers))}`")]
    if view.bids_left:
        return [*rows, ("Bids", "hidden until all are in")]
    rows += [("Bids", _bids(view)), (f"Trick {view.tricks_done + 1}", _trick_so_far(view))]
    if view.tricks_done:
        rows.append(("Taken", "; ".join(f"seat {seat}: {_taken(view, seat)}" for seat in range(view.seats))))
        rows.append(("Still out", f"`{' '.join(_names(unseen(view), unseen_jokers(view)))}`"))
    return rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    seats, end = range(dealt.seats), steps[-1].after
    for seat in seats:
        yield f"Seat {seat} holds {' '.join(hand(dealt, seat))}"
    yield f"Bids: {_bids(end)}"
    for group in dict.fromkeys(
        tuple(other for other in seats if rules.scores_with(end, seat, other)) for seat in seats
    ):
        if len(group) > 1:
            yield f"Seats {' and '.join(map(str, group))} are married."
    for start in range(dealt.seats, len(steps), dealt.seats):
        yield _trick_line(steps[start : start + dealt.seats])
    if leftover := _names(end.leftover, end.leftover_jokers):
        yield f"Seat {end.last_winner} also takes the leftover, {' '.join(leftover)}"
    for seat in seats:
        yield f"Seat {seat} has {_taken(end, seat)}"


def _names(cards: int, jokers: int) -> list[str]:
    return PACK.names(cards & SUIT_CARDS) + [PACK.name(JOKER)] * jokers


def _counted(n: int, thing: str) -> str:
    return f"{n} {thing}{'' if n == 1 else 's'}"


def _taken(table: Public, seat: int) -> str:
    bugs = "" if table.bids[seat] == MISERE else f" and {_counted(table.bugs[seat], 'bug')}"
    return _counted(table.tricks_won[seat], "trick") + bugs


def _bids(table: Public) -> str:
    return ", ".join(f"seat {seat} {_BIDS[table.bids[seat]]}" for seat in range(table.seats))


def _trick_so_far(view: View) -> str:
    seats = [(view.trick.leader + i) % view.seats for i in range(view.trick.n)]
    return ", ".join(f"seat {seat} `{PACK.name(view.last_played[seat])}`" for seat in seats) or "to lead"


def _trick_line(steps: Sequence[Step[State]]) -> str:
    after, cards = steps[-1].after, " ".join(PACK.name(step.move) for step in steps)
    bugged = after.last_bugs and after.bids[after.last_winner] != MISERE
    line = f"Trick {after.tricks_done:2}: seat {steps[0].before.seat} leads  {cards}  seat {after.last_winner} takes it"
    return line + (f", with {_counted(after.last_bugs, 'bug')}" if bugged else "")
