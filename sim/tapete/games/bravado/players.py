"""Bravado: the two heuristic players. The only decision is whether to flip: a tip makes it or leaves it."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.kernel import kernel
from tapete.engine.rng import Rng, draw
from tapete.engine.settings import Advice
from tapete.games.bravado import expert
from tapete.games.bravado.memory import UNKNOWN, known_card
from tapete.games.bravado.options import Knobs
from tapete.games.bravado.rules import FLIP, ORDINARY, RUN, View, plays_for_booty
from tapete.games.bravado.series import GOAL, acts_as, total_after

FIRST_RISKY_TOTAL = 12
DANGEROUS_TOTAL, SMALL_PILE = 15, 3
# Players who all know every card can repeat one position for ever, so in a long game one choice in 20 is a whim.
RESTLESS_AFTER, WHIMS = 600, 20

_NO_ADVICE, _FLIP, _HOLD = range(3)


@kernel
def _advise(view: View, knobs: Knobs) -> int:
    """The two rules of thumb are for a blind flip, so they give way to a remembered card."""
    if knobs.memory_pays and known_card(view, view.seat, 0) != UNKNOWN:
        return _NO_ADVICE
    if view.phase == RUN and knobs.press_the_run:
        return (
            _FLIP if view.total < (knobs.stop_at if knobs.press_the_run == Advice.ON else FIRST_RISKY_TOTAL) else _HOLD
        )
    if view.phase == ORDINARY and knobs.chicken_small_piles == Advice.CONTRARY:
        return _FLIP
    if view.phase == ORDINARY and knobs.chicken_small_piles and view.total >= DANGEROUS_TOTAL:
        return _HOLD if view.series.n <= SMALL_PILE else _FLIP
    return _NO_ADVICE


@kernel
def _novice_would_flip(view: View, remembering: bool) -> bool:
    """Chickening costs the series for certain, so it never does; a free stop it takes once a bust is possible."""
    if plays_for_booty(view.rules):
        return True
    card = known_card(view, view.seat, 0) if remembering else UNKNOWN
    if card != UNKNOWN:
        return total_after(view.total, acts_as(view.rules, card, view.acting)) <= GOAL
    return view.phase == ORDINARY or view.total < FIRST_RISKY_TOTAL


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    advice = _advise(view, knobs)
    flips = _novice_would_flip(view, knobs.memory_pays) if advice == _NO_ADVICE else advice == _FLIP
    return FLIP if flips else moves.at[1]


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if view.flips > RESTLESS_AFTER and draw(rng, WHIMS) == 0:
        return moves.at[draw(rng, moves.n)]
    advice = _advise(view, knobs)
    flips = expert.would_flip(view, knobs) if advice == _NO_ADVICE else advice == _FLIP
    return FLIP if flips else moves.at[1]


NOVICE = Strategy(
    "novice", "Never chickens out, and stops a run once a bust is possible; for booty it always flips.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Chickens out to start runs, remembers picked-up cards, weighs the odds and leaves the next seat a bust.",
    play_expert,
    {"memory_pays": True},
)
