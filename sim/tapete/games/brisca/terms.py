"""Brisca: what its tips can speak of."""

from typing import Annotated

from tapete.engine.sets import count
from tapete.games.common.brisca.cards import RICH, points_in
from tapete.games.common.brisca.terms import RoundMove, RoundSituation, read_play, read_round
from tapete.jit import kernel
from tapete.tips.terms import action, when
from tapete.tips.vocabulary import Vocabulary
from .rules import EXCHANGE, PASS
from .view import View


class Situation(RoundSituation):
    up_card: Annotated[
        int, when("the face-up trump has points", least=1), when("the face-up trump is an ace or a 3", least=10)
    ]
    trumps: Annotated[int, when("you hold two trumps or more", least=2)]
    rich: Annotated[int, when("you hold an ace or a 3 that is no trump")]


class Move(RoundMove):
    exchanges: Annotated[int, action("exchange for the face-up trump")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    read_round(view, found)
    found.up_card = points_in(view.up_card) if view.stock_left else 0
    found.trumps, found.rich = count(view.hand & view.trumps), count(view.hand & RICH & ~view.trumps)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    found.exchanges = move == EXCHANGE
    if move not in (EXCHANGE, PASS):
        read_play(view, move, found)


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
