"""Hearts, for users' strategies and tips."""

from tapete.engine.usercode import Naming
from tapete.games.common.penalties import HEARTS, QUEEN, penalty_points
from tapete.games.hearts.reading import ducks, is_discarding, is_following, is_last, is_leading
from tapete.games.hearts.rules import CLUBS, DIAMONDS, SPADES, hearts_broken, unseen
from tapete.games.hearts.text import PACK

card, cards = Naming(PACK), Naming(PACK, several=True)

MOVES = "A move is a card, played or passed."
VIEW = {
    "hand": "The mover's set of cards.",
    "picks_left": "Moves until the pass is complete; 0 in play.",
    "given": "The set that the mover passed, or has chosen so far.",
    "received": "The set that it was passed.",
    "trick.n": "How many cards the trick has so far; 0 for its leader.",
    "trick.cards": "The set of them.",
    "trick.led": "Every card of the suit led; empty before the lead.",
    "trick.best": "The card that is winning it.",
    "trick.winner": "The seat that played that card.",
    "tricks_done": "How many tricks are over.",
    "gone": "The set of cards played, this trick's included.",
    "played[seat]": "The set that a seat has played.",
    "taken[seat]": "The set that it has won.",
    "lacks[seat]": "The set of cards that a seat has shown it cannot hold.",
}
HELPERS = {
    "CLUBS, DIAMONDS, SPADES": "Each suit's set.",
    "HEARTS, QUEEN": "The set of hearts, and the card Qs.",
    "penalty_points(cards)": "What a set costs: 1 a heart and 13 for Qs.",
    "is_leading(view), is_following(view), is_discarding(view)": "In play: it leads, has the suit led, or not.",
    "is_last(view)": "Its card ends the trick.",
    "ducks(view, cards)": "Those of a set that would lose the trick under way.",
    "hearts_broken(view)": "Hearts may be led.",
    "unseen(view)": "The set that the rivals hold between them.",
}
