"""Continental: what a seat sees, for its notes."""

from tapete.engine.settings import UNSET
from tapete.engine.sight import Reshuffle, Sight
from tapete.games.common.reshuffles import of_discards
from . import moves as m
from .contracts import FOUR_SETS, THREE_RUNS
from .holdings import PACK, names, new_holding, size, subtract
from .rules import FIXED_DEALS
from .view import State, View, list_unseen


def _unseen(state: State, view: View) -> list[int]:
    list_unseen(view, cards := new_holding())
    if view.seat != view.board.on_turn:
        subtract(cards, state.laid_whole)
    return list(map(PACK.card, names(cards)))


def _reshuffle(before: State, after: State) -> Reshuffle | None:
    return of_discards(State, before, size(after.recycled)) if after.reshuffles > before.reshuffles else None


def _can_resume(state: State) -> bool:
    last = 0 if state.rules.only_contract != UNSET else FIXED_DEALS + (state.contract in (FOUR_SETS, THREE_RUNS))
    return state.deal <= last and 0 <= state.contract <= THREE_RUNS


SIGHT = Sight(
    unseen=_unseen,
    remarks=lambda view: {"cut": "X"} if view.cut_kept else {},
    reshuffle=_reshuffle,
    in_mid_move=lambda state: m.OPENING <= state.board.step <= m.SET_CARD,
    carried=["contract"],
    can_resume=_can_resume,
)
