"""Dracula: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import suit_of
from tapete.engine.sets import count, has
from tapete.games.common.terms import sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from .lines import CELLS, EMPTY, SIDE, VAMPIRE, cell_of, cells_of, points, value_of
from .rules import card_and_cell, first_line, is_last_deal, scores_rows
from .view import View


class Situation(terms.Situation):
    left: Annotated[
        int,
        when("it is your last card of the deal", most=2),
        when("it is not your last card of the deal", least=3),
        when("it is your first card of the deal", least=7),
    ]
    last: Annotated[int, when("you place the last card", 1), when("your rival places the last card", -1)]
    lead: Annotated[int, when("your best line leads", least=1), when("your rival's best line leads", most=-1)]
    threat: Annotated[
        int,
        when("your rival's best line is worth {n} or more", least=(40, 60, 90)),
        when("your rival's best line is worth {n} or less", most=(39, 59)),
    ]
    vampire: Annotated[int, when("your rival still has a vampire", 1), when("your rival's vampire is spent", -1)]
    late: Annotated[int, when("it is not the last deal", -1)]


class Move(terms.Move):
    verb: Annotated[int, action("place {cards}", 0)]
    vampire: Annotated[int, noun("the vampire")]
    mine: Annotated[int, that("in your best line", 1), that("outside your best line", -1)]
    theirs: Annotated[int, that("in your rival's best line", 1), that("outside your rival's best line", -1)]
    worthless: Annotated[int, that("that counts nothing for your rival")]
    suits_mine: Annotated[int, that("that matches a suit in your line", 1), that("of a new suit in your line", -1)]
    suits_theirs: Annotated[
        int, that("that matches a suit in your rival's line", 1), that("of a new suit in your rival's line", -1)
    ]
    fills_mine: Annotated[int, that("that completes your line", 1), that("that leaves your line open", -1)]
    fills_theirs: Annotated[
        int, that("that completes your rival's line", 1), that("that leaves your rival's line open", -1)
    ]
    gives: Annotated[int, order(least="with the fewest points for your rival")]


@kernel
def _best_line(view: View, seat: int) -> tuple[int, int]:
    best, most = first_line(view, seat), -1
    for line in range(best, best + SIDE):
        value = value_of(view.rules, view.grid, line)
        if value > most:
            best, most = line, value
    return best, most


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.left, found.threat = CELLS - count(view.filled), _best_line(view, 1 - view.seat)[1]
    found.last, found.lead = sign(found.left % 2 == 1), _best_line(view, view.seat)[1] - found.threat
    found.vampire, found.late = sign(has(view.vampires, 1 - view.seat)), sign(is_last_deal(view))


@kernel
def _in_line(view: View, seat: int, card: int, cell: int) -> tuple[int, int, int]:
    """Of that seat's line through the cell: whether it is its best, has the card's suit, and is then full."""
    line, suited = cell // SIDE if scores_rows(view, seat) else SIDE + cell % SIDE, 0
    for place in range(SIDE):
        other = view.grid[cell_of(line, place)]
        if other not in (EMPTY, VAMPIRE) and card != VAMPIRE and suited <= 0:
            suited = sign(suit_of(other) == suit_of(card))
    is_best = value_of(view.rules, view.grid, line) == _best_line(view, seat)[1]
    return sign(is_best), suited, sign(count(view.filled & cells_of(line)) == SIDE - 1)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    card, cell = card_and_cell(move)
    found.mine, found.suits_mine, found.fills_mine = _in_line(view, view.seat, card, cell)
    found.theirs, found.suits_theirs, found.fills_theirs = _in_line(view, 1 - view.seat, card, cell)
    found.vampire, found.rank = card == VAMPIRE, points(card, scores_rows(view, view.seat))
    found.gives = 11 if card == VAMPIRE else points(card, not scores_rows(view, view.seat))
    found.worthless = found.gives == 0


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
