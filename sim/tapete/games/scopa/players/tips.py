"""Scopa: the tips, where both players heed them alike. Each narrows the list of moves, never to nothing."""

from tapete.engine.contract import Moves
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import count, has
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_only, keep_promoted, promote
from tapete.jit import kernel
from ..captures import card_in, left_by, sweepers, taken_in, won_by
from ..options import Knobs
from ..rules import sweep_counts
from ..scoring import SETTEBELLO
from ..view import View, unseen


@kernel
def advise(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> None:
    if knobs.avoid_sweep == Advice.ON and sweep_counts(view.rules, view.plays + 1):
        _leave_no_sweep(view, moves)
    if knobs.chase_sevens == Advice.CONTRARY:
        _take_most(moves, rng)


@kernel
def _leave_no_sweep(view: View, moves: Moves) -> None:
    """The settebello is a sure point and a sweep only a possible one: it may always be taken, and is no safe trail."""
    promoted = 0
    for i in range(moves.n):
        move = moves.at[i]
        is_safe = not sweepers(view.rules, left_by(move, view.table)) & unseen(view)
        if won_by(move) & SETTEBELLO or (is_safe and not has(SETTEBELLO, card_in(move))):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _take_most(moves: Moves, rng: Rng) -> None:
    """The largest captures; with none, any one trail."""
    promoted, most = 0, 1
    for i in range(moves.n):
        cards = count(taken_in(moves.at[i]))
        if cards >= most:
            promoted = promote(moves, i, promoted if cards == most else 0)
            most = cards
    keep_promoted(moves, promoted)
    if not promoted:
        keep_only(moves, moves.at[draw(rng, moves.n)])
