"""Continental: the two heuristic players. Each heeds the tips that its knobs switch on, and has its own judgement."""

from tapete.engine.cards import JOKER
from tapete.engine.contract import Moves, is_listed
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from tapete.engine.sets import count, lowest, only, prefer, spare
from tapete.games.common.hidden import any_of
from tapete.jit import kernel, large_kernel
from .. import moves as m
from ..contracts import FOUR_SETS, THREE_RUNS
from ..holdings import new_holding
from ..moves import all_named, move_of
from ..options import Knobs
from ..view import View
from . import expert, novice
from .shedding import to_lay
from .tips import grabs, holds_back, wants_discard

_TO_JUDGE = -1


@kernel
def _is_offer(view: View) -> bool:
    return view.board.step in (m.DRAWING, m.BUYING)


@kernel
def _answer(view: View, wanted: bool) -> int:
    if view.board.step == m.DRAWING:
        return m.TAKE if wanted else m.DRAW
    return m.BUY if wanted else m.PASS


@large_kernel
def _routine(view: View, moves: Moves, knobs: Knobs, rng: Rng, careful: bool) -> tuple[int, int]:
    """A move; or _TO_JUDGE, and the naturals among which the player is to find its discard."""
    step = view.board.step
    if step == m.PICKING_CONTRACT:
        return move_of(m.CONTRACT, FOUR_SETS if knobs.pick_sets else THREE_RUNS), 0
    if step == m.PICKING_MODE:
        return m.NO_PAY if knobs.pick_no_pay else m.PAY, 0
    if step >= m.OPENING:
        return to_lay(view.board, view.hand, moves, careful), 0
    if is_listed(m.GO_OUT, moves):
        return m.GO_OUT, 0
    cards, stranded = all_named(moves, m.DISCARD), new_holding()
    if is_listed(m.GO_DOWN, moves) and not holds_back(view, knobs, careful, stranded):
        return m.GO_DOWN, 0
    if not cards:  # a user's tip has struck every discard off
        return moves.at[0], 0
    if knobs.careless:
        return move_of(m.DISCARD, any_of(cards, rng)), 0
    cards = prefer(spare(cards, only(JOKER)), stranded.once)
    return move_of(m.DISCARD, lowest(cards)) if count(cards) == 1 else _TO_JUDGE, cards


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if _is_offer(view):
        wanted = (view.board.step == m.DRAWING or novice.can_afford_buy(view)) and wants_discard(view, knobs, False)
        return _answer(view, wanted or grabs(view, knobs))
    move, cards = _routine(view, moves, knobs, rng, False)
    return move_of(m.DISCARD, novice.to_discard(view, cards)) if move == _TO_JUDGE else move


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    if _is_offer(view):
        wanted = (view.board.step == m.DRAWING or expert.can_afford_buy(view)) and wants_discard(view, knobs, True)
        return _answer(view, wanted or grabs(view, knobs))
    move, cards = _routine(view, moves, knobs, rng, True)
    return move_of(m.DISCARD, expert.to_discard(view, cards)) if move == _TO_JUDGE else move


NOVICE = Strategy("novice", "Collects what its contract lacks, goes down at once and lays off what fits.", play_novice)
EXPERT = Strategy(
    "expert",
    "Counts live outs, buys ahead, lays the melds that strand least, and sheds dear cards when pressed.",
    play_expert,
    {"buy_ahead": True},
)
