"""Hearts Duel, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.common.penalties import HEARTS, QUEEN
from tapete.games.common.tricks import beating
from tapete.games.hearts_duel.text import PACK
from tapete.games.hearts_duel.view import CLUBS, DIAMONDS, SPADES, unseen
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card."
VIEW = {
    "hand": "The mover's set of cards.",
    **_tricks.VIEW,
    "taken[seat]": "The set that a seat has won.",
    "lacks[seat]": _tricks.LACKS,
}
HELPERS = {
    "CLUBS, DIAMONDS, HEARTS, SPADES, QUEEN": "Each suit's set, and the card Qs.",
    "beating(view.trick, HEARTS)": _tricks.BEATING,
    "unseen(view, view.hand)": "The set of the rival's cards and the dead ones.",
}
