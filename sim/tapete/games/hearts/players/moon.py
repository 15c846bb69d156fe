"""Hearts: shooting the moon. The player decides afresh at each card whether its hand is still good enough."""

import numpy as np

from tapete.engine.cards import RANKS, SUITS, bottom_card, top_card, whole_suit
from tapete.engine.sets import above, count, has, highest, lowest, only, prefer, spare, without
from tapete.games.common.penalties import HEARTS, PENALTIES, cost_of, penalty_points
from tapete.games.common.tricks import is_discarding, is_leading
from tapete.jit import kernel
from ..options import Moon
from ..rules import JACK
from ..view import View, unseen
from .reading import ducks, is_last, is_master, penalties_taken

# The most losers that a hand may have and still try. Rivals throw away many of the cards that would beat them.
LOSERS, MORE_FOR_A_POINT_TAKEN, FEWER_FOR_A_TRICK_GONE = 4.5, 0.15, 0.25

# How many of k cards the longest of h rivals' holdings is likely to have, as _LONGEST[h, k].
_LONGEST = np.array([[min(k, -(-k // max(h, 1)) + 1) for k in range(RANKS + 1)] for h in range(5)])


@kernel
def is_on(view: View) -> bool:
    """Before the pass one losing heart can still be given away; after it, none will do."""
    if view.picks_left:
        return _is_strong(view, view.hand | view.given, 1, LOSERS)
    taken = penalties_taken(view)
    if without(taken, view.taken[view.seat]):
        return False
    if taken == PENALTIES:
        return view.rules.sun and view.tricks_won[view.seat] == view.tricks_done
    if view.trick.cards & PENALTIES and ducks(view, view.hand) == view.hand:
        return False
    losers = LOSERS + MORE_FOR_A_POINT_TAKEN * penalty_points(taken) - FEWER_FOR_A_TRICK_GONE * view.tricks_done
    return _is_strong(view, view.hand, 0, losers)


@kernel
def _is_strong(view: View, hand: int, losing_hearts: int, losers: float) -> bool:
    if count(_losers_in(view, hand & HEARTS, unseen(view) & HEARTS)) > losing_hearts:
        return False
    return count(_losers(view, hand)) <= losers and not _would_lose_the_match(view)


@kernel
def _losers(view: View, hand: int) -> int:
    losers = 0
    for suit in range(SUITS):
        losers |= _losers_in(view, hand & whole_suit(suit), unseen(view) & whole_suit(suit))
    return losers


@kernel
def _losers_in(view: View, mine: int, theirs: int) -> int:
    """The cards of one suit that would lose a trick if it were led from the top. A high card falls every other lead."""
    losers = 0
    for lead in range(min(count(mine), _LONGEST[view.playing - 1, count(theirs)])):
        card = highest(mine)
        mine = without(mine, only(card))
        if count(theirs & above(card)) > count(losers) + lead // 2:
            losers |= only(card)
    return losers


@kernel
def _would_lose_the_match(view: View) -> bool:
    """Adding 26 to every rival would end it with one of them still ahead."""
    if view.rules.moon == Moon.SUBTRACT or view.playoff:
        return False
    ends = behind = False
    for seat in range(view.seats):
        if seat != view.seat:
            ends |= view.totals[seat] + cost_of(view, PENALTIES) >= view.rules.target
            behind |= view.totals[seat] + cost_of(view, PENALTIES) < view.totals[view.seat]
    return ends and behind


@kernel
def choose(view: View, cards: int) -> int:
    """Get rid of the losers while that costs nothing, and then win everything."""
    if view.picks_left:
        losers = cards & _losers(view, view.hand | view.given)
        return bottom_card(prefer(losers, HEARTS) if losers else spare(cards, HEARTS))
    losers = without(cards & _losers(view, view.hand), PENALTIES)
    tricks_are_clean = not view.gone & PENALTIES
    if is_discarding(view):
        return bottom_card(prefer(spare(cards, PENALTIES), losers))
    if is_leading(view):
        return bottom_card(losers) if losers and tricks_are_clean else _best_winner(view, cards)
    winners = without(cards, ducks(view, cards))
    safe_to_lose = tricks_are_clean or (is_last(view) and not view.trick.cards & PENALTIES)
    wins_the_jack = view.rules.omnibus and has(view.trick.cards, JACK)
    if not winners or (losers and safe_to_lose and not wins_the_jack):
        return lowest(spare(cards, PENALTIES))
    return lowest(winners) if is_last(view) else highest(winners)


@kernel
def _best_winner(view: View, cards: int) -> int:
    """Run the longest side suit first, so that rivals throw their high hearts before they see the danger."""
    best, longest = top_card(spare(cards, PENALTIES)), 0
    for suit in range(SUITS):
        held = cards & whole_suit(suit)
        length = 1 if held & HEARTS else 1 + count(held)
        if held and is_master(view, highest(held)) and length > longest:
            best, longest = highest(held), length
    return best
