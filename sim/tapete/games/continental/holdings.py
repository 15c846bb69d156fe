"""Continental: a holding from several packs, as layers of card sets, and what its cards score."""

from typing import Annotated

from tapete.engine.cards import JOKER, RANKS, whole_rank
from tapete.engine.fields import CardSet, Count
from tapete.engine.packs import FRENCH
from tapete.engine.sets import count, has, only
from tapete.jit import copier, kernel, maker
from .options import Rules

PACK = FRENCH
NATURALS = PACK.cards
ACE = RANKS - 1
ACES = whole_rank(ACE)
TENS = sum(whole_rank(PACK.ranks.index(rank)) for rank in "89TJQK")  # the cards that count 10
FIVES = NATURALS - ACES - TENS
ACE_POINTS, JOKER_POINTS = 20, 50


class Holding:
    """The natural cards held at least once, at least twice, and so on."""

    once: Annotated[CardSet, "The natural cards of which it has at least one."]
    twice: Annotated[CardSet, "At least two."]
    thrice: CardSet
    four_times: CardSet
    jokers: Annotated[Count, "How many it has."]


new_holding, copy_holding = maker(Holding), copier(Holding)


@kernel
def fill(held: Holding, packs: int, jokers: int) -> None:
    """Make it this many whole packs and this many jokers."""
    held.once = held.twice = held.thrice = held.four_times = 0
    held.jokers = jokers
    for _ in range(packs):
        gain_each(held, NATURALS)


@kernel
def gain_each(held: Holding, naturals: int) -> None:
    held.four_times |= held.thrice & naturals
    held.thrice |= held.twice & naturals
    held.twice |= held.once & naturals
    held.once |= naturals


@kernel
def lose_each(held: Holding, naturals: int) -> None:
    """One copy of each of these that it has."""
    held.once = held.once & ~naturals | held.twice
    held.twice = held.twice & ~naturals | held.thrice
    held.thrice = held.thrice & ~naturals | held.four_times
    held.four_times &= ~naturals


@kernel
def lose_every(held: Holding, naturals: int) -> None:
    """All copies of these."""
    held.once &= ~naturals
    held.twice &= ~naturals
    held.thrice &= ~naturals
    held.four_times &= ~naturals


@kernel
def gain(held: Holding, card: int) -> None:
    if card == JOKER:
        held.jokers += 1
    else:
        gain_each(held, only(card))


@kernel
def lose(held: Holding, card: int) -> None:
    if card == JOKER:
        held.jokers -= 1
    else:
        lose_each(held, only(card))


@kernel
def subtract(held: Holding, other: Holding) -> None:
    """Leaves none of a card where the other has more."""
    for layer in (other.once, other.twice, other.thrice, other.four_times):
        lose_each(held, layer)
    held.jokers = max(0, held.jokers - other.jokers)


@kernel
def intersect(held: Holding, other: Holding) -> None:
    held.once &= other.once
    held.twice &= other.twice
    held.thrice &= other.thrice
    held.four_times &= other.four_times
    held.jokers = min(held.jokers, other.jokers)


@kernel
def kinds(held: Holding) -> int:
    """The set of its different cards, the joker included."""
    return held.once | (only(JOKER) if held.jokers else 0)


@kernel
def among(held: Holding, naturals: int) -> int:
    """How many of its cards are in this set."""
    return (
        count(held.once & naturals)
        + count(held.twice & naturals)
        + count(held.thrice & naturals)
        + count(held.four_times & naturals)
    )


@kernel
def size(held: Holding) -> int:
    """How many cards."""
    return among(held, NATURALS) + held.jokers


@kernel
def points_of(card: int) -> int:
    """What a card usually costs."""
    if card == JOKER:
        return JOKER_POINTS
    return 5 if has(FIVES, card) else 10 if has(TENS, card) else ACE_POINTS


@kernel
def points(held: Holding) -> int:
    """What the cards usually cost."""
    return 5 * among(held, FIVES) + 10 * among(held, TENS) + ACE_POINTS * among(held, ACES) + JOKER_POINTS * held.jokers


@kernel
def cost_of(rules: Rules, held: Holding) -> int:
    """What the cards cost under these rules."""
    aces, jokers = among(held, ACES), held.jokers
    return points(held) + (rules.ace_points - ACE_POINTS) * aces + (rules.joker_points - JOKER_POINTS) * jokers


def names(held: Holding) -> list[str]:
    """For Python, not kernels: by suit and rank, with the jokers last."""
    layers = (held.once, held.twice, held.thrice, held.four_times)
    cards = [name for layer in layers for name in PACK.names(layer)]
    return sorted(cards, key=PACK.card) + ["X"] * int(held.jokers)
