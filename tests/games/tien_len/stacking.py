"""Stacked decks for Tien Len, and positions with short hands."""

from tapete import Table
from tapete.games.tien_len.view import PACK

CARDS = [rank + suit for rank in PACK.ranks for suit in PACK.suits]


def dealt(*hands, **rules):
    """A deal in which the seats hold these cards. The spare ones fill the hands in turn, low to high."""
    hands = [hand.split() for hand in (*hands, "", "", "")[: rules.get("players", 4)]]
    spare = [card for card in CARDS if not any(card in hand for hand in hands)]
    while short := [hand for hand in hands if len(hand) < 13]:
        for hand in short:
            hand.append(spare.pop(0))
    return Table("tien-len", rules=rules, deck=[card for cards in zip(*hands, strict=True) for card in cards] + spare)


def holding(*hands, first_lead=False, **rules):
    """Seat 0 is to lead, and the seats hold exactly these cards."""
    table = Table("tien-len", rules={"players": len(hands), **rules})
    state = table._match.state
    state.seat, state.opening = 0, PACK.set_of("3s") if first_lead else 0
    spare = [card for card in CARDS if card not in " ".join(hands).split()]
    for seat, hand in enumerate(hands):
        played = [spare.pop(0) for _ in range(13 - len(hand.split()))]
        state.hands[seat], state.played[seat] = PACK.set_of(hand), PACK.set_of(" ".join(played))
    state.gone, state.undealt = sum(state.played), PACK.set_of(" ".join(spare))
    return table


def play(table, *moves):
    for move in moves:
        table.play(move)
    return table


def answering(lead, hand, rival_keeps=4, **rules):
    """Seat 1 is to answer the lead of its only rival."""
    spare = [card for card in CARDS if card not in f"{lead} {hand}".split()]
    return play(holding(" ".join([lead, *spare[::7][:rival_keeps]]), hand, **rules), lead)
