"""Pyramid: what its tips can speak of."""

from typing import Annotated

from tapete.engine.sets import count
from tapete.games.common.terms import sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from .layout import PYRAMID, TALON
from .players.stranding import strands
from .players.tips import blocking, freed_by, has_pass_to_come
from .rules import places_of, stock_of
from .view import View


class Situation(terms.Situation):
    number: Annotated[int, when("it is the first pass", 1), when("it is not the first pass", least=2)]
    last: Annotated[int, when("it is the last pass", 1), when("another pass is to come", -1)]
    left: Annotated[
        int,
        when("the pyramid has {n} cards or fewer", most=(8, 15)),
        when("the pyramid has {n} cards or more", least=(16, 22)),
    ]
    stock: Annotated[int, when("the stock is gone", 0)]


class Move(terms.Move):
    verb: Annotated[int, action("remove {cards}", 0)]
    source: Annotated[
        int,
        noun("a king", 1),
        noun("a pair from the pyramid alone", 2),
        noun("a pair with one waste card", 3),
        noun("a pair from the waste alone", 4),
    ]
    frees: Annotated[
        int, that("that frees no card", 1), that("that frees a card", least=2), that("that frees two cards", least=3)
    ]
    strands: Annotated[int, that("that leaves some card without a partner")]
    covers: Annotated[int, order("choosing those that cover the most cards")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.number, found.last = view.now.pass_no, sign(not has_pass_to_come(view, view.now))
    found.left, found.stock = count(view.now.left & PYRAMID), count(stock_of(view.now))


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move > 0:
        places = places_of(view, move)
        found.source = 1 if count(move) == 1 else 2 + count(places & TALON)
        found.frees, found.covers = (
            1 + count(freed_by(view, view.now, places)),
            blocking(view, view.now, places & PYRAMID),
        )
        found.strands = count(move) == 2 and strands(view, view.now, move)


TERMS = Vocabulary(Situation, Move, read_situation, read_move, noun("a pair or king"))
