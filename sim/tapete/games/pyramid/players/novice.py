"""Pyramid: a sensible beginner, who takes any removal that it sees and does not look ahead."""

from tapete.engine.contract import Moves
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import lowest, rest, without
from tapete.games.common.advice import keep_promoted, promote
from tapete.jit import kernel
from ..layout import PYRAMID, TALON
from ..options import Knobs
from ..rules import partner, places_of, rank_in
from ..view import View
from .tips import freed_by, has_pass_to_come, keep_removals


@kernel
def to_move(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    """The tips have left either one move or no king."""
    if knobs.save_waste and moves.n > 1 and has_pass_to_come(view, view.now):
        promoted = 0
        for i in range(moves.n):
            if moves.at[i] < 0 or not _is_better_kept(view, places_of(view, moves.at[i])):
                promoted = promote(moves, i, promoted)
        keep_promoted(moves, promoted)
    keep_removals(moves)
    return moves.at[draw(rng, moves.n)]


@kernel
def _is_better_kept(view: View, pair: int) -> bool:
    """The pair frees nothing, and spends a waste card of a rank that some covered card needs."""
    covered, spent = without(view.now.left & PYRAMID, view.now.free), pair & TALON
    while spent:
        if covered & view.of_rank[partner(rank_in(view, lowest(spent)))]:
            return not freed_by(view, view.now, pair)
        spent = rest(spent)
    return False
