"""Stacked decks for Hearts Duel."""

from tapete import Table
from tests.games.hearts_duel.referee import PACK


def dealt(first, dead, **rules):
    """A table at which seat 0 holds the 13 cards of `first`, and seat 1 all the others that are not dead."""
    first, dead = first.split(), dead.split()
    second = [card for card in PACK if card not in first + dead]
    live = [card for pair in zip(first, second, strict=True) for card in pair]
    return Table("hearts-duel", rules, deck=[dead[0], *live, dead[1]])


def play(table, cards):
    for card in cards.split():
        table.play(card)
    return table
