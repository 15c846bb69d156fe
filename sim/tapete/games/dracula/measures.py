"""Dracula: what the logs record."""

import math
from typing import Annotated

from tapete.engine.cards import SUITS, suit_of, whole_suit
from tapete.engine.sets import count, has, lowest, only, rest
from tapete.jit import Array, kernel, maker
from .lines import PACK, SIDE, VAMPIRE, cards_in, is_run, is_set, open_cells, suit_multiplier, value_of
from .players.judgement import rate
from .players.odds import fill_pool, is_combination, new_pool, threat_of
from .rules import card_and_cell, dealer, first_line, move_of, score
from .view import State, View, observe, unseen

_HIGH_CARDS = PACK.set_of(" ".join(rank + suit for rank in "89T" for suit in PACK.suits))
_new_view = maker(View)


class Stats:
    dealer: Annotated[bool, "The seat dealt, and so placed the last card."]
    had_vampire: Annotated[bool, "Its vampire was unused when the deal began."]
    used_vampire: Annotated[bool, "It played its vampire in this deal."]
    vampire_gain: Annotated[float, "The lead that this gained over its best ordinary card, as the expert rates it."]
    multiplier: Annotated[int, "What the suits of its scoring line multiplied it by; 0 if the line held a vampire."]
    run: Annotated[bool, "That line was a run."]
    three_of_a_rank: Annotated[bool, "That line was a set."]
    threats: Annotated[int, "The rival's lines that it saw one unseen card from a combination."]
    threats_made: Annotated[int, "Those of them that became one."]
    stock_left: Annotated[int, "Cards in the stock after the dealing."]
    _threatened: int


class Gauges:
    stock: Annotated[int, "Cards in the stock."]
    suit_gap: Annotated[float, "The commonest suit's share of the cards unseen by the mover, less the rarest's."]
    high_share: Annotated[float, "The share of eights, nines and tens among those cards."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    cards = unseen(state, state.hands[state.seat], True)
    most, least = 0, count(cards)
    for suit in range(SUITS):
        most, least = max(most, count(cards & whole_suit(suit))), min(least, count(cards & whole_suit(suit)))
    gauges.stock, n = state.stock.n, max(count(cards), 1)
    gauges.suit_gap, gauges.high_share = (most - least) / n, count(cards & _HIGH_CARDS) / n


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mine, first = stats[state.seat], first_line(state, 1 - state.seat)
    mine.had_vampire |= has(state.vampires, state.seat)
    for line in range(first, first + SIDE):
        if threat_of(state.rules, state.grid, line, unseen(state, state.hands[state.seat], True)) >= 0:
            mine._threatened |= only(line)
    if card_and_cell(move)[0] == VAMPIRE:
        mine.used_vampire, mine.vampire_gain = True, _gain_over_ordinary_cards(state, move)


@kernel
def _gain_over_ordinary_cards(state: State, move: int) -> float:
    view, pool = _new_view(), new_pool()
    observe(state, state.seat, view)
    fill_pool(pool, unseen(view, view.hand, True))
    mine, theirs = rate(view, pool, move, True)
    gain, cards = (math.inf if view.hand else 0.0), view.hand
    while cards:
        cells = open_cells(view.filled)
        while cells:
            otherwise = rate(view, pool, move_of(lowest(cards), lowest(cells)), True)
            gain, cells = min(gain, mine - theirs - otherwise[0] + otherwise[1]), rest(cells)
        cards = rest(cards)
    return gain


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(2):
        mine = stats[seat]
        mine.dealer, mine.stock_left, mine.threats = seat == dealer(state), state.stock.n, count(mine._threatened)
        for line in range(2 * SIDE):
            a, b, c = cards_in(state.grid, line)
            mine.threats_made += 1 if has(mine._threatened, line) and is_combination(state.rules, a, b, c) else 0
        line = first_line(state, seat)
        while value_of(state.rules, state.grid, line) != score(state, seat):
            line += 1
        a, b, c = cards_in(state.grid, line)
        if VAMPIRE not in (a, b, c):
            mine.multiplier = suit_multiplier(state.rules, suit_of(a), suit_of(b), suit_of(c))
            mine.run, mine.three_of_a_rank = is_run(a, b, c), is_set(a, b, c)
