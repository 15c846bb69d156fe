"""Fitting a handicap to a table's seat edges."""

import statistics
from collections.abc import Callable, Sequence

import numpy as np

from tapete.stats.estimator import Floats

_ROUGH, _FINE = 4000, (16_000, 64_000)  # matches
_MOST_ROUGH_STEPS = 8
_NEAR = 0.03  # an edge, from which a straight line will do
_LONGEST_STEP = 1.5  # standard deviations of a total


def fit_handicap(edges: Callable[[Sequence[int], int], Floats], sides: int, spread: float) -> list[int]:
    """By the secant method, with one slope for all sides. `edges(handicap, n)` plays; `spread` is that of a total."""
    now, found = np.zeros(sides), edges([0] * sides, _ROUGH)
    trial = _whole(np.eye(sides)[np.abs(found).argmax()] * max(spread / 2, 1))
    slope = _slope(np.array(trial), edges(trial, _ROUGH) - found)
    reach = _LONGEST_STEP * max(spread, 1)
    for _ in range(_MOST_ROUGH_STEPS):
        if not slope or np.abs(found).max() < _NEAR:
            break
        trial = _whole(now - (found / slope).clip(-reach, reach))
        after = edges(trial, _ROUGH)
        if np.abs(after - found).max() > _NEAR:
            slope = _slope(trial - now, after - found)
        now, found = np.array(trial, float), after
    for n in _FINE if slope else ():
        now = np.array(_whole(now - (edges(_whole(now), n) / slope).clip(-reach, reach)), float)
    return _whole(now)


def _slope(change: Floats, effect: Floats) -> float:
    centred = change - change.mean()
    return float(centred @ effect / (centred @ centred))


def _whole(handicap: Floats) -> list[int]:
    """With the middle side at 0, which keeps it small."""
    return [round(each) for each in (handicap - statistics.median_low(handicap)).tolist()]
