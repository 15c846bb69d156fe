"""What the generic tests need to know about Cinquecento."""

from tapete.games.cinquecento.view import POLLED
from tapete.games.common.brisca.cards import PACK

WEIGHTS = {knob: [0, 300] for knob in ("trump_worth", "brisca_worth", "rival_thrift", "half_worth")}
WEIGHTS |= {"cover_odds": [0, 100]}

VALUES = {"target": [1, 300], **WEIGHTS}
NEEDS = {
    "late_cover": {"cover": True},
    "cover_odds": {"cover": True},
    "join_halves": {"cover": True},
    "feint": {"declare_scores": "rising"},
}
NEEDS_KNOBS = {}
ALREADY_SO = [
    "novice:keep_half=contrary",
    "novice:cash_aces=contrary",
]
SHORT_MATCH = {"target": 250, "cover": True}


def cards_in(state):
    placed = [name for cards in (*state.hands, state.trick.cards, *state.taken) for name in PACK.names(cards)]
    return placed + [PACK.name(card) for card in state.stock[: state.stock_left]]


def asks_in_secret(state):
    return state.task == POLLED
