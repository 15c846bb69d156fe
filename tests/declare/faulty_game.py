"""A tiny game with 40 cards, and the fault that `state.fault` names; so that all of them are compiled once."""

import tapete
from tapete import kit

PACK = kit.SPANISH
HALF_SCORE, HALF_FIELD, HALF_MEASURE, HALF_MOVE, ENDLESS_DEAL, ENDLESS_MATCH, ENDLESS_LOOP = range(1, 8)
MORE_SEATS, OBSERVE_WRITES, LEGAL_WRITES, SCORE_WRITES, MEASURE_WRITES, IMAGINE_RAISES = range(8, 14)
OWN_NUMBERS, HAND_RAISES, APPLY_RAISES = range(14, 17)
WORDS = "=1+1 <script>x</script> ![a](b) [bold]$\\frac{$ | *y* \x1b[31m\n# z"


class Rules(kit.Options):
    players: int = kit.number(2, 2, 2, "Seats.")


class Public(kit.Sheet):
    rules: Rules
    fault: int
    suit: kit.Cards
    points: kit.PerSeat[kit.Points]


class State(Public):
    hands: kit.PerSeat[kit.Cards]
    asked: bool


class View(Public):
    hand: kit.Cards


class Stats:
    half: int


def pack(state):
    return list(range(40)) if state.fault == OWN_NUMBERS else kit.members(ALL_CARDS)


def deal(state, deck):
    state.hands[0], state.hands[1] = kit.set_of(deck[:3]), kit.set_of(deck[3:6])
    state.suit = kit.same_suit(deck[6])
    return 0


def legal(state):
    state.asked = True
    if state.fault == LEGAL_WRITES:
        state.points[0] += 1
    return [card + (0.5 if state.fault == HALF_MOVE else 0.0) for card in kit.members(state.hands[state.seat])]


def apply(state, card):
    while state.fault == ENDLESS_LOOP:
        state.asked = not state.asked
    if state.fault == ENDLESS_DEAL:
        return 0
    state.hands[99 if state.fault == APPLY_RAISES else 7] = 0
    state.seats += state.fault == MORE_SEATS
    state.points[state.seat] += kit.rank_of(card) + (0.5 if state.fault == HALF_FIELD else 0.0)
    state.hands[state.seat] = kit.without(state.hands[state.seat], kit.only(card))
    return 1 if state.seat == 0 else kit.DEAL_OVER


def score(state, seat):
    points = state.points[seat] * 1.0
    if state.fault == SCORE_WRITES:
        state.points[seat] = -points - 1
    return 0.5 * seat if state.fault == HALF_SCORE else points


def is_over(state):
    return state.fault != ENDLESS_MATCH


def observe(state, seat, view):
    view.hand = state.hands[seat]
    if state.fault == OBSERVE_WRITES:
        state.hands[1 - seat] = 1


def imagine(view, rng, state):
    others = kit.shuffled(kit.without(ALL_CARDS, view.hand), rng)
    state.hands[view.seat] = view.hand
    state.hands[1 - view.seat] = kit.only(others[0]) | kit.only(others[99 if view.fault == IMAGINE_RAISES else 1])


def cards_left(state):
    return kit.count(state.hands[0])


def measure(state, seat, stats):
    stats.half = 0.5 if state.fault == HALF_MEASURE else 1
    if state.fault == MEASURE_WRITES:
        state.points[seat] += 1


def hand(state, seat):
    cards, state.hands[seat] = kit.members(state.hands[seat]), 0
    return cards[7] if state.fault == HAND_RAISES else cards


ALL_CARDS = PACK.cards
tapete.game("faulty", name=WORDS, about=WORDS, runs_out=WORDS)
tapete.tip("faulty", WORDS, name="high", compiled=False)(lambda view, move: move == kit.top_card(view.hand))
tapete.fact("faulty", "scores", WORDS, "score", above=1, label=WORDS)
