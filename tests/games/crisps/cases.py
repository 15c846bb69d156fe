"""What the generic tests need to know about Crisps."""

from tapete.games.common.counts import ranks_of
from tapete.games.crisps.view import PACK

VALUES = {"target": [1, 2, 5]}
NEEDS = {}
NEEDS_KNOBS = {}
ALREADY_SO = ["novice:save_queens=contrary"]
SHORT_MATCH = {"target": 2}


def cards_in(state):
    ranks = [rank for cards in (*state.hands, state.aside, state.gone) for rank in ranks_of(cards)]
    return [PACK.name(rank) for rank in (*ranks, *state.pile[: state.pile_left])]
