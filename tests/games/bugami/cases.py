"""What the generic tests need to know about Bugami."""

from tapete.games.bugami.view import PACK, SUIT_CARDS

_EXPERTS_OWN = {
    "spite": [0, 200],
    "later_risk": [0, 300],
    "later_gain": [0, 300],
    "feeding_fear": [0, 100],
    "rivals_greed": [0, 100],
    "bug_length": [-100, 100],
}
VALUES = {
    "target": [1, 60, 300],
    "max_deals": [1, 3],
    "misere_score": [50, 150],
    "misere_fail_score": [-20, 10],
    "no_trick_score": [-10, 30],
    "misere_odds": ["auto", 0, 30, 101],
    **_EXPERTS_OWN,
}
NEEDS = {}
NEEDS_KNOBS = {}
SHORT_MATCH = {"target": 30, "jokers": 1, "shotgun_wedding": True}


def cards_in(state):
    """The name of every card of the deal, wherever it is."""
    names = [name for cards in (*state.hands, *state.played, state.leftover) for name in PACK.names(cards & SUIT_CARDS)]
    return names + ["X"] * (sum(state.jokers) + state.jokers_gone + state.leftover_jokers)


def moves_in_secret(state):
    return state.bids_left > 0
