"""Cinquecento: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import same_suit
from tapete.engine.sets import has
from tapete.games.common.brisca.cards import CABALLOS, KINGS
from tapete.games.common.brisca.terms import RoundMove, RoundSituation, read_play, read_round
from tapete.games.common.terms import sign
from tapete.jit import kernel
from tapete.tips.terms import action, that, when
from tapete.tips.vocabulary import Vocabulary
from .rules import ASK, DECLARE, PASS
from .view import View


class Situation(RoundSituation):
    named: Annotated[int, when("there are trumps", 1), when("there are no trumps yet", -1)]


class Move(RoundMove):
    call: Annotated[int, action("declare a marianna", 1), action("ask your partner for a marianna", 2)]
    half: Annotated[int, that("that could still make a marianna", 1), that("that can make no marianna", -1)]
    shortest: Annotated[int, that("from your shortest suit")]
    longest: Annotated[int, that("from your longest suit")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    read_round(view, found)
    found.named = sign(view.trumps != 0)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move < DECLARE:
        read_play(view, move, found)
        pair = same_suit(move) & (KINGS | CABALLOS)
        found.half = sign(has(pair, move) and not pair & (view.gone | view.declared) and view.stock_left > 0)
    elif move < PASS:
        found.call = 1 if move < ASK else 2


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
