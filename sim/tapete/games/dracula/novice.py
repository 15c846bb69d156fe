"""Dracula: a sensible beginner, who makes the move that looks best as the lines stand."""

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.kernel import kernel
from tapete.games.dracula.judgement import rate
from tapete.games.dracula.odds import Pool
from tapete.games.dracula.options import Knobs
from tapete.games.dracula.rules import View
from tapete.games.dracula.tips import vampire_cost

VAMPIRE_BAR = 10.0  # the gain in points for which it spends the vampire


@kernel
def to_play(view: View, moves: Moves, pool: Pool, minds_rival: bool, knobs: Knobs) -> int:
    best, most = moves.at[0], -np.inf
    for i in range(moves.n):
        mine, theirs = rate(view, pool, moves.at[i], False)
        worth = mine - (theirs if minds_rival else 0.0) - vampire_cost(view, moves.at[i], knobs, VAMPIRE_BAR)
        if worth > most:
            best, most = moves.at[i], worth
    return best
