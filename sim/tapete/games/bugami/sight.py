"""Bugami: what a seat sees, for its notes."""

from tapete.engine.cards import JOKER
from tapete.engine.sets import members
from tapete.engine.sight import Sight
from .view import unseen, unseen_jokers

SIGHT = Sight(
    unseen=lambda state, view: members(unseen(view)) + [JOKER] * unseen_jokers(view),
    is_secret=lambda state: state.bids_left > 0,
    reveals=True,
)
