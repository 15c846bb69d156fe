"""What a seat can tell about the other hands in a game of the Brisca family: as odds, and as imagined cards."""

import math
from typing import Annotated

import numpy as np

from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import count, lowest, rest, without
from tapete.games.common.brisca.cards import ALL_CARDS, CARDS
from tapete.games.common.brisca.tricks import Round
from tapete.games.common.hidden import some_of
from tapete.games.common.seats import seat_after
from tapete.jit import Array, kernel, large_kernel, maker

_LARGEST_HAND = 5
_TRIES_FOR_A_HAND = 8  # before the hands already imagined are given up too
_PARTNER_FIRST = (2, 1, 3)  # places after the mover: the hand with most clues is the hardest to fit
_CHOOSE = np.array([[float(math.comb(n, k)) for n in range(CARDS + 1)] for k in range(_LARGEST_HAND + 1)])


class Hand:
    """Another seat's hand: the `sure` cards, and `unknown` more from among `may`."""

    sure: int
    unknown: int
    may: int
    one_of: int  # unless this is empty, one of the unknown cards is in it
    another_of: int  # the same, for a set apart from that one


class Clues:
    unseen: int  # the cards in the other hands and face down in the stock
    hands: Annotated[Array[Hand], 4]


new_clues = maker(Clues)


@kernel
def start_clues(table: Round, clues: Clues, seen: int, known: Array[int], holding: Array[int]) -> None:
    """From the mover's seat. `known` and `holding` are the cards that it knows each to hold, and how many each has."""
    clues.unseen = loose = without(ALL_CARDS, seen)
    for seat in range(table.seats):
        loose = without(loose, known[seat])
    for seat in range(table.seats):
        hand = clues.hands[seat]
        hand.sure, hand.unknown, hand.may = known[seat], holding[seat] - count(known[seat]), loose


@kernel
def place(clues: Clues, seat: int, cards: int) -> None:
    """The seat holds all these cards."""
    hand = clues.hands[seat]
    hand.unknown -= count(without(cards, hand.sure))
    hand.sure |= cards
    for other in range(len(clues.hands)):
        rule_out(clues.hands[other], cards)


@kernel
def rule_out(hand: Hand, cards: int) -> None:
    hand.may = without(hand.may, cards)


@kernel
def possible(hand: Hand) -> int:
    return hand.sure | (hand.may if hand.unknown else 0)


@kernel
def hands_without(hand: Hand, cards: int) -> float:
    """How many of the hands that fit the clues have none of these cards."""
    if hand.sure & cards:
        return 0.0
    pool = without(hand.may, cards)
    ways = _ways(hand, pool)
    return ways - _ways(hand, without(pool, hand.another_of)) if hand.another_of else ways


@kernel
def _ways(hand: Hand, pool: int) -> float:
    ways = _CHOOSE[hand.unknown, count(pool)]
    return float(ways - _CHOOSE[hand.unknown, count(without(pool, hand.one_of))] if hand.one_of else ways)


@kernel
def chance_of_none(hand: Hand, cards: int) -> float:
    return hands_without(hand, cards) / hands_without(hand, 0)


@large_kernel
def imagine_cards(table: Round, clues: Clues, rng: Rng, hands: Array[int], stock: Array[int], bottom: int) -> None:
    """Fill the other hands, and the stock from place `bottom` up.

    Every layout that fits can come up: all as often when only the partner's hand has clues, and roughly so otherwise.
    """
    while not _try_hands(table, clues, rng, hands):
        pass
    left, n = clues.unseen, 0
    for steps in range(1, table.seats):
        left = without(left, hands[seat_after(table, table.seat, steps)])
    while left:
        stock[n] = lowest(left)
        left, n = rest(left), n + 1
    shuffle(stock, n, rng)
    for i in range(bottom):
        stock[n + i] = stock[i]


@kernel
def _try_hands(table: Round, clues: Clues, rng: Rng, hands: Array[int]) -> bool:
    left = clues.unseen
    for turn in range(table.seats - 1):
        seat = seat_after(table, table.seat, _PARTNER_FIRST[turn] if table.seats == 4 else 1)
        hand = clues.hands[seat]
        if count(left & hand.may) < hand.unknown:
            return False
        fits, drawn, tries = False, 0, 0
        while not fits and tries < _TRIES_FOR_A_HAND:
            drawn, tries = some_of(left & hand.may, hand.unknown, rng), tries + 1
            fits = _has_one(drawn, hand.one_of) and _has_one(drawn, hand.another_of)
        if not fits:
            return False
        hands[seat], left = hand.sure | drawn, without(left, drawn)
    return True


@kernel
def _has_one(cards: int, wanted: int) -> bool:
    return wanted == 0 or cards & wanted != 0
