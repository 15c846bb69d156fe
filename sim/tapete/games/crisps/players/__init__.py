"""Crisps: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, is_listed, scratch_of
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng, draw
from tapete.engine.settings import Advice
from tapete.jit import kernel
from ..options import Knobs
from ..rules import PASS, TAKE_STOCK, TAKE_UPCARD, is_dry
from ..view import View
from . import expert, novice
from .tips import advise


@kernel
def _pick_card(view: View, knobs: Knobs, rng: Rng) -> int:
    if knobs.weigh_upcard == Advice.CONTRARY:
        take = draw(rng, 2) == 0
    else:
        take = (
            expert.upcard_beats_stock(view, scratch_of(knobs).memo) if knobs.weigh_upcard else novice.likes_upcard(view)
        )
    return TAKE_UPCARD if take else TAKE_STOCK


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.choosing:
        return _pick_card(view, knobs, rng)
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return novice.to_open(view, moves) if view.to_beat == PASS else novice.to_answer(view, moves)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.choosing:
        return _pick_card(view, knobs, rng)
    if is_listed(view.hand, moves):
        return view.hand
    advise(view, moves, knobs)
    return expert.to_play(view, scratch_of(knobs).memo, moves, knobs.count_cards or not is_dry(view))


NOVICE = Strategy("novice", "Sheds its lowest cards first, answers cheaply and keeps its sets together.", play_novice)
EXPERT = Strategy(
    "expert",
    "Plans its whole hand, counts what the rival can answer, and goes out when its plays will hold.",
    play_expert,
    {"count_cards": True, "weigh_upcard": True},
)
