"""Hearts Duel: what a seat sees, for its notes."""

from tapete.engine.sets import members
from tapete.engine.sight import Sight
from .view import unseen

SIGHT = Sight(unseen=lambda state, view: members(unseen(view, view.hand)))
