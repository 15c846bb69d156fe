"""Golf: what a seat sees, for its notes."""

from tapete.engine.cards import JOKER, SUITS, card_of
from tapete.engine.sight import Reshuffle, Sight
from tapete.games.common.counts import held
from tapete.games.common.reshuffles import of_discards
from .view import DEALT, RECYCLED, State, View, unseen


def _unseen(state: State, view: View) -> list[int]:
    pools = [(suit, int(unseen(view, source, suit))) for source in (DEALT, RECYCLED) for suit in range(SUITS)]
    return [card_of(suit, rank) for suit, pool in pools for rank in range(JOKER + 1) for _ in range(held(pool, rank))]


def _reshuffle(before: State, after: State) -> Reshuffle | None:
    return of_discards(State, before, before.discards.n - 1) if after.reshuffles > before.reshuffles else None


SIGHT = Sight(unseen=_unseen, sees_hand=False, reshuffle=_reshuffle)
