"""Barbu: a good club player, who counts cards and voids. Each kind of contract has its own module."""

from tapete.jit import kernel
from ..contracts import DOMINO, TRUMPS
from ..options import Knobs
from ..view import View
from . import avoiding, laying, trumping

LENGTH_IN_RANKS = 12  # in naming trumps, a card counts for this much besides its rank


@kernel
def to_play(view: View, cards: int, knobs: Knobs) -> int:
    if view.contract == DOMINO:
        return laying.to_lay(view, cards, knobs)
    return trumping.to_play(view, cards, knobs) if view.contract == TRUMPS else avoiding.to_play(view, cards, knobs)
