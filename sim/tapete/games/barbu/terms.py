"""Barbu: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import SUITS, rank_of, same_suit, whole_suit
from tapete.engine.sets import above, below, count, has, highest, lowest
from tapete.games.common.terms import TrickMove, TrickSituation, Trump, place_in, read_trick_move, sign
from tapete.jit import kernel
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from .contracts import DOMINO, TRUMPS, is_about_the_end
from .view import CHOOSE, NAME_TRUMPS, PASS, View, unseen


class Situation(TrickSituation):
    aim: Annotated[
        int,
        when("the contract is trumps", 1),
        when("the contract has penalties", least=2),
        when("every trick costs points", 2),
        when("some cards cost points", 3),
        when("only late tricks cost points", 4),
    ]
    worth: Annotated[int, when("the trick has a penalty card", 1), when("the trick has no penalty card", -1)]


class Move(TrickMove):
    laid: Annotated[int, action("in the domino, lay {cards}", avoid="in the domino, do not lay {cards}")]
    named: Annotated[int, action("name your longest suit as trumps")]
    penalty: Annotated[
        int, noun("a penalty card", 1, of="penalty card"), noun("a non-penalty card", -1, of="non-penalty card")
    ]
    trump: Trump
    behind: Annotated[int, that("with none of your cards behind it", 1), that("with your own cards behind it", least=2)]
    reach: Annotated[int, order("heading for your furthest card")]
    bottom: Annotated[int, that("that is the lowest left in its suit")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    if view.contract >= 0 and view.contract != DOMINO:
        found.aim = 1 if view.contract == TRUMPS else 3 if view.penalties else 4 if is_about_the_end(view) else 2
    found.place = place_in(view, view.seats)
    found.worth = sign(view.trick.cards & view.penalties != 0) if view.trick.n and view.penalties else 0


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if NAME_TRUMPS <= move < CHOOSE:
        found.named = 1
        for suit in range(SUITS):
            found.named &= count(view.hand & whole_suit(suit)) <= count(view.hand & whole_suit(move - NAME_TRUMPS))
    elif move < PASS and view.contract == DOMINO:
        suit, start = view.hand & same_suit(move), view.start_rank if view.start_rank >= 0 else rank_of(move)
        over, under = suit & above(move) * (rank_of(move) >= start), suit & below(move) * (rank_of(move) <= start)
        found.laid, found.behind = 1, 1 + count(over | under)
        found.reach = max(highest(over) - move if over else 0, move - lowest(under) if under else 0)
    elif move < PASS:
        read_trick_move(view, move, view.trumps, unseen(view), found)
        found.penalty = sign(has(view.penalties, move)) if view.penalties else 0
        found.trump = sign(has(view.trumps, move)) if view.trumps else 0
        found.bottom = unseen(view) & same_suit(move) != 0 and unseen(view) & same_suit(move) & below(move) == 0


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
