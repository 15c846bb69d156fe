"""What the generic tests need to know about Pyramid."""

from tapete.engine.sets import members
from tapete.games.pyramid.view import PACK

VALUES = {"passes": [1, 2, 5]}
NEEDS = {}
NEEDS_KNOBS = {}
SHORT_MATCH = {}
STRENGTH_N = 12_000


def cards_in(state):
    """Removed cards too: every card keeps its place."""
    return [PACK.name(card) for card in state.order]


def nothing_hidden(state):
    """The stock's order is known once at most one of its cards has never been drawn."""
    return len(members(state.undrawn)) <= 1
