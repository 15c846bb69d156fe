"""Barbu: the expert in the negative contracts. It weighs what a card may cost now against what keeping it may."""

import numpy as np

from tapete.engine.cards import SUITS, same_suit, suit_of, whole_suit
from tapete.engine.sets import above, has, highest, lowest, only, rest, without
from tapete.games.common.beaten import Odds, copies_out, exposure, height, holds_none, is_void, must_beat, new_odds
from tapete.games.common.ducking import still_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import losing
from tapete.jit import kernel, large_kernel, maker
from ..contracts import card_cost, is_about_the_end, trick_score, usual_card_cost
from ..options import Knobs
from ..view import View
from .reading import count_cards, held, partner_is_winning

CAUGHT = 0.2  # the share of the lower penalty cards of its suit that a late winner takes in
THROWN = 1.0  # a late trick's discards, as a share of the penalties that are out for each trick to come
SHEDDING_BY_A_LEAD = 0.7  # a card that is led might have been discarded for nothing
AT_THE_END = 0.3  # the share of the last trick's cost that keeping the top card of a suit stands for
VOID_AT_THE_END = 0.08  # in place of `void_worth`: where only two tricks cost, high cards can be shed by leading them
FOR_ANY_CARD = 0.4  # a void is also worth this share of a later trick, whatever the worst card is
NO_EXIT = 0.6  # later tricks that the lead costs a hand with nothing low to lead
LONE_AT_THE_END = 0.3  # a card that nobody can follow is harmless unless its owner has the lead


class _Stakes:
    """In points."""

    penalty_card: float
    later_trick: float


_new_stakes = maker(_Stakes)


@large_kernel
def to_play(view: View, cards: int, knobs: Knobs) -> int:
    odds, stakes = new_odds(), _new_stakes()
    count_cards(view, odds)
    _weigh_stakes(view, odds, stakes)
    worst = _worst_card(view, odds, stakes)
    worth_of_a_void = _burden(view, odds, stakes, view.hand, worst) + FOR_ANY_CARD * stakes.later_trick
    worth_of_a_void *= VOID_AT_THE_END if is_about_the_end(view) else knobs.void_worth / 100
    best, least = lowest(cards), np.inf
    while cards:
        card = lowest(cards)
        cost = _risk(view, odds, stakes, card, knobs) - knobs.later_risk / 100 * _relief(view, odds, stakes, card)
        if suit_of(card) != suit_of(worst) and odds.out & same_suit(card):
            cost -= worth_of_a_void / held(view, same_suit(card))
        if cost <= least:
            best, least = card, cost
        cards = rest(cards)
    return best


@kernel
def _weigh_stakes(view: View, odds: Odds, stakes: _Stakes) -> None:
    stakes.penalty_card = usual_card_cost(view)
    out = stakes.penalty_card * copies_out(odds, view.penalties)
    stakes.later_trick = THROWN * out / (view.tricks - view.tricks_done) - trick_score(view, view.tricks)
    if is_about_the_end(view):
        stakes.later_trick *= AT_THE_END


@kernel
def _burden(view: View, odds: Odds, stakes: _Stakes, hand: int, card: int) -> float:
    """What a card of this hand is likely to cost, by winning a trick later."""
    if is_about_the_end(view):
        return stakes.later_trick * (height(odds, card) if odds.out & same_suit(card) else LONE_AT_THE_END)
    under = min(odds.rivals, copies_out(odds, without(view.penalties & same_suit(card), above(card))))
    stake = stakes.later_trick + card_cost(view, card) + CAUGHT * under * stakes.penalty_card
    return exposure(odds, hand, card) * stake


@kernel
def _worst_card(view: View, odds: Odds, stakes: _Stakes) -> int:
    """Of the top card of each suit and the penalty cards, the one that it would most like to throw away."""
    cards = view.hand & view.penalties
    for suit in range(SUITS):
        if view.hand & whole_suit(suit):
            cards |= only(highest(view.hand & whole_suit(suit)))
    worst, most = lowest(cards), 0.0
    while cards:
        burden = _burden(view, odds, stakes, view.hand, lowest(cards))
        if burden > most:
            worst, most = lowest(cards), burden
        cards = rest(cards)
    return worst


@kernel
def _relief(view: View, odds: Odds, stakes: _Stakes, card: int) -> float:
    """The burden that goes with the card, less what the higher cards of its suit lose by having one guard fewer."""
    relief = _burden(view, odds, stakes, view.hand, card)
    if view.trick.n == 0:
        return SHEDDING_BY_A_LEAD * relief
    higher, left = view.hand & same_suit(card) & above(card), without(view.hand, without(only(card), view.pairs))
    while higher:
        guarded = lowest(higher)
        relief -= _burden(view, odds, stakes, left, guarded) - _burden(view, odds, stakes, view.hand, guarded)
        higher = rest(higher)
    return relief


@kernel
def _risk(view: View, odds: Odds, stakes: _Stakes, card: int, knobs: Knobs) -> float:
    """The chance that its side takes the trick, if the others duck when they can, times what the trick will hold."""
    top = card
    if view.trick.n and losing(view.trick, only(card), 0):
        if not partner_is_winning(view):
            return 0.0
        top = view.trick.best
    suit, wins = suit_of(top), 1.0
    points = float(view.trick_penalty + card_cost(view, card) - trick_score(view, view.tricks_done + 1))
    for step in range(1, still_to_play(view, view.trick) + 1):
        seat = seat_after(view, view.seat, step)
        wins *= 1 - must_beat(odds, seat, top)
        if odds.out & view.penalties:
            dropped = 1 - holds_none(odds, seat, suit, without(view.penalties, above(top)))
            thrown = is_void(odds, seat, suit) * _has_a_penalty(view, odds, seat, suit)
            points += stakes.penalty_card * (dropped + knobs.discard_fear / 100 * thrown)
    return wins * (points + (_cost_of_the_lead(view, odds, stakes, card, knobs) if top == card else 0.0))


@kernel
def _has_a_penalty(view: View, odds: Odds, seat: int, void: int) -> float:
    none = 1.0
    for suit in range(SUITS):
        if suit != void and view.penalties & whole_suit(suit):
            none *= holds_none(odds, seat, suit, view.penalties)
    return 1 - none


@kernel
def _cost_of_the_lead(view: View, odds: Odds, stakes: _Stakes, card: int, knobs: Knobs) -> float:
    """It depends on how low a card is left to lead. Where only two tricks cost, the lead matters just before them."""
    left, easiest = view.hand if has(view.pairs, card) else without(view.hand, only(card)), 1.0
    for suit in range(SUITS):
        if left & whole_suit(suit):
            easiest = min(easiest, height(odds, lowest(left & whole_suit(suit))))
    if is_about_the_end(view):
        return -trick_score(view, view.tricks_done + 2) * easiest
    return stakes.later_trick * (knobs.lead_cost / 100 + NO_EXIT * easiest * easiest)
