"""The penalty cards of the Hearts family: each heart, and the queen of spades."""

from typing import Any

from tapete.engine.cards import same_suit
from tapete.engine.packs import FRENCH
from tapete.engine.sets import count, either, has, only
from tapete.jit import kernel

HEARTS, QUEEN = same_suit(FRENCH.card("Ah")), FRENCH.card("Qs")
"""The set of hearts, and the card Qs."""
PENALTIES = HEARTS | only(QUEEN)
QUEEN_POINTS = 13


@kernel
def penalty_points(cards: int) -> int:
    """What a set usually costs: 1 a heart and 13 for Qs."""
    return count(cards & HEARTS) + (QUEEN_POINTS if has(cards, QUEEN) else 0)


@kernel
def cost_of(table: Any, cards: int) -> int:
    """What a set costs under this table's `heart_points` and `queen_points`."""
    queen = either(has(cards, QUEEN), table.rules.queen_points, 0)
    return count(cards & HEARTS) * int(table.rules.heart_points) + queen
