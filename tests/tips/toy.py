"""A game of four choices a seat. With `planted`, a heart scores while the flag is up and costs while it is down."""

import tapete
from tapete import kit

PACK = kit.FRENCH
HEARTS = kit.whole_suit(2)


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")
    planted: bool = kit.setting(True, "Without it the scores are luck, though each move stirs them.")


class Public(kit.Sheet):
    rules: Rules
    flag: bool
    turn: kit.Count
    gone: kit.Cards


class State(Public):
    hands: kit.PerSeat[kit.Cards]
    points: kit.PerSeat[kit.Points]
    chance: kit.Rng


class View(Public):
    hand: kit.Cards


def observe(state, seat, view):
    view.hand = state.hands[seat]


def imagine(view, rng, state):
    state.hands[view.seat], state.hands[1 - view.seat] = view.hand, PACK.cards & ~view.hand & ~view.gone
    state.chance.counter = kit.draw(rng, 1 << 30)


def deal(state, deck):
    for place in range(24):
        state.hands[place % 2] |= kit.only(deck[place])
    state.flag, state.chance.counter = deck[30] % 2 == 0, deck[31] + 64 * deck[32] + 4096 * deck[33]
    return 0


def legal(state):
    return kit.members(state.hands[state.seat])


def apply(state, move):
    state.chance.counter += move
    state.points[state.seat] += kit.draw(state.chance, 3)
    if state.rules.planted and kit.has(HEARTS, move):
        state.points[state.seat] += 2 if state.flag else -2
    state.hands[state.seat] &= ~kit.only(move)
    state.gone |= kit.only(move)
    state.turn += 1
    return kit.DEAL_OVER if state.turn == 8 else 1 - state.seat


def score(state, seat):
    return state.points[seat]


def cards_left(state):
    return 8 - state.turn


tapete.game("toy")
