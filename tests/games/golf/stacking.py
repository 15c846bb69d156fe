"""Stacked decks for Golf."""

from collections import Counter

from tapete import Table


def dealt(*grids, pile="", stock="", flips=None, **rules):
    """A table with these grids, a seat each, and `stock` on top of the rest. Every seat has made its opening flips.

    `flips` has the slots of each seat; by default, its top row from the left.
    """
    rules = {"players": len(grids), "holes": 1} | rules
    hands = [grid.replace("/", "").split() for grid in grids]
    named = [card for cards in zip(*hands, strict=True) for card in cards]
    spare = list(
        (Counter(sorted(Table("golf", rules).deck)) - Counter(named + pile.split() + stock.split())).elements()
    )
    table = Table("golf", rules, deck=named + (pile.split() or [spare.pop()]) + stock.split() + spare)
    for slot in [slot for slots in flips or () for slot in slots]:
        table.play(f"flip {slot}")
    while table.legal()[0].startswith("flip"):
        table.play(table.legal()[0])
    return table


def play(table, moves):
    for move in moves.split(","):
        table.play(move)


def turn_up(table, turns):
    """That many turns, in each of which the mover tosses its draw and turns up its first face-down card."""
    for _ in range(turns):
        table.play("draw")
        table.play(next(move for move in table.legal() if move.startswith("toss")))
