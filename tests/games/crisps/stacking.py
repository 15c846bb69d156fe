"""Stacked decks for Crisps, and short hands reached by play."""

from collections import Counter

from tapete import Table

RANKS = "23456789TQ"


def spare(used):
    """The cards of the pack that are not in `used`, low to high."""
    return list((Counter(rank for rank in RANKS for _ in range(4)) - Counter(used)).elements())


def dealt(first, second, stock="", **rules):
    """A table whose seats hold `first` and `second`, with `stock` on top of the undealt cards, the upcard first.

    The places left open are filled with the spare cards, low to high.
    """
    piles = [first.split(), second.split(), [], stock.split()]
    rest = spare(card for pile in piles for card in pile)
    for pile, size in zip(piles, [12, 12, 4, 12], strict=True):
        while len(pile) < size:
            pile.append(rest.pop(0))
    hands = [card for pair in zip(piles[0], piles[1], strict=True) for card in pair]
    return Table("crisps", rules=rules, deck=hands + piles[2] + piles[3])


def play(table, *moves):
    for move in moves:
        table.play(move)


def opening(hand, **rules):
    """Seat 0 is to open round 2 holding exactly `hand`."""
    return _after_one_round(hand, "", rules)


def answering(lead, hand, **rules):
    """Seat 1 has opened round 2 with `lead`, and seat 0 is to answer holding exactly `hand`."""
    table = _after_one_round(hand, lead, rules)
    table.play(lead)
    return table


def _after_one_round(hand, lead, rules):
    """The seats shed spare cards as rising singles until the upcard completes `hand`. Seat 1 wins if it has a lead."""
    upcard, *kept = hand.split()
    turns = 12 - len(kept)
    singles = spare(hand.split() + lead.split())[: 2 * turns if lead else 2 * turns - 1]
    table = dealt(" ".join(kept + singles[::2]), " ".join(lead.split() + singles[1::2]), upcard, **rules)
    play(table, *singles, "pass", "take stock" if lead else "take upcard")
    assert sorted(table.hand(0)) == sorted(hand.split())
    return table
