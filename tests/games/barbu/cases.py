"""What the generic tests need to know about Barbu."""

from tapete.engine.sets import members
from tapete.games.barbu.view import PACK

_EXPERTS_OWN = {
    "later_risk": [0, 300],
    "void_worth": [0, 200],
    "discard_fear": [0, 300],
    "lead_cost": [0, 200],
    "trump_worth": [0, 100],
    "draw_trumps": [0, 100],
    "domino_block": [0, 300],
}
VALUES = {
    "call_margin": ["always", 0, 10],
    "heart_points": [5],
    "queen_points": [0],
    "king_points": [50],
    **_EXPERTS_OWN,
}

_CALLING = {"players": 6, "call_partner": True}
NEEDS = {
    "no_men": {"version": "short"},
    "seventh_last": {"version": "short"},
    "choose_contract": {"version": "long"},
    "five_player_deck": {"players": 5},
    "double_card_values": {"players": 6},
    "choose_by_hand": {"version": "long"},
    "call_partner": _CALLING,  # an option, and a knob
    "call_margin": _CALLING,
}
NEEDS_KNOBS = {}
SHORT_MATCH = {}


def cards_in(state):
    """The name of every card of the deal, wherever it is."""
    sets = (*state.hands, *state.pairs, *state.played, *state.played_twice)
    cards = [*(card for held in sets for card in members(held)), *state.stock.at[: state.stock.n]]
    return [PACK.name(card) for card in cards]
