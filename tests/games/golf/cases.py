"""What the generic tests need to know about Golf."""

from tapete.games.golf.grids import PACK, UNKNOWN, card_at

VALUES = {"grid": [4, 6, 9], "holes": [1, 2, 3], "max_turns": [1, 5, 100], "joker_value": [-5, 20]}
NEEDS = {
    "decks": {"players": 5, "decks": 3, "holes": 2},
    "diagonals_cancel": {"grid": 9, "holes": 2},
    "closer_lead": {"closer_penalty": True},
    "knock": {"grid": 4},
    "joker_value": {"jokers": True, "holes": 2},
}
NEEDS_KNOBS = {}
SHORT_MATCH = {"players": 3, "holes": 2}
AS_PYTHON = {"max_turns": 4}

STRENGTH_N = 1000


def cards_in(state):
    grids = [card_at(grid, slot) for grid in state.grids[: state.seats] for slot in range(state.rules.grid)]
    piles = [card for pile in (state.stock, state.discards) for card in pile.at[: pile.n]]
    return [PACK.name(card) for card in (*grids, *piles, state.held) if card != UNKNOWN]
