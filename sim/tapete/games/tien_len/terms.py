"""Tien Len: what its tips can speak of."""

from typing import Annotated

from tapete.games.common.counts import holding_of
from tapete.games.common.terms import A_PLAY, ClimbingMove, read_climb
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import held, that, when
from tapete.tips.vocabulary import Vocabulary
from .players.tips import shortest_rival
from .plays import PASS, TWO, top_height
from .rules import is_chop
from .view import View, unseen


class Situation(terms.Situation):
    held: Annotated[int, held(3, 5, 8)]
    rival: Annotated[
        int,
        when("a rival holds one card", 1),
        when("a rival holds {n} cards or fewer", most=(3, 5)),
        when("every rival holds {n} cards or more", least=(4, 7)),
    ]


class Move(ClimbingMove):
    rank: Annotated[
        int,
        that("of 2s", TWO),
        that("that has an ace or a 2", least=TWO - 1),
        that("that has no ace or 2", least=0, most=TWO - 2),
        that("that has nothing over a 9", least=0, most=6),
    ]
    top: Annotated[int, that("that has the highest card left")]
    chops: Annotated[int, that("that chops")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.rival = shortest_rival(view)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    found.passes = move == PASS
    if move != PASS:
        read_climb(holding_of(view.hand), holding_of(move), not view.top, TWO, found)
        found.top, found.chops = not unseen(view) or top_height(move) > top_height(unseen(view)), is_chop(view, move)


TERMS = Vocabulary(Situation, Move, read_situation, read_move, A_PLAY)
