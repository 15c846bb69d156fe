"""A net's gradient, and the step that Adam takes along it. Both touch only the rows that were used."""

from typing import Any, NamedTuple

import numpy as np

from tapete.engine.net.vectors import NARROW, WIDE, Vector, add_scaled, add_to_rows, keep_where_positive
from tapete.jit import kernel

GROUP = 4  # rows that also share a step, so that what one learns its neighbours learn in part

_MEMORY, _LONG_MEMORY, _FLOOR = np.float32(0.1), np.float32(0.005), np.float32(1e-7)
_NOT_ZERO = np.float32(1e-15)  # keeps the moments clear of subnormal numbers, which are slow


class Gradient(NamedTuple):
    slopes: Any  # shaped as the net
    touched: Any  # a flag a row


@kernel
def backward(rows: Any, first: Vector, second: Any, error: float, gradient: Gradient, out: Vector) -> None:
    """Add the slope of `error` times the score, for the later layers. `out` gets its slope at the first's sums."""
    for i in range(WIDE):
        out[i] = 0
    for unit in range(NARROW):
        if second[unit] > 0:
            gradient.slopes[NARROW, unit] += error * second[unit]
            inner = np.float32(error * rows[NARROW, unit])
            add_scaled(gradient.slopes[unit], first, inner)
            add_scaled(out, rows[unit], inner)
    keep_where_positive(out, first)


@kernel
def spread(slope: Vector, gradient: Gradient, features: Any) -> None:
    add_to_rows(slope, gradient.slopes, features)
    for i in range(len(features)):
        gradient.touched[features[i]] = True


@kernel
def _adam(slope: Vector, moments: Any, rate: np.float32) -> None:
    """Turns `slope` into the step."""
    mean, square = moments[0], moments[1]
    for i in range(WIDE):
        now = slope[i] + _NOT_ZERO
        mean[i] += _MEMORY * (now - mean[i])
        square[i] += _LONG_MEMORY * (now * now - square[i])
        slope[i] = rate * mean[i] / (np.sqrt(square[i]) + _FLOOR)


@kernel
def _take(total: Vector, slope: Vector) -> None:
    add_scaled(total, slope, np.float32(1))
    add_scaled(slope, slope, np.float32(-1))


def ascend(
    rows: Any, moments: Any, group_moments: Any, uses: Any, slopes: Any, touched: Any, work: Any, rate: np.float32
) -> None:
    """Take a step, and clear the gradients. `slopes` and `touched` have one a thread; `work` is two zero rows."""
    step, shared, one = work[0], work[1], np.float32(1)
    for group in range(len(rows) // GROUP):
        is_layer, used = group * GROUP <= NARROW, False
        for row in range(group * GROUP, (group + 1) * GROUP):
            found = False
            for part in range(len(slopes)):
                if is_layer or touched[part, row]:
                    _take(step, slopes[part, row])
                    found, touched[part, row] = True, False
            if found:
                used, uses[row] = True, uses[row] + 1
                add_scaled(shared, step, one)
                _adam(step, moments[row], rate)
                _take(rows[row], step)
        if used:
            _adam(shared, group_moments[group], np.float32(0) if is_layer else rate)
            for row in range(group * GROUP, (group + 1) * GROUP):
                add_scaled(rows[row], shared, one)
            add_scaled(shared, shared, -one)
