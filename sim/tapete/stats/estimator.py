"""One estimator for every statistic: a jackknife over groups of match numbers (docs/statistics.md)."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Floats = np.ndarray[Any, np.dtype[np.float64]]

GROUPS = 500
LEAST_SUPPORT = 200
Z_DESCRIBE = 1.96
Z_DECIDE = 3.5


@dataclass(frozen=True)
class Estimate:
    value: float  # NaN where the statistic is undefined
    se: float
    support: int  # the match numbers that feed the denominator
    padded: bool = False  # a share, or a difference of shares

    def half_width(self, z: float) -> float | None:
        """None when there is too little to go on."""
        if self.support < LEAST_SUPPORT or not math.isfinite(self.value + self.se):
            return None
        return z * self.se + (z * z / self.support if self.padded else 0.0)

    def interval(self, z: float, widen: float = 0.0) -> tuple[float, float] | None:
        h = self.half_width(z)
        return None if h is None else (self.value - h - widen, self.value + h + widen)


def used_groups(numbers: range) -> Any:
    """The groups that these match numbers fall in: all of them, unless there are fewer matches."""
    return np.arange(numbers.start, min(numbers.stop, numbers.start + GROUPS)) % GROUPS


def leave_one_out(sums: Floats) -> Floats:
    """From group sums along axis 0: their total, then the total without each group in turn."""
    total = sums.sum(axis=0, keepdims=True)
    return np.concatenate([total, total - sums])


def spread(replicates: Floats) -> Any:
    """The standard error, from a statistic of each row of `leave_one_out`."""
    others = replicates[1:]
    return np.sqrt((len(others) - 1) * np.mean((others - others.mean(axis=0)) ** 2, axis=0))


def jackknife(statistic: Callable[..., Floats], sums: Sequence[Floats], support: int, padded: bool = False) -> Estimate:
    """`statistic` takes one array for each of `sums` and works on it element by element."""
    with np.errstate(divide="ignore", invalid="ignore"):
        replicates = statistic(*map(leave_one_out, sums))
        value = float(replicates[0]) if np.isfinite(replicates[0]) else math.nan
        return Estimate(value, float(spread(replicates)), support, padded)


def ratio(total: Floats, count: Floats) -> Floats:
    return total / count


def deviation(total: Floats, squares: Floats, count: Floats) -> Floats:
    return np.sqrt(np.maximum(squares / count - (total / count) ** 2, 0))


def correlation(x: Floats, y: Floats, xx: Floats, yy: Floats, xy: Floats, count: Floats) -> Floats:
    return (xy / count - x * y / count**2) / (deviation(x, xx, count) * deviation(y, yy, count))
