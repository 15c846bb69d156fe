"""Duck Soup, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.duck_soup.rules import ANSWER, DUCK, FOURTH, LEAD, SILENT, THIRD, better
from tapete.games.duck_soup.text import PACK
from tapete.games.duck_soup.view import unseen

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card, `SILENT` plus a card, or `DUCK`."
VIEW = {
    "hand": "The mover's set of cards.",
    "step": "Which card of the trick is due.",
    "last": "The card to be answered.",
    "table": "The set on the table.",
    "upcard": "The face-up card, as a set; empty in the Soup.",
    "stock_left": "Cards in the stock, with the upcard.",
    "gone": "The set of cards played, this trick's included.",
    "shown[seat]": "The set of the upcards that a seat took and still holds.",
}
HELPERS = {
    "DUCK, SILENT": "Moves.",
    "LEAD, ANSWER, THIRD, FOURTH": "Steps.",
    "better(card, view.stock_left > 0)": "The set of the cards of its suit that beat a card, in this course.",
    "unseen(view)": "The set in the stock and the rival's hand, but for the upcards.",
}
