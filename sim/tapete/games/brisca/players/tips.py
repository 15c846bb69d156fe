"""Brisca: the tips on the play of the cards, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.sets import only, without
from tapete.engine.settings import Advice
from tapete.games.common.advice import heed, heed_or_avoid
from tapete.games.common.brisca.cards import KINGS, RICH, RICH_TRICK, cheapest, points_in
from tapete.games.common.brisca.tricks import side_of, yet_to_play
from tapete.games.common.tricks import beating
from tapete.jit import kernel
from ..options import Knobs
from ..view import View

POOR_TRICK = 4  # points: a trick with fewer is not worth a trump


@kernel
def advise(view: View, knobs: Knobs) -> int:
    cards = view.hand
    if not view.stock_left:
        return cards
    if knobs.duck_last and view.stock_left == view.seats and view.up_card & (RICH | KINGS):
        cards = _duck_last(view, cards, knobs.duck_last)
    if knobs.lead_low and view.trick.n == 0:
        cards = _lead_low(view, cards, knobs.lead_low)
    if knobs.save_trump and yet_to_play(view) == 0:
        cards = _save_trump(view, cards, knobs.save_trump)
    return cards


@kernel
def _duck_last(view: View, cards: int, advice: Advice) -> int:
    """On lead, a trump tries to win and a plain card to lose. No ace or 3 is thrown away for it."""
    if points_in(view.trick.cards) >= RICH_TRICK:
        return cards
    winners = cards & (beating(view.trick, view.trumps) if view.trick.n else view.trumps)
    losers = without(cards, winners | RICH)
    return heed(advice, cards, only(cheapest(losers, view.trumps)) if losers else 0, winners)


@kernel
def _lead_low(view: View, cards: int, advice: Advice) -> int:
    plain = without(cards, view.trumps)
    if not plain & RICH or not without(plain, RICH):
        return cards
    return heed_or_avoid(advice, cards, without(cards, plain & RICH))


@kernel
def _save_trump(view: View, cards: int, advice: Advice) -> int:
    winners, throws = cards & beating(view.trick, view.trumps), without(cards, view.trumps | RICH)
    only_a_trump_wins = winners != 0 and not without(winners, view.trumps)
    is_poor = side_of(view.trick.winner) != side_of(view.seat) and points_in(view.trick.cards) < POOR_TRICK
    return heed(advice, cards, throws, winners) if only_a_trump_wins and is_poor and throws else cards
