"""Brisca, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.brisca.rules import EXCHANGE, PASS
from tapete.games.brisca.text import PACK
from tapete.games.common.brisca.cards import cheapest, points_in, points_of
from tapete.games.common.tricks import beating
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card, `EXCHANGE` or `PASS`."
VIEW = {
    "hand": "The mover's set of cards.",
    "trumps": "Every card of the trump suit; empty for none.",
    "stock_left": "Cards in the stock.",
    "taken[side]": "The set of cards that a side has won. A seat's side is `seat % 2`.",
    "up_card": "The face-up card, as a set; empty once it is drawn.",
    "known[seat]": "The set of a seat's cards that the mover has seen.",
    **_tricks.VIEW,
}
HELPERS = {
    "EXCHANGE, PASS": "Moves.",
    "points_of(card), points_in(cards)": "Card points.",
    "cheapest(cards, view.trumps)": "The card of a set that is missed least.",
    "beating(view.trick, view.trumps)": _tricks.BEATING,
}
