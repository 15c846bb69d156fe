"""Bravado, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.bravado.rules import CHICKEN, FLIP, STOP, stack_size
from tapete.games.bravado.series import can_bust, is_red
from tapete.games.bravado.text import PACK

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is `FLIP`, `CHICKEN` or `STOP`."
VIEW = {
    "total": "The series' total.",
    "series.n": "How many cards the series has.",
    "booty[seat]": "With two players, how many cards a seat has won in series of 21.",
    "unflipped[card]": "How many copies of a card have never been flipped.",
}
HELPERS = {
    "FLIP, CHICKEN, STOP": "Moves.",
    "stack_size(view, seat)": "How many cards a seat has.",
    "is_red(card), can_bust(card)": "A card is red; it is a black 2 to 10.",
}
