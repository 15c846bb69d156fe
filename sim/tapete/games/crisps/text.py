"""Crisps as text. A play is its ranks (`4 4 5 5`); the other moves are `pass`, `take upcard` and `take stock`."""

from collections.abc import Iterator, Sequence

from tapete.engine.contract import Step
from tapete.games.common.counts import ranks_of
from tapete.games.common.seats import rival_of
from . import rules
from .rules import PASS, TAKE_STOCK, TAKE_UPCARD
from .view import NO_CARD, State, View, unseen
from .view import PACK as PACK

_WORDS = {PASS: "pass", TAKE_UPCARD: "take upcard", TAKE_STOCK: "take stock"}


def move_text(move: int) -> str:
    return _WORDS.get(move) or _cards(move)


def hand(state: State, seat: int) -> list[str]:
    return _cards(state.hands[seat]).split()


def position(view: View) -> list[tuple[str, str]]:
    other = rival_of(view.seat)
    known = f", among them `{_cards(view.known[other])}`" if view.known[other] else ""
    if view.choosing:
        turn = (f"Round {view.passes}", "won; to choose a card")
    else:
        turn = (f"Round {view.passes + 1}", f"to beat `{_cards(view.to_beat)}`" if view.to_beat else "to open")
    rows = [("Hand", f"`{_cards(view.hand)}`"), turn, ("Rival holds", f"{view.sizes[other]}{known}")]
    if rules.is_dry(view):
        return [*rows, ("Stock", "dry"), ("Unseen", f"`{_cards(unseen(view, view.seat, view.hand))}`")]
    if view.upcard == NO_CARD:
        return [*rows, ("Stock", f"{view.pile_left} cards")]
    return [*rows, ("Stock", f"{view.pile_left - 1} under the upcard `{PACK.name(view.upcard)}`")]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    yield from _hands(dealt)
    upcard = "" if dealt.upcard == NO_CARD else f" The upcard is {PACK.name(dealt.upcard)}."
    yield f"Set aside: {_cards(dealt.aside)}.{upcard}"
    turns: list[str] = []
    for step in steps:
        before, after = step.before, step.after
        if not before.choosing:
            turns.append(f"seat {before.seat} " + ("passes" if step.move == PASS else f"plays {_cards(step.move)}"))
        if step.move == PASS or step is steps[-1]:
            yield f"Round {before.passes + 1:2}: {', '.join(turns)}"
            turns = []
        if after.pile_left < before.pile_left:
            yield f"          {_draws(step)}"
            if rules.is_dry(after):
                yield "The deal is dry."
                yield from _hands(after)
    end, winner = steps[-1].after, steps[-1].before.seat
    yield f"Seat {winner} is out; seat {rival_of(winner)} is left with {_cards(end.hands[rival_of(winner)])}."


def _cards(cards: int) -> str:
    return " ".join(map(PACK.name, ranks_of(cards)))


def _hands(state: State) -> Iterator[str]:
    return (f"Seat {seat} holds {_cards(state.hands[seat])}" for seat in range(2))


def _draws(step: Step[State]) -> str:
    winner, loser = step.after.seat, rival_of(step.after.seat)
    won, other = (_cards(step.after.hands[seat] - step.before.hands[seat]) for seat in (winner, loser))
    if step.move == TAKE_UPCARD:
        return f"seat {winner} takes the upcard {won}; seat {loser} draws {other}"
    if step.move == TAKE_STOCK:
        return f"seat {winner} draws {won}, leaving seat {loser} the upcard {other}"
    return f"seat {winner} draws {won}; seat {loser} draws {other}"
