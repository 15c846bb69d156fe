"""Crisps: what its tips can speak of."""

from typing import Annotated

from tapete.games.common import counts
from tapete.games.common.terms import A_PLAY, ClimbingMove, Stock, read_climb, sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, held, that, when
from tapete.tips.vocabulary import Vocabulary
from .rules import PASS, QUEEN, TAKE_UPCARD, is_dry, ranks_in_sequences
from .view import View


class Situation(terms.Situation):
    stock: Stock
    held: Annotated[int, held(3, 5, 8)]
    rival: Annotated[
        int,
        when("your rival holds one card", 1),
        when("your rival holds {n} cards or fewer", most=(2, 4)),
        when("your rival holds {n} cards or more", least=(5, 8)),
    ]
    upcard: Annotated[
        int,
        when("the upcard is a queen", QUEEN + 1),
        when("the upcard is a 9 or higher", least=8),
        when("the upcard is an 8 or lower", least=1, most=7),
    ]
    matches: Annotated[int, when("you hold the upcard's rank", 1), when("you lack the upcard's rank", -1)]
    queens: Annotated[int, when("you hold no queen", 0), when("you hold a queen", least=1)]


class Move(ClimbingMove):
    takes: Annotated[int, action("take the upcard")]
    rank: Annotated[
        int,
        that("of queens", QUEEN),
        that("that has no queen", least=0, most=QUEEN - 1),
        that("ranked 6 or lower", least=0, most=4),
    ]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.hand, found.held, found.rival = 0, counts.size(view.hand), view.sizes[1 - view.seat]
    found.stock, found.queens = not is_dry(view), counts.held(view.hand, QUEEN)
    if found.stock:
        found.upcard, found.matches = 1 + view.upcard, sign(counts.held(view.hand, view.upcard) > 0)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    found.passes, found.takes = move == PASS, move == TAKE_UPCARD
    if move > PASS:
        read_climb(view.hand, move, not view.to_beat, ranks_in_sequences(view.rules), found)


TERMS = Vocabulary(Situation, Move, read_situation, read_move, A_PLAY)
