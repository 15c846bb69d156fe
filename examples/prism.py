"""Prism has its own deck: 1 to 9 in five colours, and two wild cards. Follow the colour led if you can, unless you
or an earlier player play a wild card. A trick scores 1 for its last wild card, or else for the highest of that colour.
"""

import tapete
from tapete import kit

PACK = kit.Pack("123456789", "rgbyp", extras=["W1", "W2"])
WILD = PACK.set_of("W1 W2")


class Rules(kit.Options):
    players: int = kit.number(3, 2, 4, "Seats.")
    cards: int = kit.number(7, 4, 11, "Cards in a hand.")
    deals: int = kit.number(1, 1, 6, "Deals in a match. The first lead moves round the table.")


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
        state.hands[seat], state.tricks[seat] = kit.set_of(deck[seat :: state.seats][: state.rules.cards]), 0
    state.best, state.winner, state.gone = -1, -1, 0
    return state.deal % state.seats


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
    return state.winner if cards_left(state) else kit.DEAL_OVER


def score(state, seat):
    return state.tricks[seat]


def is_over(state):
    return state.deal + 1 == state.rules.deals


def cards_left(state):
    return state.seats * state.rules.cards - kit.count(state.gone)


tapete.game("prism", about="Tricks in five colours, with two wild cards.", runs_out="the hands", quick=4000)
