"""Mate: its cards, and hands that may hold two of one.

A hand is a set of cards. When it has both of a pair of twins, the second is the unused bit 8 places up.
"""

from typing import Annotated

from tapete.engine.cards import rank_of
from tapete.engine.contract import Deck, add_each
from tapete.engine.fields import By, Count, Packed
from tapete.engine.packs import Pack
from tapete.engine.sets import has, members, only
from tapete.jit import kernel

PACK = Pack("7QKTA", "dhsc")  # in these orders, an answer wins exactly when its number is higher than the lead's
QUEEN, KING = PACK.ranks.index("Q"), PACK.ranks.index("K")
CARDS = PACK.cards
TWINS = PACK.set_of("Ad Th Ks 7c")

_VALUES = (7, 3, 4, 10, 11)
_SECOND = 8


@kernel
def value_of(card: int) -> int:
    """What a card counts in a mate."""
    return _VALUES[rank_of(card)]


@kernel
def kinds(hand: int) -> int:
    """The set of a hand's different cards."""
    return hand & CARDS


@kernel
def with_card(hand: int, card: int) -> int:
    return hand | only(card + _SECOND if has(hand, card) else card)


@kernel
def less_card(hand: int, card: int) -> int:
    return hand ^ only(card + _SECOND if has(hand, card + _SECOND) else card)


@kernel
def _copies(hand: int, card: int) -> int:
    return (1 if has(kinds(hand), card) else 0) + (1 if has(kinds(hand >> _SECOND), card) else 0)


Hand = Annotated[int, Packed(By("card", CARDS.bit_length()), Count, _copies)]


@kernel
def add_hand(cards: Deck, hand: int) -> None:
    add_each(cards, kinds(hand))
    add_each(cards, kinds(hand >> _SECOND))


def names(hand: int) -> list[str]:
    """Highest first."""
    return [PACK.name(card) for card in sorted(members(kinds(hand)) + members(kinds(hand >> _SECOND)), reverse=True)]
