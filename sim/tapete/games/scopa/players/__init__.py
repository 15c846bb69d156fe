"""Scopa: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.settings import Advice
from tapete.games.scopa.options import Knobs
from tapete.games.scopa.players import expert, novice
from tapete.games.scopa.players.tips import advise
from tapete.games.scopa.view import View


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
