"""Hearts Duel: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from ..options import Knobs
from ..rules import playable
from ..view import View
from . import expert, moon, novice, tips


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    cards = on_offer(moves, playable(view, view.hand))
    if moon.is_on(view, knobs):
        return moon.choose(view, moon.advise(view, cards, knobs), knobs)
    return novice.choose(view, tips.advise(view, cards, knobs), knobs)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    cards, shooting = on_offer(moves, playable(view, view.hand)), moon.is_on(view, knobs)
    cards = moon.advise(view, cards, knobs) if shooting else tips.advise(view, cards, knobs)
    if expert.sees_the_end(view, knobs):
        cards = expert.work_out(view, cards, knobs, rng)
    return moon.choose(view, cards, knobs) if shooting else expert.choose(view, cards, knobs)


NOVICE = Strategy("novice", "Leads low, ducks high, throws Qs when it can and trumps only when it must.", play_novice)
EXPERT = Strategy(
    "expert",
    "Counts cards and voids, weighs each trick against the cards it keeps, and works out the last tricks.",
    play_expert,
    {
        "dump_queen_early": True,
        "avoid_ruff": "contrary",
        "count_points": True,
        "shoot_moon": True,
        "moon_hearts": 5,
        "spade_ace_for_moon": True,
    },
)
