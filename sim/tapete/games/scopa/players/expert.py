"""Scopa: a good club player, who weighs what a move takes against what it leaves to the next seat.

Everything is in points. The weights were fitted by play.
"""

from typing import Annotated

import numpy as np

from tapete.engine.cards import whole_rank
from tapete.engine.contract import Moves
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.common.seats import left_of
from tapete.jit import Array, kernel, large_kernel, maker
from ..captures import VALUES, card_in, left_by, move_of, next_capture, taken_in, takes_all, won_by
from ..rules import PLAYS, is_sweep
from ..view import HAND, View, cards_held, unseen
from .endgame import lead_after
from .worth import Prices, appraise, new_prices, worth

SWEEP = 1.45  # a point, and the next seat must trail
KEPT_CARD = 0.3  # the part of its worth that a card has while still in hand
KEPT_ACE = 0.5  # and more, if it takes all
REPLY = 1.0  # how much of the next seat's gain is a loss
REPLY_OF_THREE = 0.45  # less, when another rival shares that loss
FOLLOW_UP = 0.2  # how much of a capture that is lined up will come off
SAFE_FOLLOW_UP = 0.8  # and more, if the next seat cannot capture
LAST_CAPTURE = 1.0  # the part of the table that a capture in the last round will win


class _Replies:
    """For each value that would capture, best first: what it gains, and how many such cards are unseen."""

    gain: Annotated[Array[float], VALUES]
    copies: Annotated[Array[int], VALUES]


_new_replies = maker(_Replies)


@kernel
def to_play(view: View, moves: Moves, chasing: bool, looking_ahead: bool) -> int:
    prices = new_prices()
    appraise(view, chasing, prices)
    solving = looking_ahead and view.seats == 2 and view.stock_left == 0
    best, most = moves.at[0], -np.inf
    for i in range(moves.n):
        move = moves.at[i]
        if solving:
            value = float(lead_after(view, move))
        else:
            value = _gain(view, prices, move) + (_outlook(view, prices, move) if looking_ahead else 0.0)
        if value > most:
            best, most = move, value
    return best


@kernel
def _gain(view: View, prices: Prices, move: int) -> float:
    card = card_in(move)
    spent = KEPT_CARD * worth(prices, only(card)) + (KEPT_ACE if takes_all(view.rules, card) else 0.0)
    sweep = SWEEP if is_sweep(view.rules, view.plays, view.table, move) else 0.0
    return worth(prices, won_by(move)) + sweep - spent


@kernel
def _outlook(view: View, prices: Prices, move: int) -> float:
    """What the table left is worth: to the next seat, to the cards kept, and to whoever captures last."""
    table = left_by(move, view.table)
    reply, quiet = _expected_reply(view, prices, table)
    value = -(REPLY_OF_THREE if view.sides == 3 else REPLY) * reply
    value += (FOLLOW_UP + SAFE_FOLLOW_UP * quiet) * _follow_up(view, prices, table, card_in(move))
    if taken_in(move) and view.plays >= PLAYS - view.seats:
        value += LAST_CAPTURE * worth(prices, table) * (1.0 if view.plays == PLAYS - 1 else quiet)
    return value


@large_kernel
def _best_capture(view: View, prices: Prices, table: int, card: int, plays: int) -> float:
    """The most that a card takes from the table, itself apart; below 0 if it cannot capture."""
    best, taken = -1.0, next_capture(view.rules, table, card, 0)
    while taken:
        sweep = SWEEP if is_sweep(view.rules, plays, table, move_of(card, taken)) else 0.0
        best = max(best, worth(prices, taken) + sweep)
        taken = next_capture(view.rules, table, card, taken)
    return best


@kernel
def _follow_up(view: View, prices: Prices, table: int, played: int) -> float:
    best, kept = 0.0, without(view.hand, only(played))
    while kept:
        card, kept = lowest(kept), rest(kept)
        gain = _best_capture(view, prices, table, card, view.plays + view.seats)
        if gain >= 0:
            best = max(best, gain + (1 - KEPT_CARD) * worth(prices, only(card)))
    return best


@kernel
def _expected_reply(view: View, prices: Prices, table: int) -> tuple[float, float]:
    """The mean of the next seat's best capture, its hand being any of the unseen cards; and the chance of none."""
    replies, n, pool = _new_replies(), 0, unseen(view)
    for rank in range(VALUES if table else 0):
        cards = pool & whole_rank(rank)
        gain = _best_capture(view, prices, table, lowest(cards), view.plays + 1) if cards else -1.0
        if gain >= 0:
            _insert(replies, n, gain + worth(prices, cards) / count(cards), count(cards))
            n += 1
    held = min(cards_held(view, left_of(view, view.seat)) or HAND, count(pool))
    mean, quiet, harmless = 0.0, 1.0, count(pool)
    for i in range(n):
        harmless -= replies.copies[i]
        chance = _all_among(harmless, count(pool), held)
        mean, quiet = mean + (quiet - chance) * replies.gain[i], chance
    return mean, quiet


@kernel
def _insert(replies: _Replies, n: int, gain: float, copies: int) -> None:
    while n and replies.gain[n - 1] < gain:
        replies.gain[n], replies.copies[n] = replies.gain[n - 1], replies.copies[n - 1]
        n -= 1
    replies.gain[n], replies.copies[n] = gain, copies


@kernel
def _all_among(some: int, pool: int, drawn: int) -> float:
    ways = all_ways = 1
    for i in range(drawn):
        ways, all_ways = ways * (some - i), all_ways * (pool - i)
    return ways / all_ways
