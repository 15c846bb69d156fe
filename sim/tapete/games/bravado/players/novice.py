"""Bravado: a sensible beginner, who takes no pile by choice and no risk that it can avoid for free."""

from tapete.jit import kernel
from ..options import Knobs
from ..rules import ORDINARY, plays_for_booty
from ..series import FIRST_RISKY_TOTAL, GOAL, acts_as, total_after
from ..view import View
from .memory import UNKNOWN, known_card


@kernel
def would_flip(view: View, knobs: Knobs) -> bool:
    """Chickening costs the series for certain, so it never does; a free stop it takes once a bust is possible."""
    if plays_for_booty(view.rules):
        return True
    card = known_card(view, view.seat, 0) if knobs.memory_pays else UNKNOWN
    if card != UNKNOWN:
        return total_after(view.total, acts_as(view.rules, card, view.acting)) <= GOAL
    return view.phase == ORDINARY or view.total < FIRST_RISKY_TOTAL
