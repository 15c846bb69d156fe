"""Golf: the tips, for both players. Most narrow a set of moves, never to nothing."""

import numpy as np

from tapete.engine.cards import JOKER, rank_of
from tapete.engine.contract import NOBODY
from tapete.engine.sets import below, count, has, lowest, only, prefer, rest, spare, without
from tapete.engine.settings import Advice
from tapete.games.common.seats import left_of
from tapete.jit import kernel, large_kernel
from ..grids import KING, NO_RANK, QUEEN, THREE, TWO, cancelled, moves_at, rank_at, slots_with, with_card
from ..options import Knobs
from ..rules import SWAP, TOSS, carried
from ..view import View, down
from .outlook import Outlook, as_it_lies

LAST_TURN_GAIN = 2.0  # what a rival takes off its score after the close
FEEDING_COST = 2.0  # the most that `no_feed` gives up
_PATIENCE = 3  # turns for which `close_ahead` puts off closing
_WAITING_COST = 2.0  # the most by which it spoils its grid to wait
_WORTH_TAKING = 2.0  # the least that a discard judged by its face value must save


@kernel
def closing_moves(view: View) -> int:
    hidden = down(view, view.seat)
    if view.rules.knock or view.closer != NOBODY or rest(hidden):
        return 0
    return moves_at(SWAP, hidden) | moves_at(TOSS, hidden)


@large_kernel
def lead(view: View, outlook: Outlook, own: float) -> float:
    """How far a score of `own` would be ahead of the best rival's, as they stand."""
    least = np.inf
    for seat in range(view.seats):
        if seat != view.seat:
            least = min(least, outlook.rivals[seat] + carried(view, seat))
    return least - own - carried(view, view.seat)


@kernel
def should_wait(view: View, outlook: Outlook, own: float) -> bool:
    return view.waits[view.seat] < _PATIENCE and lead(view, outlook, own) <= LAST_TURN_GAIN


@large_kernel
def advise(view: View, outlook: Outlook, knobs: Knobs, moves: int, card: int) -> int:
    """The ways of placing a card that `keep_kings` and `close_ahead` leave."""
    if knobs.keep_kings == Advice.ON:
        moves = spare(moves, moves_at(SWAP, slots_with(view.grid, below(view.rules.grid), KING)))
    closing = closing_moves(view) & moves
    if not closing or knobs.close_ahead == Advice.OFF:
        return moves
    if knobs.close_ahead == Advice.CONTRARY:
        return closing
    allowed = 0 if should_wait(view, outlook, outlook.expected) else closing
    for slot in range(view.rules.grid):
        if has(moves, SWAP + slot):
            after = as_it_lies(view, outlook, with_card(view.grid, slot, card))
            if has(closing, SWAP + slot):
                is_allowed = not should_wait(view, outlook, after)
            else:
                is_allowed = after <= outlook.expected + _WAITING_COST
            allowed |= only(SWAP + slot) if is_allowed else 0
    return prefer(moves, allowed)


@large_kernel
def completing(view: View, grid: int, rank: int) -> int:
    """The slots in which a card of this rank would leave more of the grid cancelled."""
    alike, found = slots_with(grid, below(view.rules.grid), rank), 0
    for i in range(view.lines.n if alike else 0):
        missing = without(view.lines.at[i], alike)
        if count(missing) == 1:
            before, after = cancelled(view.lines, grid), cancelled(view.lines, with_card(grid, lowest(missing), rank))
            found |= missing if count(after) > count(before) else 0
    return found


@kernel
def pairing_moves(view: View, card: int) -> int:
    """The swaps that `pair_up` is about."""
    return moves_at(SWAP, completing(view, view.grid, rank_of(card))) if THREE <= rank_of(card) <= QUEEN else 0


@kernel
def is_low_enough(view: View, outlook: Outlook, card: int) -> bool:
    """Judging a discard by its face value alone: it is below average, and well below a card that it could replace."""
    value, slots = outlook.face[rank_of(card)], without(below(view.rules.grid), cancelled(view.lines, view.grid))
    most = value
    while slots:
        most = max(most, outlook.face[rank_at(view.grid, lowest(slots))])
        slots = rest(slots)
    return value < outlook.face[NO_RANK] - 1 and most - value >= _WORTH_TAKING


@kernel
def feeding_moves(view: View, moves: int) -> int:
    """Those that discard a card known to suit the next seat, if that seat still has a turn."""
    following, found = left_of(view, view.seat), 0
    while moves and following != view.closer:
        move, moves = lowest(moves), rest(moves)
        rank = rank_at(view.grid, move - SWAP) if move < TOSS else rank_of(view.held)
        if rank != NO_RANK and (rank in (TWO, KING, JOKER) or completing(view, view.shown[following], rank) != 0):
            found |= only(move)
    return found
