"""Pyramid: what the logs record. Moves are counted from 1."""

from typing import Annotated

from tapete.engine.sets import count, has
from tapete.jit import Array, kernel
from .layout import CENTRE, PYRAMID, ROWS, TALON, place_at
from .players.stranding import has_dead_card
from .rules import DRAW, RECYCLE, places_of, stock_of, to_clear, waste_of
from .view import State

_LEFT_CORNER, _MIDDLE, _RIGHT_CORNER = (place_at(ROWS - 1, i) for i in (0, ROWS // 2, ROWS - 1))


class Stats:
    won: Annotated[bool, "The game was won."]
    moves: Annotated[int, "Moves in the game."]
    pyramid_left: Annotated[int, "Cards left in the pyramid."]
    talon_left: Annotated[int, "Cards left in the stock and the waste."]
    places_left: Annotated[int, "The pyramid's places that still hold a card, as bits from the apex."]
    free_left: Annotated[int, "The free cards among those."]
    central_left: Annotated[int, "The free ones that are in the middle half of their row."]
    last_pass: Annotated[int, "The pass in which the game ended."]
    last_pass_removals: Annotated[int, "Pairs and kings removed in that pass."]
    empty_move: Annotated[int, "The move that first emptied the stock; 0 if none did."]
    spent_move: Annotated[int, "The move that emptied it in the last pass allowed; 0 if none did."]
    dead_move: Annotated[int, "The first move to begin with a pyramid card that can never be paired; 0 if none did."]
    left_corner_moves: Annotated[int, "Moves for which the base's first card stayed."]
    middle_moves: Annotated[int, "The same for its middle card."]
    right_corner_moves: Annotated[int, "The same for its last card."]


class Gauges:
    pass_no: Annotated[int, "The pass, from 1. A recycle belongs to the pass that it ends."]
    stock: Annotated[int, "Cards in the stock before the move."]
    waste: Annotated[int, "Cards in the waste before the move."]
    pyramid: Annotated[int, "Cards in the pyramid before the move."]
    cleared: Annotated[int, "Pyramid cards that the move removes."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    now = state.now
    gauges.pass_no, gauges.pyramid = now.pass_no, count(now.left & PYRAMID)
    gauges.stock, gauges.waste = count(stock_of(now)), count(waste_of(now))
    gauges.cleared = count(places_of(state, move) & PYRAMID) if move > 0 else 0


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mine, now = stats[0], state.now
    mine.moves += 1
    if move == DRAW and count(stock_of(now)) == 1:
        mine.empty_move = mine.empty_move or mine.moves
        mine.spent_move = mine.moves if now.pass_no == state.rules.passes else 0
    if move != DRAW:
        mine.last_pass_removals = 0 if move == RECYCLE else mine.last_pass_removals + 1
    if not mine.dead_move and has_dead_card(state, now):
        mine.dead_move = mine.moves
    mine.left_corner_moves += 1 if has(now.left, _LEFT_CORNER) else 0
    mine.middle_moves += 1 if has(now.left, _MIDDLE) else 0
    mine.right_corner_moves += 1 if has(now.left, _RIGHT_CORNER) else 0


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    mine, now = stats[0], state.now
    mine.won, mine.last_pass, mine.places_left = not to_clear(state.rules, now), now.pass_no, now.left & PYRAMID
    mine.pyramid_left, mine.talon_left = count(now.left & PYRAMID), count(now.left & TALON)
    mine.free_left, mine.central_left = count(now.free), count(now.free & CENTRE)
    if not mine.dead_move and has_dead_card(state, now):
        mine.dead_move = mine.moves + 1
