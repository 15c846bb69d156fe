"""Bravado: what a seat sees, for its notes."""

from tapete.engine.sight import Reshuffle, Sight
from tapete.jit.records import dtype_of, word_at
from .stacks import Queue, card_at
from .view import State, View

_WORDS_A_QUEUE = dtype_of(Queue).itemsize // 8


def _unseen(state: State, view: View) -> list[int]:
    """Every card in a stack, so that notes name each as it is flipped."""
    stacks = [view.remembered[seat] for seat in range(view.seats)]
    dealt = [card for card in range(len(view.unflipped)) for _ in range(view.unflipped[card])]
    return dealt + [int(card_at(stack, depth)) for stack in stacks for depth in range(stack.n)]


def _picked_up(before: State, after: State) -> Reshuffle | None:
    for seat in range(after.seats):
        old, new = before.picked_up[seat], after.picked_up[seat]
        depths = range(old.n - (old.start != new.start), new.n)
        if depths:
            first = word_at(State, "picked_up", "at") + seat * _WORDS_A_QUEUE
            words = [first + (new.start + depth) % len(new.at) for depth in depths]
            return Reshuffle(
                [int(card_at(new, depth)) for depth in depths], words if after.rules.shuffle_pickup else ()
            )
    return None


SIGHT = Sight(unseen=_unseen, reshuffle=_picked_up)
