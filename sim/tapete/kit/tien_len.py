"""Tien Len, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.tien_len.plays import PASS, TWOS, height_of, shape_of, top_height
from tapete.games.tien_len.rules import is_chop
from tapete.games.tien_len.text import PACK
from tapete.games.tien_len.view import cards_held, unseen

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = "A move is a set of cards, or `PASS`, which is the empty set."
VIEW = {
    "hand": "The mover's set of cards.",
    "top": "The play to beat; `PASS` when a trick is to be led.",
    "top_seat": "Who made it.",
    "passed": "The set of seats that have passed in this trick.",
    "gone": "The set of cards played, this trick's included.",
}
HELPERS = {
    "PASS, TWOS": "The move, and the set of 2s.",
    "height_of(card), top_height(cards)": "From 0 for 3s to 51 for 2h; and that of a set's best card.",
    "shape_of(cards)": "A play's cards of each rank, and its number of ranks.",
    "is_chop(view, move)": "A move would chop.",
    "cards_held(view, seat)": "How many a seat has.",
    "unseen(view)": "The set that the rivals may hold.",
}
