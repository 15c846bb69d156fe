"""Bugami: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.games.common.tricks import following
from ..options import Knobs
from ..view import BID, View
from . import expert, novice
from .bidding import expert_bid, novice_bid
from .tips import advise, minded_bugs


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.bids_left:
        return BID + novice_bid(view, knobs, rng)
    cards = advise(view, on_offer(moves, following(view.trick, view.hand)), knobs)
    return novice.to_play(view, cards, minded_bugs(view, knobs))


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.bids_left:
        return BID + expert_bid(view, knobs, rng)
    cards = advise(view, on_offer(moves, following(view.trick, view.hand)), knobs)
    return expert.to_play(view, cards, minded_bugs(view, knobs), knobs)


NOVICE = Strategy(
    "novice",
    "Bids its suit with the fewest pips, cashes aces and kings, ducks a trick with a bug in it; counts nothing.",
    play_novice,
)
EXPERT = Strategy(
    "expert",
    "Counts cards and voids, and prices each trick in expected score, its own and that of the seat winning it.",
    play_expert,
)
