"""Pyramid: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from ..clairvoyant import WON, first_move_of_win
from ..options import Knobs
from ..view import View
from . import expert, novice
from .tips import advise


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advise(view, view.now, moves, knobs, rng)
    return novice.to_move(view, moves, knobs, rng)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if knobs.solve and not view.undrawn:
        outcome, move = first_move_of_win(view)
        if outcome == WON:
            return move
    advise(view, view.now, moves, knobs, rng)
    return expert.by_playing_ahead(view, moves, knobs, rng)


NOVICE = Strategy(
    "novice", "Removes kings at once, then any pair that it sees, and draws when there is none.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Strands no card, remembers the stock, and plays each choice to the end in its head.",
    play_expert,
    {"look_first": True, "save_waste": True},
)
