"""Barbu: the expert with trumps. It sets a card's chance of taking this trick against that of taking a later one."""

import numpy as np

from tapete.engine.cards import SUITS, rank_of, same_suit, suit_of
from tapete.engine.sets import above, below, has, lowest, only, rest
from tapete.games.common.beaten import Odds, can_beat, copies_out, height, is_void, new_odds
from tapete.games.common.ducking import still_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import losing
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..view import View
from .reading import count_cards, held, known_partner, partner_is_winning

# In tricks
SIDE_MASTER = 0.85
UNDER_EACH_HIGHER = 0.9  # what is left of a guarded card's worth for each higher card that is out
UNGUARDED = 0.3  # and of that, when it has too few guards to outlast them
RUFFED = 0.55  # the loss when the rivals will, on average, have run out of the suit by its turn
SHORTENING = 0.18  # for a void to ruff in
A_RANK = 0.002


@large_kernel
def to_play(view: View, cards: int, knobs: Knobs) -> int:
    odds = new_odds()
    count_cards(view, odds)
    best, most = lowest(cards), -np.inf
    while cards:
        card = lowest(cards)
        gain = _takes_the_trick(view, odds, card) - _worth(view, odds, card, knobs) + _plan(view, odds, card, knobs)
        if gain > most:
            best, most = card, gain
        cards = rest(cards)
    return best


@kernel
def _takes_the_trick(view: View, odds: Odds, card: int) -> float:
    """The chance that its side does, if the rivals win when they can."""
    top, partner, trump_suit = card, known_partner(view), suit_of(lowest(view.trumps))
    if view.trick.n and losing(view.trick, only(card), view.trumps):
        if not partner_is_winning(view):
            return 0.0
        top = view.trick.best
    led, stands = suit_of(lowest(view.trick.led) if view.trick.n else card), 1.0
    for step in range(1, still_to_play(view, view.trick) + 1):
        seat = seat_after(view, view.seat, step)
        if seat == partner:
            continue
        beaten = can_beat(odds, seat, top)
        if not has(view.trumps, top):
            beaten += is_void(odds, seat, led) * (1 - is_void(odds, seat, trump_suit))
        elif led != trump_suit:
            beaten *= is_void(odds, seat, led)
        stands *= 1 - beaten
    return stands


@kernel
def _worth(view: View, odds: Odds, card: int, knobs: Knobs) -> float:
    """The chance that a card, if kept, takes a later trick."""
    suit, worth = same_suit(card), A_RANK * rank_of(card)
    higher, guards = copies_out(odds, suit & above(card)), held(view, suit & below(card))
    if has(view.trumps, card):
        least = knobs.trump_worth / 100
        return worth + least + (1 - least) * height(odds, card) ** 3
    chance = SIDE_MASTER * UNDER_EACH_HIGHER**higher * (1.0 if guards >= higher else UNGUARDED)
    if odds.out & view.trumps:
        rounds = 1 + higher + held(view, suit & above(card))
        chance *= 1 - RUFFED * min(1.0, rounds * odds.rivals / max(1, copies_out(odds, suit)))
    return worth + chance


@kernel
def _plan(view: View, odds: Odds, card: int, knobs: Knobs) -> float:
    """With more trumps than the rivals average, draw theirs; with any, work towards a void."""
    mine, theirs = held(view, view.trumps), copies_out(odds, view.trumps)
    if not has(view.trumps, card):
        return SHORTENING / held(view, same_suit(card)) if mine else 0.0
    if view.trick.n or not theirs:
        return 0.0
    return knobs.draw_trumps / 100 if mine * odds.rivals > theirs + view.undealt // SUITS else 0.0
