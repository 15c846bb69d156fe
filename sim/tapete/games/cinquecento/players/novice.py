"""Cinquecento: a sensible beginner, who keeps a marianna until it has scored and remembers only the halves played."""

from tapete.engine.sets import spare
from tapete.games.common.brisca.clues import new_clues
from tapete.games.common.brisca.novice import novice_card
from tapete.jit import kernel
from ..view import View, gather_clues
from .reading import still_to_declare


@kernel
def to_play(view: View, cards: int) -> int:
    clues = new_clues()
    gather_clues(view, view.trick.cards, clues)
    return novice_card(view, spare(cards, still_to_declare(view)), clues)
