"""Bugami, for users' strategies and tips."""

from tapete.engine.usercode import Naming
from tapete.games.bugami.rules import BID, MISERE, bug_suit, bugs_in_trick, unseen
from tapete.games.bugami.text import PACK
from tapete.games.common.tricks import beating

card, cards = Naming(PACK), Naming(PACK, several=True)

MOVES = "A move is a card, or `BID` plus a suit or `MISERE`."
VIEW = {
    "hand": "The mover's set of cards.",
    "jokers": "How many it holds.",
    "bids_left": "Bids still to be made; 0 in play.",
    "trick.n": "How many cards the trick has so far; 0 for its leader.",
    "trick.cards": "The set of them.",
    "trick.led": "Every card of the suit led; empty before the lead.",
    "trick.best": "The card that is winning it.",
    "trick.winner": "The seat that played that card.",
    "tricks_done": "How many tricks are over.",
    "gone": "The set of cards played, this trick's included.",
    "lacks[seat]": "The set of cards that a seat has shown it cannot hold.",
    "tricks_won[seat]": "A seat's tricks.",
    "bugs[seat]": "The cards of its bug suit in them.",
}
HELPERS = {
    "BID, MISERE": "Parts of moves.",
    "bug_suit(view, seat)": "In play, every card of a seat's bug suit; empty for a misère.",
    "bugs_in_trick(view, seat)": "How many of its bugs the trick holds.",
    "beating(view.trick, 0)": "Every card that would take over a trick that has been led.",
    "unseen(view)": "The set in other hands or left over, but for the jokers.",
}
