"""A figure: a statistic declared as sums to take and a function of those sums."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

import polars as pl

from tapete.questions.arms import Arm, Logs
from tapete.stats.readings import Reading
from tapete.stats.sums import Sums


class Source(Protocol):
    @property
    def reads_hands(self) -> bool: ...
    @property
    def arms(self) -> tuple[Arm, ...]: ...
    @property
    def level(self) -> str: ...
    def frame(self, *logs: Logs) -> pl.DataFrame: ...


@dataclass(frozen=True, eq=False)
class Tally:
    """Columns to sum by match number; with `bins`, separately for each value of that whole number, from 0."""

    rows: Source
    columns: tuple[pl.Expr, ...]
    bins: pl.Expr | None = None


class Reader(Protocol):
    """What a study has measured in one setting."""

    def sums(self, tally: Tally) -> Sums: ...
    def unfinished(self, tally: Tally) -> Mapping[Hashable, float]: ...


@dataclass(frozen=True, eq=False)
class Figure:
    """Figures add, subtract, divide and scale: `short - 0.6 * long`. In a difference the second is the base."""

    tallies: tuple[Tally, ...]
    read: Callable[[Reader], Reading]

    @classmethod
    def of(cls, tally: Tally, statistic: Callable[[Sums], Reading]) -> "Figure":
        def read(reader: Reader) -> Reading:
            return replace(statistic(reader.sums(tally)), unfinished=reader.unfinished(tally))

        return cls((tally,), read)

    def __sub__(self, base: "Figure | float") -> "Figure":
        if isinstance(base, Figure):
            return Figure(self.tallies + base.tallies, lambda reader: self.read(reader) - base.read(reader))
        return Figure(self.tallies, lambda reader: self.read(reader).scaled(1, -base))

    def __add__(self, other: "Figure") -> "Figure":
        return self - -1 * other

    def __truediv__(self, base: "Figure") -> "Figure":
        return Figure(self.tallies + base.tallies, lambda reader: self.read(reader) / base.read(reader))

    def __rmul__(self, factor: float) -> "Figure":
        return Figure(self.tallies, lambda reader: self.read(reader).scaled(factor))
