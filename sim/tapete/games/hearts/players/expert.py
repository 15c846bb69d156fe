"""Hearts: a good club player, who weighs what a card may cost now against what keeping it may cost later.

It counts the cards gone, the voids shown and the cards that it passed. Its weights, in penalty points, were
fitted by self-play.
"""

import numpy as np

from tapete.engine.cards import RANKS, same_suit
from tapete.engine.sets import above, below, count, either, has, highest, lowest, only, rest, without
from tapete.games.common.penalties import HEARTS, QUEEN, cost_of
from tapete.games.common.tricks import is_following, is_leading
from tapete.jit import kernel
from ..rules import CLUBS, DIAMONDS
from ..view import View, receiver, unseen
from .reading import LOW_SPADES, TOP_SPADES, ducks, queen_lurks, rivals_to_play, rivals_who_may_hold

# Keeping a card
HIGH_CARD = 0.8  # if every card still out in its suit is lower
UNGUARDED_CARD = 3.4  # and more, for the share of those that its guards will not draw out
DRAWN_BY_A_GUARD = 1.8
LONE_SUIT_CARD = 0.3  # nobody else has its suit, so it wins whenever it is led
SHEDDING_BY_A_LEAD = 0.7  # a card that is led might have been discarded for nothing

# The spades
QUEEN_IN_HAND = 4.8
QUEENS_LAST_GUARD, TOP_SPADES_LAST_GUARD = 2.7, 2.2
VOID_FOR_THE_QUEEN = 3.3
PASSED_GUARD, PASSED_GUARDED_QUEEN = -2.3, -1.6
PASSED_TOP_SPADE, LESS_FOR_EACH_GUARD = 2.8, 1.1

# Winning a trick. A rival who is void throws its worst card, so a void costs more than one card's average.
DISCARD = 3.0
QUEEN_AS_DISCARD = 3.7
HAVING_THE_LEAD = 0.1

# The chance that one of h rivals holds none of k cards that they share, as _HOLDS_NONE[h, k].
_HOLDS_NONE = np.array([[(1 - 1 / max(h, 1)) ** k for k in range(RANKS + 1)] for h in range(5)])


@kernel
def to_pass(view: View, cards: int, queen_guards: int) -> int:
    out, guards, cards = unseen(view), count(view.hand & LOW_SPADES), _worth_weighing(cards, False)
    best, most = lowest(cards), -np.inf
    while cards:
        card = lowest(cards)
        worth = _burden(view, card, out) + _passing_a_spade(card, guards, guards > queen_guards)
        best, most = either(worth > most, card, best), max(worth, most)
        cards = rest(cards)
    return best


@kernel
def to_play(view: View, cards: int) -> int:
    if is_following(view):
        cards = _worth_weighing(ducks(view, cards), False) | _worth_weighing(without(cards, ducks(view, cards)), True)
    else:
        cards = _worth_weighing(cards, is_leading(view))
    out, shedding = unseen(view), SHEDDING_BY_A_LEAD if is_leading(view) else 1.0
    best, least = lowest(cards), np.inf
    if not rest(cards):
        return best
    seats, queen_holders = rivals_to_play(view), count(rivals_who_may_hold(view, out & only(QUEEN)))
    while cards:
        card = lowest(cards)
        risk = _risk(view, card, out, seats, queen_holders)
        cost = risk - shedding * _burden(view, card, out) - _minding_the_queen(view, card)
        best, least = either(cost < least, card, best), min(cost, least)
        cards = rest(cards)
    return best


@kernel
def _worth_weighing(cards: int, lowest_too: bool) -> int:
    """Qs, and the highest card of each suit and of the spades on either side of it."""
    ends = cards & only(QUEEN)
    for group in (CLUBS, DIAMONDS, HEARTS, LOW_SPADES, TOP_SPADES):
        held = cards & group
        ends |= held & (only(highest(held | 1)) | either(lowest_too, held ^ rest(held), 0))
    return ends


@kernel
def _burden(view: View, card: int, out: int) -> float:
    """What keeping a card is likely to cost, by winning a trick late."""
    out &= same_suit(card)
    if not out:
        return LONE_SUIT_CARD
    lower, guards = count(out & below(card)), count(view.hand & same_suit(card) & below(card))
    return (HIGH_CARD * lower + UNGUARDED_CARD * max(0.0, lower - DRAWN_BY_A_GUARD * guards)) / count(out)


@kernel
def _passing_a_spade(card: int, guards: int, queen_is_guarded: bool) -> float:
    if has(LOW_SPADES, card):
        return PASSED_GUARD
    if has(TOP_SPADES, card):
        return PASSED_TOP_SPADE - LESS_FOR_EACH_GUARD * guards
    return PASSED_GUARDED_QUEEN if card == QUEEN and queen_is_guarded else 0.0


@kernel
def _minding_the_queen(view: View, card: int) -> float:
    """Be rid of her; until then keep the low spades, and shorten a suit to throw her on."""
    if card == QUEEN:
        return QUEEN_IN_HAND
    holds_queen = has(view.hand, QUEEN)
    if has(LOW_SPADES, card) and (holds_queen or (queen_lurks(view) and view.hand & TOP_SPADES != 0)):
        return -(QUEENS_LAST_GUARD if holds_queen else TOP_SPADES_LAST_GUARD) / count(view.hand & LOW_SPADES)
    if holds_queen and has(CLUBS | DIAMONDS, card):
        return VOID_FOR_THE_QUEEN / count(view.hand & same_suit(card))
    return 0.0


@kernel
def _risk(view: View, card: int, out: int, seats: int, queen_holders: int) -> float:
    """The chance that the card wins the trick, if rivals duck when they can, times what the trick will then hold."""
    if not is_leading(view) and ducks(view, only(card)):
        return 0.0
    suit, queen = out & same_suit(card), out & only(QUEEN)
    holders = count(rivals_who_may_hold(view, suit))
    wins, points = 1.0, float(cost_of(view, view.trick.cards | only(card)))
    while seats:
        seat = lowest(seats)
        none_lower = _holds_none(view, seat, suit & below(card), holders)
        void = none_lower * _holds_none(view, seat, suit & above(card), holders)
        queens_points = view.rules.queen_points * (1 - _holds_none(view, seat, queen, queen_holders))
        wins *= 1 - (none_lower - void)
        if view.tricks_done:
            points += void * (QUEEN_AS_DISCARD * queens_points + (DISCARD if out & HEARTS else 0.0))
        if has(HEARTS, card):
            points += 1 - void
        elif has(TOP_SPADES, card):
            points += queens_points
        seats = rest(seats)
    return wins * (points + HAVING_THE_LEAD)


@kernel
def _holds_none(view: View, seat: int, cards: int, holders: int) -> float:
    was_given_one = (cards & view.given != 0) & (seat == receiver(view, view.seat))
    unknown = count(without(cards, view.given | view.lacks[seat]))
    return float(_HOLDS_NONE[holders, unknown]) * either(was_given_one, 0, 1)
