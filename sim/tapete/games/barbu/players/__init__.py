"""Barbu: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.jit import kernel
from ..contracts import DOMINO
from ..options import Knobs
from ..rules import playable
from ..view import CHOOSE, CHOOSING, NAME_TRUMPS, NAMING, PLAYING, View
from . import expert, novice
from .tips import advise_laying, call_or_pass, choose_contract, name_trumps


@kernel
def _declare(view: View, knobs: Knobs, rng: Rng, length_in_ranks: int) -> int:
    if view.phase == CHOOSING:
        return CHOOSE + choose_contract(view, knobs, rng)
    if view.phase == NAMING:
        return NAME_TRUMPS + name_trumps(view, knobs, length_in_ranks)
    return call_or_pass(view, knobs)


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.phase != PLAYING:
        return _declare(view, knobs, rng, novice.LENGTH_IN_RANKS)
    cards = on_offer(moves, playable(view, view.hand))
    return novice.to_play(view, advise_laying(view, cards, knobs, rng) if view.contract == DOMINO else cards)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.phase != PLAYING:
        return _declare(view, knobs, rng, expert.LENGTH_IN_RANKS)
    cards = on_offer(moves, playable(view, view.hand))
    return expert.to_play(view, advise_laying(view, cards, knobs, rng) if view.contract == DOMINO else cards, knobs)


NOVICE = Strategy(
    "novice",
    "Ducks when it can and throws its penalty cards, wins what it can with trumps; counts nothing.",
    play_novice,
)
EXPERT = Strategy(
    "expert",
    "Counts cards and voids, weighs each trick against the cards it keeps, and fits the contract to its hand.",
    play_expert,
    {"choose_by_hand": True, "call_margin": 5},
)
