"""What a solver found: a row for each deal."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
import polars as pl

from tapete.markup import Section
from tapete.stats import readings
from tapete.stats.sums import Sums
from tapete.studies.core.result import Result
from tapete.studies.core.wording import Row, figure_row, plural, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_MOST_SHOWN = 50
_WORDS = {True: "can be won", False: "cannot be won", None: "unknown"}


class SolveResult(Result):
    """`table` has `deck`, from 1, and `value` or `solvable` (null if unknown); `line` has the moves, on request."""

    study = "solve"
    schema: ClassVar[Mapping[str, Any]] = {
        "deck": pl.Int64,
        "match": pl.Int64,
        "solvable": pl.Boolean,
        "value": pl.Int64,
        "clairvoyant": pl.Boolean,
        "line": pl.List(pl.String),
    }

    @property
    def _in_points(self) -> bool:
        return self._everything["value"].count() > 0

    @property
    def table(self) -> pl.DataFrame:
        return self._everything.drop("solvable" if self._in_points else "value")

    def _outcomes(self) -> dict[str, pl.Series]:
        if self._in_points:
            value = self._everything["value"]
            return {"won by the first leader": value > 0, "drawn": value == 0, "lost by the first leader": value < 0}
        return {words: self._everything["solvable"].eq_missing(answer) for answer, words in _WORDS.items()}

    def _mean(self, values: pl.Series) -> Row:
        """Only seeded deals are a sample, so only they get an interval."""
        x, n = values.cast(pl.Float64).to_numpy(), len(values)
        sums = Sums.of_nothing(3).with_rows(range(n), np.arange(n), np.array([x, x * x, np.ones(n)]), None)
        total, squares, count = sums.replicates()[:, 0]
        is_share = values.dtype == pl.Boolean
        row = figure_row(readings.share(total, count, n) if is_share else readings.mean(total, squares, count, n))
        return row if self._everything["match"].count() else row | {"low": None, "high": None}

    def _figure(self, values: pl.Series) -> str:
        row = self._mean(values)
        return "" if row["low"] is None else f", or {with_interval(row)}"

    def _findings(self) -> list[str]:
        deals, outcomes = plural(len(self._everything), "deal"), self._outcomes()
        if self._in_points:
            mean = self._mean(self._everything["value"])
            counts = "; ".join(f"{words}: {found.sum():,}{self._figure(found)}" for words, found in outcomes.items())
            value = f"{mean['estimate']:.1f}" if mean["low"] is None else with_interval(mean)
            return [f"Of {deals} under best play, {counts}.", f"The mean value to the first leader is {value}."]
        won, lost, unknown = outcomes.values()
        limit = f"{unknown.sum():,} left unknown at the limit of {plural(self.provenance['limit'], 'position')}"
        return [
            f"Clairvoyant, with the order of the stock known: of {deals}, {won.sum():,} can be won{self._figure(won)}; "
            f"{lost.sum():,} cannot, with {limit}."
        ]

    def sections(self) -> list[Section]:
        shown, more = self._everything.head(_MOST_SHOWN), len(self._everything) > _MOST_SHOWN
        has_line, is_seeded = shown["line"].count() > 0, shown["match"].count() > 0
        rows = [
            {"deck": str(row["deck"])}
            | ({"match": str(row["match"])} if is_seeded else {})
            | ({"value": str(row["value"])} if self._in_points else {"clairvoyant": _WORDS[row["solvable"]]})
            | ({"line": ", ".join(row["line"] or ())} if has_line else {})
            for row in shown.to_dicts()
        ]
        note = f" These are the first {_MOST_SHOWN}; the table, and `--format csv`, have all." if more else ""
        return [Section(f"{self.game_name}, solved", rows, ("deck", "match", "value"), self.provenance["about"] + note)]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.solving import charts

        shares = {words: self._mean(found) for words, found in self._outcomes().items()}
        return {"outcomes": functools.partial(charts.outcomes, self.game_name, shares, not self._in_points)}
