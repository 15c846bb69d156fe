"""Stacked decks for Cinquecento, and ways to play through them."""

from tapete import Table
from tapete.games.common.brisca.cards import PACK, points_in

CARDS = [rank + suit for rank in "24567J3ANK" for suit in PACK.suits]


def dealt(hands, last_draws="", preset=None, **rules):
    """A deal with these hands and these last cards of the stock. Halves that are not named come as late as they can."""
    named = [hand.split() for hand in hands]
    rest = [card for card in CARDS if card not in " ".join([*hands, last_draws]).split()]
    for hand in named:
        while len(hand) < 5:
            hand.append(rest.pop(0))
    deck = [hand[turn] for turn in range(5) for hand in named] + rest + last_draws.split()
    return Table("cinquecento", rules=rules, deck=deck, preset=preset)


def play(table, moves):
    """Moves are separated by commas."""
    for move in moves.split(","):
        table.play(move)
    return table


def skip_to(table, trick):
    """Everybody passes, and plays its lowest card but a half, until that trick begins."""
    while table._match.state.tricks_done < trick - 1:
        legal = table.legal()
        table.play("pass" if "pass" in legal else min(set(legal) & set(CARDS), key=CARDS.index))
    return table


def scores(table):
    """Each side's so far in this deal."""
    state = table._match.state
    return [points_in(int(state.taken[side])) + state.declared_points[side] for side in (0, 1)]


def trumps(table):
    return PACK.text(int(table._match.state.trumps) & PACK.cards)[-1:]
