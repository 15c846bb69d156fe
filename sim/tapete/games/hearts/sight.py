"""Hearts: what a seat sees, for its notes."""

from tapete.engine.sets import count, members, without
from tapete.engine.sight import Sight
from tapete.games.common.seats import present
from .view import State


def _can_resume(state: State) -> bool:
    return not state.absent >> state.seats and count(present(state)) >= 2 and (state.playoff or not state.absent)


SIGHT = Sight(
    unseen=lambda state, view: members(without(view.in_play, view.hand | view.gone | view.given)),
    is_secret=lambda state: state.picks_left > 0,
    carried=["playoff", "absent"],
    can_resume=_can_resume,
)
