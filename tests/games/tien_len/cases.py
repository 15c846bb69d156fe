"""What the generic tests need to know about Tien Len."""

from tapete.games.tien_len.view import PACK

VALUES = {"deals": [2, 5]}
NEEDS = {}
NEEDS_KNOBS = {}
SHORT_MATCH = {"deals": 2}


def cards_in(state):
    return [name for cards in (*state.hands, *state.played, state.undealt) for name in PACK.names(cards)]
