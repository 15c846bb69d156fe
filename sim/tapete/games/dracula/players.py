"""Dracula: the two heuristic players. Each heeds the tips that its knobs switch on, then uses its own judgement."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.kernel import kernel
from tapete.engine.rng import Rng
from tapete.engine.search import Searching
from tapete.engine.sets import has
from tapete.games.dracula import expert, novice
from tapete.games.dracula.odds import fill_pool, new_pool
from tapete.games.dracula.options import Knobs
from tapete.games.dracula.rules import State, View, score, unseen
from tapete.games.dracula.tips import advise

KEPT_VAMPIRE = 12.0  # the points that `search`, whose rollouts end with the deal, counts one as in later deals


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    pool = new_pool()
    fill_pool(pool, unseen(view, view.hand, knobs.count_cards))
    minds_rival = advise(view, moves, pool.cards, knobs)
    return novice.to_play(view, moves, pool, minds_rival, knobs)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    pool = new_pool()
    fill_pool(pool, unseen(view, view.hand, knobs.count_cards))
    minds_rival = advise(view, moves, pool.cards, knobs)
    return expert.to_play(view, moves, pool, minds_rival, knobs, rng)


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
SEARCHING = Searching({"budget": 128}, _worth)
