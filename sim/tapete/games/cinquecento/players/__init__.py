"""Cinquecento: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.cards import suit_of
from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.sets import count, prefer
from tapete.engine.settings import Advice
from tapete.jit import kernel
from ..options import Knobs
from ..rules import ASK, DECLARE, NO, PASS, YES, askable, playable
from ..view import ANSWERING, POLLED, View
from . import expert, novice
from .reading import live_halves, longest
from .tips import advise_declaring, advise_lead, second_thought


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.task == POLLED:
        ready = advise_declaring(view, knobs)
        return DECLARE + suit_of(longest(view, ready)) if ready else PASS
    if view.task == ANSWERING:
        return _answer(view, knobs, True)
    halves = askable(view, view.hand)
    halves = _to_ask(halves, halves & live_halves(view), knobs)
    if halves and _may_ask(moves):
        return ASK + suit_of(longest(view, halves))
    cards = advise_lead(view, on_offer(moves, playable(view, view.hand)), knobs)
    card = novice.to_play(view, cards)
    others = second_thought(view, cards, card, knobs)
    return novice.to_play(view, others) if others else card


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.task == POLLED:
        ready = advise_declaring(view, knobs)
        return DECLARE + suit_of(expert.to_declare(view, ready)) if ready else PASS
    if view.task == ANSWERING:
        return _answer(view, knobs, expert.accepts(view))
    halves = askable(view, view.hand)
    halves = _to_ask(halves, expert.worth_asking(view, halves, knobs), knobs) if halves else 0
    if halves and _may_ask(moves):
        return ASK + suit_of(longest(view, prefer(halves, live_halves(view))))
    cards = advise_lead(view, on_offer(moves, playable(view, view.hand)), knobs)
    weights, minds_halves = expert.WITH_TRUMPS if view.trumps else expert.NO_TRUMPS, knobs.keep_half != Advice.CONTRARY
    card = expert.to_play(view, cards, minds_halves, knobs, weights)
    others = second_thought(view, cards, card, knobs)
    return expert.to_play(view, others, minds_halves, knobs, weights) if others else card


@kernel
def _may_ask(moves: Moves) -> bool:
    """A user's tip may have left cards alone on offer."""
    return count(moves.kept) < moves.n


@kernel
def _to_ask(allowed: int, judged: int, knobs: Knobs) -> int:
    if knobs.join_halves == Advice.OFF:
        return judged
    return prefer(allowed, judged) if knobs.join_halves == Advice.ON else 0


@kernel
def _answer(view: View, knobs: Knobs, judged: bool) -> int:
    willing = judged if knobs.join_halves == Advice.OFF else knobs.join_halves == Advice.ON
    return YES if willing and view.hand & view.asked else NO


NOVICE = Strategy(
    "novice",
    "Declares at once, leads cheap cards, trumps any trick with points and adds to its partner's sure ones.",
    play_novice,
)
EXPERT = Strategy(
    "expert",
    "Counts the cards, weighs each against the likely replies and mariannas to come, and times its declarations.",
    play_expert,
    {"feint": True},
)
