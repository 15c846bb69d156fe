"""Golf: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import rank_of
from tapete.engine.contract import NOBODY
from tapete.engine.sets import count, has
from tapete.games.common.piles import top
from tapete.games.common.seats import left_of
from tapete.games.common.terms import sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, that, when
from tapete.tips.vocabulary import Vocabulary
from .grids import UNKNOWN, card_at, columns_in, rank_at, value_of
from .players.tips import completing
from .rules import FLIP, KNOCK, PLAIN_TOSS, SWAP, TAKE, TOSS, lap
from .view import CHOOSING, OPENING, View, down

_NO_CARD = 99


class Situation(terms.Situation):
    offered: Annotated[
        int,
        when("the card on offer counts {n} or less", most=(0, 2, 3, 4, 5, 6)),
        when("the card on offer counts {n} or more", least=(3, 4, 5, 6, 7, 8), most=_NO_CARD - 1),
    ]
    pairs: Annotated[int, when("the card on offer makes a pair", 1), when("the card on offer makes no pair", -1)]
    hidden: Annotated[
        int,
        when("you have one card face down", 1),
        when("you have {n} cards or more face down", least=(2, 3)),
    ]
    rival: Annotated[
        int,
        when("a rival has closed", 0),
        when("a rival has one card face down at most", most=1),
        when("every rival has {n} cards or more face down", least=(2, 3)),
    ]
    lap: Annotated[int, when("it is one of the first {n} rounds", most=(2, 4))]


class Move(terms.Move):
    deed: Annotated[
        int,
        action("take the discard", 1),
        action("replace {cards}", 2),
        action("throw away the card that you drew", 3, avoid="keep the card that you drew"),
        action("knock", 4),
        action("start by turning up two cards in one column", 5),
    ]
    shown: Annotated[int, noun("a face-up card", 1, of="face-up card"), noun("a face-down card", -1)]
    rank: Annotated[
        int, that("that counts {n} or more", least=(5, 7, 9)), that("that counts {n} or less", least=-20, most=(3, 5))
    ]
    pairs: Annotated[int, that("so as to make a pair")]
    beside: Annotated[
        int, that("in a column with a face-up card", 1), that("in a column with no other face-up card", -1)
    ]
    feeds: Annotated[int, that("that the next player could pair")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.offered, found.hidden, found.lap = _NO_CARD, count(down(view, view.seat)), lap(view)
    if view.phase != OPENING:
        rank = rank_of(top(view.discards) if view.phase == CHOOSING else view.held)
        found.offered, found.pairs = value_of(view.rules, rank), sign(completing(view, view.grid, rank) != 0)
    found.rival = view.rules.grid if view.closer == NOBODY else 0
    for seat in range(view.seats):
        found.rival = found.rival if seat == view.seat else min(found.rival, count(down(view, seat)))


@kernel
def _has_known_beside(view: View, slot: int) -> bool:
    known = False
    for other in range(slot % columns_in(view.rules), view.rules.grid, columns_in(view.rules)):
        known |= other != slot and card_at(view.grid, other) != UNKNOWN
    return known


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move < TOSS:
        slot, is_known = move - SWAP, card_at(view.grid, move - SWAP) != UNKNOWN
        found.deed, found.shown, found.beside = 2, sign(is_known), sign(_has_known_beside(view, slot))
        found.rank = value_of(view.rules, rank_at(view.grid, slot)) if is_known else -_NO_CARD
        found.pairs = has(completing(view, view.grid, rank_of(view.held)), slot)
        following = view.shown[left_of(view, view.seat)]
        found.feeds = is_known and completing(view, following, rank_at(view.grid, slot)) != 0
    elif FLIP <= move < PLAIN_TOSS:
        found.deed = 5 if _has_known_beside(view, move - FLIP) else 0
    else:
        found.deed = 3 if move <= PLAIN_TOSS else 1 if move == TAKE else 4 if move == KNOCK else 0


TERMS = Vocabulary(Situation, Move, read_situation, read_move, noun("a card"))
