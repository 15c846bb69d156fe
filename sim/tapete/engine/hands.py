"""Hands as dealt: giving a seat the cards that a user asks for, and noting them for the log."""

from typing import Annotated, Any, NamedTuple

from tapete.engine.contract import MAX_CARDS, Deck, Sheet
from tapete.engine.rng import draw
from tapete.engine.sets import only
from tapete.jit import Array, kernel, large_kernel
from tapete.jit.pointers import call

MOST_SHUFFLES = 1000  # where what a deal does depends on the cards, as with a redeal
PLANES = 8

Counted = Annotated[Array[int], PLANES]
"""Cards with their copies: the set at place i has those whose number of copies has bit i."""


class Placed(NamedTuple):
    seat: int
    card: int
    place: int  # in the deck, from which that seat is dealt


class Wanted:
    n: int
    seat: Annotated[Array[int], MAX_CARDS]
    card: Annotated[Array[int], MAX_CARDS]
    place: Annotated[Array[int], MAX_CARDS]


def write_wanted(hands: tuple[Placed, ...], wanted: Wanted) -> None:
    wanted.n = len(hands)
    for i, each in enumerate(hands):
        wanted.seat[i], wanted.card[i], wanted.place[i] = each


@kernel
def _is_free(wanted: Wanted, done: int, place: int) -> bool:
    taken = False
    for i in range(done):
        taken |= wanted.place[i] == place
    return not taken


@large_kernel
def stack(wanted: Wanted, deck: Deck) -> None:
    """Swap each card into its place. Of several copies a random one goes, which leaves the rest evenly shuffled."""
    for i in range(wanted.n):
        found = copies = 0
        for place in range(deck.n):
            if deck.at[place] == wanted.card[i] and _is_free(wanted, i, place):
                copies += 1
                found = found if draw(deck.chance, copies) else place
        deck.at[found], deck.at[wanted.place[i]] = deck.at[wanted.place[i]], deck.at[found]


@kernel
def read_hand(list_hand: int, state: Any, seat: int, held: Deck) -> None:
    held.n = 0
    call(list_hand, state, seat + 0, held)


@large_kernel
def were_dealt(wanted: Wanted, list_hand: int, state: Sheet, held: Deck) -> bool:
    seat = -1
    for i in range(wanted.n):
        if wanted.seat[i] != seat:
            seat = wanted.seat[i]
            read_hand(list_hand, state, seat, held)
        place = 0
        while place < held.n and held.at[place] != wanted.card[i]:
            place += 1
        if place == held.n:
            return False
        held.at[place] = -1
    return True


@kernel
def count_into(counted: Array[int], held: Deck) -> None:
    for i in range(held.n):
        carry, plane = only(held.at[i]), 0
        while carry:
            counted[plane] ^= carry
            carry, plane = carry & ~counted[plane], plane + 1
