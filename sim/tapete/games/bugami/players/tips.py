"""Bugami: the rulebook's tips on play, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.cards import whole_rank
from tapete.engine.sets import highest, only, prefer, spare, without
from tapete.games.common.advice import heed
from tapete.games.common.ducking import still_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import is_following, losing
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..rules import NO_TRUMPS, bug_suit, pooled
from ..view import MISERE, PACK, View
from .reading import is_discarding, spouse_is_winning, winners_bugs

LIKELY_WINNERS = sum(whole_rank(PACK.ranks.index(rank)) for rank in "TJQKA")
WORTH_GUARDING = 2  # clean tricks


@kernel
def minded_bugs(view: View, knobs: Knobs) -> int:
    """Its bug suit. Without `own_cards_count`, a player forgets it when it leads or when that suit is led."""
    suit = bug_suit(view, view.seat)
    return suit if knobs.own_cards_count or (view.trick.n and view.trick.led != suit) else 0


@large_kernel
def advise(view: View, cards: int, knobs: Knobs) -> int:
    if is_discarding(view):
        return prefer(cards, winners_bugs(view)) if knobs.feed_the_winner and not spouse_is_winning(view) else cards
    if view.bids[view.seat] == MISERE:
        return cards
    bugs = minded_bugs(view, knobs)
    if not is_following(view):
        return spare(cards, bugs & LIKELY_WINNERS)
    losers = losing(view.trick, cards, NO_TRUMPS)
    if view.trick.led == bugs:
        return only(highest(losers)) if losers else cards
    if _clean_sheet_at_risk(view):
        cards = heed(knobs.guard_clean_sheet, cards, losers, without(cards, losers))
    if not view.trick.cards & bugs and not view.trick_jokers:
        cards = heed(knobs.tricks_are_good, cards, without(cards, losers), losers)
    return cards


@kernel
def _clean_sheet_at_risk(view: View) -> bool:
    tricks, bugs = pooled(view, view.seat)
    if bugs or tricks < WORTH_GUARDING:
        return False
    for step in range(1, still_to_play(view, view.trick) + 1):
        if view.lacks[seat_after(view, view.seat, step)] & view.trick.led:
            return True
    return False
