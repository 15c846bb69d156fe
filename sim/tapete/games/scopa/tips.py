"""Scopa: the tips, where both players heed them alike. Each narrows the list of moves, never to nothing."""

from tapete.engine.contract import Moves
from tapete.engine.kernel import kernel
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import count
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_only, keep_promoted, promote
from tapete.games.scopa.captures import left_by, sweepers, taken_in
from tapete.games.scopa.options import Knobs
from tapete.games.scopa.rules import View, sweep_counts, unseen


@kernel
def advise(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> None:
    if knobs.avoid_sweep == Advice.ON and sweep_counts(view.rules, view.plays + 1):
        _leave_no_sweep(view, moves)
    if knobs.chase_sevens == Advice.CONTRARY:
        _take_most(moves, rng)


@kernel
def _leave_no_sweep(view: View, moves: Moves) -> None:
    promoted = 0
    for i in range(moves.n):
        if not sweepers(view.rules, left_by(moves.at[i], view.table)) & unseen(view):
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
