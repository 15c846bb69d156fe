"""Hearts Duel, for users' strategies and tips."""

from tapete.engine.usercode import Naming
from tapete.games.common.penalties import HEARTS, QUEEN
from tapete.games.common.tricks import beating
from tapete.games.hearts_duel.rules import CLUBS, DIAMONDS, SPADES, unseen
from tapete.games.hearts_duel.text import PACK

card, cards = Naming(PACK), Naming(PACK, several=True)

MOVES = "A move is a card."
VIEW = {
    "hand": "The mover's set of cards.",
    "trick.n": "How many cards the trick has so far; 0 for its leader.",
    "trick.cards": "The set of them.",
    "trick.led": "Every card of the suit led; empty before the lead.",
    "trick.best": "The card that is winning it.",
    "trick.winner": "The seat that played that card.",
    "tricks_done": "How many tricks are over.",
    "gone": "The set of cards played, this trick's included.",
    "taken[seat]": "The set that a seat has won.",
    "lacks[seat]": "The set of cards that a seat has shown it cannot hold.",
}
HELPERS = {
    "CLUBS, DIAMONDS, HEARTS, SPADES, QUEEN": "Each suit's set, and the card Qs.",
    "beating(view.trick, HEARTS)": "Every card that would take over a trick that has been led.",
    "unseen(view, view.hand)": "The set of the rival's cards and the dead ones.",
}
