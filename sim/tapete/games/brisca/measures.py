"""Brisca: what the logs record. Partners each show their side's figures, but for what a seat itself was dealt.

Tricks are numbered from 1, and 0 means never. Ranks run 2 4 5 6 7 J N K 3 A, from 0, and -1 means none.
"""

from typing import Annotated

from tapete.engine.cards import rank_of, ranks_in
from tapete.engine.sets import count, lowest, without
from tapete.games.common.brisca.cards import ALL_CARDS, ALL_POINTS, points_in
from tapete.games.common.brisca.tricks import card_points, side_of
from tapete.jit import Array, kernel
from .rules import EXCHANGE, HALF, may_exchange, score
from .view import State

NO_RANK = -1


class Stats:
    points: Annotated[int, "Card points that the side took."]
    cards: Annotated[int, "Cards that it took."]
    result: Annotated[float, "1 if it won the deal, 0 if it lost, and 0.5 for a void deal."]
    dealt_trumps: Annotated[int, "The seat's dealt trumps, with a bit for each rank: 2 4 5 6 7 J N K 3 A, from 0."]
    dealt_plain: Annotated[int, "The ranks of its other dealt cards, likewise."]
    offered: Annotated[int, "The rank of the first up-card that the side could exchange for; -1 if none."]
    exchanges: Annotated[int, "Exchanges that it made."]
    drew_up_card: Annotated[int, "The rank of the up-card, if it drew that card; else -1."]
    dry_trick: Annotated[int, "The trick after which the last of the stock was drawn."]
    points_when_dry: Annotated[int, "The side's card points by then."]
    trumps_when_dry: Annotated[int, "The trumps in its hands then."]
    decided_trick: Annotated[int, "The trick in which either side reached 61; 0 if neither did."]
    deal_tricks: Annotated[int, "Tricks in the deal."]


class Gauges:
    trick: Annotated[int, "The trick that the card goes to, or that the question follows."]
    is_card: Annotated[bool, "The move plays a card."]
    stock: Annotated[int, "Cards in the stock before the move, the up-card included."]
    points_out: Annotated[int, "Card points not yet played."]
    trumps_out: Annotated[int, "Trumps not yet played."]
    trumps_held: Annotated[int, "Trumps in the mover's hand."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.trick, gauges.is_card = state.tricks_done + (0 if state.asking else 1), move < EXCHANGE
    gauges.stock, gauges.points_out = state.stock_left, ALL_POINTS - points_in(state.gone)
    gauges.trumps_out = count(without(ALL_CARDS & state.trumps, state.gone))
    gauges.trumps_held = count(state.hands[state.seat] & state.trumps)


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    if not state.gone:
        for seat in range(state.seats):
            mine, hand = stats[seat], state.hands[seat]
            mine.dealt_trumps, mine.dealt_plain = ranks_in(hand & state.trumps), ranks_in(without(hand, state.trumps))
            mine.offered = mine.drew_up_card = NO_RANK
    if may_exchange(state, state.hands[state.seat]):
        for seat in range(side_of(state.seat), state.seats, 2):
            stats[seat].exchanges += 1 if move == EXCHANGE else 0
            if stats[seat].offered == NO_RANK:
                stats[seat].offered = rank_of(lowest(state.up_card))
    if state.trick.n == 0:
        _note_decision(state, stats)
        if not state.stock_left and not stats[0].dry_trick:
            _note_dry_stock(state, stats)


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    _note_decision(state, stats)
    for seat in range(state.seats):
        mine = stats[seat]
        mine.points, mine.cards = card_points(state, seat), count(state.taken[side_of(seat)])
        mine.result = 1.0 if score(state, seat) else 0.0 if score(state, seat + 1) else 0.5
        mine.deal_tricks = state.tricks_done


@kernel
def _note_decision(state: State, stats: Array[Stats]) -> None:
    if not stats[0].decided_trick and card_points(state, state.leader) > HALF:
        for seat in range(state.seats):
            stats[seat].decided_trick = state.tricks_done


@kernel
def _note_dry_stock(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine = stats[seat]
        mine.dry_trick, mine.points_when_dry = state.tricks_done, card_points(state, seat)
        for ally in range(side_of(seat), state.seats, 2):
            mine.trumps_when_dry += count(state.hands[ally] & state.trumps)
        if not state.rules.rotating_trump and side_of(seat) != side_of(state.leader):
            mine.drew_up_card = rank_of(state.stock[0])
