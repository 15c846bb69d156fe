"""Terms for tips that Brisca and Cinquecento share."""

from typing import Annotated, Any

from tapete.engine.sets import has
from tapete.games.common.terms import ANSWER, LEAD, Place, Top, Trump, Wins, read_card, sign
from tapete.jit import kernel
from tapete.tips.terms import Move, Situation, action, that, when
from .cards import ALL_CARDS, points_in, points_of
from .tricks import side_of


class RoundSituation(Situation):
    place: Place
    worth: Annotated[
        int,
        when("the trick has no points", 1),
        when("the trick has points", least=2),
        when("the trick has under 10 points", least=1, most=10),
        when("the trick has 10 points or more", least=11),
    ]
    winning: Annotated[int, when("your partner is winning the trick", 1), when("a rival is winning the trick", -1)]
    trumped: Annotated[int, when("a trump is winning the trick", 1), when("no trump is in the trick", -1)]
    draws: Annotated[
        int, when("the stock lasts", least=1), when("the stock is gone", 0), when("the last draw comes next", 1)
    ]


class RoundMove(Move):
    play: Annotated[int, action("lead {cards}", LEAD), action("answer with {cards}", ANSWER)]
    trump: Trump
    points: Annotated[
        int,
        that("with no points", 1),
        that("with points", least=2),
        that("that is an ace or a 3", least=11),
        that("that is no ace or 3", least=1, most=10),
    ]
    wins: Wins
    top: Top


@kernel
def read_round(view: Any, found: RoundSituation) -> None:
    trick, found.draws = view.trick, view.stock_left // view.seats
    if trick.n:
        found.place, found.worth = sign(trick.n == view.seats - 1), 1 + points_in(trick.cards)
        found.winning = sign(side_of(trick.winner) == side_of(view.seat))
        found.trumped = sign(has(view.trumps, trick.best))


@kernel
def read_play(view: Any, card: int, found: RoundMove) -> None:
    found.play, found.points = ANSWER if view.trick.n else LEAD, 1 + points_of(card)
    found.trump = sign(has(view.trumps, card))
    read_card(view, card, view.trumps, ALL_CARDS & ~view.gone & ~view.hand, found)
