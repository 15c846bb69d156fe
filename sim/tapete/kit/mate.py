"""Mate, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.mate.holdings import kinds, value_of
from tapete.games.mate.rules import FOREPLACE, NO_CARD, PASS, answering
from tapete.games.mate.text import PACK

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card, `FOREPLACE` plus a card, or `PASS`."
VIEW = {
    "now.hands[seat]": "A seat's hand. Both are known.",
    "now.led": "The card to answer; `NO_CARD` for the leader.",
    "now.number": "Of the move, a lead and its answer, from 1.",
    "now.offers": "How many players are still to be asked to foreplace.",
}
HELPERS = {
    "FOREPLACE, PASS, NO_CARD": "Moves, and the lack of a card.",
    "kinds(view.now.hands[seat])": "The set of a hand's different cards.",
    "answering(card)": "Every card of its suit or its rank.",
    "value_of(card)": "What it counts in a mate.",
}
