"""What the generic tests need to know about Bravado."""

from tapete.games.bravado.series import PACK
from tapete.games.bravado.text import hand

VALUES = {"max_flips": [1, 60, 400], "stop_at": [12, 20], "pickup_cost": [0, 150], "fresh_run": [0, 300]}
NEEDS = {"two_player_goal": {"players": 2}}
NEEDS_KNOBS = {"stop_at": "press_the_run=true"}
ALREADY_SO = ["novice:chicken_small_piles=contrary", "novice:press_the_run=contrary"]
SHORT_MATCH = {"players": 5, "jokers": 1}
TWO_MOVES_AT_MOST = True
STRENGTH_N = 1000


def cards_in(state):
    removed = [card for card, copies in enumerate(state.removed) for _ in range(copies)]
    stacks = [name for seat in range(state.seats) for name in hand(state, seat)]
    return [*stacks, *map(PACK.name, (*state.series.at[: state.series.n], *removed))]
