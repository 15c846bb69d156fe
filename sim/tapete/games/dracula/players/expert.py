"""Dracula: how a good club player rates a move. It foresees who will fill each line, and keeps its blockers."""

from tapete.engine.sets import count, lowest, only, rest, without
from tapete.jit import kernel
from ..lines import CELLS, points
from ..options import Knobs
from ..rules import card_and_cell, scores_rows
from ..view import View
from .judgement import rate
from .odds import Pool

PER_CENT = 100


@kernel
def likely_lead(view: View, move: int, pool: Pool, minds_rival: bool, knobs: Knobs) -> float:
    mine, theirs = rate(view, pool, move, True)
    return mine + _worth_of_keeping(view, move, knobs) - (theirs if minds_rival else 0.0)


@kernel
def _worth_of_keeping(view: View, move: int, knobs: Knobs) -> float:
    """What stays in hand for the last cells, where a card that adds nothing to the rival's lines is safe anywhere."""
    hand = without(view.hand, only(card_and_cell(move)[0])) if count(view.filled) < CELLS - 2 else 0
    worth, in_row = 0.0, scores_rows(view, view.seat)
    while hand:
        worth += knobs.blocker if points(lowest(hand), not in_row) == 0 else 0.0
        worth += knobs.high_card / PER_CENT * points(lowest(hand), in_row)
        hand = rest(hand)
    return worth
