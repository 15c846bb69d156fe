"""Mate: what a seat sees, for its notes."""

from tapete.engine.sight import Sight

SIGHT = Sight(unseen=lambda state, view: [])
