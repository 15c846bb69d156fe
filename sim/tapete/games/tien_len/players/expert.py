"""Tien Len: a good club player, who plans its whole hand and knows the odds of keeping the lead.

Only the ratios of the prices matter. They were fitted by play against novices and experts.
"""

import numpy as np

from tapete.engine.cards import SUITS, whole_rank
from tapete.engine.contract import Moves
from tapete.engine.sets import count, has, highest, only, without
from tapete.games.common import plans
from tapete.games.common.climbing import length_of, width_of
from tapete.games.common.counts import holding_of, top_rank
from tapete.jit import Array, kernel, large_kernel
from ..plays import PASS, TWO, height_of, shape_of, top_height, wastes_a_suit
from ..rules import price_of_twos
from ..view import View, cards_held
from .odds import Odds, holds, holds_against_all, new_odds, size_up
from .tips import LIMITS, shortest_rival

# What having a play in hand costs, in the columns of `price_list`. 2s and chops win the lead, so they pay.
PRICES = plans.price_list(
    sets=[
        (197, -8, -52),  # a single
        (182, -14, -81),  # a pair
        (116, -7, -76),  # a triple
        (-26, -2, -85),  # a quad
    ],
    sequences=[
        (175, -6, 0),  # a straight
        (-10, 2, -5),  # a pair run
    ],
    top=TWO,
)
CONTROL = 105.0  # what a planned play is worth for being sure to hold
RUNNING_OUT = 386.0  # a plan in which all plays but one will hold, from the lead
READY = 72.0  # the same plan, without the lead
LEAD = 74.0  # times the chance of keeping it
LEAD_AGAINST_ONE_CARD = 84.0  # and more, the fewer cards the shortest rival has
LAST_PLAY_LEFT = 11.0  # for being one play from going out
LETTING_RIVAL_OUT = 30.0  # for each rival expected to answer with its last cards
PASSING = 14.0  # the cost of any pass
PASSING_TO_ONE_CARD = 32.0  # and more, the fewer cards the seat on top has
PASSING_HEAD_TO_HEAD = 6.0  # the only rival left then has the lead for sure
HIGH_SUIT = 3.0  # for each step of suit that the top card spends
CAUGHT_WITH_TWOS = 80.0  # for each point of penalty, times the chance of finishing last
PAYING_NOW = 200.0  # for each such point, times the chance that the last rival goes out on this play


@kernel
def to_play(view: View, memo: Array[int], moves: Moves) -> int:
    odds = new_odds()
    size_up(view, odds)
    best, least = moves.at[0], np.inf
    for i in range(moves.n):
        move = moves.at[i]
        if move == PASS or not wastes_a_suit(view.hand, move):
            cost = _cost_after(view, memo, odds, move)
            if cost < least:
                best, least = move, cost
    return best


@kernel
def _cost_after(view: View, memo: Array[int], odds: Odds, move: int) -> float:
    hand = without(view.hand, move)
    plays, control, run_out = _prospects(view, memo, odds, hand)
    cost = plans.cheapest_cost(LIMITS, holding_of(hand), PRICES, memo) - CONTROL * control - READY * run_out
    cost += CAUGHT_WITH_TWOS * _penalty(view, hand) * _chance_of_last(view) - (LAST_PLAY_LEFT if plays == 1 else 0.0)
    if move == PASS:
        return cost + _passing(view) + LETTING_RIVAL_OUT * _going_out(view, odds, view.top, only(view.top_seat))
    width, length = shape_of(move)
    keeps = holds(view, odds, without(odds.rivals, view.passed), width, length, top_height(move))
    lead = LEAD + LEAD_AGAINST_ONE_CARD / shortest_rival(view) + RUNNING_OUT * run_out
    danger = LETTING_RIVAL_OUT + (PAYING_NOW * _penalty(view, hand) if count(view.holding) == 2 else 0.0)
    return cost - keeps * lead + danger * _going_out(view, odds, move, 0) + HIGH_SUIT * (top_height(move) % SUITS)


@kernel
def _prospects(view: View, memo: Array[int], odds: Odds, hand: int) -> tuple[int, float, float]:
    """The plays in the plan, how many should hold, and the chance of making them all from the lead, weakest last."""
    holding, plays, control, chance, weakest = holding_of(hand), 0, 0.0, 1.0, 1.0
    while holding:
        play = plans.first_play(LIMITS, holding, PRICES, memo)
        height = height_of(highest(hand & whole_rank(top_rank(play))))
        keeps = holds_against_all(view, odds, width_of(play), length_of(play), height)
        chance, weakest = chance * max(keeps, weakest), min(keeps, weakest)
        holding, plays, control = holding - play, plays + 1, control + keeps
    return plays, control, chance


@kernel
def _passing(view: View) -> float:
    if not has(view.holding, view.top_seat):
        return PASSING
    head_to_head = PASSING_HEAD_TO_HEAD if count(view.holding) == 2 else 0.0
    return PASSING + head_to_head + PASSING_TO_ONE_CARD / cards_held(view, view.top_seat)


@large_kernel
def _going_out(view: View, odds: Odds, top: int, excused: int) -> float:
    """How many rivals can be expected to beat this play with their last cards."""
    expected, answering = 0.0, without(odds.rivals, view.passed | excused)
    for seat in range(view.seats):
        if has(answering, seat) and cards_held(view, seat) == count(top):
            width, length = shape_of(top)
            expected += 1 - holds(view, odds, only(seat), width, length, top_height(top))
    return expected


@kernel
def _penalty(view: View, hand: int) -> int:
    return price_of_twos(hand) if view.rules.twos_penalty else 0


@kernel
def _chance_of_last(view: View) -> float:
    """Roughly: its share of the squares of the hand sizes."""
    squares = 0
    for seat in range(view.seats):
        squares += cards_held(view, seat) ** 2
    return count(view.hand) ** 2 / squares
