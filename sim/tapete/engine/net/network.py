"""The net: a sum of rows, then NARROW units, then a score. The same code runs on floats and on whole numbers.

It is one table. Rows 0 to NARROW - 1 are the second layer's weights, the next row the output's, and the rest features'.
"""

from typing import Any

import numpy as np

from tapete.engine.net.vectors import NARROW, Vector, dots, keep_where_positive
from tapete.engine.sets import highest
from tapete.jit import kernel

# Whole-number weights are this many times the floats, so a score is SCALE ** 3 times. The first layer's sums have 16
# bits, which hold floats up to 128.
SCALE = 256
DOUBT = 3  # halves: in play, another move must lead the hinted one by this much more, as its lead may be noise


@kernel
def score_of(rows: Any, first: Vector, second: Any) -> Any:
    """From the sums of the features' rows, in `first`. Leaves both layers' outputs in `first` and `second`."""
    keep_where_positive(first, first)
    dots(second, first, rows)
    score, one = 0, np.int64(1)  # which widens the product, in plain Python too
    for unit in range(NARROW):
        second[unit] = max(second[unit], 0)
        score += one * second[unit] * rows[NARROW, unit]
    return score


@kernel
def lean(moves: int) -> int:
    """What the hinted move starts ahead by, in halves. An untrained net explores with it about three times in four."""
    return 2 + 3 * highest(2 * moves - 2) // 2
