"""Dracula: the tips, for both players."""

from tapete.engine.contract import Moves
from tapete.engine.sets import count, has, lowest, rest, without
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_promoted, promote
from tapete.jit import kernel, large_kernel
from ..lines import CELLS, SIDE, VAMPIRE, cards_in, cells_of, is_row, line_value, open_cells, value_of
from ..options import Knobs
from ..rules import card_and_cell, first_line, is_last_deal
from ..view import View
from .odds import is_combination, threat_of

NO_LINE = -1
ADVANCED_STAKES = 1.5  # how much more a player asks of its vampire where sets and runs count


@kernel
def advise(view: View, moves: Moves, unseen: int, knobs: Knobs) -> bool:
    """Narrows the moves, never to nothing. Returns whether the player is to mind the rival's lines in choosing."""
    line = _line_to_spoil(view, unseen) if knobs.spoil_combinations else NO_LINE
    if line != NO_LINE and knobs.spoil_combinations == Advice.ON:
        _spoil(view, moves, line)
    return line == NO_LINE or knobs.spoil_combinations == Advice.ON


@large_kernel
def _line_to_spoil(view: View, unseen: int) -> int:
    """The rival's richest threat that can be spoilt now, if it has a move left and would better its finished lines."""
    if count(view.filled) == CELLS - 1:
        return NO_LINE
    first = first_line(view, 1 - view.seat)
    worst, most = NO_LINE, _best_finished(view, first)
    for line in range(first, first + SIDE):
        threat = threat_of(view.rules, view.grid, line, unseen)
        if threat > most and cells_of(line) & open_cells(view.filled) and _spoilers(view, line):
            worst, most = line, threat
    return worst


@kernel
def _best_finished(view: View, first: int) -> int:
    most = 0
    for line in range(first, first + SIDE):
        if not without(cells_of(line), view.filled):
            most = max(most, value_of(view.rules, view.grid, line))
    return most


@kernel
def _spoilers(view: View, line: int) -> int:
    """Of the cards in hand that would not complete its combination, those that leave the line lowest."""
    (a, b, _), hand, found, least = cards_in(view.grid, line), view.hand, 0, 0
    while hand:
        card, value = without(hand, rest(hand)), line_value(view.rules, a, b, lowest(hand), is_row(line))
        if not is_combination(view.rules, a, b, lowest(hand)) and (not found or value <= least):
            found, least = found | card if value == least else card, value
        hand = rest(hand)
    return found


@kernel
def _spoil(view: View, moves: Moves, line: int) -> None:
    """Keep the moves that fill the line with such a card, or with the vampire."""
    spoilers, promoted = _spoilers(view, line), 0
    for i in range(moves.n):
        card, cell = card_and_cell(moves.at[i])
        if has(cells_of(line), cell) and (card == VAMPIRE or has(spoilers, card)):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def vampire_cost(view: View, move: int, knobs: Knobs, usual: float) -> float:
    """The points that a move must gain to be worth the vampire that it spends, if its player usually asks so many."""
    if card_and_cell(move)[0] != VAMPIRE or is_last_deal(view) or knobs.save_vampire == Advice.CONTRARY:
        return 0.0
    if knobs.save_vampire == Advice.ON:
        return float(knobs.vampire_gain)
    return usual * ADVANCED_STAKES if view.rules.advanced else usual
