"""Duck Soup: a sensible beginner, who plays for the trick at hand and counts nothing."""

from tapete.engine.sets import lowest, prefer
from tapete.games.duck_soup.players.reading import quacks, weakest, winners
from tapete.games.duck_soup.rules import DUCK, THIRD
from tapete.games.duck_soup.view import View
from tapete.jit import kernel


@kernel
def to_answer(view: View, cards: int) -> int:
    """Match the rank; else win with the weakest card that does; else give up."""
    if cards & quacks(view):
        return lowest(cards & quacks(view))
    return DUCK if view.step == THIRD else weakest(view, prefer(cards, winners(view)))
