"""Crisps, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.common.counts import held, low_rank, one, size, top_rank
from tapete.games.crisps.rules import PASS, TAKE_STOCK, TAKE_UPCARD, is_special
from tapete.games.crisps.text import PACK
from tapete.games.crisps.view import unseen

card = CardsByName(PACK)

MOVES = (
    "Suits play no part, so a card is its rank, and cards come in holdings: a count of each rank, which add and "
    "subtract as numbers. A move is a holding, `PASS`, `TAKE_UPCARD` or `TAKE_STOCK`; only holdings are over 0."
)
VIEW = {
    "hand": "The mover's holding.",
    "to_beat": "The last play; `PASS` when a round opens.",
    "choosing": "The mover won the round, and picks its card.",
    "upcard": "The face-up card; −1 if there is none.",
    "pile_left": "Cards in the stock, with the upcard.",
    "gone": "The holding of all that was played.",
    "sizes[seat]": "How many cards a seat holds.",
    "known[seat]": "The upcards that it took, less any of their rank that it has played since.",
}
HELPERS = {
    "PASS, TAKE_UPCARD, TAKE_STOCK": "Moves.",
    "one(card)": "The holding of one card.",
    "held(view.hand, card), size(view.hand)": "How many of one rank, and in all.",
    "low_rank(view.hand), top_rank(view.hand)": "Its lowest and highest card.",
    "is_special(view.to_beat)": "A play is a triple or a quad.",
    "unseen(view, view.seat, view.hand)": "The holding of the cards that the mover cannot place.",
}
