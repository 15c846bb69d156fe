"""Bugami, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.bugami.rules import bug_suit, bugs_in_trick
from tapete.games.bugami.text import PACK
from tapete.games.bugami.view import BID, MISERE, unseen
from tapete.games.common.tricks import beating
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card, or `BID` plus a suit or `MISERE`."
VIEW = {
    "hand": "The mover's set of cards.",
    "jokers": "How many it holds.",
    "bids_left": "Bids still to be made; 0 in play.",
    **_tricks.VIEW,
    "lacks[seat]": _tricks.LACKS,
    "tricks_won[seat]": "A seat's tricks.",
    "bugs[seat]": "The cards of its bug suit in them.",
}
HELPERS = {
    "BID, MISERE": "Parts of moves.",
    "bug_suit(view, seat)": "In play, every card of a seat's bug suit; empty for a misère.",
    "bugs_in_trick(view, seat)": "How many of its bugs the trick holds.",
    "beating(view.trick, 0)": _tricks.BEATING,
    "unseen(view)": "The set in other hands or left over, but for the jokers.",
}
