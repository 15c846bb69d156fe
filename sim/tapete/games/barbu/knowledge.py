"""Barbu: what the play shows about the hands.

With two players a hand gains cards, so a void says nothing about those drawn since. Each card in the hand then has its
own set of cards that it cannot be, and an older card's set contains a newer one's.
"""

from tapete.engine.sets import has
from tapete.jit import kernel
from .view import TWO_HANDED, Public


@kernel
def note_lack(table: Public, seat: int, cards: int) -> None:
    table.lacks[seat] |= cards
    if table.seats == TWO_HANDED and cards:
        for i in range(table.sizes[seat]):
            table.barred[seat][i] |= cards


@kernel
def note_draw(table: Public, seat: int) -> None:
    if table.seats == TWO_HANDED:
        table.barred[seat][table.sizes[seat]] = table.lacks[seat] = 0
    table.sizes[seat] += 1


@kernel
def note_play(table: Public, seat: int, card: int) -> None:
    """Taking it to be the oldest card that it can be rules out no hand that is still possible."""
    table.sizes[seat] -= 1
    if table.seats == TWO_HANDED:
        barred, found = table.barred[seat], False
        for i in range(table.sizes[seat]):
            found = found or not has(barred[i], card)
            if found:
                barred[i] = barred[i + 1]
            table.lacks[seat] = barred[i]
