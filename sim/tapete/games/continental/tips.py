"""Continental: the rulebook's tips, and the habits that its claims are about, for both players."""

from tapete.engine.cards import JOKER
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.sets import has
from tapete.engine.settings import Advice
from tapete.games.common.piles import top
from tapete.games.continental import moves as m
from tapete.games.continental.contracts import sets_in
from tapete.games.continental.holdings import Holding, copy_holding, size
from tapete.games.continental.melds import is_down
from tapete.games.continental.options import Knobs
from tapete.games.continental.position import View
from tapete.games.continental.reading import is_useful, ties
from tapete.games.continental.shedding import rehearse


@kernel
def grabs(view: View, knobs: Knobs) -> bool:
    """A greedy seat wants any card that could share a meld with one of its own."""
    card = top(view.discards)
    if not knobs.greedy or is_down(view.board, view.seat):
        return False
    paired = sets_in(view.contract) > 0 and has(view.hand.once, card)
    return card == JOKER or paired or ties(view.hand, card, view.contract) > 0


@large_kernel
def wants_discard(view: View, knobs: Knobs, dead: int, careful: bool) -> bool:
    if view.board.step == m.DRAWING:
        allowed = knobs.take_useful
    else:
        allowed = knobs.buy_useful and view.buys[view.seat] < knobs.most_buys and not is_down(view.board, view.seat)
    if not allowed or not is_useful(view, top(view.discards), dead, careful):
        return False
    return view.board.step == m.DRAWING or view.memo.need > 0  # a hand that has its contract buys nothing


@large_kernel
def holds_back(view: View, knobs: Knobs, careful: bool, stranded: Holding) -> bool:
    """For a seat that could go down. If it waits, `stranded` has the cards that keep it from going out."""
    if knobs.go_down == Advice.ON or (knobs.go_down == Advice.OFF and view.board.n > 0):
        return False
    copy_holding(view.hand, stranded)
    rehearse(view.board, view.seat, view.contract, stranded, careful)
    return size(stranded) > 1
