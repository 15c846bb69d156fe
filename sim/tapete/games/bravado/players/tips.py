"""Bravado: the tips, for both players. The only decision is whether to flip: a tip makes it or leaves it."""

from tapete.engine.settings import Advice
from tapete.jit import kernel
from ..options import Knobs
from ..rules import ORDINARY, RUN, stack_size
from ..series import FIRST_RISKY_TOTAL
from ..view import View
from .memory import UNKNOWN, known_card

NO_ADVICE, GO_ON, HOLD_BACK = range(3)
_DANGEROUS_TOTAL, _SHORT_SERIES = 15, 3


@kernel
def advise(view: View, knobs: Knobs) -> int:
    """Rules of thumb give way to a remembered card, and never hold back the last card, which may win the game."""
    if knobs.memory_pays and known_card(view, view.seat, 0) != UNKNOWN:
        return NO_ADVICE
    advice = NO_ADVICE
    if view.phase == RUN and knobs.press_the_run:
        advice = _in_a_run(view, knobs)
    elif view.phase == ORDINARY and knobs.chicken_small_piles:
        advice = _on_an_ordinary_turn(view, knobs)
    return NO_ADVICE if advice == HOLD_BACK and stack_size(view, view.seat) == 1 else advice


@kernel
def _in_a_run(view: View, knobs: Knobs) -> int:
    stop_at = knobs.stop_at if knobs.press_the_run == Advice.ON else FIRST_RISKY_TOTAL
    return GO_ON if view.total < stop_at else HOLD_BACK


@kernel
def _on_an_ordinary_turn(view: View, knobs: Knobs) -> int:
    if knobs.chicken_small_piles == Advice.CONTRARY:
        return GO_ON
    if view.total < _DANGEROUS_TOTAL:
        return NO_ADVICE
    return HOLD_BACK if view.series.n <= _SHORT_SERIES else GO_ON
