"""Cinquecento: a marianna is the rey and caballo of one suit, and each of them is a half."""

from tapete.engine.cards import whole_suit
from tapete.games.common.brisca.cards import CABALLOS, KINGS
from tapete.jit import kernel

HALVES = KINGS | CABALLOS


@kernel
def pair_of(suit: int) -> int:
    return HALVES & whole_suit(suit)


@kernel
def mates(cards: int) -> int:
    """The other half of each half among these cards. A rey is the card above its caballo."""
    return (cards & KINGS) >> 1 | (cards & CABALLOS) << 1


@kernel
def whole(cards: int) -> int:
    """The halves whose mates are there too."""
    return cards & mates(cards)


@kernel
def lone(cards: int) -> int:
    return cards & HALVES & ~mates(cards)
