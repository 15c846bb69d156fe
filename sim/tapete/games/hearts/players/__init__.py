"""Hearts: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.games.common.tricks import is_discarding
from ..options import Knobs
from ..rules import playable
from ..view import View
from . import expert, moon, novice
from .tips import advise_discard, advise_pass, advise_play


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    cards = on_offer(moves, playable(view, view.hand))
    if knobs.shoot_moon and moon.is_on(view):
        return moon.choose(view, cards)
    if view.picks_left:
        return novice.to_pass(view, on_offer(moves, advise_pass(view, knobs)))
    cards = advise_play(view, cards, knobs)
    if is_discarding(view):
        return novice.to_discard(view, advise_discard(view, cards, novice.to_discard(view, cards), knobs))
    return novice.to_play(view, cards)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    cards = on_offer(moves, playable(view, view.hand))
    if knobs.shoot_moon and moon.is_on(view):
        return moon.choose(view, cards)
    if view.picks_left:
        return expert.to_pass(view, on_offer(moves, advise_pass(view, knobs)), knobs.queen_guards)
    cards = advise_play(view, cards, knobs)
    if is_discarding(view):
        cards = advise_discard(view, cards, expert.to_play(view, cards), knobs)
    return expert.to_play(view, cards)


NOVICE = Strategy(
    "novice",
    "Passes its highest cards, leads its lowest, ducks when it can; counts nothing.",
    play_novice,
    {"chase_jack": True},
)
EXPERT = Strategy(
    "expert",
    "Counts cards and voids, weighs the risk of each trick against the cards it keeps, shoots and stops moons.",
    play_expert,
    {
        "pass_bare_queen": True,
        "lead_low_spades": True,
        "attack_long_spades": True,
        "count_spades": True,
        "stop_moon": True,
        "chase_jack": True,
        "shoot_moon": True,
    },
)
