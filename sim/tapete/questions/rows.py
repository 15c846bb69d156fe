"""Rows: a query on an arm's logs, from which figures are taken.

A query sees a batch of whole matches at a time, so it must never compare rows of different match numbers.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from tapete.questions.arms import DEAL, MATCH, SAME, Arm, Logs
from tapete.questions.figures import Figure, Tally
from tapete.stats import readings
from tapete.stats.readings import Reading, Unit
from tapete.stats.sums import Sums

Value = pl.Expr | str


@dataclass(frozen=True, eq=False)
class Rows:
    """Values are polars expressions or column names. A figure leaves out the rows where its value is null."""

    arms: tuple[Arm, ...]
    level: str  # the finest table that it reads
    source: Callable[..., pl.DataFrame] | None = None  # by default, that table
    steps: tuple[tuple[str, Any], ...] = ()
    reads_hands: bool = False  # the deals table has `dealt` only then, as it is slow to make

    def frame(self, *logs: Logs) -> pl.DataFrame:
        rows = (self.source(*logs) if self.source else getattr(logs[0], self.level)).lazy()
        for step, argument in self.steps:
            if step == "where":
                rows = rows.filter(argument)
            elif step == "add":
                rows = rows.with_columns(**argument)
            else:
                keys, aggregates = argument
                rows = rows.group_by(keys, maintain_order=True).agg(**aggregates)
        return rows.collect(engine="in-memory")

    def where(self, *conditions: Value) -> "Rows":
        return self._then("where", pl.all_horizontal(conditions))

    def add(self, **columns: pl.Expr) -> "Rows":
        return self._then("add", columns)

    def per_deal(self, **aggregates: pl.Expr) -> "Rows":
        return self._then("group", (DEAL, aggregates))

    def per_match(self, **aggregates: pl.Expr) -> "Rows":
        return self._then("group", (MATCH, aggregates))

    def _then(self, step: str, argument: Any) -> "Rows":
        return replace(self, steps=(*self.steps, (step, argument)))

    def share(self, value: Value, of: Value | None = None) -> Figure:
        """The share of rows where a condition holds; the mean of a value from 0 to 1; or sum(value) / sum(of)."""
        x = _number(value)
        return Figure.of(Tally(self, (x, x.is_not_null() if of is None else _number(of))), _share)

    def mean(self, value: Value) -> Figure:
        return Figure.of(self._moments(value), _mean)

    def sd(self, value: Value) -> Figure:
        return Figure.of(self._moments(value), _sd)

    def _moments(self, value: Value) -> Tally:
        x = _number(value)
        return Tally(self, (x, x * x, x.is_not_null()))

    def correlation(self, first: Value, second: Value, within: Value | None = None) -> Figure:
        """With `within`, a whole number from 0: the mean of the correlations within each of its values."""
        x, y = _number(first), _number(second)
        rows = self.where(x.is_not_null(), y.is_not_null())
        bins = None if within is None else _number(within)
        return Figure.of(Tally(rows, (x, y, x * x, y * y, x * y, x.is_not_null()), bins), _correlation)

    def quantile(self, value: Value, q: float = 0.5) -> Figure:
        """Of whole numbers from 0."""
        x = _number(value)
        tally = Tally(self.where(x.is_not_null()), (x.is_not_null(),), x)
        return Figure.of(tally, lambda sums: readings.quantile(sums.replicates()[0], q, sums.present))

    def largest(self, value: Value) -> Figure:
        x = _number(value)
        return Figure.of(Tally(self.where(x.is_not_null()), (x,)), _largest)

    def smallest(self, value: Value) -> Figure:
        return -1 * self.largest(-_number(value))


def _number(value: Value) -> pl.Expr:
    return (pl.col(value) if isinstance(value, str) else value).cast(pl.Float64)


def _share(sums: Sums) -> Reading:
    total, count = sums.replicates()[:, 0]
    return readings.share(total, count, sums.support[-1, 0])


def _mean(sums: Sums) -> Reading:
    total, squares, count = sums.replicates()[:, 0]
    return readings.mean(total, squares, count, sums.support[-1, 0])


def _sd(sums: Sums) -> Reading:
    total, squares, count = sums.replicates()[:, 0]
    return readings.standard_deviation(total, squares, count, sums.support[-1, 0])


def _correlation(sums: Sums) -> Reading:
    return readings.mean_correlation(sums.replicates(), sums.present)


def _largest(sums: Sums) -> Reading:
    return Reading(float(sums.largest[0]) if sums.present else math.nan, sums.present, Unit.NUMBER, math.nan)


def _table(level: str) -> Callable[..., Rows]:
    def rows(
        rules: Mapping[str, object] | None = None,
        players: str = SAME,
        follower: str | None = None,
        stop_after: int | None = None,
        game: str | None = None,
    ) -> Rows:
        return Rows((Arm(rules or {}, players, follower, stop_after, game=game),), level)

    return rows


matches, deals, moves = _table("matches"), _table("deals"), _table("moves")


def derived(function: Callable[..., pl.DataFrame], level: str, *arms: Arm) -> Rows:
    """For a hard claim: `function` takes the Logs of each arm and returns any frame with a `match` column."""
    return Rows(arms or (Arm(),), level, function)


def wins(follower: str | None = None, rules: Mapping[str, object] | None = None, players: str = SAME) -> Figure:
    """The win share of one side that takes each position in turn."""
    return matches(rules, players, follower).where("follower").share("win")


def winner_changes(plain: Logs, changed: Logs) -> pl.DataFrame:
    """For `derived`: a row for each match, with whether the two arms end it with other winners, as `changed`."""
    both = plain.matches.join(changed.matches, on=["match", "seat"])
    return both.group_by("match", maintain_order=True).agg(changed=(pl.col("win") != pl.col("win_right")).any())
