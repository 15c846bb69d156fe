"""Crisps: a good club player, who plans its whole hand and knows the odds of keeping the lead.

Everything is priced in hundredths of the trouble of shedding a lone 2. The prices were fitted by self-play.
"""

import numpy as np

from tapete.engine.contract import Moves
from tapete.games.common.counts import held, one, size
from tapete.games.common.plans import cheapest_cost, first_play, price_list
from tapete.jit import Array, kernel
from ..rules import PASS, QUEEN, is_dry
from ..view import RANKS, View, unseen
from .odds import Rival, holds_lead, new_rival, size_up
from .plan import limits

# What having a play in hand costs, in the columns of `price_list`. Queens and specials win the lead, so they pay.
PRICES = price_list(
    sets=[
        (100, -12, -100),  # a single
        (210, -17, -140),  # a pair
        (-20, -5, -160),  # a special
    ],
    sequences=[
        (170, -7, -10),  # a run
        (120, -1, 2),  # a stair
    ],
    top=QUEEN,
)
EARLY_PASS, DRY_PASS = 290, 50  # an early pass also gives up the choice of a card
EARLY_LEAD, DRY_LEAD = -25, 30  # what keeping the lead is worth: an early round brings one more card to shed
LEAD_AGAINST_ONE_CARD = 240  # and more, the fewer cards the rival has
RUNNING_OUT = 45  # if all the plays left would then hold
LAST_PLAY_LEFT = 30  # for being one play from going out
LETTING_RIVAL_OUT = 460  # times the chance that the rival answers with its last cards
SHORT_PLAN = 4  # the most plays that it thinks of making in a row


@kernel
def _cost(view: View, memo: Array[int], hand: int) -> int:
    return cheapest_cost(limits(view.rules), hand, PRICES, memo)


@kernel
def upcard_beats_stock(view: View, memo: Array[int]) -> bool:
    pool, total = unseen(view, view.seat, view.hand), 0
    for rank in range(RANKS):
        if held(pool, rank):
            total += held(pool, rank) * _cost(view, memo, view.hand + one(rank))
    return _cost(view, memo, view.hand + one(view.upcard)) * size(pool) <= total


@kernel
def to_play(view: View, memo: Array[int], moves: Moves, counting: bool) -> int:
    guess = new_rival()
    size_up(view, counting, guess)
    best, least = moves.at[0], np.inf
    for i in range(moves.n):
        move = moves.at[i]
        cost = _cost(view, memo, view.hand - move) - _tempo(view, memo, guess, move)
        if cost < least:
            best, least = move, cost
    return best


@kernel
def _tempo(view: View, memo: Array[int], guess: Rival, move: int) -> float:
    """What a move gains beyond the hand that it leaves."""
    if move == PASS:
        return -DRY_PASS if is_dry(view) else -EARLY_PASS
    keeps = holds_lead(view, guess, move)
    plays, chance = _run_out(view, memo, guess, view.hand - move)
    lead = (DRY_LEAD if is_dry(view) else EARLY_LEAD) + LEAD_AGAINST_ONE_CARD / guess.cards + RUNNING_OUT * chance
    danger = LETTING_RIVAL_OUT if size(move) == guess.cards else 0
    return keeps * lead - (1 - keeps) * danger + (LAST_PLAY_LEFT if plays == 1 else 0)


@kernel
def _run_out(view: View, memo: Array[int], guess: Rival, hand: int) -> tuple[int, float]:
    """The plays in a short plan, and the chance of making them all from the lead with the weakest last."""
    chance, weakest = 1.0, 1.0
    for plays in range(SHORT_PLAN + 1):
        if not hand:
            return plays, chance
        play = first_play(limits(view.rules), hand, PRICES, memo)
        keeps = holds_lead(view, guess, play)
        chance, weakest = chance * max(keeps, weakest), min(keeps, weakest)
        hand -= play
    return SHORT_PLAN + 1, 0.0
