"""Stacked decks for Brisca, and positions late in a deal."""

from tapete import Table
from tapete.games.common.brisca.cards import PACK

CARDS = PACK.names(PACK.cards)


def dealt(hands, up_card, stock="", **rules):
    """A deal with these hands, one a seat, and a stock that begins so. What is left out is filled in, bastos first."""
    named = [hand.split() for hand in hands]
    rest = [card for card in CARDS if card not in " ".join([*hands, up_card, stock]).split()]
    for hand in named:
        while len(hand) < 3:
            hand.append(rest.pop())
    deck = [hand[turn] for turn in range(3) for hand in named] + [up_card, *stock.split(), *reversed(rest)]
    return Table("brisca", rules={"players": len(hands), **rules}, deck=deck)


def late(hands, stock="", pile="", **rules):
    """Two players, with oros as trumps and seat 0 to lead. Seat 0 has taken `pile`, and seat 1 all other cards."""
    table = dealt(["", ""], "2o", **rules)
    state, left = table._match.state, [PACK.card(name) for name in reversed(stock.split())]
    state.hands[:2], state.stock[: len(left)], state.stock_left = list(map(PACK.set_of, hands)), left, len(left)
    state.up_card, state.gone = 1 << left[0] if left else 0, PACK.cards - PACK.set_of(" ".join([*hands, stock]))
    state.taken[:] = PACK.set_of(pile), state.gone - PACK.set_of(pile)
    state.tricks_done = int(state.gone).bit_count() // 2
    return table


def play(table, moves):
    for move in moves.split():
        table.play(move)
    return table


def holds(table, seat):
    return set(table.hand(seat))
