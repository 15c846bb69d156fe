"""Stacked decks for Bugami, and ways to play through them."""

from tapete import Table
from tests.games.bugami.referee import FRENCH


def dealt(hands, bids="", leftover="", **rules):
    """The first deal, after these bids. Short hands are filled from the rest of the pack, clubs first."""
    players, rest = rules.get("players", 4), FRENCH + ["X"] * rules.get("jokers", 0)
    named, each = [hands.get(seat, "").split() for seat in range(players)], len(rest) // players
    for card in [card for hand in named for card in hand] + leftover.split():
        rest.remove(card)
    for hand in named:
        hand += [rest.pop(0) for _ in range(each - len(hand))]
    table = Table(
        "bugami", rules, deck=[hand[turn] for turn in range(each) for hand in named] + rest + leftover.split()
    )
    for bid in bids.split():
        table.play(f"bid {bid}")
    return table


def play(table, cards):
    for card in cards.split():
        table.play(card)
    return table


def suit(letter):
    return " ".join(card for card in FRENCH if card.endswith(letter))
