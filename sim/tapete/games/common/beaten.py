"""The chance that a card is beaten, for a player who counts the cards gone and the voids shown.

The unseen cards of a suit are taken to lie at random in the hidden places that may still hold it.
"""

from typing import Annotated

import numpy as np

from tapete.engine.cards import RANKS, SUITS, same_suit, suit_of, whole_suit
from tapete.engine.contract import PerSeat, Sheet
from tapete.engine.sets import above, count, without
from tapete.jit import Array, kernel, maker

_LARGEST_POOL, _LARGEST_HAND = 85, 18

# Being stuck with a card
_HOWEVER_GUARDED = 0.2  # the part of the danger that no guard removes
_DRAWN_BY_A_GUARD = 0.6  # lower cards that each rival spends while one guard is played
_LONE_SUIT = 0.07  # nobody else has the suit, so the card wins only if its owner must lead it


def _none_table() -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
    pool, hand, k = np.ogrid[: _LARGEST_POOL + 1, : _LARGEST_HAND + 1, : 2 * RANKS + 1]
    misses = np.maximum(pool - hand - k + 1, 0) / np.maximum(pool - k + 1, 1)
    return np.where(k == 0, 1, misses).cumprod(axis=2)


# The chance that a hand, dealt from a pool, has none of k given cards, as _NONE[pool, hand, k].
_NONE = _none_table()


class Odds:
    out: int  # the unseen cards
    out_twice: int  # with two packs, those of which both copies are unseen
    rivals: int
    sizes: PerSeat[int]
    lacks: PerSeat[int]
    pool: Annotated[Array[int], SUITS]  # how many hidden cards could be of each suit


new_odds = maker(Odds)


@kernel
def weigh_hands(odds: Odds, sheet: Sheet, sizes: Array[int], lacks: Array[int], undealt: int) -> None:
    """Complete odds whose unseen cards are set, for the seat to move."""
    odds.rivals = sheet.seats - 1
    for suit in range(SUITS):
        odds.pool[suit] = undealt
    for seat in range(sheet.seats):
        odds.sizes[seat], odds.lacks[seat] = sizes[seat], lacks[seat]
        for suit in range(SUITS):
            if seat != sheet.seat and without(odds.out & whole_suit(suit), lacks[seat]):
                odds.pool[suit] += sizes[seat]


@kernel
def copies_out(odds: Odds, cards: int) -> int:
    return count(cards & odds.out) + count(cards & odds.out_twice)


@kernel
def holds_none(odds: Odds, seat: int, suit: int, cards: int) -> float:
    """The chance that a rival has none of these cards in this suit."""
    possible = copies_out(odds, without(cards & whole_suit(suit), odds.lacks[seat]))
    return float(_NONE[odds.pool[suit], odds.sizes[seat], possible])


@kernel
def is_void(odds: Odds, seat: int, suit: int) -> float:
    return holds_none(odds, seat, suit, odds.out)


@kernel
def can_beat(odds: Odds, seat: int, card: int) -> float:
    """The chance that a rival has a higher card of its suit."""
    return 1 - holds_none(odds, seat, suit_of(card), above(card))


@kernel
def must_beat(odds: Odds, seat: int, card: int) -> float:
    """The chance that a rival has its suit, and only higher cards of it."""
    return holds_none(odds, seat, suit_of(card), ~above(card)) - is_void(odds, seat, suit_of(card))


@kernel
def height(odds: Odds, card: int) -> float:
    """The share of its suit's unseen cards that a card beats; 1 if there are none."""
    out = copies_out(odds, same_suit(card))
    return 1 - copies_out(odds, same_suit(card) & above(card)) / out if out else 1.0


@kernel
def exposure(odds: Odds, hand: int, card: int) -> float:
    """From 0 to 1, how likely a card that is kept is to win a trick that its owner would rather lose."""
    out = copies_out(odds, same_suit(card))
    if not out:
        return _LONE_SUIT
    lower = out - copies_out(odds, same_suit(card) & above(card))
    guards = count(without(hand & same_suit(card), above(card))) - 1
    undrawn = max(0.0, lower - _DRAWN_BY_A_GUARD * odds.rivals * guards)
    return (_HOWEVER_GUARDED * lower + (1 - _HOWEVER_GUARDED) * undrawn) / out
