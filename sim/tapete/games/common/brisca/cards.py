"""The Spanish pack as Brisca and its relatives rank and count it."""

import numpy as np

from tapete.engine.cards import bottom_card, rank_of, whole_rank
from tapete.engine.packs import SPANISH, Pack
from tapete.engine.sets import count, prefer, without
from tapete.jit import kernel

PACK = Pack("24567JNK3A", SPANISH.suits)
ALL_CARDS = PACK.cards
CARDS, ALL_POINTS = 40, 120
SUIT_NAMES = ("oros", "copas", "espadas", "bastos")

TWOS, SEVENS, SOTAS, CABALLOS, KINGS, THREES, ACES = (whole_rank(PACK.ranks.index(rank)) for rank in "27JNK3A")
RICH = ACES | THREES  # outside the trump suit, the "briscas"
COURTS = KINGS | CABALLOS | SOTAS
BLANKS = without(ALL_CARDS, RICH | COURTS)
RICH_TRICK = 10  # points: a trick with an ace or a 3 in it has that many

_POINTS = np.array([0, 0, 0, 0, 0, 2, 3, 4, 10, 11])


@kernel
def points_of(card: int) -> int:
    """A card's points."""
    return int(_POINTS[rank_of(card)])


@kernel
def points_in(cards: int) -> int:
    """The card points in a set."""
    courts = 4 * count(cards & KINGS) + 3 * count(cards & CABALLOS) + 2 * count(cards & SOTAS)
    return 11 * count(cards & ACES) + 10 * count(cards & THREES) + courts


@kernel
def cheapest(cards: int, trumps: int) -> int:
    """The card that is missed least: a plain one, but a small trump rather than an ace or a 3."""
    return bottom_card(prefer(prefer(cards, ~RICH), ~trumps))
