"""What the generic tests need to know about Brisca."""

from tapete.games.common.brisca.cards import PACK

WEIGHTS = ["trump_worth", "brisca_worth", "rival_thrift", "clinch_worth", "up_card_worth"]

VALUES = {"players": [2, 4], "target": [1, 5, 7]} | {knob: [0, 300] for knob in WEIGHTS}
NEEDS = {"read_rivals": {"signals": "public"}}
NEEDS_KNOBS = {}
ALREADY_SO = ["novice:lead_low=true"]
SHORT_MATCH = {"target": 2}


def cards_in(state):
    placed = [name for cards in (*state.hands, state.trick.cards, *state.taken) for name in PACK.names(cards)]
    return placed + [PACK.name(card) for card in state.stock[: state.stock_left]]


def nothing_hidden(state):
    return state.seats == 2 and state.stock_left == 0


def asks_in_secret(state):
    return state.asking
