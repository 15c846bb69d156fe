"""Duck Soup: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import rank_of, suit_of, whole_rank
from tapete.engine.sets import has, lowest
from tapete.games.common.terms import ANSWER, LEAD, Wins, sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, that, when
from tapete.tips.vocabulary import Vocabulary
from .players.reading import in_duck, winners
from .rules import DUCK, better
from .rules import LEAD as LEADING
from .view import View, unseen

_TEN, _ACE = 8, 12


class Situation(terms.Situation):
    course: Annotated[int, when("it is the Duck", 1), when("it is the Soup", -1)]
    upcard: Annotated[
        int,
        when("the upcard is a 10 or higher", least=_TEN + 1),
        when("the upcard is an ace", _ACE + 1),
        when("the upcard is a 9 or lower", least=1, most=_TEN),
    ]
    held: Annotated[int, when("you hold {n} cards or fewer", most=(4, 8))]


class Move(terms.Move):
    play: Annotated[int, action("lead {cards}", LEAD), action("answer with {cards}", ANSWER)]
    rank: Annotated[
        int,
        noun("an ace", _ACE),
        that("ranked 10 or higher", least=_TEN),
        that("ranked 9 or lower", least=0, most=_TEN - 1),
        that("ranked 5 or lower", least=0, most=3),
    ]
    follows: Annotated[int, that("of the suit led", 1), that("of another suit", -1)]
    wins: Wins
    quack: Annotated[int, that("of the rank led")]
    alike: Annotated[int, that("that is your only one of its rank", 1), that("from a pair or set", least=2)]
    top: Annotated[int, that("that is the best left in its suit")]
    out: Annotated[int, that("that nobody can match in rank", 1)]
    longest: Annotated[int, that("from your longest suit")]
    shortest: Annotated[int, that("from your shortest suit")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.course, found.upcard = sign(in_duck(view)), 1 + rank_of(lowest(view.upcard)) if view.upcard else 0


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move == DUCK:
        return
    card, others = found.card, unseen(view) | view.shown[1 - view.seat]
    found.play, found.top = LEAD if view.step == LEADING else ANSWER, others & better(card, in_duck(view)) == 0
    found.out = others & whole_rank(rank_of(card)) == 0
    if view.step != LEADING:
        found.follows, found.quack = sign(suit_of(card) == suit_of(view.last)), rank_of(card) == rank_of(view.last)
        found.wins = 0 if found.quack else sign(has(winners(view), card))


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
