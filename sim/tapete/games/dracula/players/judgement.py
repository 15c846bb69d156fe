"""Dracula: how the players rate a move: their own likely best line less the rival's.

The novice takes each open line as if a random card will fill it. The expert asks who will fill it, and with what;
its weights were fitted by self-play.
"""

from typing import Annotated

from tapete.engine.cards import suit_of
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from ..lines import CELLS, EMPTY, SIDE, VAMPIRE, cards_in, grid_scores, is_row, line_value, points
from ..rules import card_and_cell, scores_rows
from ..view import Grid, View
from .odds import Pool, spread_of

AVERAGE_CARD, AVERAGE_MULTIPLIER = 5.0, 1.8
SECOND_LINE = 0.06  # what the second-best line counts for, for each empty cell
RIVAL_FILLS = 0.9  # the chance that the rival, who moves next, is the one to fill a line's last cell
RIVALS_CHOICE = (0.0, 0.0, 0.6, 0.9, 1.1)  # standard deviations gained by choosing among 0 to 4 cards
MATCH_IN_HAND = 1.0  # times the points of a card in hand whose suit matches a line's only card


class _Board:
    grid: Grid
    worth: Annotated[Array[float], SIDE]


_new_board = maker(_Board)


@large_kernel
def rate(view: View, pool: Pool, move: int, looks_ahead: bool) -> tuple[float, float]:
    """The player's likely score after the move, and the rival's."""
    board, (card, cell) = _new_board(), card_and_cell(move)
    for i in range(CELLS):
        board.grid[i] = card if i == cell else view.grid[i]
    empty, hand = CELLS - 1 - count(view.filled), without(view.hand, only(card))
    if empty:
        rows = _likely_best(view, pool, board, 0, hand, empty, looks_ahead)
        columns = _likely_best(view, pool, board, SIDE, hand, empty, looks_ahead)
    else:
        rows, columns = grid_scores(view.rules, board.grid)
    return (rows, columns) if scores_rows(view, view.seat) else (columns, rows)


@kernel
def _likely_best(view: View, pool: Pool, board: _Board, first: int, hand: int, empty: int, looks_ahead: bool) -> float:
    """Of three lines from the first: the best prospect, and a little for the second."""
    worth = board.worth
    for i in range(SIDE):
        worth[i] = _prospect(view, pool, board.grid, first + i, hand, empty if looks_ahead else 0)
    best, worst = max(worth[0], worth[1], worth[2]), min(worth[0], worth[1], worth[2])
    return best + SECOND_LINE * empty * (worth[0] + worth[1] + worth[2] - best - worst)


@kernel
def _prospect(view: View, pool: Pool, grid: Array[int], line: int, hand: int, moves_foreseen: int) -> float:
    (a, b, c), in_row = cards_in(grid, line), is_row(line)
    if c != EMPTY or VAMPIRE in (a, b):
        return line_value(view.rules, a, b, c, in_row)
    mine = in_row == scores_rows(view, view.seat)
    if b == EMPTY:
        known = AVERAGE_CARD if a == EMPTY else points(a, in_row)
        backing = _backing(hand, a, in_row) if mine and moves_foreseen and a != EMPTY else 0.0
        return AVERAGE_MULTIPLIER * (known + 2 * AVERAGE_CARD) + backing
    mean, deviation = spread_of(view.rules, pool, a, b, in_row)
    if not moves_foreseen:
        return mean
    edge = RIVALS_CHOICE[view.sizes[1 - view.seat]] * deviation
    by_rival = max(0.0, mean - edge) if mine else mean + edge
    if moves_foreseen == 1 or not hand:
        return by_rival
    return RIVAL_FILLS * by_rival + (1 - RIVAL_FILLS) * _filled_from_hand(view, a, b, hand, in_row, mine)


@kernel
def _backing(hand: int, card: int, in_row: bool) -> float:
    worth = 0.0
    while hand:
        worth += MATCH_IN_HAND * points(lowest(hand), in_row) if suit_of(lowest(hand)) == suit_of(card) else 0.0
        hand = rest(hand)
    return worth


@kernel
def _filled_from_hand(view: View, a: int, b: int, hand: int, in_row: bool, mine: bool) -> int:
    """With the card that makes the most of one's own line, or the least of the rival's."""
    best = line_value(view.rules, a, b, lowest(hand), in_row)
    while rest(hand):
        hand = rest(hand)
        value = line_value(view.rules, a, b, lowest(hand), in_row)
        best = max(best, value) if mine else min(best, value)
    return best
