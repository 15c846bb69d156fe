"""Cinquecento, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.cinquecento.rules import ANSWERING, ASK, DECLARE, NO, PASS, PLAYING, POLLED, YES, declarable
from tapete.games.cinquecento.text import PACK
from tapete.games.common.brisca.cards import cheapest, points_in, points_of
from tapete.games.common.tricks import beating
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card; `DECLARE` or `ASK` plus a suit; or `PASS`, `YES` or `NO`."
VIEW = {
    "hand": "The mover's set of cards.",
    "trumps": "Every card of the trump suit; empty for none.",
    "stock_left": "Cards in the stock.",
    "taken[side]": "The set of cards that a side has won. A seat's side is `seat % 2`.",
    "task": "Whether the mover is to play, may declare, or answers its partner.",
    "declared": "The set of the cards of the mariannas that have scored.",
    **_tricks.VIEW,
}
HELPERS = {
    "DECLARE, ASK, PASS, YES, NO": "Moves.",
    "PLAYING, POLLED, ANSWERING": "Tasks.",
    "declarable(view, view.hand)": "The set of the cards of its mariannas that have not scored.",
    "points_of(card), points_in(cards)": "Card points.",
    "cheapest(cards, view.trumps)": "The card of a set that is missed least.",
    "beating(view.trick, view.trumps)": _tricks.BEATING,
}
