"""Cinquecento as text. A move is a card, `declare o`, `pass`, `ask o`, `yes` or `no`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.games.common.brisca.cards import PACK as PACK
from tapete.games.common.brisca.cards import SUIT_NAMES
from tapete.games.common.brisca.text import draw_line, hand_lines, points_taken, suit_name, table_rows, trick_line
from tapete.games.common.brisca.tricks import SIDES, to_play
from . import rules
from .rules import ASK, DECLARE, NO, PASS, YES
from .view import ANSWERING, POLLED, Public, State, View

_WORDS = {PASS: "pass", YES: "yes", NO: "no"} | {
    kind + suit: f"{word} {letter}"
    for kind, word in ((DECLARE, "declare"), (ASK, "ask"))
    for suit, letter in enumerate(PACK.suits)
}


def move_text(move: int) -> str:
    return _WORDS.get(move) or PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Hand", f"`{PACK.text(view.hand)}`"), *table_rows(view, view.shown), ("Declared", _declared(view))]
    if view.asked:
        answer = "to be answered" if view.task == ANSWERING else "accepted" if view.covering else "refused"
        rows.append(("Cover", f"asked for by seat {view.leader} in {suit_name(view.asked)}, {answer}"))
    if view.task == POLLED:
        rows.append(("Declare", f"for {rules.next_declaration(view)} points, before seat {to_play(view)} plays"))
    return rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield from hand_lines(dealt, dealt.hands)
    asides: list[str] = []
    for step in steps:
        before, after = step.before, step.after
        if step.move >= DECLARE:
            asides += _aside(step)
        elif after.tricks_done > before.tricks_done:
            yield trick_line(before, step.move, after.last_trick)
            yield from asides
            asides = []
            if after.declared != before.declared:
                yield f"  the cover scores {rules.COVER_POINTS}, and {suit_name(after.trumps)} are trumps"
            if after.stock_left < before.stock_left:
                yield draw_line(before, after, after.stock)
    end = steps[-1].after
    yield f"Card points: {points_taken(end)}. Declared: {_declared(end)}."


def _declared(table: Public) -> str:
    return ", ".join(f"side {side}: {table.declared_points[side]}" for side in range(SIDES))


def _aside(step: Step[State]) -> list[str]:
    before, move = step.before, step.move
    if move == PASS:
        return []
    if move < ASK:
        moment = f"before the {('lead', 'second card', 'third card', 'fourth card')[before.trick.n]}"
        declares = f"seat {before.seat} declares {SUIT_NAMES[move - DECLARE]} for {rules.next_declaration(before)}"
        return [f"  {moment}, {declares}{', making them trumps' if rules.names_trumps(before) else ''}"]
    if move < PASS:
        return [f"  seat {before.seat} asks for a cover in {SUIT_NAMES[move - ASK]}"]
    return [f"  seat {before.seat} says {move_text(move)}"]
