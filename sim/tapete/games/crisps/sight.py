"""Crisps: what a seat sees, for its notes."""

from tapete.engine.sight import Sight
from tapete.games.common.counts import ranks_of
from .view import unseen

SIGHT = Sight(
    unseen=lambda state, view: ranks_of(unseen(view, view.seat, view.hand)),
    carried=["opener"],
    can_resume=lambda state: state.opener in (0, 1),
)
