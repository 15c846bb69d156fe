"""Tien Len: what a seat sees, for its notes."""

from tapete.engine.sets import members, without
from tapete.engine.sight import Sight
from .view import ALL_CARDS

SIGHT = Sight(
    unseen=lambda state, view: members(without(ALL_CARDS, view.hand | view.gone)),
    carried=["winner"],
    can_resume=lambda state: 0 <= state.winner < state.seats,
)
