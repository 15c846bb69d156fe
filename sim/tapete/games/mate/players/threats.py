"""Mate: what two hands can do to each other at once."""

from tapete.engine.cards import SUITS, ranks_in, whole_rank, whole_suit
from tapete.engine.sets import count, highest, lowest, rest, without
from tapete.jit import kernel
from ..holdings import kinds, value_of
from ..options import Rules
from ..rules import NO_CARD, answers
from ..view import Position


@kernel
def suits_held(hand: int) -> int:
    held = 0
    for suit in range(SUITS):
        held += 1 if hand & whole_suit(suit) else 0
    return held


@kernel
def ranks_held(hand: int) -> int:
    return count(ranks_in(kinds(hand)))


@kernel
def mating(hand: int, other: int) -> int:
    """The cards of a hand that the other could not answer."""
    covered = ranks_in(kinds(other)) * whole_rank(0)
    for suit in range(SUITS):
        covered |= whole_suit(suit) if other & whole_suit(suit) else 0
    return without(kinds(hand), covered)


@kernel
def best_mate(position: Position) -> int:
    """The leader's most valuable mating card, or NO_CARD."""
    cards, best = mating(position.hands[position.leader], position.hands[1 - position.leader]), NO_CARD
    while cards:
        if best == NO_CARD or value_of(lowest(cards)) > value_of(best):
            best = lowest(cards)
        cards = rest(cards)
    return best


@kernel
def keeping(rules: Rules, position: Position, seat: int) -> int:
    """The cards that a seat could lead without losing the lead."""
    cards, found = kinds(position.hands[seat]), 0
    while cards:
        if highest(answers(rules, position, lowest(cards), position.hands[1 - seat])) <= lowest(cards):
            found |= cards ^ rest(cards)
        cards = rest(cards)
    return found
