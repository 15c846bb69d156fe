"""A game with several copies of each card, knobs, and no `observe` or `imagine`. Match the last card's colour."""

import tapete
from tapete import kit

PACK = kit.Pack(["1", "2", "10"], ["red", "blue"], extras={"Skip": 3}, copies=4)
STOCK = 10


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")
    leak: bool = kit.setting(False, "A card of a hand is also listed in public.")


class Knobs(kit.Settings):
    matches: bool = kit.setting(False, "Match the colour where it can.")


class Public(kit.Sheet):
    rules: Rules
    colour: kit.Suit
    played: kit.Counts
    stock_left: kit.Count
    points: kit.PerSeat[kit.Points]


class State(Public):
    hands: kit.PerSeat[kit.Counts]
    stock: kit.numbers(STOCK, kit.Card)


class View(Public):
    hand: kit.Counts


def deal(state, deck):
    for place in range(8):
        state.hands[place % 2][deck[place]] += 1
    state.stock[:], state.stock_left, state.colour = deck[8 : 8 + STOCK], STOCK, -1
    state.played[deck[1]] += 4 * state.rules.leak
    return 0


def legal(state):
    return [card for card in kit.members(PACK.cards) if state.hands[state.seat][card]]


def apply(state, card):
    state.points[state.seat] += PACK.suit_of(card) == state.colour
    state.colour, state.stock_left = kit.suit_of(card), state.stock_left - 1
    state.played[card] += 1
    state.hands[state.seat][card] -= 1
    state.hands[state.seat][state.stock[state.stock_left]] += 1
    return 1 - state.seat if state.stock_left else kit.DEAL_OVER


def score(state, seat):
    return state.points[seat]


def cards_left(state):
    return state.stock_left


tapete.game("snap", quick=2000)


@tapete.strategy("snap")
def expert(view, moves, knobs, rng):
    for card in moves:
        if knobs.matches and kit.suit_of(card) == view.colour:
            return card
    return moves[kit.draw(rng, len(moves))]


tapete.strategy("snap", name="keen", knobs={"matches": True})(expert)
