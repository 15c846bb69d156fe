"""Scopa: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import rank_of, ranks_in, whole_rank
from tapete.engine.sets import count, only, without
from tapete.games.common.terms import Stock, sign
from tapete.jit import kernel
from tapete.tips import terms
from tapete.tips.terms import action, noun, order, that, when
from tapete.tips.vocabulary import Vocabulary
from .captures import card_in, left_by, sweepers, taken_in, won_by
from .rules import is_sweep
from .scoring import COINS, SETTEBELLO, SEVENS, SIXES
from .view import View, unseen


class Situation(terms.Situation):
    stock: Stock
    held: Annotated[int, when("you hold three cards", 3), when("you hold two cards or fewer", most=2)]
    table: Annotated[
        int,
        when("the table is empty", 0),
        when("the table has {n} cards or fewer", most=(2, 3)),
        when("the table has {n} cards or more", least=4),
    ]


class Move(terms.Move):
    any_play: Annotated[int, action("make {cards}")]
    captures: Annotated[int, noun("a capture", 1), noun("a discard", -1)]
    sweeps: Annotated[int, that("that sweeps the table")]
    risk: Annotated[
        int, that("that leaves your rival a possible sweep", 1), that("that leaves your rival no sweep", -1)
    ]
    sevens: Annotated[int, that("that wins a 7", least=2), that("that wins a 6 or a 7", least=1)]
    coins: Annotated[int, that("that wins a coin"), order("winning as many coins as you can")]
    settebello: Annotated[int, that("that wins the seven of coins", 1), that("that leaves the seven of coins", -1)]
    leaves: Annotated[int, that("that leaves a 7 on the table", 2), that("that leaves a coin or a 7", least=1)]
    alike: Annotated[int, that("with a card whose rank you hold twice", least=2)]
    next_take: Annotated[int, that("that leaves a card that you can take next")]
    count: Annotated[int, order("taking as many cards as you can")]
    rank: Annotated[int, order("with your highest card", "with your lowest card")]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.stock, found.table = view.stock_left, count(view.table)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    card, won, left = card_in(move), won_by(move), left_by(move, view.table)
    found.any_play, found.captures, found.rank = 1, sign(taken_in(move) != 0), rank_of(card)
    found.sweeps = is_sweep(view.rules, view.plays, view.table, move)
    found.risk, found.coins = sign(sweepers(view.rules, left) & unseen(view) != 0), count(won & COINS)
    found.sevens = 2 if won & SEVENS else 1 if won & SIXES else 0
    found.settebello = 1 if won & SETTEBELLO else -1 if left & SETTEBELLO else 0
    found.leaves = 2 if left & SEVENS else 1 if left & COINS else 0
    found.alike = count(view.hand & whole_rank(rank_of(card)))
    found.next_take = not view.rules.fifteen and ranks_in(left) & ranks_in(without(view.hand, only(card))) != 0


TERMS = Vocabulary(Situation, Move, read_situation, read_move, noun("a play"))
