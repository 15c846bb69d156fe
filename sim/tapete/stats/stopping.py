"""When to stop playing: on an interval's width, never on its verdict."""

import math
from dataclasses import dataclass

from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.stats.readings import MARGIN, Reading, Unit, share_margin

FIRST_LOOK = 500
DEFAULT_CAP = 1_024_000
_BEYOND_CHANCE, _ROOM_TO_MOVE = 5, 3  # half-widths


@dataclass(frozen=True)
class Stopping:
    cap: int = DEFAULT_CAP
    precision: float | None = None
    fixed: bool = False  # play exactly `cap`
    step: int | None = None  # once n is this large it grows by a tenth, in whole steps, and no longer doubles
    first: int = FIRST_LOOK

    def looks(self) -> list[int]:
        looks, n = [], self.first
        while n < self.cap and not self.fixed:
            looks.append(n)
            n += n if self.step is None or n < self.step else self.step * math.ceil(n / 10 / self.step)
        return [*looks, self.cap]

    def is_enough(self, reading: Reading, z: float, against: float | None = None) -> bool:
        """`against` is the value that a verdict will judge it against, if any."""
        h = reading.half_width(z)
        if h is None:
            return False
        return h <= self._target(reading) or (against is not None and abs(reading.value - against) > _BEYOND_CHANCE * h)

    def _target(self, reading: Reading) -> float:
        if self.precision is None:
            return reading.margin / 2
        if reading.unit is Unit.NUMBER:  # as precise, for its own spread, as a share of one half would be
            return self.precision * reading.margin / share_margin(0.5)
        return self.precision


def matches_needed(reading: Reading, n: int, against: float | None = None) -> int | None:
    """About how many would narrow its deciding interval to half the margin. None if n did, or if no n would.

    Fewer will do for an estimate that is far from the value that it is judged `against`, if it stays there.
    """
    h, distance = reading.half_width(Z_DECIDE), 0 if against is None else abs(reading.value - against)
    target = max(reading.margin / 2, distance / _ROOM_TO_MOVE)
    if not reading.support or not target > 0 or (h is not None and h <= target):
        return None
    if h is None:
        return rounded_up(
            n / reading.support * max(2 * LEAST_SUPPORT, (Z_DECIDE * reading.margin / MARGIN / target) ** 2)
        )
    return rounded_up(n * (h / target) ** 2)


def rounded_up(needed: float) -> int:
    """To two digits."""
    unit = 10 ** max(0, len(str(int(needed))) - 2)
    return int(math.ceil(needed / unit) * unit)
