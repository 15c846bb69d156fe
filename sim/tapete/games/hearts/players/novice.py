"""Hearts: a sensible beginner, who goes by rank and counts nothing."""

from tapete.engine.cards import bottom_card, top_card
from tapete.engine.sets import highest, lowest, only, prefer, spare
from tapete.games.common.penalties import HEARTS, QUEEN
from tapete.games.common.tricks import is_leading
from tapete.jit import kernel
from ..view import View
from .reading import ducks, is_last


@kernel
def to_pass(view: View, cards: int) -> int:
    return top_card(cards)


@kernel
def to_play(view: View, cards: int) -> int:
    if is_leading(view):
        return bottom_card(spare(cards, only(QUEEN)))
    if ducks(view, cards):
        return highest(prefer(ducks(view, cards), only(QUEEN)))
    cards = spare(cards, only(QUEEN))
    return highest(cards) if is_last(view) else lowest(cards)


@kernel
def to_discard(view: View, cards: int) -> int:
    return top_card(prefer(prefer(cards, only(QUEEN)), HEARTS))
