"""Hearts Duel: a sensible beginner, who goes by rank."""

from tapete.engine.cards import bottom_card, top_card
from tapete.engine.sets import highest, only, prefer, spare
from tapete.games.common.penalties import HEARTS, QUEEN
from tapete.games.common.tricks import is_following, is_leading, masters
from tapete.jit import kernel
from ..options import Knobs
from ..view import View
from .reading import ducks, feared


@kernel
def choose(view: View, cards: int, knobs: Knobs) -> int:
    if is_leading(view):
        return bottom_card(spare(spare(cards, only(QUEEN)), masters(cards & HEARTS, feared(view, knobs))))
    losers = ducks(view, cards)
    if not losers:
        return highest(spare(cards, only(QUEEN)))
    losers = prefer(losers, only(QUEEN))
    return highest(losers) if is_following(view) else top_card(losers)
