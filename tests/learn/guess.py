"""A toy whose best play is known. Each seat in turn sees one card, and scores by naming its suit less one.

It declares no kinds, and its `score` raises in mid-deal, as a plugin's may.
"""

import tapete
from tapete import kit

PACK = kit.FRENCH


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")
    shift: int = kit.number(1, 0, 3, "How many suits back the right answer is.")
    breaks: bool = kit.setting(False, "The rules raise in one deal in many.")


class Public(kit.Sheet):
    rules: Rules
    turns: int


class State(Public):
    hands: kit.PerSeat
    named: kit.PerSeat
    is_doomed: bool


class View(Public):
    hand: int


def deal(state, deck):
    state.hands[0], state.hands[1], state.turns = kit.only(deck[0]), kit.only(deck[1]), 0
    state.is_doomed = state.rules.breaks and deck[0] == 0 and deck[1] == 1 and deck[2] < 8
    return 0


def legal(state):
    return [100, 101, 102, 103]


def apply(state, move):
    if state.is_doomed:
        raise ValueError("doomed")
    state.named[state.seat] = move - 100
    state.turns += 1
    return 1 if state.turns == 1 else kit.DEAL_OVER


def score(state, seat):
    if state.turns < 2:
        raise ValueError("the deal is not over")
    return int((state.named[seat] + state.rules.shift) % 4 == kit.suit_of(kit.lowest(state.hands[seat])))


def observe(state, view):
    view.hand = state.hands[state.seat]


def imagine(view, rng, state):
    state.hands[view.seat] = view.hand
    state.hands[1 - view.seat] = kit.only(kit.shuffled(kit.without(ALL_CARDS, view.hand), rng)[0])


def cards_left(state):
    return 2 - state.turns


def move_text(move):
    return str(move)


ALL_CARDS = PACK.cards
tapete.game("guess", quick=200)


@tapete.strategy("guess")
def expert(view, moves, knobs, rng):
    """Knows only the usual rules, and there forgets spades."""
    return 100 + (min(kit.suit_of(kit.lowest(view.hand)), 2) - 1) % 4
