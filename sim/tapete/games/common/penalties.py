"""The penalty cards of the Hearts family: each heart, and the queen of spades."""

from tapete.engine.cards import FRENCH, same_suit
from tapete.engine.sets import count, has, only
from tapete.jit import kernel

HEARTS, QUEEN = same_suit(FRENCH.card("Ah")), FRENCH.card("Qs")
"""The set of hearts, and the card Qs."""
PENALTIES = HEARTS | only(QUEEN)
QUEEN_POINTS = 13


@kernel
def penalty_points(cards: int) -> int:
    """What a set costs: 1 a heart and 13 for Qs."""
    return count(cards & HEARTS) + (QUEEN_POINTS if has(cards, QUEEN) else 0)
