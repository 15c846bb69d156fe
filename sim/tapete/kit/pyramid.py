"""Pyramid, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.pyramid.layout import PYRAMID
from tapete.games.pyramid.rules import DRAW, NO_CARD, RECYCLE, places_of, stock_of, waste_of
from tapete.games.pyramid.text import PACK

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = (
    "A move is `DRAW`, `RECYCLE`, or the set of cards to remove; only those are over 0. Places 0 to 27 are the "
    "pyramid, row by row, and 28 to 51 the stock, top first."
)
VIEW = {
    "cards[place]": "The card dealt to a place; `NO_CARD` until it has been seen.",
    "places[card]": "The place of a card that has been seen.",
    "now.left": "The set of places that still hold a card.",
    "now.free": "Those of the pyramid that nothing covers.",
    "undrawn": "The set of cards not yet seen.",
}
HELPERS = {
    "DRAW, RECYCLE, NO_CARD": "Moves, and the lack of a card.",
    "PYRAMID": "The set of its places.",
    "stock_of(view.now), waste_of(view.now)": "The sets of places in each.",
    "places_of(view, cards)": "The set of places that a removal empties.",
}
