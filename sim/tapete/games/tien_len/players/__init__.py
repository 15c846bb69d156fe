"""Tien Len: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, is_listed
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.games.tien_len.options import Knobs
from tapete.games.tien_len.players import expert, novice
from tapete.games.tien_len.players.tips import advise
from tapete.games.tien_len.plays import PASS
from tapete.games.tien_len.view import View


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return novice.to_lead(view, moves) if view.top == PASS else novice.to_answer(view, moves)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return expert.to_play(view, moves)


NOVICE = Strategy("novice", "Sheds its lowest cards first, answers cheaply and chops whenever it can.", play_novice)
EXPERT = Strategy(
    "expert",
    "Plans its whole hand, counts what its rivals can answer, and goes out when its plays will hold.",
    play_expert,
)
