"""A table's seat edges, read together: whether it is fair, and that in words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from tapete.stats.readings import share_margin
from tapete.stats.verdicts import Verdict
from tapete.studies.core.findings import Opinion, opinion_of
from tapete.studies.core.wording import Row, capital, in_100, nth, signed_in_100, with_interval

CLOSE = 0.02  # a table with no clear edge is worth describing once every interval lies within this


class Fairness(StrEnum):
    FAIR = "fair"
    CLOSE = "close"
    UNFAIR = "unfair"
    UNKNOWN = "unknown"
    DEPENDS = "depends"


@dataclass(frozen=True)
class Seats:
    edges: Sequence[Row]  # by side
    in_pairs: bool = False
    counted: str = "matches"

    @property
    def clearest(self) -> int | None:
        """The side with the largest clear edge; of two, the one that gains."""
        sizes = {
            side: row["estimate"] if len(self.edges) == 2 else abs(row["estimate"])
            for side, row in enumerate(self.edges)
            if self.is_clear(row)
        }
        return max(sizes, key=sizes.__getitem__, default=None)

    def is_clear(self, edge: Row) -> bool:
        return edge["verdict"] in (Verdict.HELPS, Verdict.HURTS) and not self._fades(edge)

    def _fades(self, edge: Row) -> bool:
        """It is slight, and fresh matches put it within the margin."""
        again = edge.get("again")
        return bool(
            again and self.widest <= CLOSE and math.copysign(1, edge["estimate"]) * again["estimate"] <= edge["margin"]
        )

    @property
    def widest(self) -> float:
        """The most that any side may be from an even share."""
        return max(math.inf if row["low"] is None else float(max(-row["low"], row["high"])) for row in self.edges)

    @property
    def least(self) -> float:
        """The least that the furthest side may be from it."""
        return max(0.0 if row["low"] is None else float(max(row["low"], -row["high"], 0)) for row in self.edges)

    @property
    def fairness(self) -> Fairness:
        if self.clearest is not None:
            return Fairness.UNFAIR
        if self._overturned is not None:
            return Fairness.DEPENDS
        if all(row["verdict"] == Verdict.NEGLIGIBLE for row in self.edges):
            return Fairness.FAIR
        return Fairness.CLOSE if self.widest <= CLOSE else Fairness.UNKNOWN

    @property
    def among_masters(self) -> "Seats | None":
        """The second opinion, if one was asked for."""
        return replace(self, edges=[row["masters"] for row in self.edges]) if self.edges[0].get("masters") else None

    @property
    def opinion(self) -> Opinion:
        """On the seat that its sentences are about."""
        row = self.edges[next((side for side in (self.clearest, self._overturned) if side is not None), 0)]
        return opinion_of(row["verdict"], row["masters"]["verdict"] if row.get("masters") else None)

    @property
    def _overturned(self) -> int | None:
        return next((side for side, row in enumerate(self.edges) if row["verdict"] == Verdict.DEPENDS), None)

    @property
    def is_even(self) -> bool:
        return self.fairness in (Fairness.FAIR, Fairness.CLOSE)

    def is_fairer_than(self, other: "Seats") -> bool:
        return self.widest < other.least

    @property
    def state(self) -> str:
        """As a writeup names it."""
        if (side := self.clearest) is None:
            return str(self.fairness)
        return f"seat {side} {'gains' if self.edges[side]['estimate'] > 0 else 'loses'}"

    @property
    def within(self) -> str:
        return f"{math.ceil(1000 * self.widest) / 10:g}"

    @property
    def edge(self) -> float:
        """The clearest, as measured again on fresh matches; or else the least that it may be, as it was picked."""
        assert self.clearest is not None
        row = self.edges[self.clearest]
        return float(row["again"]["estimate"] if row.get("again") else min(row["low"], row["high"], key=abs))

    def who(self, side: int) -> str:
        return f"the {nth(side)} player" + ("'s pair" if self.in_pairs else "")

    @property
    def title(self) -> str:
        if (side := self.clearest) is not None:
            return f"{capital(self.who(side))} is {'ahead' if self.edge > 0 else 'behind'}."
        return {
            Fairness.FAIR: "The seats are fair.",
            Fairness.CLOSE: "The seats are close to even.",
            Fairness.DEPENDS: "Whether the seats are fair depends on the players.",
            Fairness.UNKNOWN: "Cannot tell yet whether the seats are fair.",
        }[self.fairness]

    @property
    def text(self) -> str:
        if (side := self.clearest) is not None:
            roughly, word = (
                "about" if self.edges[side].get("again") else "at least",
                "more" if self.edge > 0 else "fewer",
            )
            who = "That pair" if self.in_pairs else "That seat"
            return f"{who} wins {roughly} {in_100(self.edge)} {word} {self.counted} in 100 than an even share."
        if (side := self._overturned) is not None:
            first, second = (
                f"{in_100(row['estimate'])} {'more' if row['estimate'] > 0 else 'fewer'}"
                for row in (self.edges[side], self.edges[side]["masters"])
            )
            share = f"{self.counted} in 100 than an even share"
            return f"{capital(self.who(side))} wins about {first} {share}, but among masters {second}."
        if self.fairness is not Fairness.UNKNOWN:
            return f"Each is within {self.within} of an even share, in wins out of 100."
        needed, precision = self._needed, math.floor(500 * share_margin(1 / len(self.edges))) / 1000
        if needed is None:
            return "Too many matches hit the cap unfinished."
        return f"About {needed:,} matches would settle it: use `tapete balance` with `--precision {precision:g}`."

    @property
    def _needed(self) -> int | None:
        return max((row["needed"] for row in self.edges if row.get("needed")), default=None)

    @property
    def figures(self) -> str:
        return "; ".join(with_interval(row).replace(" points", "") for row in self.edges)

    @property
    def brief(self) -> str:
        """For a table's cell."""
        if (side := self.clearest) is not None:
            size = signed_in_100(self.edge)
            return f"{self.who(side).removeprefix('the ')} {size}" + (
                "" if self.edges[side].get("again") else " or more"
            )
        words = {Fairness.FAIR: "fair", Fairness.CLOSE: "close to even", Fairness.DEPENDS: "depends on the players"}
        return words.get(self.fairness, "cannot tell yet")
