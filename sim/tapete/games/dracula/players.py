"""Dracula: the two heuristic players, and the tips that both can heed."""

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.rng import Rng
from tapete.engine.sets import has
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_promoted, promote
from tapete.games.dracula.judgement import rate
from tapete.games.dracula.lines import SIDE, VAMPIRE, cards_in, cells_of, is_row, line_value
from tapete.games.dracula.odds import fill_pool, new_pool, threat_of
from tapete.games.dracula.options import Knobs
from tapete.games.dracula.rules import DEALS, View, card_and_cell, is_last_deal, scores_rows, unseen

NO_LINE = -1
NOVICES_BAR = 10.0  # the gain for which a beginner spends the vampire
BAR_PER_DEAL_LEFT, BAR_AT_THE_END = 1.0, 6.0  # the expert's, which falls as the chances run out
ADVANCED_STAKES = 1.5


@kernel
def _worst_threat(view: View, pool: int) -> int:
    """The rival's line that an unseen card would turn into the richest combination."""
    first, worst, most = SIDE if scores_rows(view, view.seat) else 0, NO_LINE, -1
    for line in range(first, first + SIDE):
        threat = threat_of(view.rules, view.grid, line, pool)
        if threat > most:
            worst, most = line, threat
    return worst


@kernel
def _spoil(view: View, moves: Moves, line: int) -> None:
    """Keep the moves that fill the line with the ordinary card that leaves it lowest, or with the vampire."""
    (a, b, _), least, promoted = cards_in(view.grid, line), 1 << 30, 0
    for i in range(moves.n):
        card, cell = card_and_cell(moves.at[i])
        if has(cells_of(line), cell) and card != VAMPIRE:
            least = min(least, line_value(view.rules, a, b, card, is_row(line)))
    for i in range(moves.n):
        card, cell = card_and_cell(moves.at[i])
        if has(cells_of(line), cell) and line_value(view.rules, a, b, card, is_row(line)) <= least:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _vampire_bar(view: View, knobs: Knobs, own_bar: float) -> float:
    if is_last_deal(view) or knobs.save_vampire == Advice.CONTRARY:
        return 0.0
    if knobs.save_vampire == Advice.ON:
        return float(knobs.vampire_gain)
    return own_bar * ADVANCED_STAKES if view.rules.advanced else own_bar


@large_kernel
def _choose(view: View, moves: Moves, knobs: Knobs, looks_ahead: bool, own_bar: float) -> int:
    pool = new_pool()
    fill_pool(pool, unseen(view, view.hand, knobs.count_cards))
    threatened = _worst_threat(view, pool.cards) if knobs.spoil_combinations else NO_LINE
    if threatened != NO_LINE and knobs.spoil_combinations == Advice.ON:
        _spoil(view, moves, threatened)
    minds_rival = threatened == NO_LINE or knobs.spoil_combinations == Advice.ON
    best, most, bar = moves.at[0], -np.inf, _vampire_bar(view, knobs, own_bar)
    for i in range(moves.n):
        mine, theirs = rate(view, pool, moves.at[i], looks_ahead)
        worth = mine - (theirs if minds_rival else 0.0) - (bar if card_and_cell(moves.at[i])[0] == VAMPIRE else 0.0)
        if worth > most:
            best, most = moves.at[i], worth
    return best


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _choose(view, moves, knobs, False, NOVICES_BAR)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _choose(view, moves, knobs, True, BAR_AT_THE_END + BAR_PER_DEAL_LEFT * (DEALS - 1 - view.deal))


NOVICE = Strategy(
    "novice", "Makes the move that most improves its best line over the rival's, as they stand.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Foresees who will fill each line and with what, counts the cards, and keeps its vampire for a big swing.",
    play_expert,
    {"count_cards": True},
)
