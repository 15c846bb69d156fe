"""Stocks and discard piles, in games where the order of many cards matters."""

from typing import Annotated

from tapete.engine.contract import MAX_CARDS, Deck
from tapete.engine.fields import Card, Count
from tapete.engine.rng import Rng, shuffle
from tapete.jit import Array, kernel


class Pile:
    n: Annotated[Count, "How many cards it has."]
    at: Annotated[Array[Card], MAX_CARDS]  # from the bottom


@kernel
def put(pile: Pile, card: int) -> None:
    pile.at[pile.n] = card
    pile.n += 1


@kernel
def top(pile: Pile) -> int:
    """The top card of a pile that has any."""
    return pile.at[pile.n - 1]


@kernel
def take(pile: Pile) -> int:
    pile.n -= 1
    return pile.at[pile.n]


@kernel
def stack_up(stock: Pile, deck: Deck) -> None:
    """The whole deck, so that `take` gives its cards in dealing order."""
    stock.n = deck.n
    for i in range(deck.n):
        stock.at[i] = deck.at[deck.n - 1 - i]


@kernel
def rebuild(stock: Pile, discards: Pile, chance: Rng) -> None:
    """Shuffle all the discards but the top one into an empty stock."""
    stock.n = discards.n - 1
    for i in range(stock.n):
        stock.at[i] = discards.at[i]
    shuffle(stock.at, stock.n, chance)
    discards.at[0], discards.n = top(discards), 1
