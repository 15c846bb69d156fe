"""Continental: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import JOKER, rank_of, whole_rank
from tapete.engine.sets import has, only
from tapete.games.common.piles import top
from tapete.games.common.seats import left_of
from tapete.games.common.terms import sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from . import moves as m
from .contracts import runs_in, sets_in
from .holdings import among, kinds, points_of, size
from .melds import is_down, layable
from .players.reading import neighbours, ties
from .view import View


class Situation(terms.Situation):
    down: Annotated[
        int, when("you are down", 2), when("a rival is down and you are not", 1), when("nobody is down", -1)
    ]
    runs: Annotated[int, when("the contract is all sets", 1), when("the contract has a run", least=2)]
    melds: Annotated[int, when("the contract has two melds", 2), when("the contract has three melds or more", least=3)]
    lap: Annotated[
        int, when("it is one of the first {n} rounds", most=(2, 4)), when("it is round {n} or later", least=(3, 6))
    ]
    buys: Annotated[int, when("you have not bought yet", 0), when("you have bought twice or more", least=2)]
    alike: Annotated[
        int,
        when("the discard gives you a pair", 2),
        when("the discard gives you three of a kind", least=3),
        when("you lack the discard's rank", 1),
    ]
    beside: Annotated[int, when("the discard is next to one of your cards in its suit")]
    price: Annotated[int, when("the discard counts 5", 5), when("the discard counts 10 or more", least=10)]


class Move(terms.Move):
    verb: Annotated[
        int,
        action("take the discard", m.TAKE),
        action("buy the discard", m.BUY),
        action("go down", m.GO_DOWN),
        action("discard {cards}", m.DISCARD),
    ]
    price: Annotated[int, noun("an ace", 20), that("that counts 5", 5), that("that counts 10 or more", least=10)]
    dearest: Annotated[int, order("with as many points as you can")]
    ties: Annotated[int, that("that goes with none of your cards", 1), that("that goes with another of yours", least=2)]
    alike: Annotated[int, that("that is your only one of its rank", 1), that("from a pair or set", least=2)]
    wanted: Annotated[int, that("that goes with a card that the next player picked up")]
    fits: Annotated[int, that("that fits a meld on the table")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.hand, found.held, found.buys = kinds(view.hand), size(view.hand), view.buys[view.seat]
    found.down, found.lap = (
        2 if is_down(view.board, view.seat) else sign(view.board.n > 0),
        1 + view.turns // view.seats,
    )
    found.runs, found.melds = 1 + runs_in(view.contract), runs_in(view.contract) + sets_in(view.contract)
    card = top(view.discards) if view.board.step in (m.DRAWING, m.BUYING) and view.discards.n else JOKER
    if card != JOKER:
        found.alike, found.price = 1 + among(view.hand, whole_rank(rank_of(card))), points_of(card)
        found.beside = view.hand.once & neighbours(only(card)) != 0


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    card = found.card
    if found.verb == m.DISCARD and card != JOKER:
        found.price = found.dearest = points_of(card)
        found.ties, found.alike = 1 + ties(view.hand, card, view.contract), among(view.hand, whole_rank(rank_of(card)))
        found.wanted = ties(view.known[left_of(view, view.seat)], card, view.contract)
        found.fits = has(layable(view.board, view.seat), card)
    elif found.verb == m.DISCARD:
        found.verb = -1


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
