"""Golf: what the logs record. A lap is a turn for every seat, counted from the starter."""

from typing import Annotated

from tapete.engine.cards import JOKER, rank_of
from tapete.engine.contract import NOBODY
from tapete.engine.sets import below, count
from tapete.games.common.seats import starter
from tapete.jit import Array, kernel
from .grids import TWO, cancelled, points, slots_with, value_of
from .rules import DRAW, TAKE, lap
from .view import CHOOSING, OPENING, State, down


class Stats:
    started: Annotated[bool, "The seat had the first turn."]
    closed: Annotated[bool, "It was the closer."]
    doubled: Annotated[bool, "The closer's penalty doubled its score."]
    raw_score: Annotated[int, "Its score before any penalty."]
    cancelled: Annotated[int, "Its cards that ended in a cancelled line."]
    dealt_twos: Annotated[int, "Twos in the grid that it was dealt."]
    dealt_jokers: Annotated[int, "Jokers in that grid."]
    turns: Annotated[int, "Turns that it had."]
    takes: Annotated[int, "Those in which it took the discard."]
    laps: Annotated[int, "Laps in the deal, a last partial one included."]
    close_lap: Annotated[int, "The lap in which the deal was closed; 0 if it never was."]
    stock_left: Annotated[int, "Cards in the stock at the end."]
    reshuffles: Annotated[int, "Times that the stock was rebuilt."]
    reshuffle_lap: Annotated[int, "The lap in which it first was; 0 if it never was."]
    rebuilt_cards: Annotated[int, "Cards in all the rebuilt stocks."]
    rebuilt_points: Annotated[int, "The sum of their values."]


class Gauges:
    lap: Annotated[int, "The lap, from 1; 0 for the opening flips."]
    stock: Annotated[int, "Cards in the stock before the move."]
    down: Annotated[int, "Cards in the mover's grid that it has not seen."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.lap = 0 if state.phase == OPENING else lap(state)
    gauges.stock, gauges.down = state.stock_left, count(down(state, state.seat))


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    if state.phase != CHOOSING:
        return
    mine = stats[state.seat]
    if mine.turns == 0:
        mine.dealt_twos = count(slots_with(state.grids[state.seat], below(state.rules.grid), TWO))
        mine.dealt_jokers = count(slots_with(state.grids[state.seat], below(state.rules.grid), JOKER))
    mine.turns += 1
    mine.takes += 1 if move == TAKE else 0
    if move == DRAW and state.stock_left == 0:
        _note_reshuffle(state, stats)


@kernel
def _note_reshuffle(state: State, stats: Array[Stats]) -> None:
    cards, total = state.discards.n - 1, 0
    for i in range(cards):
        total += value_of(state.rules, rank_of(state.discards.at[i]))
    for seat in range(state.seats):
        stats[seat].rebuilt_cards += cards
        stats[seat].rebuilt_points += total
        if state.reshuffles == 0:
            stats[seat].reshuffle_lap = lap(state)


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine = stats[seat]
        mine.started, mine.closed = seat == starter(state), seat == state.closer
        mine.raw_score = points(state.rules, state.lines, state.grids[seat])
        mine.doubled = state.scores[seat] != mine.raw_score
        mine.cancelled = count(cancelled(state.lines, state.grids[seat]))
        mine.laps = stats[starter(state)].turns
        mine.close_lap = 0 if state.closer == NOBODY else stats[state.closer].turns
        mine.stock_left, mine.reshuffles = state.stock_left, state.reshuffles
