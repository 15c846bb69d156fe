"""Continental: the rulebook's tips, and the habits that its claims are about, for both players."""

from tapete.engine.cards import JOKER
from tapete.engine.contract import scratch_of
from tapete.engine.sets import has
from tapete.engine.settings import UNSET, Advice
from tapete.games.common.piles import top
from tapete.jit import kernel, large_kernel
from .. import moves as m
from ..contracts import sets_in
from ..holdings import Holding, among, copy_holding, gain, new_holding, size
from ..melds import is_down
from ..options import Knobs
from ..view import View, list_drawable
from .plan import make_plan, new_goal, new_plan
from .reading import Memo, dead_cards, is_useful, set_goal, ties
from .shedding import rehearse

# `buy_ahead` acts from this need, below this many buys, for a card that multiplies the live outs by more than this.
_EARLY_NEED, _EARLY_BUYS, _MORE_OUTS = 2, 3, 1.1


@kernel
def grabs(view: View, knobs: Knobs) -> bool:
    """A greedy seat wants any card that could share a meld with one of its own."""
    card = top(view.discards)
    if not knobs.greedy or is_down(view.board, view.seat):
        return False
    paired = sets_in(view.contract) > 0 and has(view.hand.once, card)
    return card == JOKER or paired or ties(view.hand, card, view.contract) > 0


@large_kernel
def wants_discard(view: View, knobs: Knobs, careful: bool) -> bool:
    card, buying = top(view.discards), view.board.step == m.BUYING
    at_limit = knobs.most_buys != UNSET and view.buys[view.seat] >= knobs.most_buys
    if buying and (at_limit or is_down(view.board, view.seat)):
        return False
    dead, memo = dead_cards(view) if careful else 0, scratch_of(knobs)
    if is_useful(view, card, dead, careful, memo):
        return knobs.buy_useful and memo.need > 0 if buying else knobs.take_useful
    return buying and knobs.buy_ahead and _is_early(view, memo) and _adds_outs(view, card, dead, memo)


@kernel
def _is_early(view: View, memo: Memo) -> bool:
    """Under a limit, a buy is kept for each card that the contract still needs."""
    limit = view.rules.buy_limit
    if view.no_pay or view.board.n > 0 or (limit != UNSET and view.buys[view.seat] + memo.need >= limit):
        return False
    return memo.need >= _EARLY_NEED and view.buys[view.seat] < _EARLY_BUYS


@kernel
def _adds_outs(view: View, card: int, dead: int, memo: Memo) -> bool:
    if ties(view.hand, card, view.contract) == 0:
        return False
    live, hand, goal, plan = new_holding(), new_holding(), new_goal(), new_plan()
    list_drawable(view, live)
    set_goal(view, view.seat, dead, goal)
    copy_holding(view.hand, hand)
    gain(hand, card)
    make_plan(hand, goal, plan)
    return among(live, plan.outs) > _MORE_OUTS * among(live, memo.outs)


@large_kernel
def holds_back(view: View, knobs: Knobs, careful: bool, stranded: Holding) -> bool:
    """For a seat that could go down. If it waits, `stranded` has the cards that keep it from going out."""
    if knobs.go_down == Advice.ON or (knobs.go_down == Advice.OFF and view.board.n > 0):
        return False
    copy_holding(view.hand, stranded)
    rehearse(view.board, view.seat, view.contract, stranded, careful)
    return size(stranded) > 1
