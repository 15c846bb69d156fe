"""Tien Len as text. A move is its cards, lowest first, or `pass`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import lowest, members
from . import rules
from .plays import PASS, height_of
from .view import PACK as PACK
from .view import State, View, cards_held, instant_wins, unseen

_PLACES = ("first", "second", "third", "fourth")
_INSTANT_WINS = ("all four 2s", "six pairs", "every rank from 3 to A")
_IN_ORDER = [(1 << card, PACK.name(card)) for card in sorted(members(PACK.cards), key=height_of)]


def move_text(move: int) -> str:
    return _cards(move) or "pass"


def hand(state: State, seat: int) -> list[str]:
    return _cards(state.hands[seat]).split()


def position(view: View) -> list[tuple[str, str]]:
    if view.top == PASS:
        turn = "to lead" + (f", with `{_cards(view.opening)}`" if view.hand & view.opening else "")
    else:
        turn = f"to beat seat {view.top_seat}'s {'chop ' if view.chopped else ''}`{_cards(view.top)}`"
    rows = [("Hand", f"`{_cards(view.hand)}`"), (f"Trick {view.tricks_done + 1}", turn)]
    if view.passed:
        rows.append(("Passed", ", ".join(f"seat {seat}" for seat in members(view.passed))))
    rows.append(("Cards held", ", ".join(f"seat {seat}: {cards_held(view, seat)}" for seat in range(view.seats))))
    return [*rows, ("Unseen", f"`{_cards(unseen(view))}`")]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    for seat in range(dealt.seats):
        yield f"Seat {seat} holds {_cards(dealt.hands[seat])}"
    if dealt.undealt:
        yield f"Not dealt: {_cards(dealt.undealt)}"
    if dealt.instant:
        kind = lowest(instant_wins(dealt.hands[dealt.winner]))
        yield f"Seat {dealt.winner} wins at once, with {_INSTANT_WINS[kind]}."
        return
    turns: list[str] = []
    for step in steps:
        turns.append(_turn(step))
        if step.after.top == PASS or step is steps[-1]:
            yield f"Trick {step.before.tricks_done + 1:2}: {', '.join(turns)}"
            turns = []
    end = steps[-1].after
    last = lowest(end.holding)
    pays = f", and pays {rules.penalty(end)} for its 2s" if rules.penalty(end) else ""
    yield f"Seat {last} is left with {_cards(end.hands[last])}{pays}."


def _turn(step: Step[State]) -> str:
    seat = step.before.seat
    if step.move == PASS:
        return f"seat {seat} passes"
    verb = "chops with" if rules.is_chop(step.before, step.move) else "plays"
    place = step.after.places[seat]
    return f"seat {seat} {verb} {_cards(step.move)}" + (f" and is out {_PLACES[place - 1]}" if place else "")


def _cards(cards: int) -> str:
    return " ".join(name for card, name in _IN_ORDER if cards & card)
