"""Duck Soup: a good club player, who weighs what a card wins now against what it is worth in either course.

It counts the cards gone and the upcards that the rival took, so in the Soup it knows both hands, and it works the
last tricks out. Worths are in hundredths of a point. Its weights were fitted by self-play.
"""

from math import comb

import numpy as np

from tapete.engine.cards import RANKS, same_suit
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.engine.settings import Advice
from tapete.games.common.seats import rival_of
from tapete.jit import kernel, large_kernel, maker
from ..options import Knobs
from ..rules import ANSWER, DUCK, FOURTH, IN_SUIT, LEAD, OFF_SUIT, SILENT, THIRD, better, same_rank
from ..view import HAND, SEATS, View, unseen
from .endgame import best_moves
from .reading import in_duck, quacks, rival_holds, winners

POINT = PER_CENT = 100.0
BLIND_DRAW = 0.4  # what an unseen card is worth, as a share of a sure Soup winner

# In the Duck
LAST_DRAWS = 8  # with fewer cards than this still to draw, a Duck winner may go unused
DUCK_PAIR, EACH_TO_QUACK = 30.0, 20.0

# In the Soup
THE_LEAD, A_QUACK_IN_HAND, BEATING_A_CARD = 80.0, 100.0, 20.0

# A card's chance of serving as a winner, by how many better cards of its suit are still out.
_DUCK_FALL, _SOUP_FALL = 0.65, 0.75  # the part of it that is left with each one more
_DUCK_STRENGTH, _SOUP_STRENGTH = (np.array([fall**k for k in range(RANKS)]) for fall in (_DUCK_FALL, _SOUP_FALL))

# The chance that h cards from a pool of p include none of k given ones, as _NONE_OF[p, h, k].
_SHAPE = (3 * HAND + 1, HAND + 1, RANKS + 1)
_NONE_OF = np.array([comb(max(p - k, 0), h) / max(comb(p, h), 1) for p, h, k in np.ndindex(_SHAPE)]).reshape(_SHAPE)


class _Reading:
    """What every card is weighed against."""

    known: int  # the cards that the rival is sure to hold
    pool: int  # those that it may hold
    hidden: int  # how many of them it does
    my_point: float
    their_point: float
    stake: float  # what winning the trick brings beside its points


_new_reading = maker(_Reading)


@large_kernel
def choose(view: View, moves: int, knobs: Knobs) -> int:
    """The best of a set of moves."""
    if rest(moves) and not in_duck(view) and count(view.hand) <= knobs.endgame:
        moves = best_moves(view, moves)
    if not rest(moves):
        return lowest(moves)
    reading = _new_reading()
    _read(view, knobs, reading)
    best, most = lowest(moves), -np.inf
    while moves:
        move = lowest(moves)
        worth = _gain(view, move, knobs, reading) - (0.0 if move == DUCK else _keeping(view, move, knobs, reading))
        if worth > most:
            best, most = move, worth
        moves = rest(moves)
    return best


@kernel
def _read(view: View, knobs: Knobs, reading: _Reading) -> None:
    """In the Soup a point is worth its winner's Duck points, which are scaled here to average one point."""
    rival = rival_of(view.seat)
    reading.known, reading.stake = rival_holds(view), THE_LEAD
    reading.my_point = reading.their_point = POINT
    if in_duck(view):
        reading.pool = unseen(view)
        reading.hidden = count(reading.pool) - (view.stock_left - 1)
        edge = _keeping(view, lowest(view.upcard), knobs, reading) - BLIND_DRAW * knobs.soup_card
        reading.stake = edge * knobs.upcard / PER_CENT
    else:
        reading.my_point *= 2 * view.duck_points[view.seat] / (view.duck_points[view.seat] + view.duck_points[rival])
        reading.their_point = 2 * POINT - reading.my_point


@kernel
def _lacks(reading: _Reading, cards: int) -> float:
    """The chance that the rival holds none of these cards."""
    if cards & reading.known:
        return 0.0
    return float(_NONE_OF[count(reading.pool), reading.hidden, count(cards & reading.pool)])


@kernel
def _winning(reading: _Reading, points: int) -> float:
    return points * reading.my_point + reading.stake


@kernel
def _losing(reading: _Reading, points: int) -> float:
    return -points * reading.their_point - reading.stake


@kernel
def _mean(chance: float, first: float, second: float) -> float:
    return chance * first + (1 - chance) * second


