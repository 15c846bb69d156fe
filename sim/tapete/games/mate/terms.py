"""Mate: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import same_suit
from tapete.engine.sets import count, highest, lowest
from tapete.games.common.terms import ANSWER, LEAD, sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from .holdings import kinds, less_card, value_of
from .players.threats import mating
from .rules import FOREPLACE, NO_CARD, PASS, answers
from .view import View


class Situation(terms.Situation):
    number: Annotated[
        int, when("it is move {n} or earlier", most=(2, 4, 6)), when("it is move {n} or later", least=(5, 7))
    ]
    mates: Annotated[int, when("you can mate now", 1), when("you cannot mate now", -1)]


class Move(terms.Move):
    play: Annotated[int, action("lead {cards}", LEAD), action("answer with {cards}", ANSWER)]
    aside: Annotated[int, action("foreplace {cards}")]
    value: Annotated[int, noun("an ace or a 10", least=10), noun("a king or a queen", least=3, most=4), noun("a 7", 7)]
    outcome: Annotated[
        int,
        that("that mates", 2),
        that("that wins the move", 1),
        that("that can lose the move", -1),
    ]
    exposed: Annotated[int, that("that leaves you safe from a mate", -1)]
    strips: Annotated[int, that("that forces out your rival's last card of a suit")]
    length: Annotated[int, that("that is your last of its suit", 1), that("that is not your last of its suit", least=2)]
    alike: Annotated[int, that("that is your last of its rank", 1), that("that is not your last of its rank", least=2)]
    longest: Annotated[int, that("from your longest suit")]
    theirs: Annotated[int, order("in your rival's longest suit", "in your rival's shortest suit")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    mine, theirs = view.now.hands[view.seat], view.now.hands[1 - view.seat]
    found.hand, found.number, found.mates = kinds(mine), view.now.number, sign(mating(mine, theirs) != 0)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move == PASS:
        return
    card, mine, theirs = found.card, view.now.hands[view.seat], view.now.hands[1 - view.seat]
    found.value, found.exposed = value_of(card), sign(mating(theirs, less_card(mine, card)) != 0)
    found.theirs = count(theirs & same_suit(card))
    if move >= FOREPLACE:
        found.aside = 1
    elif view.now.led == NO_CARD:
        replies = answers(view.rules, view.now, card, theirs)
        found.play, found.outcome = LEAD, sign(highest(replies) <= card) if replies else 2
        found.strips = count(replies) == 1 and count(theirs & same_suit(lowest(replies))) == 1
    else:
        found.play, found.outcome = ANSWER, sign(card > view.now.led)


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
