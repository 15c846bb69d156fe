"""Hearts Duel: going for the moon, for both players."""

from tapete.engine.cards import bottom_card, top_card
from tapete.engine.sets import count, has, highest, lowest, only, prefer, spare, without
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN
from tapete.games.common.tricks import is_following, is_leading, masters
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..view import SPADES, View
from .reading import HEART_ACE, SPADE_ACE, ducks, feared, is_safe_for_spade_ace, moon_is_open


@kernel
def is_on(view: View, knobs: Knobs) -> bool:
    dealt = view.hand | view.played[view.seat]
    strong = has(dealt, HEART_ACE) and count(dealt & HEARTS) >= knobs.moon_hearts
    return knobs.shoot_moon and strong and moon_is_open(view, knobs, view.seat)


@kernel
def advise(view: View, cards: int, knobs: Knobs) -> int:
    """Keep As for the queen, or else shed it when that is safe."""
    if not has(feared(view, knobs), QUEEN):
        return cards
    if knobs.spade_ace_for_moon:
        return spare(cards, only(SPADE_ACE))
    return prefer(cards, only(SPADE_ACE)) if is_safe_for_spade_ace(view) else cards


@large_kernel
def choose(view: View, cards: int, knobs: Knobs) -> int:
    out = feared(view, knobs)
    if is_leading(view):
        return _lead(cards, out)
    winners = without(cards, ducks(view, cards))
    if has(winners, QUEEN):
        return QUEEN
    spare_trump = count(view.hand & HEARTS) > count(out & HEARTS) + 1
    if winners and (is_following(view) or view.trick.best == QUEEN or spare_trump):
        return lowest(winners)
    return bottom_card(spare(spare(cards, only(QUEEN)), HEARTS))


@kernel
def _lead(cards: int, out: int) -> int:
    """Draw the rival's trumps, then cash Qs or other winners, on which it may throw her."""
    winners = masters(cards, out)
    if out & HEARTS and winners & HEARTS:
        return highest(winners & HEARTS)
    if has(winners, QUEEN) and (out & SPADES or not out & HEARTS):
        return QUEEN
    if not out & HEARTS and without(winners, HEARTS):
        return top_card(without(winners, HEARTS))
    return top_card(prefer(spare(cards, PENALTIES), winners))
