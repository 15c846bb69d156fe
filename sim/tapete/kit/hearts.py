"""Hearts, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.common.penalties import HEARTS, QUEEN, penalty_points
from tapete.games.hearts.players.reading import ducks, is_discarding, is_following, is_last, is_leading
from tapete.games.hearts.rules import CLUBS, DIAMONDS, SPADES, hearts_broken
from tapete.games.hearts.text import PACK
from tapete.games.hearts.view import unseen
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card, played or passed."
VIEW = {
    "hand": "The mover's set of cards.",
    "picks_left": "Moves until the pass is complete; 0 in play.",
    "given": "The set that the mover passed, or has chosen so far.",
    "received": "The set that it was passed.",
    **_tricks.VIEW,
    "played[seat]": "The set that a seat has played.",
    "taken[seat]": "The set that it has won.",
    "lacks[seat]": _tricks.LACKS,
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
