"""Scopa as text. A move is the card played and then any that it captures: `7b 2c 5e`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.engine.sets import count, members
from . import rules
from .captures import card_in, taken_in
from .scoring import COINS, SEVENS, primiera
from .view import HAND, Public, State, View, dealer, unseen
from .view import PACK as PACK


def move_text(move: int) -> str:
    return " ".join([PACK.name(card_in(move)), *PACK.names(taken_in(move))])


def hand(state: State, seat: int) -> list[str]:
    return PACK.names(state.hands[seat])


def position(view: View) -> list[tuple[str, str]]:
    return [
        ("Hand", f"`{PACK.text(view.hand)}`"),
        ("Table", f"`{PACK.text(view.table)}`" if view.table else "empty"),
        ("Stock", f"{view.stock_left} cards"),
        *((_side(view, side), _pile(view, side)) for side in range(view.sides)),
        ("Unseen", f"`{PACK.text(unseen(view))}`" if unseen(view) else "nothing"),
    ]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield f"Seat {dealer(dealt)} deals."
    if not dealt.table:
        side = dealt.last_taker
        yield f"The dealer takes the first table, {PACK.text(dealt.piles[side])}, for {_sweeps(dealt.sweeps[side])}."
    for step in steps:
        before = step.before
        if before.plays % (HAND * before.seats) == 0:
            hands = (f"seat {seat} holds {PACK.text(before.hands[seat])}" for seat in range(before.seats))
            yield f"Table {PACK.text(before.table) or 'empty'}; {', '.join(hands)}"
        yield f"  seat {before.seat} {_play(step)}"
    end = steps[-1].after
    if end.leftover:
        yield f"{_side(end, end.last_taker)} captured last, and so gets {PACK.text(end.leftover)}."
    names = ("cards", "coins", "settebello", "sevens" if end.rules.most_sevens else "primiera", "napola")
    for side in range(end.sides):
        won = ", ".join(names[category] for category in members(rules.categories_won(end, side)))
        yield f"{_side(end, side)}: {_pile(end, side)}; wins {won or 'no category'}"


def _play(step: Step[State]) -> str:
    before, card, taken = step.before, PACK.name(card_in(step.move)), PACK.text(taken_in(step.move))
    sweep = ": a sweep" if rules.is_sweep(before.rules, before.plays, before.table, step.move) else ""
    return f"takes {taken} with {card}{sweep}" if taken else f"trails {card}"


def _side(public: Public, side: int) -> str:
    return f"Seat {side}" if public.sides == public.seats else f"Side {side}"


def _sweeps(n: int) -> str:
    return f"{n} sweep{'' if n == 1 else 's'}"


def _pile(public: Public, side: int) -> str:
    pile = int(public.piles[side])
    prime = f"sevens {count(pile & SEVENS)}" if public.rules.most_sevens else f"primiera {primiera(pile)}"
    return f"cards {count(pile)}, coins {count(pile & COINS)}, {prime}, {_sweeps(public.sweeps[side])}"
