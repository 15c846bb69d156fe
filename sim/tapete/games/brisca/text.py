"""Brisca as text. A move is a card, `exchange` or `pass`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.games.common.brisca.cards import PACK as PACK
from tapete.games.common.brisca.text import draw_line, hand_lines, points_taken, suit_name, table_rows, trick_line
from tapete.games.common.brisca.tricks import SIDES
from . import rules
from .rules import EXCHANGE, PASS
from .signals import Signal
from .view import State, View


def move_text(move: int) -> str:
    return {EXCHANGE: "exchange", PASS: "pass"}.get(move) or PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Hand", f"`{PACK.text(view.hand)}`")]
    if view.up_card:
        rows.append(("Up-card", f"`{PACK.text(view.up_card)}`"))
    if rules.may_exchange(view, view.hand):
        rows.append(("Exchange", f"give `{PACK.text(rules.price(view))}` for it"))
    heard = [seat for seat in range(view.seats) if view.signals[seat].heard]
    signals = [(f"Seat {seat} signals", _signal(view.signals[seat])) for seat in heard]
    return [*rows, *table_rows(view, view.known), *signals]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield from hand_lines(dealt, dealt.hands)
    turned = f"; the up-card is {PACK.text(dealt.up_card)}" if dealt.up_card else ""
    yield f"Trumps are {suit_name(dealt.trumps)}{turned}."
    for step in steps:
        before, after = step.before, step.after
        if step.move == EXCHANGE:
            yield f"  seat {before.seat} gives {PACK.text(rules.price(before))} for {PACK.text(before.up_card)}"
        elif step.move == PASS:
            yield f"  seat {before.seat} does not exchange"
        elif after.tricks_done > before.tricks_done:
            yield trick_line(before, step.move, after.last_trick)
        if after.stock_left < before.stock_left:
            yield draw_line(before, after, after.stock)
    end = steps[-1].after
    games = max(rules.score(end, side) for side in range(SIDES))
    yield f"Card points: {points_taken(end)}{('; the deal is void', '', '; a rout')[games]}."


def _signal(signal: Signal) -> str:
    trumps = f"`{PACK.text(signal.honours)}`" if signal.honours else "no trump" if signal.no_trump else "no high trump"
    return f"{trumps}, and {'a' if signal.brisca else 'no'} brisca"
