"""What the generic tests need to know about Continental. Hearts' cases.py explains each entry."""

from tapete.games.continental.holdings import PACK, names
from tapete.games.continental.text import meld_cards

# Five seats have three packs anyway.
VALUES = {
    "decks": [2, 4],
    "joker_points": [100],
    "ace_points": [15],
    "buy_limit": ["none", 0, 1],
    "max_reshuffles": [0, 1],
    "max_turns": [1, 6],
    "most_buys": [1, 3],
}

# Whole matches are long, so an option that acts within a deal is tried on one deal with both kinds of meld.
WITHIN_A_DEAL = [
    "jokers_per_deck", "aunt_rule", "cut_joker", "wrap_runs", "buy_limit", "buy_own_discard", "layoff_scope",
    "swap_from_sets", "swap_to_open", "max_reshuffles", "joker_points", "ace_points",
]  # fmt: skip
NEEDS = {name: {"only_contract": 5} for name in WITHIN_A_DEAL} | {
    "players": {"only_contract": 2},
    "decks": {"only_contract": 6},
}

NEEDS_KNOBS = {}

SHORT_MATCH = {"only_contract": 2, "max_turns": 18}

STRENGTH_N = 2000  # the expert's edge is only a few points at small tables
STRENGTH_DEALS = 1  # enough to tell a novice from random play, whose deals are very long

AS_PYTHON = {"max_turns": 5}


def cards_in(state):
    """The name of every card of the deal, wherever it is."""
    piles = [PACK.name(card) for pile in (state.stock, state.discards) for card in pile.at[: pile.n]]
    held = [name for cards in (*state.hands, state.laid_whole) for name in names(cards)]
    return piles + held + [name for i in range(state.board.n) for name in meld_cards(state.board.melds[i])]
