"""What the generic tests need to know about Scopa."""

from tapete.games.scopa.view import PACK

VALUES = {"target": [1, 16, 21]}
NEEDS = {}
NEEDS_KNOBS = {}
ALREADY_SO = ["novice:avoid_sweep=contrary"]
SHORT_MATCH = {"target": 4}


def cards_in(state):
    placed = [name for cards in (*state.hands, state.table, *state.piles) for name in PACK.names(cards)]
    return placed + [PACK.name(card) for card in state.stock[: state.stock_left]]
