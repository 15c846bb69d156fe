"""Golf: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from ..options import Knobs
from ..view import View
from .judging import choose


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return choose(view, moves, knobs, False)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return choose(view, moves, knobs, True)


NOVICE = Strategy(
    "novice",
    "Takes low cards and cards that pair, and puts each where it saves the most points at once.",
    play_novice,
    {"pair_up": True},
)
EXPERT = Strategy(
    "expert",
    "Counts the cards, weighs the discard against every possible draw, and plays for the turns that are left.",
    play_expert,
    {"pair_up": True},
)
