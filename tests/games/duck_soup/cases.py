"""What the generic tests need to know about Duck Soup."""

from tapete.games.duck_soup.view import PACK

EXPERT_ONLY = {"endgame": [0, 3]} | dict.fromkeys(
    ("duck_card", "soup_card", "cover", "pair", "upcard", "suspicion", "trap"), (0, 100)
)

VALUES = {"target": [1, 500]} | EXPERT_ONLY
NEEDS = {}
NEEDS_KNOBS = {}
ALREADY_SO = [
    "novice:lose_in_suit=contrary",
]
SHORT_MATCH = {"target": 1, "silent_quack": True}


def cards_in(state):
    stock = [PACK.name(card) for card in state.stock.at[: state.stock.n]]
    return stock + [name for cards in (*state.hands, state.gone) for name in PACK.names(cards)]


def nothing_hidden(state):
    """In the Soup every card not seen is in the rival's hand."""
    return state.stock_left == 0
