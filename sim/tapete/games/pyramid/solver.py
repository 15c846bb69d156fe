"""Pyramid: the clairvoyant search, for Python and for a `search` player that has seen the whole stock."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.interrupt import interruptibly
from tapete.engine.players.search import UNSOLVED, SearchHints
from tapete.engine.players.solver import Solution, Solver
from tapete.engine.rng import Rng
from tapete.jit import Array, kernel
from tapete.jit.intrinsics import ask
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.records import clone, new
from .clairvoyant import FIRST_TRY, LOST, UNKNOWN, WON, find_win, first_move_of_win
from .layout import ALL_PLACES
from .players.expert import LOSING
from .rules import score, show
from .view import State, View

_GROWTH = 16


def _look_and_find_win(state: State, seen: Array[int], limit: int, line: Moves) -> int:
    for place in range(ALL_PLACES):
        show(state, place)
    return find_win(state, seen, limit, line)


@functools.cache
def _compiled() -> Callable[[State, Any, int, Moves], int]:
    signature = (typeof(State), typeof(int)[::1], typeof(int), typeof(Moves))
    return entry_point(_look_and_find_win, signature, Path(__file__).parent)


def solve(state: State, limit: int) -> Solution:
    line, tried, outcome = new(Moves), 0, UNKNOWN
    while outcome == UNKNOWN and tried < limit:
        tried = min(limit, tried * _GROWTH or FIRST_TRY)
        seen = np.zeros(1 << (tried * 4 // 3 + 1).bit_length(), np.int64)
        call = functools.partial(_compiled(), clone(state), seen, tried, line)
        outcome = interruptibly(call) if tried > FIRST_TRY else call()
    return Solution(None if outcome == UNKNOWN else outcome == WON, [int(line.at[i]) for i in range(line.n)])


@kernel
def _once_all_is_seen(view: View, moves: Moves, knobs: Any, rng: Rng) -> int:
    """A game that cannot be won is left to the rollout player."""
    if view.undrawn:
        return UNSOLVED
    outcome, move = first_move_of_win(view)
    if outcome == LOST:
        return ask(knobs.rollout_player, view, moves, knobs, rng)
    return move if outcome == WON else UNSOLVED


@kernel
def _worth(state: State, seat: int) -> float:
    return -score(state, seat) - LOSING if score(state, seat) else 0


SOLVER = Solver(solve, "solvable", "Whether some line of play wins, with the order of the stock known.", True)
SEARCHING = SearchHints({"budget": 32}, _worth, _once_all_is_seen)
