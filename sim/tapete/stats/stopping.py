"""When to stop playing: on an interval's width, never on its verdict."""

from dataclasses import dataclass

from tapete.stats.readings import Reading, Unit, share_margin

FIRST_LOOK = 500
DEFAULT_CAP = 1_024_000
_BEYOND_CHANCE = 5  # half-widths


@dataclass(frozen=True)
class Stopping:
    cap: int = DEFAULT_CAP
    precision: float | None = None
    fixed: bool = False  # play exactly `cap`

    def looks(self) -> list[int]:
        doublings = (FIRST_LOOK << k for k in range(self.cap.bit_length()))
        return [*(n for n in doublings if n < self.cap and not self.fixed), self.cap]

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
