"""Mate: what two hands can do to each other at once."""

from tapete.engine.cards import RANKS, card_of, ranks_in, whole_rank, whole_suit
from tapete.engine.sets import count, lowest, rest, without
from tapete.jit import kernel
from ..holdings import kinds, value_of
from ..options import Rules
from ..rules import NO_CARD, privileged
from ..view import Position


@kernel
def _one_of_each_suit(cards: int) -> int:
    """Adding a whole suit carries over its top only if the suit has a card."""
    return (cards + whole_rank(0) * whole_suit(0)) >> RANKS & whole_rank(0)


@kernel
def _whole_suits(cards: int) -> int:
    return _one_of_each_suit(cards) * whole_suit(0)


@kernel
def _whole_ranks(cards: int) -> int:
    return ranks_in(cards) * whole_rank(0)


@kernel
def suits_held(hand: int) -> int:
    return count(_one_of_each_suit(kinds(hand)))


@kernel
def ranks_held(hand: int) -> int:
    return count(ranks_in(kinds(hand)))


@kernel
def mating(hand: int, other: int) -> int:
    """The cards of a hand that the other could not answer."""
    return without(kinds(hand), _whole_suits(kinds(other)) | _whole_ranks(kinds(other)))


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
    other = kinds(position.hands[1 - seat])
    under_in_suit = other >> 1 | other >> 2 | other >> 3 | other >> 4
    under_in_rank = other >> card_of(1, 0) | other >> card_of(2, 0) | other >> card_of(3, 0)
    if position.free_move:
        return without(kinds(position.hands[seat]), under_in_suit | under_in_rank)
    by_rank = ~_whole_suits(other) | (privileged(rules) & _whole_ranks(other))
    return without(kinds(position.hands[seat]), under_in_rank & by_rank | without(under_in_suit, by_rank))
