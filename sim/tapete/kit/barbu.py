"""Barbu, for users' strategies and tips."""

from tapete.engine.usercode import Naming
from tapete.games.barbu.contracts import (
    DOMINO,
    LAST_TWO,
    NO_HEARTS,
    NO_KING,
    NO_MEN,
    NO_QUEENS,
    NO_TRICKS,
    SEVENTH_LAST,
    TRUMPS,
)
from tapete.games.barbu.position import CALL, CALLING, CHOOSE, CHOOSING, NAME_TRUMPS, NAMING, PASS, PLAYING, unseen
from tapete.games.barbu.text import PACK
from tapete.games.common.tricks import beating

card, cards = Naming(PACK), Naming(PACK, several=True)

MOVES = "A move is a card; `PASS`; `NAME_TRUMPS` plus a suit; `CHOOSE` plus a contract; or `CALL` plus a card."
VIEW = {
    "hand": "The mover's set of cards.",
    "pairs": "With two packs, the set of cards that it holds twice.",
    "phase": "What is being decided.",
    "contract": "This deal's.",
    "declarer": "A seat.",
    "trumps": "Every card of the trump suit; empty for none.",
    "penalties": "The set of cards that cost points in this contract.",
    "trick.n": "How many cards the trick has so far; 0 for its leader.",
    "trick.cards": "The set of them.",
    "trick.led": "Every card of the suit led; empty before the lead.",
    "trick.best": "The card that is winning it.",
    "trick.winner": "The seat that played that card.",
    "tricks_done": "How many tricks are over.",
    "gone": "The set of cards played, this trick's included.",
    "lacks[seat]": "The set of cards that a seat has shown it cannot hold.",
    "points[seat]": "A seat's score so far in the deal.",
}
HELPERS = {
    "PASS, NAME_TRUMPS, CHOOSE, CALL": "Moves.",
    "CHOOSING, NAMING, CALLING, PLAYING": "Phases.",
    "NO_TRICKS, NO_HEARTS, NO_QUEENS, NO_KING, LAST_TWO, TRUMPS, DOMINO": "The usual contracts.",
    "NO_MEN, SEVENTH_LAST": "The other two.",
    "beating(view.trick, view.trumps)": "Every card that would take over a trick that has been led.",
    "unseen(view)": "The set of cards of which a copy is in another hand or undealt.",
}
