"""Dracula: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

import numpy as np

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.players.search import SearchHints
from tapete.engine.rng import Rng
from tapete.engine.sets import has
from tapete.jit import kernel
from ..options import Knobs
from ..rules import DEALS, score
from ..view import State, View, unseen
from .ending import guess_hands, is_in_sight, lead_after, new_ending
from .expert import likely_lead
from .judgement import rate
from .odds import fill_pool, new_pool
from .tips import advise, vampire_cost

KEPT_VAMPIRE = 12.0  # the points that `search`, whose rollouts end with the deal, counts one as in later deals
NOVICE_VAMPIRE_BAR = 10.0  # the gain in points for which a novice spends the vampire


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _best_move(view, moves, knobs, rng, False)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return _best_move(view, moves, knobs, rng, True)


@kernel
def _best_move(view: View, moves: Moves, knobs: Knobs, rng: Rng, is_expert: bool) -> int:
    """A novice takes the lines as they stand. An expert looks ahead, and plays the ending out."""
    pool, ending = new_pool(), new_ending()
    fill_pool(pool, unseen(view, view.hand, knobs.count_cards))
    minds_rival = advise(view, moves, pool.cards, knobs)
    plays_out = is_expert and minds_rival and is_in_sight(view, knobs.ending)
    if plays_out:
        guess_hands(view, pool.cards, rng, ending)
    bar = float(knobs.vampire_bar + DEALS - 1 - view.deal) if is_expert else NOVICE_VAMPIRE_BAR
    best, most = moves.at[0], -np.inf
    for i in range(moves.n):
        move = moves.at[i]
        cost = vampire_cost(view, move, knobs, bar)
        if plays_out:
            worth = lead_after(view, move, ending, cost, most)
        elif is_expert:
            worth = likely_lead(view, move, pool, minds_rival, knobs) - cost
        else:
            mine, theirs = rate(view, pool, move, False)
            worth = mine - (theirs if minds_rival else 0.0) - cost
        if worth > most:
            best, most = move, worth
    return best


@kernel
def _worth(state: State, seat: int) -> float:
    kept = (1 if has(state.vampires, seat) else 0) - (1 if has(state.vampires, 1 - seat) else 0)
    return score(state, seat) - score(state, 1 - seat) + kept * KEPT_VAMPIRE


NOVICE = Strategy(
    "novice", "Makes the move that most improves its best line over the rival's, as they stand.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Foresees who will fill each line and with what, counts the cards, and keeps its vampire for a big swing.",
    play_expert,
    {"count_cards": True},
)
SEARCHING = SearchHints({"budget": 128}, _worth)
