"""Duck Soup: a sensible beginner, who plays for the trick at hand and counts nothing."""

from tapete.engine.sets import lowest, prefer
from tapete.jit import kernel
from ..rules import DUCK, THIRD
from ..view import View
from .reading import quacks, weakest, winners


@kernel
def to_answer(view: View, cards: int) -> int:
    """Match the rank; else win with the weakest card that does; else give up."""
    if cards & quacks(view):
        return lowest(cards & quacks(view))
    return DUCK if view.step == THIRD else weakest(view, prefer(cards, winners(view)))
