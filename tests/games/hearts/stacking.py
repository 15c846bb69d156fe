"""Stacked decks for four-player Hearts, and ways to play through them."""

from tapete import Table
from tests.games.hearts.referee import FRENCH, points


def deck_for(hands):
    """A deck that deals each seat the cards in `hands[seat]`. Short hands are filled from the rest, clubs first."""
    named = [hands.get(seat, "").split() for seat in range(4)]
    rest = [card for card in FRENCH if not any(card in hand for hand in named)]
    for hand in named:
        while len(hand) < 13:
            hand.append(rest.pop(0))
    return [hand[turn] for turn in range(13) for hand in named]


def dealt(hands, **rules):
    """A table at the first lead of a deal with no pass."""
    return Table("hearts", rules={"passing": False, **rules}, deck=deck_for(hands))


def play(table, cards):
    for card in cards.split():
        table.play(card)


def cash(table, seat, cards):
    """`seat` plays these cards, one a trick, while the others hold their hearts for as long as they can."""
    for card in cards.split():
        for _ in range(4):
            if table.seat == seat:
                table.play(card)
            else:
                table.play(min(table.legal(), key=lambda other: (other.endswith("h"), points(other))))


def finish_deal(table):
    """Play the first legal move until the deal has been scored."""
    scored = len(table.deal_scores)
    while len(table.deal_scores) == scored:
        table.play(table.legal()[0])
