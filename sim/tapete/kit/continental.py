"""Continental, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName
from tapete.games.common.piles import top
from tapete.games.continental.holdings import points, points_of, size
from tapete.games.continental.melds import is_down
from tapete.games.continental.moves import BUY, DISCARD, DRAW, GO_DOWN, GO_OUT, PASS, TAKE, move_of, named_by, verb_of
from tapete.games.continental.text import PACK

card, cards = CardsByName(PACK), CardsByName(PACK, several=True)

MOVES = (
    "A move is `TAKE`, `DRAW`, `BUY`, `PASS`, `GO_DOWN`, `GO_OUT` or `move_of(DISCARD, card)`. Laying cards down "
    "takes further moves, which are best handed to the expert."
)
VIEW = {
    "hand.once": "The set of natural cards that the mover holds at least once.",
    "hand.twice": "At least twice.",
    "hand.jokers": "How many it holds.",
    "stock_left": "Cards in the stock.",
    "discards.n": "Cards in the discard pile.",
    "turns": "Turns that are over in this deal, by all seats.",
    "sizes[seat]": "How many cards a seat holds.",
    "buys[seat]": "How often it has bought in this deal.",
}
HELPERS = {
    "TAKE, DRAW, BUY, PASS, GO_DOWN, GO_OUT, DISCARD": "Moves and verbs.",
    "move_of(DISCARD, card), verb_of(move), named_by(move)": "A move from its verb and card, and back.",
    "top(view.discards)": "The last discard, if there is any.",
    "is_down(view.board, seat)": "A seat has laid its contract.",
    "size(view.hand), points(view.hand), points_of(card)": "How many cards, and what they cost.",
}
