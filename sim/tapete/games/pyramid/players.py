"""Pyramid: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng, draw
from tapete.games.common.advice import keep_promoted, promote
from tapete.games.pyramid.expert import by_playing_ahead
from tapete.games.pyramid.options import Knobs
from tapete.games.pyramid.rules import View
from tapete.games.pyramid.tips import advise


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advise(view, view.now, moves, knobs, rng)
    removals = 0
    for i in range(moves.n):
        if moves.at[i] > 0:
            removals = promote(moves, i, removals)
    keep_promoted(moves, removals)
    return moves.at[draw(rng, moves.n)]


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advise(view, view.now, moves, knobs, rng)
    return by_playing_ahead(view, moves, knobs, rng)


NOVICE = Strategy(
    "novice", "Removes kings at once, then any pair that it sees, and draws when there is none.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Strands no card, remembers the stock, and plays each choice to the end in its head.",
    play_expert,
    {"look_first": True},
)
