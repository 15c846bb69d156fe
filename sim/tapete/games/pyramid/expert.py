"""Pyramid: a careful player, who remembers the stock and, once it has seen all of it, plays ahead in its head."""

from tapete.engine.contract import Moves
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.machine import copier, maker
from tapete.engine.rng import Rng
from tapete.engine.sets import count, highest, lowest
from tapete.engine.settings import Advice
from tapete.games.pyramid.layout import PYRAMID
from tapete.games.pyramid.options import Knobs
from tapete.games.pyramid.rules import (
    Position,
    Public,
    View,
    add_moves,
    advance,
    new_moves,
    places_of,
    rank_in,
    to_clear,
)
from tapete.games.pyramid.tips import advise, blocking

_PYRAMID_CARD = 100  # so that the cards blocked only break ties
_TURNING, _WASTEFUL = 0, -1

_new_position = maker(Position)
_copy_position = copier(Position)


@kernel
def _appeal(table: Public, position: Position, move: int, knobs: Knobs) -> int:
    if move < 0:
        return _TURNING
    places = places_of(table, move)
    if places & PYRAMID:
        return _PYRAMID_CARD * count(places & PYRAMID) + (blocking(table, position, places) if knobs.look_first == Advice.ON else 0)
    return _WASTEFUL if _may_be_wanted(table, position, places) else _TURNING + 1


@kernel
def _may_be_wanted(table: Public, position: Position, places: int) -> bool:
    """The pyramid still has cards for this pair from the waste. Under `clear_all` the chance is too good to miss."""
    ranks = table.of_rank[rank_in(table, lowest(places))] | table.of_rank[rank_in(table, highest(places))]
    return not table.rules.clear_all and ranks & position.left & PYRAMID != 0


@large_kernel
def by_rule_of_thumb(table: Public, position: Position, moves: Moves, knobs: Knobs) -> int:
    """The move that takes most from the pyramid."""
    best, most = moves.at[0], _WASTEFUL - 1
    for i in range(moves.n):
        appeal = _appeal(table, position, moves.at[i], knobs)
        if appeal > most:
            best, most = moves.at[i], appeal
    return best


@kernel
def by_playing_ahead(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    """The move after which its rules of thumb leave the fewest cards. Only for a stock that it has seen through."""
    spare = new_moves()
    best = by_rule_of_thumb(view, view.now, moves, knobs)
    fewest = _cards_left_after(view, best, spare, knobs, rng)
    usual = best
    for i in range(moves.n):
        if fewest and moves.at[i] != usual:
            left = _cards_left_after(view, moves.at[i], spare, knobs, rng)
            if left < fewest:
                best, fewest = moves.at[i], left
    return best


@large_kernel
def _cards_left_after(view: View, move: int, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    position = _new_position()
    _copy_position(view.now, position)
    while True:
        advance(view, position, move)
        moves.n = 0
        add_moves(view, position, moves)
        if moves.n == 0 or not to_clear(view.rules, position):
            return count(to_clear(view.rules, position))
        move = moves.at[0]
        if moves.n > 1:
            advise(view, position, moves, knobs, rng)
            move = by_rule_of_thumb(view, position, moves, knobs)
