"""Stacked decks for Mate, and late positions built directly."""

import functools

from tapete import Table
from tapete.games.mate.holdings import PACK, with_card

DEAL_D = ("Ac Qs 7s Ah Kh Qh Ad Kd Qd 7d", "Tc Kc Qc 7c As Ts Ks Th 7h Td")


def deck_for(hands):
    return [card for pair in zip(*(hand.split() for hand in hands), strict=True) for card in pair]


def dealt(hands=DEAL_D, **rules):
    return Table("mate", rules, deck=deck_for(hands))


def late(first, second, move=5, leader=0, foreplaced=(), **rules):
    """Before the lead of this move, with these cards left."""
    table = Table("mate", rules)
    state = table._match.state
    now = state.now
    now.hands[:] = [functools.reduce(with_card, map(PACK.card, hand.split()), 0) for hand in (first, second)]
    now.offers, now.number, now.foreplaced = 0, move, sum(1 << seat for seat in foreplaced)
    state.seat = now.turn = now.leader = leader
    return table


def play(table, moves):
    for move in moves.split(","):
        table.play(move)
    return table
