"""Dracula: the two heuristic players, and the tips that both can heed."""

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.rng import Rng
from tapete.engine.search import Searching
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_promoted, promote
from tapete.games.dracula.ending import guess_hands, is_in_sight, lead_after, new_ending
from tapete.games.dracula.judgement import rate
from tapete.games.dracula.lines import CELLS, SIDE, VAMPIRE, cards_in, cells_of, is_row, line_value, points
from tapete.games.dracula.odds import fill_pool, new_pool, threat_of
from tapete.games.dracula.options import Knobs
from tapete.games.dracula.rules import DEALS, State, View, card_and_cell, is_last_deal, score, scores_rows, unseen

NO_LINE = -1
NOVICES_BAR = 10.0  # the gain for which a beginner spends the vampire
KEPT_VAMPIRE = 12.0  # what `search`, whose rollouts end with the deal, counts one as in later deals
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


@kernel
def _worth_of_keeping(view: View, move: int, knobs: Knobs) -> float:
    """What stays in hand for the last cells, where a card that adds nothing to the rival's lines is safe anywhere."""
    hand = without(view.hand, only(card_and_cell(move)[0])) if count(view.filled) < CELLS - 2 else 0
    worth, in_row = 0.0, scores_rows(view, view.seat)
    while hand:
        worth += knobs.blocker if points(lowest(hand), not in_row) == 0 else 0.0
        worth += knobs.high_card / 100 * points(lowest(hand), in_row)
        hand = rest(hand)
    return worth


@large_kernel
def _choose(view: View, moves: Moves, knobs: Knobs, looks_ahead: bool, own_bar: float, rng: Rng) -> int:
    pool = new_pool()
    fill_pool(pool, unseen(view, view.hand, knobs.count_cards))
    threatened = _worst_threat(view, pool.cards) if knobs.spoil_combinations else NO_LINE
    if threatened != NO_LINE and knobs.spoil_combinations == Advice.ON:
        _spoil(view, moves, threatened)
    minds_rival = threatened == NO_LINE or knobs.spoil_combinations == Advice.ON
    best, most, bar = moves.at[0], -np.inf, _vampire_bar(view, knobs, own_bar)
    ending, plays_out = new_ending(), looks_ahead and minds_rival and is_in_sight(view, knobs.ending)
    if plays_out:
        guess_hands(view, pool.cards, rng, ending)
    for i in range(moves.n):
        if plays_out:
            worth = lead_after(view, moves.at[i], ending)
        else:
            mine, theirs = rate(view, pool, moves.at[i], looks_ahead)
            mine += _worth_of_keeping(view, moves.at[i], knobs) if looks_ahead else 0.0
            worth = mine - (theirs if minds_rival else 0.0)
        worth -= bar if card_and_cell(moves.at[i])[0] == VAMPIRE else 0.0
        if worth > most:
            best, most = moves.at[i], worth
    return best


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _choose(view, moves, knobs, False, NOVICES_BAR, rng)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _choose(view, moves, knobs, True, float(knobs.vampire_bar + DEALS - 1 - view.deal), rng)


@kernel
def _worth(state: State, seat: int) -> float:
    kept = (1 if has(state.vampires, seat) else 0) - (1 if has(state.vampires, 1 - seat) else 0)
    return score(state, seat) - score(state, 1 - seat) + kept * KEPT_VAMPIRE


NOVICE = Strategy(
    "novice", "Makes the move that most improves its best line over the rival's, as they stand.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Foresees who will fill each line and with what, counts the cards, and keeps its vampire for a big swing.",
    play_expert,
    {"count_cards": True},
)
SEARCHING = Searching({"budget": 128}, _worth)
