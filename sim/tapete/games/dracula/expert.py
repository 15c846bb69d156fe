"""Dracula: a good club player, who foresees who will fill each line, keeps its blockers and plays the ending out."""

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.kernel import kernel
from tapete.engine.rng import Rng
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.dracula.ending import guess_hands, is_in_sight, lead_after, new_ending
from tapete.games.dracula.judgement import rate
from tapete.games.dracula.lines import CELLS, points
from tapete.games.dracula.odds import Pool
from tapete.games.dracula.options import Knobs
from tapete.games.dracula.rules import DEALS, View, card_and_cell, scores_rows
from tapete.games.dracula.tips import vampire_cost

PER_CENT = 100


@kernel
def to_play(view: View, moves: Moves, pool: Pool, minds_rival: bool, knobs: Knobs, rng: Rng) -> int:
    ending, plays_out = new_ending(), minds_rival and is_in_sight(view, knobs.ending)
    if plays_out:
        guess_hands(view, pool.cards, rng, ending)
    best, most, bar = moves.at[0], -np.inf, float(knobs.vampire_bar + DEALS - 1 - view.deal)
    for i in range(moves.n):
        move = moves.at[i]
        worth = lead_after(view, move, ending) if plays_out else _likely_lead(view, move, pool, minds_rival, knobs)
        worth -= vampire_cost(view, move, knobs, bar)
        if worth > most:
            best, most = move, worth
    return best


@kernel
def _likely_lead(view: View, move: int, pool: Pool, minds_rival: bool, knobs: Knobs) -> float:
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
