"""Prism, a game with its own deck: `tapete cards prism --plugin examples/prism.py`.

It has 1 to 9 in five colours, and two wild cards. Follow the colour led if you can, until a wild card is played.
A trick scores a point for its last wild card, or else for the highest card of that colour. Its winner leads.
"""

import tapete
from tapete import kit

PACK = kit.Pack("123456789", "rgbyp", extras=["W1", "W2"])
WILD = PACK.set_of("W1 W2")


class Rules(kit.Options):
    players: int = kit.number(3, 2, 4, "Seats.")
    cards: int = kit.number(7, 4, 11, "Cards in a hand.")
    pass_lead: bool = kit.setting(False, "The lead moves one seat on after each trick, whoever won it.")


class Public(kit.Sheet):
    rules: Rules
    best: kit.Card
    winner: kit.Seat
    gone: kit.Cards
    tricks: kit.PerSeat[kit.Count]


class State(Public):
    hands: kit.PerSeat[kit.Cards]


class View(Public):
    hand: kit.Cards


def deal(state, deck):
    for seat in range(state.seats):
        state.hands[seat] = kit.set_of(deck[seat :: state.seats][: state.rules.cards])
    state.best = -1
    return 0


def legal(state):
    hand = state.hands[state.seat]
    following = hand & kit.same_suit(state.best) if state.best >= 0 and not kit.has(WILD, state.best) else 0
    return kit.members(following | hand & WILD if following else hand)


def apply(state, card):
    state.hands[state.seat], state.gone = kit.without(state.hands[state.seat], 1 << card), state.gone | 1 << card
    if state.best < 0 or kit.has(WILD, card) or (kit.suit_of(card) == kit.suit_of(state.best) and card > state.best):
        state.best, state.winner = card, state.seat
    if kit.count(state.gone) % state.seats:
        return (state.seat + 1) % state.seats
    state.tricks[state.winner], state.best = state.tricks[state.winner] + 1, -1
    leader = (state.seat + 2) % state.seats if state.rules.pass_lead else state.winner
    return leader if cards_left(state) else kit.DEAL_OVER


def score(state, seat):
    return state.tricks[seat]


def cards_left(state):
    return state.seats * state.rules.cards - kit.count(state.gone)


tapete.game("prism", about="Tricks in five colours, with two wild cards.", runs_out="the hands", quick=4000)
