"""Brisca: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, is_listed, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.sets import only, without
from tapete.games.common.brisca.clues import new_clues
from tapete.games.common.brisca.novice import novice_card
from tapete.games.common.brisca.tricks import partner_of
from tapete.jit import kernel
from ..options import Knobs
from ..rules import EXCHANGE, PASS, may_exchange
from ..view import EVERY_SEAT, View, gather_clues
from . import expert
from .tips import advise


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if knobs.take_up_card and may_exchange(view, view.hand) and is_listed(EXCHANGE, moves):
        return EXCHANGE
    if view.asking:
        return PASS
    clues = new_clues()
    gather_clues(view, view.trick.cards, _seats_heeded(view, knobs), clues)
    return novice_card(view, on_offer(moves, advise(view, knobs)), clues)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if knobs.take_up_card and may_exchange(view, view.hand) and is_listed(EXCHANGE, moves):
        return EXCHANGE
    if view.asking:
        return PASS
    weights = expert.ALONE if view.seats == 2 else expert.IN_PAIRS
    return expert.to_play(view, on_offer(moves, advise(view, knobs)), _seats_heeded(view, knobs), knobs, weights)


@kernel
def _seats_heeded(view: View, knobs: Knobs) -> int:
    """The seats whose signals it looks at."""
    partner = only(partner_of(view.seat))
    return (partner if knobs.heed_signals else 0) | (without(EVERY_SEAT, partner) if knobs.read_rivals else 0)


_NO_BEGINNER_DOES_WITHOUT = {"take_up_card": True, "heed_signals": True, "read_rivals": True}

NOVICE = Strategy(
    "novice",
    "Leads cheap cards, trumps any trick with points and adds to its partner's sure ones; counts nothing.",
    play_novice,
    _NO_BEGINNER_DOES_WITHOUT,
)
EXPERT = Strategy(
    "expert",
    "Counts cards and points, weighs each card against the likely replies, and solves the last tricks between two.",
    play_expert,
    _NO_BEGINNER_DOES_WITHOUT,
)
