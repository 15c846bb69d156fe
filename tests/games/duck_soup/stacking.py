"""Stacked decks for Duck Soup, and ways to reach a late trick."""

import random

from tapete import Table
from tests.games.duck_soup.referee import FRENCH


def dealt(first, second, stock="", **rules):
    """A table at which the seats hold these cards, and the stock begins with those. Other cards fill them up."""
    named = [first.split(), second.split(), stock.split()]
    rest = [card for card in FRENCH if not any(card in cards for cards in named)]
    for cards, size in zip(named, (13, 13, 26), strict=True):
        cards += [rest.pop() for _ in range(size - len(cards))]
    hands = [card for pair in zip(named[0], named[1], strict=True) for card in pair]
    return Table("duck-soup", rules, deck=hands + named[2])


def play(table, moves):
    for move in moves.split():
        table.play(move)
    return table


def after(tricks, first, second, **rules):
    """Seat 0 has won that many plain tricks, and both seats still hold the cards named."""
    kept, rng = first.split() + second.split(), random.Random(0)
    for match in range(1000):
        table = Table("duck-soup", rules, deck=_deck_with(first.split(), second.split(), match))
        if all(_plain_trick(table, kept, rng) for _ in range(tricks)):
            return table
    raise AssertionError("no deck allows it")


def _deck_with(first, second, match):
    deck = [card for card in Table("duck-soup", match=match).deck if card not in first + second]
    for place, card in sorted(
        [(2 * i, c) for i, c in enumerate(first)] + [(2 * i + 1, c) for i, c in enumerate(second)]
    ):
        deck.insert(place, card)
    return deck


def _plain_trick(table, kept, rng):
    """Two cards that share neither rank nor suit, if the hands have them."""
    leads, answers = ([card for card in table.hand(seat) if card not in kept] for seat in (0, 1))
    tricks = [f"{lead} {answer}" for lead in leads for answer in answers if not set(lead) & set(answer)]
    return bool(tricks and play(table, rng.choice(tricks)))
