"""Golf, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.common.piles import top
from tapete.games.golf.grids import UNKNOWN, card_at, value_of
from tapete.games.golf.rules import DRAW, FLIP, KNOCK, PLAIN_TOSS, SWAP, TAKE, TOSS, lap
from tapete.games.golf.text import PACK
from tapete.games.golf.view import CHOOSING, DRAWN, OPENING, TAKEN, down

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = (
    "A move is `DRAW`, `TAKE`, `KNOCK` or `PLAIN_TOSS`; or `SWAP`, `TOSS` or `FLIP` plus a slot. Slots go row by "
    "row from 0."
)
VIEW = {
    "phase": "What is being decided.",
    "grid": "The mover's grid, as it knows it.",
    "held": "The card that it has drawn or taken; `UNKNOWN` before it has one.",
    "shown[seat]": "A seat's grid, as everybody knows it.",
    "closer": "The seat that has closed; −1 until one has.",
    "stock_left": "Cards in the stock.",
    "discards.n": "Cards in the discard pile.",
}
HELPERS = {
    "DRAW, TAKE, KNOCK, PLAIN_TOSS, SWAP, TOSS, FLIP": "Moves.",
    "OPENING, CHOOSING, DRAWN, TAKEN": "Phases.",
    "card_at(view.grid, slot), UNKNOWN": "The card in a slot, and what stands for one that is not known.",
    "value_of(view.rules, rank)": "What a card of this rank counts.",
    "down(view, seat)": "The set of slots that a seat has not seen.",
    "top(view.discards)": "The last discard, if there is any.",
    "lap(view)": "From 1: a lap is a turn for every seat.",
}
