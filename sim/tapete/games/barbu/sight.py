"""Barbu: what a seat sees, for its notes."""

from tapete.engine.sets import count, members
from tapete.engine.sight import Sight
from .contracts import SERIES
from .options import Version
from .view import State, unseen, unseen_twice


def _can_resume(state: State) -> bool:
    chooses = state.rules.version == Version.LONG and state.rules.choose_contract and state.deal % SERIES
    return not state.used >> SERIES and (not chooses or count(state.used) == state.deal % SERIES)


SIGHT = Sight(
    unseen=lambda state, view: members(unseen(view)) + members(unseen_twice(view)),
    carried=["used"],
    can_resume=_can_resume,
)
