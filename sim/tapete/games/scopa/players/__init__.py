"""Scopa: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.settings import Advice
from ..options import Knobs
from ..view import View
from . import expert, novice
from .tips import advise


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advise(view, moves, knobs, rng)
    return novice.to_play(view, moves, knobs.chase_sevens == Advice.ON)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advise(view, moves, knobs, rng)
    return expert.to_play(view, moves, knobs.chase_sevens == Advice.ON, knobs.avoid_sweep != Advice.CONTRARY)


NOVICE = Strategy("novice", "Takes a sweep or the settebello, else the most cards, and trails its lowest.", play_novice)
EXPERT = Strategy(
    "expert",
    "Counts the cards, weighs each move against the likely reply, and solves the last hand between two.",
    play_expert,
    {"chase_sevens": True},
)
