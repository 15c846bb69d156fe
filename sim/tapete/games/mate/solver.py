"""Mate: best play, for Python."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from tapete.engine.contract import DEAL_OVER, Moves, add
from tapete.engine.match import listed
from tapete.engine.players.solver import Solution, Solver
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.records import clone, new
from .players.minimax import new_memo, solved
from .rules import apply, legal
from .view import State


def _best_of(state: State, moves: Moves) -> tuple[int, int]:
    return solved(state.rules, state.now, moves.at, moves.n, new_memo())


@functools.cache
def _compiled() -> Callable[[State, Moves], tuple[int, int]]:
    return entry_point(_best_of, (typeof(State), typeof(Moves)), Path(__file__).parent)


def best_of(state: State, candidates: Sequence[int]) -> tuple[int, int]:
    """The best of some legal moves, and the mover's points less the other's under best play from there."""
    moves = new(Moves)
    for move in candidates:
        add(moves, move)
    return _compiled()(state, moves)


def solve(state: State, limit: int) -> Solution:
    """A hand is small enough to need no limit."""
    state, found = clone(state), []
    while state.seat != DEAL_OVER:
        legal(state, moves := new(Moves))
        found.append(best_of(state, listed(moves)))
        state.seat = apply(state, found[-1][0])
    return Solution(int(found[0][1]), [int(move) for move, _ in found])


SOLVER = Solver(solve, "value", "The first leader's points less the other's, when both play their best.")
