"""A statistic as measured: its value, its interval at any z, and the least difference in it that matters."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np

from tapete.stats.estimator import Estimate, Floats, correlation, deviation, spread
from tapete.stats.sums import LAST_BIN

Interval = tuple[float, float]

MARGIN = 0.02  # in standard deviations of one value


class Unit(StrEnum):
    SHARE = "share"
    POINTS = "points"  # a difference of shares
    INDEX = "index"  # from -1 to 1: skill, a correlation
    NUMBER = "number"


def share_margin(share: float) -> float:
    held = min(max(share, 0.01), 0.99)
    return MARGIN * math.sqrt(held * (1 - held))


@dataclass(frozen=True)
class Reading:
    """A smooth statistic has `replicates`. A quantile has `ends` instead, and an extreme has neither."""

    value: float
    support: int
    unit: Unit
    margin: float
    replicates: Floats | None = None
    ends: Callable[[float], Interval | None] | None = None
    unfinished: Mapping[Hashable, float] = field(default_factory=dict)  # the share in each arm behind it

    @property
    def is_share(self) -> bool:
        return self.unit in (Unit.SHARE, Unit.POINTS)

    def interval(self, z: float, for_verdict: bool = False) -> Interval | None:
        """Before a verdict on a share it widens by the unfinished matches, which could have gone either way."""
        if self.replicates is None:
            return self.ends(z) if self.ends else None
        with np.errstate(invalid="ignore"):
            estimate = Estimate(self.value, float(spread(self.replicates)), self.support, self.is_share)
        return estimate.interval(z, sum(self.unfinished.values()) if for_verdict and self.is_share else 0.0)

    def half_width(self, z: float) -> float | None:
        interval = self.interval(z)
        return None if interval is None else (interval[1] - interval[0]) / 2

    def __sub__(self, base: "Reading") -> "Reading":
        """Paired, as the arms share their match numbers. Quantiles compare by their least favourable ends."""

        def ends(z: float) -> Interval | None:
            mine, other = self.interval(z), base.interval(z)
            return (mine[0] - other[1], mine[1] - other[0]) if mine and other else None

        paired = None if self.replicates is None or base.replicates is None else self.replicates - base.replicates
        unit = Unit.POINTS if self.is_share else self.unit
        unfinished = {**self.unfinished, **base.unfinished}
        support = min(self.support, base.support)
        return Reading(self.value - base.value, support, unit, base.margin, paired, ends, unfinished)

    def __truediv__(self, base: "Reading") -> "Reading":
        def ends(z: float) -> Interval | None:
            mine, other = self.interval(z), base.interval(z)
            return (mine[0] / other[1], mine[1] / other[0]) if mine and other and other[0] > 0 else None

        support = min(self.support, base.support)
        with np.errstate(divide="ignore", invalid="ignore"):
            if self.replicates is None or base.replicates is None:
                value = float(np.divide(self.value, base.value))
                return Reading(value if math.isfinite(value) else math.nan, support, Unit.NUMBER, MARGIN, ends=ends)
            return smooth(self.replicates / base.replicates, support, Unit.NUMBER, MARGIN)

    def scaled(self, factor: float, shift: float = 0.0) -> "Reading":
        def ends(z: float) -> Interval | None:
            interval = self.interval(z)
            if interval is None:
                return None
            low, high = sorted(end * factor + shift for end in interval)
            return low, high

        replicates = None if self.replicates is None else self.replicates * factor + shift
        unit = Unit.POINTS if shift and self.is_share else self.unit
        return replace(self, value=self.value * factor + shift, unit=unit, replicates=replicates, ends=ends)


def smooth(replicates: Floats, support: int, unit: Unit, margin: float) -> Reading:
    finite = np.where(np.isfinite(replicates), replicates, np.nan)
    return Reading(float(finite[0]), int(support), unit, margin, finite)


@np.errstate(divide="ignore", invalid="ignore")
def share(total: Floats, count: Floats, support: int) -> Reading:
    """Here and below, the arrays are replicates of sums."""
    return smooth(total / count, support, Unit.SHARE, share_margin(total[0] / count[0]))


@np.errstate(divide="ignore", invalid="ignore")
def mean(total: Floats, squares: Floats, count: Floats, support: int) -> Reading:
    return smooth(total / count, support, Unit.NUMBER, MARGIN * float(deviation(total, squares, count)[0]))


@np.errstate(divide="ignore", invalid="ignore")
def standard_deviation(total: Floats, squares: Floats, count: Floats, support: int) -> Reading:
    replicates = deviation(total, squares, count)
    return smooth(replicates, support, Unit.NUMBER, MARGIN * float(replicates[0]))


@np.errstate(divide="ignore", invalid="ignore")
def mean_correlation(sums: Floats, support: int) -> Reading:
    """`sums` is [x, y, xx, yy, xy and count, bin, replicate]: a correlation in each bin, then their mean."""
    return smooth(correlation(*sums).mean(axis=0), support, Unit.INDEX, MARGIN)


@np.errstate(divide="ignore", invalid="ignore")
def quantile(histogram: Floats, q: float, support: int) -> Reading:
    """`histogram` is [value, replicate]. The interval inverts that of F(x), the share of values up to x."""
    if not histogram[:, 0].sum() or histogram[:LAST_BIN, 0].sum() < q * histogram[:, 0].sum():
        return Reading(math.nan, support, Unit.NUMBER, math.nan)
    cumulative = histogram.cumsum(axis=0) / histogram.sum(axis=0)
    shares, errors = cumulative[:, 0], spread(cumulative.T)

    def least(reached: Floats) -> float:
        return float(np.argmax(reached >= q)) if (reached[:LAST_BIN] >= q).any() else math.inf

    def ends(z: float) -> Interval | None:
        widths = [Estimate(f, se, support, True).half_width(z) for f, se in zip(shares, errors, strict=True)]
        if None in widths:
            return None
        h = np.array(widths)
        return least(shares + h), least(shares - h)

    values, weights = np.arange(len(histogram)), histogram[:, 0]
    sd = deviation(values @ weights, values**2 @ weights, weights.sum())
    return Reading(least(shares), support, Unit.NUMBER, MARGIN * float(sd), ends=ends)
