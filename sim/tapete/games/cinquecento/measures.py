"""Cinquecento: what the logs record. Partners each show their side's figures; the four fates are the whole table's.

Tricks are numbered from 1, and 0 means never.
"""

from typing import Annotated

from tapete.engine.sets import count, without
from tapete.games.common.brisca.cards import ALL_POINTS, KINGS, RICH, points_in
from tapete.games.common.brisca.tricks import card_points, side_of
from tapete.jit import Array, kernel
from .mariannas import HALVES, mates, whole
from .rules import ASK, DECLARE, PASS, YES, declaring_tricks, next_declaration
from .view import DRAWS, SEATS, State


class Stats:
    points: Annotated[int, "Card points that the side took."]
    late_points: Annotated[int, "Those that it took in tricks 6 to 10."]
    declared_points: Annotated[int, "What its declarations and covers scored."]
    declarations: Annotated[int, "Mariannas that it declared from the hand."]
    declared_first: Annotated[bool, "It made the deal's first declaration, or won a cover."]
    trump_trick: Annotated[int, "The trick in which the deal first had trumps."]
    covers_asked: Annotated[int, "Covers that it asked for."]
    covers_tried: Annotated[int, "Those that the partner accepted."]
    covers_lost: Annotated[int, "Those accepted that did not score."]
    covers_killed: Annotated[int, "Those lost with no ace or 3 of the suit in the trick."]
    scored: Annotated[int, "Suits whose rey and caballo had scored when declaring ended."]
    broken: Annotated[int, "Other suits, of whose two one had been played by then."]
    too_late: Annotated[int, "Suits whose two were then in one hand, undeclared."]
    split: Annotated[int, "Suits whose two were then in different hands."]
    dry_trick: Annotated[int, "The trick after which the last of the stock was drawn."]
    deal_tricks: Annotated[int, "Tricks in the deal."]
    _fates_noted: bool
    _cover: int  # the two cards of a cover accepted in the trick under way


class Gauges:
    trick: Annotated[int, "The trick under way."]
    stock: Annotated[int, "Cards in the stock before the move."]
    has_trumps: Annotated[bool, "There are trumps already."]
    points_out: Annotated[int, "Card points not yet played."]
    pairs_left: Annotated[int, "Suits whose rey and caballo are both unplayed and undeclared."]
    declares: Annotated[int, "What the move scores as a declaration."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.trick, gauges.stock, gauges.has_trumps = state.tricks_done + 1, state.stock_left, state.trumps != 0
    gauges.points_out = ALL_POINTS - points_in(state.gone)
    gauges.pairs_left = count(whole(without(HALVES, state.gone | state.declared)) & KINGS)
    gauges.declares = next_declaration(state) if DECLARE <= move < ASK else 0


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    for seat in range(SEATS):
        mine = stats[seat]
        _note_cover(state, mine)
        if state.stock_left:
            mine.dry_trick = state.tricks_done + 1
        if state.tricks_done == DRAWS:
            mine.late_points = -card_points(state, seat)
        if state.tricks_done == declaring_tricks(state) and not mine._fates_noted:
            _note_fates(state, mine)
        if not state.trumps:
            mine.trump_trick = state.tricks_done + 1
        if side_of(seat) == side_of(state.seat):
            _note_words(state, move, mine)


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(SEATS):
        mine = stats[seat]
        _note_cover(state, mine)
        mine.points, mine.declared_points = card_points(state, seat), state.declared_points[side_of(seat)]
        mine.late_points += mine.points
        mine.trump_trick, mine.deal_tricks = mine.trump_trick if state.trumps else 0, state.tricks_done


@kernel
def _note_words(state: State, move: int, mine: Stats) -> None:
    if DECLARE <= move < ASK:
        mine.declarations += 1
        mine.declared_first |= not state.trumps
    elif ASK <= move < PASS:
        mine.covers_asked += 1
    elif move == YES:
        mine.covers_tried, mine._cover = mine.covers_tried + 1, state.asked


@kernel
def _note_cover(state: State, mine: Stats) -> None:
    """Once its trick has been gathered."""
    if not mine._cover & (state.taken[0] | state.taken[1]):
        return
    if mine._cover & state.declared:
        mine.declared_first = True
    else:
        mine.covers_lost += 1
        mine.covers_killed += 0 if state.last_trick.cards & state.last_trick.led & RICH else 1
    mine._cover = 0


@kernel
def _note_fates(state: State, mine: Stats) -> None:
    unscored = without(KINGS, state.declared)
    mine.scored, mine.broken = count(state.declared & KINGS), count(unscored & (state.gone | mates(state.gone)))
    for seat in range(SEATS):
        mine.too_late += count(unscored & whole(state.hands[seat]))
    mine.split, mine._fates_noted = count(unscored) - mine.broken - mine.too_late, True
