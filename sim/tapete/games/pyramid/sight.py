"""Pyramid: what a seat sees, for its notes."""

from tapete.engine.sets import members
from tapete.engine.sight import Sight

SIGHT = Sight(unseen=lambda state, view: members(view.undrawn))
