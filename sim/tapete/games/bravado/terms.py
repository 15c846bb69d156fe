"""Bravado: what its tips can speak of."""

from typing import Annotated

from tapete.games.common.seats import left_of
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, when
from tapete.tips.vocabulary import Vocabulary
from .rules import CHICKEN, FLIP, ORDINARY, stack_size
from .view import View


class Situation(terms.Situation):
    total: Annotated[
        int,
        when("the total is {n} or more", least=(12, 14, 16, 17, 18, 19, 20)),
        when("the total is {n} or less", most=(11, 13, 15, 16, 17, 18, 19)),
    ]
    series: Annotated[
        int,
        when("the series has {n} cards or fewer", most=(2, 3, 4, 6)),
        when("the series has {n} cards or more", least=(4, 6, 9)),
    ]
    stack: Annotated[
        int,
        when("you have {n} cards or fewer", most=(2, 4, 8)),
        when("you have {n} cards or more", least=(5, 9, 15)),
    ]
    next_stack: Annotated[int, when("the next player has {n} cards or fewer", most=(2, 5))]
    lead: Annotated[int, when("you have the fewest cards", 1), when("a rival has fewer cards than you", -1)]


class Move(terms.Move):
    choice: Annotated[int, action("chicken out", 1), action("go on flipping in a run", 2, avoid="stop your run")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.total, found.series, found.lead = view.total, view.series.n, 1
    found.stack, found.next_stack = stack_size(view, view.seat), stack_size(view, left_of(view, view.seat))
    for seat in range(view.seats):
        found.lead = -1 if stack_size(view, seat) < found.stack else found.lead


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    found.choice = 1 if move == CHICKEN else 2 if move == FLIP and view.phase != ORDINARY else 0


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
