"""German Whist, as a plugin: `tapete report german-whist --plugin examples/german_whist.py`.

Two players have 13 cards each, and the top card of the stock is face up; the first such card names trumps. A trick's
winner takes the face-up card, and its loser the next one, unseen. Only the 13 tricks after the stock is gone score.
"""

import polars as pl

import tapete
from tapete import kit

PACK = kit.FRENCH
ALL_CARDS = PACK.cards
HAND, STOCK = 13, 26


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")
    trumps: bool = kit.setting(True, "The first face-up card names trumps.")
    all_tricks: bool = kit.setting(False, "The tricks for the stock score too.")


class Public(kit.Sheet):
    """What both seats know."""

    rules: Rules
    trumps: kit.Cards
    up_card: kit.Cards
    led: kit.Cards
    gone: kit.Cards
    seen: kit.Cards  # all that have lain face up on the stock
    stock_left: kit.Count
    tricks: kit.PerSeat[kit.Count]


class State(Public):
    hands: kit.PerSeat[kit.Cards]
    stock: kit.numbers(STOCK, kit.Card)  # from the bottom


class View(Public):
    hand: kit.Cards


class Stats:
    tricks: int


def deal(state, deck):
    state.hands[0], state.hands[1] = kit.set_of(deck[:HAND]), kit.set_of(deck[HAND : 2 * HAND])
    for place in range(STOCK):
        state.stock[place] = deck[-1 - place]
    state.stock_left, state.up_card = STOCK, kit.only(state.stock[STOCK - 1])
    state.trumps = kit.same_suit(state.stock[STOCK - 1]) if state.rules.trumps else 0
    state.seen = state.up_card
    state.led = state.gone = state.tricks[0] = state.tricks[1] = 0
    return 0


def legal(state):
    hand = state.hands[state.seat]
    following = hand & kit.same_suit(kit.lowest(state.led)) if state.led else 0
    return kit.members(following or hand)


def beats(card, led, trumps):
    return card > led if kit.suit_of(card) == kit.suit_of(led) else kit.has(trumps, card)


def apply(state, card):
    state.hands[state.seat] = kit.without(state.hands[state.seat], kit.only(card))
    state.gone |= kit.only(card)
    if not state.led:
        state.led = kit.only(card)
        return 1 - state.seat
    winner = state.seat if beats(card, kit.lowest(state.led), state.trumps) else 1 - state.seat
    state.led = 0
    if state.rules.all_tricks or not state.stock_left:
        state.tricks[winner] += 1
    if state.stock_left:
        for seat in (winner, 1 - winner):
            state.stock_left -= 1
            state.hands[seat] |= kit.only(state.stock[state.stock_left])
        state.up_card = kit.only(state.stock[state.stock_left - 1]) if state.stock_left else 0
        state.seen |= state.up_card
    return winner if state.hands[winner] else kit.DEAL_OVER


def score(state, seat):
    return state.tricks[seat]


def observe(state, seat, view):
    view.hand = state.hands[seat]


def imagine(view, rng, state):
    elsewhere = kit.without(ALL_CARDS, view.hand | view.gone | view.up_card)
    unseen = kit.shuffled(kit.without(elsewhere, view.seen), rng)
    for place in range(view.stock_left):
        state.stock[place] = kit.lowest(view.up_card) if place == view.stock_left - 1 else unseen.pop()
    state.hands[view.seat], state.hands[1 - view.seat] = view.hand, kit.set_of(unseen) | elsewhere & view.seen


def cards_left(state):
    return state.stock_left


def measure(state, seat, stats):
    stats.tricks = state.tricks[seat]


def all_cards(state):
    return [*kit.members(state.hands[0] | state.hands[1] | state.gone), *state.stock[: state.stock_left]]


def hidden_from(state, seat):
    return kit.members(kit.without(ALL_CARDS, state.hands[seat] | state.gone | state.seen))


tapete.game(
    "german-whist",
    about="Two-handed whist: win the good cards of the stock, and then the tricks.",
    variants=[{"trumps": False}, {"all_tricks": True}],
)

HONOURS = PACK.set_of("Ac Ad Ah As Kc Kd Kh Ks Qc Qd Qh Qs")


def cheapest(view, cards):
    return kit.bottom_card(kit.without(cards, view.trumps) or cards)


def to_win(view, moves):
    if not view.led:
        return kit.top_card(kit.without(view.hand, view.trumps) or view.hand)
    winners = kit.set_of([card for card in moves if beats(card, kit.lowest(view.led), view.trumps)])
    return cheapest(view, winners or kit.set_of(moves))


@tapete.strategy("german-whist")
def novice(view, moves, knobs, rng):
    """Tries to win every trick, as cheaply as it can."""
    return to_win(view, moves)


@tapete.strategy("german-whist")
def expert(view, moves, knobs, rng):
    """Fights only for a face-up trump or honour, and for the tricks that score; so with `all_tricks`, as the novice."""
    if view.up_card & (view.trumps | HONOURS) or view.rules.all_tricks or not view.stock_left:
        return to_win(view, moves)
    return cheapest(view, kit.set_of(moves))


@tapete.tip("german-whist", "Keep your trumps until the stock is gone.")
def keep_trumps(view, move):
    return view.stock_left > 0 and not kit.has(view.trumps, move)


tapete.fact(
    "german-whist",
    "close_games",
    "Most games are won by seven tricks to six.",
    pl.col("tricks").max() == 7,
    per="deal",
    above=0.5,
    label="the share of games won by seven tricks to six",
)
