"""Bravado: what a flipped card does to the total."""

from tapete.engine.cards import JOKER, rank_of, suit_of
from tapete.engine.packs import Pack
from tapete.jit import kernel
from .options import Rules

PACK = Pack("A23456789TJQK", "cdhs")
JACK, QUEEN, KING = (rank_of(PACK.card(f"{rank}c")) for rank in "JQK")
DIAMONDS, HEARTS = (suit_of(PACK.card(f"A{suit}")) for suit in "dh")
GOAL, KINGS_TOTAL = 21, 20
FIRST_RISKY_TOTAL = 12  # no card adds more than 10
NOTHING = PACK.card("Qc")  # what a jack copies at the start of a series


@kernel
def is_red(card: int) -> bool:
    """A diamond or a heart."""
    return suit_of(card) in (DIAMONDS, HEARTS)


@kernel
def can_bust(card: int) -> bool:
    """A black 2 to 10."""
    return not is_red(card) and 0 < rank_of(card) < JACK


@kernel
def acts_as(rules: Rules, card: int, before: int) -> int:
    """The card whose effect it has. `before` is what the card before it acted as."""
    if rank_of(card) != JACK:
        return card
    return card - JACK + rank_of(before) if rules.jack_own_colour else before


@kernel
def total_after(total: int, acting: int) -> int:
    rank = rank_of(acting)
    if rank == JOKER:
        return 0
    if rank >= QUEEN:
        return KINGS_TOTAL if rank == KING else total
    value = rank + 1
    return total - value if is_red(acting) and total + value > GOAL else total + value
