"""A game with no choices: each of two seats scores the pips of five cards, and the first gets a bonus."""

import tapete
from tapete import kit

PACK = kit.Pack("123456789", "rgbyp", extras={"Big": 2})


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")
    bonus: int = kit.number(0, 0, 5, "For the first seat.")
    draw: bool = kit.setting(False, "Changes nothing.")


class Public(kit.Sheet):
    rules: Rules


class State(Public):
    hands: kit.PerSeat[kit.Counts]


class View(Public):
    hand: kit.Counts


def deal(state, deck):
    for place in range(10):
        state.hands[place % 2][deck[place]] += 1
    return kit.DEAL_OVER


def legal(state):
    return [0]


def apply(state, move):
    return kit.DEAL_OVER


def score(state, seat):
    total = 0 if seat else state.rules.bonus
    for card in range(46):
        total += state.hands[seat][card] * (20 if card == PACK.card("Big") else kit.rank_of(card) + 1)
    return total


def cards_left(state):
    return 0


tapete.game("sums")
tapete.strategy("sums", name="novice")(lambda view, moves, knobs, rng: moves[0])
