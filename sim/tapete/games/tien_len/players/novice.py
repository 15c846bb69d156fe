"""Tien Len: a sensible beginner, who sheds from the bottom, answers whenever it can and counts nothing."""

from tapete.engine.cards import ranks_in
from tapete.engine.contract import Moves
from tapete.engine.sets import count, lowest, without
from tapete.games.common.advice import keep_promoted, promote
from tapete.jit import kernel
from ..plays import PASS, TWOS, is_twos, top_height
from ..rules import is_chop
from ..view import View
from .tips import FEW_CARDS, cheapest, shortest_rival


@kernel
def to_lead(view: View, moves: Moves) -> int:
    """The most cards that go with its lowest. When it could soon be caught with 2s that cost, those go first."""
    exposed = view.rules.twos_penalty and count(view.holding) == 2 and shortest_rival(view) <= FEW_CARDS
    first = view.hand & TWOS if exposed else 0
    best = moves.at[0]
    for i in range(1, moves.n):
        if _order(moves.at[i], first) < _order(best, first):
            best = moves.at[i]
    return best


@kernel
def _order(play: int, first: int) -> tuple[int, int, int, int, int]:
    return -count(play & first), lowest(ranks_in(play)), -count(play), top_height(play), play


@kernel
def to_answer(view: View, moves: Moves) -> int:
    """The cheapest chop; else the cheapest answer that splits no set; else the cheapest of all."""
    promoted = 0
    for i in range(moves.n):
        if is_chop(view, moves.at[i]):
            promoted = promote(moves, i, promoted)
    for i in range(0 if promoted else moves.n):
        if moves.at[i] != PASS and not _splits_set(view.hand, moves.at[i]):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)
    return cheapest(moves)


@kernel
def _splits_set(hand: int, play: int) -> bool:
    """2s are no set to keep: each can win a trick."""
    return not is_twos(play) and ranks_in(play) & ranks_in(without(hand, play)) != 0
