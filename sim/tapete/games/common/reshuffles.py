"""For a game's sight.py, where the discards are shuffled into a new stock."""

from typing import Any

from tapete.engine.sight import Reshuffle
from tapete.jit.records import word_at


def of_discards(state_class: type, before: Any, n: int) -> Reshuffle:
    """The lowest n of the pile."""
    first = word_at(state_class, "discards", "at")
    return Reshuffle(before.discards.at[:n].tolist(), range(first, first + n), is_before=True)
