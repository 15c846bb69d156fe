"""Bravado: the cards that a seat has picked up, as they lie and as everybody remembers them."""

from typing import Annotated

from tapete.engine.fields import By, Card, Count, Packed, Slot
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import below
from tapete.jit import Array, kernel

_ROOM = 128  # a power of 2, above the 108 cards of the largest game
_CARD_BITS = 8


@kernel
def _card_in(entry: int, _: int) -> int:
    return entry & below(_CARD_BITS)


class Queue:
    """Picked-up series, the oldest on top.

    In a remembered queue, an entry also says how many cards from there on are in an unknown order among themselves.
    """

    start: Slot
    n: Count
    at: Annotated[Array[Annotated[int, Packed(By("entry", 1), Card, _card_in)]], _ROOM]


@kernel
def _slot(queue: Queue, depth: int) -> int:
    return (queue.start + depth) % _ROOM


@kernel
def card_at(queue: Queue, depth: int) -> int:
    return _card_in(queue.at[_slot(queue, depth)], 0)


@kernel
def mixed_with(queue: Queue, depth: int) -> int:
    """How many cards, from this one down, were shuffled together: 1 where the order is known."""
    return queue.at[_slot(queue, depth)] >> _CARD_BITS


@kernel
def _write(queue: Queue, depth: int, card: int, mixed: int) -> None:
    queue.at[_slot(queue, depth)] = mixed << _CARD_BITS | card


@kernel
def append(queue: Queue, card: int, mixed: int) -> None:
    _write(queue, queue.n, card, mixed)
    queue.n += 1


@kernel
def remove(queue: Queue, card: int) -> None:
    """The card has come off the top, so it was among those that might have been there."""
    depth = 0
    while card_at(queue, depth) != card:
        depth += 1
    _write(queue, depth, card_at(queue, 0), mixed_with(queue, depth))
    queue.at[queue.start] = 0
    queue.start, queue.n = _slot(queue, 1), queue.n - 1


@kernel
def imagine_order(remembered: Queue, rng: Rng, cards: Array[int], real: Queue) -> None:
    """`cards` is working space."""
    real.start = real.n = 0
    while real.n < remembered.n:
        mixed = mixed_with(remembered, real.n)
        for i in range(mixed):
            cards[i] = card_at(remembered, real.n + i)
        shuffle(cards, mixed, rng)
        for i in range(mixed):
            append(real, cards[i], 1)
