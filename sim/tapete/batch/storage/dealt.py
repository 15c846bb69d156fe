"""The deals table's `dealt` column, from the loop's counted cards."""

import functools
from pathlib import Path
from typing import Any

import numpy as np
from numba import types

from tapete.engine.hands import PLANES
from tapete.engine.play import Rows
from tapete.engine.sets import lowest, rest
from tapete.jit.kernels import entry_point


def _list_cards(counted: Any, ends: Any, cards: Any) -> None:
    n = 0
    for row in range(len(counted)):
        held = twice = 0
        for plane in range(PLANES):
            held |= counted[row, plane]
            twice |= counted[row, plane] if plane else 0
        while held:
            card, held, copies = lowest(held), rest(held), 0 if twice else 1
            for plane in range(PLANES if twice else 0):
                copies += (counted[row, plane] >> card & 1) << plane
            for _ in range(copies):
                cards[n] = card
                n += 1
        ends[row + 1] = n


@functools.cache
def _lister() -> Any:
    return entry_point(_list_cards, (types.int64[:, ::1], types.int32[::1], types.int8[::1]), Path(__file__).parent)


def listed_cards(counted: Rows) -> tuple[Rows, Rows]:
    """Where each row's cards begin and end, and the cards, by suit and rank."""
    total = int(np.bitwise_count(counted).sum(axis=0, dtype=np.int64) @ (1 << np.arange(PLANES)))
    ends, cards = np.zeros(len(counted) + 1, np.int32), np.zeros(total, np.int8)
    _lister()(np.ascontiguousarray(counted), ends, cards)
    return ends, cards
