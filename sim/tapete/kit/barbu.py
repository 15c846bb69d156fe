"""Barbu, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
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
from tapete.games.barbu.text import PACK
from tapete.games.barbu.view import CALL, CALLING, CHOOSE, CHOOSING, NAME_TRUMPS, NAMING, PASS, PLAYING, unseen
from tapete.games.common.tricks import beating
from tapete.kit import _tricks

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card; `PASS`; `NAME_TRUMPS` plus a suit; `CHOOSE` plus a contract; or `CALL` plus a card."
VIEW = {
    "hand": "The mover's set of cards.",
    "pairs": "With two packs, the set of cards that it holds twice.",
    "phase": "What is being decided.",
    "contract": "This deal's.",
    "declarer": "A seat.",
    "trumps": "Every card of the trump suit; empty for none.",
    "penalties": "The set of cards that cost points in this contract.",
    **_tricks.VIEW,
    "lacks[seat]": _tricks.LACKS,
    "points[seat]": "A seat's score so far in the deal.",
}
HELPERS = {
    "PASS, NAME_TRUMPS, CHOOSE, CALL": "Moves.",
    "CHOOSING, NAMING, CALLING, PLAYING": "Phases.",
    "NO_TRICKS, NO_HEARTS, NO_QUEENS, NO_KING, LAST_TWO, TRUMPS, DOMINO": "The usual contracts.",
    "NO_MEN, SEVENTH_LAST": "The other two.",
    "beating(view.trick, view.trumps)": _tricks.BEATING,
    "unseen(view)": "The set of cards of which a copy is in another hand or undealt.",
}
