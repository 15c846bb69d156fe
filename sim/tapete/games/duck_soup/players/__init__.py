"""Duck Soup: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.sets import has
from ..options import Knobs
from ..rules import LEAD, THIRD, playable
from ..view import View
from . import expert, novice
from .reading import losers, rival_holds, strongest, weakest
from .tips import advise_lead, advise_loser, ignoring_rank


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.step == LEAD:
        return strongest(view, on_offer(moves, advise_lead(view, 0, knobs)))
    move = novice.to_answer(view, on_offer(moves, playable(view, view.hand)))
    if view.step == THIRD or not has(losers(view), move):
        return move
    return ignoring_rank(view, weakest(view, on_offer(moves, advise_loser(view, knobs))), knobs, rng)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.step == LEAD:
        return expert.choose(view, on_offer(moves, advise_lead(view, rival_holds(view), knobs)), knobs)
    move = expert.choose(view, on_offer(moves, playable(view, view.hand)), knobs)
    if view.step == THIRD or not has(losers(view), move):
        return expert.called_or_not(view, move, knobs)
    if knobs.save_high_cards or knobs.lose_in_suit:
        move = expert.to_lose_with(view, on_offer(moves, advise_loser(view, knobs)), knobs)
    return ignoring_rank(view, move, knobs, rng)


NOVICE = Strategy("novice", "Leads its best card, quacks or wins when it can, and else throws its worst.", play_novice)
EXPERT = Strategy(
    "expert",
    "Counts cards and upcards, weighs each trick against both courses, and works out the last tricks.",
    play_expert,
)
