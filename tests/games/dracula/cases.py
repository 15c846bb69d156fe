"""What the generic tests need to know about Dracula."""

from tapete.games.dracula.lines import PACK

ADVANCED = {"advanced": True}
VALUES = {"set_multiplier": [1, 10], "run_multiplier": [1, 10], "pair_multiplier": [2, 10], "vampire_gain": [0, 100]}
VALUES |= {"vampire_bar": [0, 60], "blocker": [0, 15], "high_card": [-50, 50]}
NEEDS = dict.fromkeys(("set_multiplier", "run_multiplier", "pair_multiplier"), ADVANCED)
NEEDS_KNOBS = {"vampire_gain": "save_vampire=true"}
SHORT_MATCH = {}
STRENGTH_N = 1000


def cards_in(state):
    cards = [name for cards in (*state.hands, state.shown, state.past) for name in PACK.names(cards)]
    return [*cards, *map(PACK.name, state.stock.at[: state.stock.n])]
