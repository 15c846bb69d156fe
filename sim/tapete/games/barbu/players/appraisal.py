"""Barbu: how much better than average a hand is for each contract, in points at a table of four."""

import math

import numpy as np

from tapete.engine.cards import RANKS, SUITS, card_of, rank_of, whole_suit
from tapete.engine.sets import count, has, lowest, members, rest
from tapete.jit import kernel, large_kernel
from .. import contracts
from ..contracts import ACE_OF_HEARTS, ACES, BARBU, HEARTS, JACKS, KINGS, QUEENS, TRUMPS
from ..view import ALL_CARDS, Public

EXTRA_TRUMP = 4.0  # for each card by which the longest suit is longer than usual
LONGEST_SUIT_SPREAD = 0.45  # the longest suit of n cards averages n / 4 and this many times the root of n
_MIDDLE = RANKS // 2


def _card_worths(card: int) -> dict[int, float]:
    """Points in each contract: so many for each step in rank, and more for the cards that decide it."""
    rank, is_heart = rank_of(card), has(HEARTS, card)
    late = -0.3 * rank
    return {
        contracts.NO_TRICKS: -0.26 * rank,
        contracts.NO_HEARTS: -0.55 * (rank - _MIDDLE) if is_heart else -0.25 * (rank - _MIDDLE),
        contracts.NO_QUEENS: -0.1 * rank - (1.2 if has(QUEENS | KINGS | ACES, card) else 0),
        contracts.NO_KING: -0.15 * rank - (2.5 if card in (BARBU, ACE_OF_HEARTS) else 0),
        contracts.LAST_TWO: late,
        contracts.TRUMPS: 0.2 * rank + (2.5 if has(ACES, card) else 1 if has(KINGS, card) else 0),
        contracts.DOMINO: -1.2 * abs(rank - _MIDDLE),
        contracts.NO_MEN: -0.9 * rank - (4 if has(JACKS | KINGS | ACES, card) else 0),
        contracts.SEVENTH_LAST: late,
    }


def _worth_table() -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
    table, cards = np.zeros((card_of(SUITS, 0), len(contracts.NAMES))), members(ALL_CARDS)
    for card in cards:
        for contract, worth in _card_worths(card).items():
            table[card, contract] = worth
    return table


# What holding a card adds to a contract's score, as _WORTH[card, contract].
_WORTH = _worth_table()


@kernel
def _worth(cards: int, contract: int) -> float:
    total = 0.0
    while cards:
        total += _WORTH[lowest(cards), contract]
        cards = rest(cards)
    return total


@large_kernel
def edge(table: Public, hand: int, pairs: int, contract: int) -> float:
    size = count(hand) + count(pairs)
    average = _worth(table.in_play, contract) / count(table.in_play)
    points = _worth(hand, contract) + _worth(pairs, contract) - size * average
    if contract == TRUMPS:
        longest = 0
        for suit in range(SUITS):
            longest = max(longest, count(hand & whole_suit(suit)) + count(pairs & whole_suit(suit)))
        points += EXTRA_TRUMP * (longest - size / SUITS - LONGEST_SUIT_SPREAD * math.sqrt(size))
    return points
