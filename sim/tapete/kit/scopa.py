"""Scopa, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.scopa.captures import card_in, left_by, move_of, taken_in, total_of, value_of, won_by
from tapete.games.scopa.rules import side_of
from tapete.games.scopa.text import PACK
from tapete.games.scopa.view import unseen

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a card with the set that it captures, which is empty if it stays on the table."
VIEW = {
    "hand": "The mover's set of cards.",
    "table": "The set on the table.",
    "stock_left": "Cards in the stock.",
    "piles[side]": "The set that a side has captured.",
    "sweeps[side]": "Its sweeps.",
}
HELPERS = {
    "card_in(move), taken_in(move), move_of(card, cards)": "A move's parts, and back.",
    "won_by(move), left_by(move, view.table)": "The sets that it wins, and leaves on the table.",
    "value_of(card), total_of(cards)": "From 1 to 10, and the sum of a set's.",
    "side_of(view, seat)": "A seat's side.",
    "unseen(view)": "The set in other hands and the stock.",
}
