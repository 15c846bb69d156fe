"""Stacked decks for Scopa, and positions late in a deal."""

from tapete import Table
from tapete.games.scopa.view import PACK

CARDS = PACK.names(PACK.cards)


def dealt(first_table, **rules):
    """A deal whose first table is these four cards."""
    spare, hands = [card for card in CARDS if card not in first_table.split()], 3 * rules.get("players", 2)
    return Table("scopa", rules=rules, deck=spare[:hands] + first_table.split() + spare[hands:])


def facing(hand, on_table, **rules):
    """Seat 0 is to make the first play. Only it and the table have cards that matter."""
    table = Table("scopa", rules=rules)
    state = table._match.state
    state.hands[0], state.table = PACK.set_of(hand), PACK.set_of(on_table)
    state.piles[:], state.sweeps[:] = 0, 0
    return table


def last_play(card, on_table, pile="", sweeps=(0, 0), last_taker=0, **rules):
    """Seat 1 is to make the 36th play. Side 0 has `pile`, and side 1 all the other cards."""
    table = Table("scopa", rules=rules)
    state = table._match.state
    state.seat, state.plays, state.stock_left, state.last_taker = 1, 35, 0, last_taker
    state.hands[:2], state.table, state.sweeps[:2] = [0, PACK.set_of(card)], PACK.set_of(on_table), sweeps
    state.piles[:2] = PACK.set_of(pile), PACK.cards - PACK.set_of(f"{card} {on_table} {pile}")
    return table
