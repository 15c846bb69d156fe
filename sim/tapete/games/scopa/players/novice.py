"""Scopa: a sensible beginner, who takes the points in plain sight, then the most cards, and never looks ahead."""

from tapete.engine.contract import Moves
from tapete.engine.sets import count, only
from tapete.jit import kernel
from ..captures import card_in, taken_in, takes_all, value_of, won_by
from ..rules import is_sweep
from ..scoring import COINS, NAPOLA, SETTEBELLO, SEVENS, SIXES
from ..view import View

_PLACE = 16  # more than any count below, so that each criterion only breaks the ties of those before


@kernel
def to_play(view: View, moves: Moves, chasing: bool) -> int:
    best = moves.at[0]
    most = _appeal(view, best, chasing)
    for i in range(1, moves.n):
        appeal = _appeal(view, moves.at[i], chasing)
        if appeal > most:
            best, most = moves.at[i], appeal
    return best


@kernel
def _appeal(view: View, move: int, chasing: bool) -> tuple[int, int, int]:
    """Any capture comes before any trail. An ace that takes all is spent last, and a low card is trailed first."""
    card = card_in(move)
    saves_ace = 0 if takes_all(view.rules, card) else 1
    if not taken_in(move):
        return 0, saves_ace, -_prize(view, only(card), 0, chasing) * _PLACE - value_of(card)
    sweeps = 1 if is_sweep(view.rules, view.plays, view.table, move) else 0
    return _prize(view, won_by(move), sweeps, chasing) + 1, count(taken_in(move)), saves_ace


@kernel
def _prize(view: View, cards: int, sweeps: int, chasing: bool) -> int:
    """Sure points first; then, with the tip, sevens, coins and sixes in that order."""
    prize = sweeps + count(cards & (SETTEBELLO | (NAPOLA if view.rules.napola else 0)))
    if chasing:
        for kind in (SETTEBELLO, SEVENS, COINS, 0 if view.rules.most_sevens else SIXES):
            prize = prize * _PLACE + count(cards & kind)
    return prize