@kernel
def _keeping(view: View, card: int, knobs: Knobs, reading: _Reading) -> float:
    """What a card is worth in hand."""
    out, twins = reading.known | reading.pool, without(view.hand & same_rank(card), only(card))
    suit, rank = out & same_suit(card), out & same_rank(card)
    worth = knobs.soup_card * float(_SOUP_STRENGTH[count(suit & better(card, False))]) + knobs.cover * count(suit)
    if in_duck(view):
        usable = min(1.0, (view.stock_left - SEATS) / LAST_DRAWS)
        worth += usable * knobs.duck_card * float(_DUCK_STRENGTH[count(suit & better(card, True))])
        return worth + (DUCK_PAIR if twins else 0.0) + EACH_TO_QUACK * count(rank)
    if rank:
        worth += A_QUACK_IN_HAND
    return worth + (knobs.pair if twins else 0) + (BEATING_A_CARD if without(suit, better(card, False)) else 0.0)


@kernel
def _gain(view: View, move: int, knobs: Knobs, reading: _Reading) -> float:
    if view.step == LEAD:
        return _leading(view, move, knobs, reading)
    if view.step == THIRD:
        return _losing(reading, OFF_SUIT) if move == DUCK else _quacking_back(view, knobs, reading)
    first_trick = OFF_SUIT if view.step == FOURTH else 0
    if has(quacks(view), move):
        if view.step == FOURTH:
            return _winning(reading, 2 * OFF_SUIT)
        return max(_quacking(view, knobs, reading), _losing(reading, OFF_SUIT) if view.rules.silent_quack else -np.inf)
    if has(winners(view), move):
        return _winning(reading, IN_SUIT)
    return _losing(reading, first_trick + (IN_SUIT if has(same_suit(view.last), move) else OFF_SUIT))


@kernel
def _leading(view: View, card: int, knobs: Knobs, reading: _Reading) -> float:
    """The rival quacks if it can, else wins in suit, else loses in suit. To quack a pair it needs both the others."""
    wins = _mean(_lacks(reading, same_suit(card)), _winning(reading, OFF_SUIT), _winning(reading, IN_SUIT))
    unquacked = _mean(_lacks(reading, better(card, in_duck(view))), wins, _losing(reading, IN_SUIT))
    rank = same_rank(card) & (reading.known | reading.pool)
    if not rest(view.hand & same_rank(card)):
        return _mean(_lacks(reading, rank), unquacked, _losing(reading, OFF_SUIT))
    one_or_two = 1 - _lacks(reading, rank)
    two = 2 - _lacks(reading, only(lowest(rank))) - _lacks(reading, rest(rank)) - one_or_two if rest(rank) else 0.0
    trap = 0.0 if in_duck(view) else knobs.trap * (one_or_two - two)
    return _mean(two, _losing(reading, OFF_SUIT), unquacked) + trap


@kernel
def _quacking(view: View, knobs: Knobs, reading: _Reading) -> float:
    """Safe with the fourth card in hand, or if the leader has no third; but leaders favour ranks that they repeat."""
    safe = 1.0 if rest(quacks(view)) else _lacks(reading, same_rank(view.last))
    safe /= 1 + (1 - safe) * knobs.suspicion / PER_CENT
    return _mean(safe, _winning(reading, OFF_SUIT), _losing(reading, 2 * OFF_SUIT))


@kernel
def _quacking_back(view: View, knobs: Knobs, reading: _Reading) -> float:
    """The rival then spends a card too."""
    safe = _lacks(reading, same_rank(view.last))
    points = _mean(safe, _winning(reading, OFF_SUIT + IN_SUIT), _losing(reading, 2 * OFF_SUIT))
    return points + BLIND_DRAW * knobs.soup_card


@large_kernel
def to_lose_with(view: View, cards: int, knobs: Knobs) -> int:
    """Under the contrary of `lose_in_suit`, the card least worth keeping, whatever the trick then pays."""
    if knobs.lose_in_suit != Advice.CONTRARY:
        return choose(view, cards, knobs)
    reading = _new_reading()
    _read(view, knobs, reading)
    best, least = lowest(cards), np.inf
    while cards:
        worth = _keeping(view, lowest(cards), knobs, reading)
        if worth < least:
            best, least = lowest(cards), worth
        cards = rest(cards)
    return best


@kernel
def called_or_not(view: View, card: int, knobs: Knobs) -> int:
    """Under `silent_quack`, no call where it would do worse than giving the trick away."""
    if not view.rules.silent_quack or view.step != ANSWER or not has(quacks(view), card):
        return card
    reading = _new_reading()
    _read(view, knobs, reading)
    return SILENT + card if _quacking(view, knobs, reading) < _losing(reading, OFF_SUIT) else card
