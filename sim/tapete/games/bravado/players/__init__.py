"""Bravado: the two heuristic players. Each heeds the tips that its knobs switch on, or else uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng, draw
from ..options import Knobs
from ..rules import FLIP
from ..view import View
from . import expert, novice
from .tips import GO_ON, NO_ADVICE, advise

# Players who all know every card can repeat one position for ever, so after so many flips one choice in 20 is a whim.
RESTLESS_AFTER, WHIMS = 600, 20


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advice = advise(view, knobs)
    flips = novice.would_flip(view, knobs) if advice == NO_ADVICE else advice == GO_ON
    return FLIP if flips else moves.at[1]


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.flips > RESTLESS_AFTER and draw(rng, WHIMS) == 0:
        return moves.at[draw(rng, moves.n)]
    advice = advise(view, knobs)
    flips = expert.would_flip(view, knobs) if advice == NO_ADVICE else advice == GO_ON
    return FLIP if flips else moves.at[1]


NOVICE = Strategy(
    "novice", "Never chickens out, and stops a run once a bust is possible; for booty it always flips.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Chickens out to start runs, remembers picked-up cards, weighs the odds and leaves the next seat a bust.",
    play_expert,
    {"memory_pays": True},
)
