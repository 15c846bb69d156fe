"""Tien Len: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, is_listed, scratch_of
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from ..options import Knobs
from ..plays import PASS
from ..view import View
from . import expert, novice
from .tips import advise


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return novice.to_lead(view, moves) if view.top == PASS else novice.to_answer(view, moves)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return expert.to_play(view, scratch_of(knobs).memo, moves)


NOVICE = Strategy("novice", "Sheds its lowest cards first, answers cheaply and chops whenever it can.", play_novice)
EXPERT = Strategy(
    "expert",
    "Plans its whole hand, counts what its rivals can answer, and goes out when its plays will hold.",
    play_expert,
)
