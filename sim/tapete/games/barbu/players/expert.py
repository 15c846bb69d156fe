"""Barbu: a good club player, who counts cards and voids. Each kind of contract has its own module."""

from tapete.games.barbu.contracts import DOMINO, TRUMPS
from tapete.games.barbu.options import Knobs
from tapete.games.barbu.players import avoiding, laying, trumping
from tapete.games.barbu.view import View
from tapete.jit import kernel

LENGTH_IN_RANKS = 12  # in naming trumps, a card counts for this much besides its rank


@kernel
def to_play(view: View, cards: int, knobs: Knobs) -> int:
    if view.contract == DOMINO:
        return laying.to_lay(view, cards, knobs)
    return trumping.to_play(view, cards, knobs) if view.contract == TRUMPS else avoiding.to_play(view, cards, knobs)
