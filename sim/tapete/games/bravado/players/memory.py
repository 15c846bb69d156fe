"""Bravado: what a player knows of the card at some depth of a stack."""

from typing import Annotated

from tapete.engine.cards import JOKER, RANKS, card_of
from tapete.jit import Array, kernel, large_kernel, maker
from ..series import DIAMONDS, HEARTS
from ..stacks import card_at, mixed_with
from ..view import View

UNKNOWN = -1
_CLUBS, _SPADES = 0, 3
_MOST_CARDS = 108  # two packs and four jokers
_Cards = Annotated[Array[int], _MOST_CARDS]


class Chances:
    """The cards that one might be, each with a weight. Suits of one colour are not told apart."""

    n: int
    weight: int
    cards: _Cards
    weights: _Cards


new_chances = maker(Chances)


@kernel
def known_card(view: View, seat: int, depth: int) -> int:
    """Valid while all the cards above it are known too."""
    queue = view.remembered[seat]
    if view.dealt_left[seat] or depth >= queue.n or mixed_with(queue, depth) > 1:
        return UNKNOWN
    return card_at(queue, depth)


@kernel
def _allow(chances: Chances, card: int, weight: int) -> None:
    if weight:
        chances.cards[chances.n], chances.weights[chances.n] = card, weight
        chances.n, chances.weight = chances.n + 1, chances.weight + weight


@large_kernel
def size_up(view: View, seat: int, depth: int, remembering: bool, chances: Chances) -> None:
    """For the first card of a stack that may be unknown. Without memory, it is any card of the pack."""
    chances.n = chances.weight = 0
    queue = view.remembered[seat]
    if remembering and not view.dealt_left[seat] and depth < queue.n:
        for i in range(mixed_with(queue, depth)):
            _allow(chances, card_at(queue, depth + i), 1)
        return
    counted = remembering and view.dealt_left[seat] > 0
    for rank in range(RANKS):
        for suit, twin in ((_CLUBS, _SPADES), (DIAMONDS, HEARTS)):
            unflipped = view.unflipped[card_of(suit, rank)] + view.unflipped[card_of(twin, rank)]
            _allow(chances, card_of(suit, rank), unflipped if counted else 2 * view.rules.decks)
    _allow(chances, JOKER, view.unflipped[JOKER] if counted else view.rules.jokers)
