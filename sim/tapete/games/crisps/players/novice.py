"""Crisps: a sensible beginner, who sheds from the bottom, keeps its pairs together and counts nothing."""

from tapete.engine.contract import Moves
from tapete.games.common.advice import keep_promoted, promote
from tapete.games.common.climbing import length_of, width_of
from tapete.games.common.counts import held, low_rank, size
from tapete.jit import kernel
from ..rules import PASS, QUEEN, is_dry
from ..view import View
from .tips import cheapest


@kernel
def likes_upcard(view: View) -> bool:
    return view.upcard == QUEEN or held(view.hand, view.upcard) > 0


@kernel
def to_open(view: View, moves: Moves) -> int:
    """The most cards that go with its lowest."""
    best = moves.at[0]
    for i in range(moves.n):
        play = moves.at[i]
        if (low_rank(play), -size(play), play) < (low_rank(best), -size(best), best):
            best = play
    return best


@kernel
def to_answer(view: View, moves: Moves) -> int:
    """The cheapest answer that splits no set. Failing that it passes while cards are still to come."""
    promoted = 0
    for i in range(moves.n):
        play = moves.at[i]
        if (play == PASS and not is_dry(view)) or (play != PASS and not _splits_set(view.hand, play)):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)
    return cheapest(moves)


@kernel
def _splits_set(hand: int, play: int) -> bool:
    rank = low_rank(play)
    return length_of(play) == 1 and rank != QUEEN and held(hand, rank) > width_of(play)
