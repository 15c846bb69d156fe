"""Advice: a row for each legal move, best first."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete import markup
from tapete.markup import Section
from tapete.stats.estimator import LEAST_SUPPORT
from tapete.studies.advice import text
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import DESCRIBING, Row, listing, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_NAMED, _DRAWN = 4, 12  # moves


class AdviceResult(Result):
    """`estimate` is a move's value, `ahead` its chance of coming out ahead, and `loss` its distance from the best.

    Unless `is_worse`, a move is too close to the best to call.
    """

    study = "advise"
    schema: ClassVar[Mapping[str, Any]] = {
        "move": pl.String,
        **FIGURE_SCHEMA,
        **dict.fromkeys(("loss", "loss_low", "loss_high", "ahead", "ahead_low", "ahead_high"), pl.Float64),
        **dict.fromkeys(("is_worse", "is_exact"), pl.Boolean),
        "drawn": pl.String,
    }

    def _findings(self) -> list[str]:
        rows = self.table.to_dicts()
        best, close = rows[0], [row["drawn"] for row in rows if not row["is_worse"]]
        chance = f"The chance of {text.outcome(self.provenance)} is then {best['ahead']:.0%}."
        if len(rows) == 1:
            return [f"The only move is {best['drawn']}. {chance}"]
        if len(close) == 1:
            return [f"Play {best['drawn']}: the next best gives up {text.points(rows[1]['loss'])}. {chance}"]
        named = close if len(close) <= _NAMED else [*close[: _NAMED - 1], f"{len(close) - _NAMED + 1} more"]
        if best["is_exact"]:
            return [f"Equally good: {listing(named)}. {chance}"]
        return [f"Too close to call: {listing(named)}. {chance}"]

    def _value(self, row: Row) -> str:
        return with_interval(row | {"support": LEAST_SUPPORT}, signed=True)

    def sections(self) -> list[Section]:
        rows = self.table.to_dicts()
        level = "as good" if rows[0]["is_exact"] else "too close to call"
        shown = [
            {"move": row["drawn"], "value": self._value(row), "ahead": f"{row['ahead']:.0%}"}
            | {"loss": f"{row['loss']:.3g}" if place else "", "": level if place and not row["is_worse"] else ""}
            for place, row in enumerate(rows)
        ]
        method = f"In brackets, {DESCRIBING} intervals, from {rows[0]['support']:,} {text.played_by(self.provenance)}."
        note = f"{text.meaning(self.provenance)} {'Solved exactly.' if rows[0]['is_exact'] else method}"
        title = f"{self.game_name}: the moves of seat {self.provenance['seat']}"
        return [Section(title, shown, ("value", "ahead", "loss"), note)]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core.charts import BLUE, GREY, Bar, bars

        rows = self.table.head(_DRAWN).to_dicts()
        losses = [row | {"estimate": row["loss"], "low": row["loss_low"], "high": row["loss_high"]} for row in rows]
        shown = [Bar(row["drawn"], row, f"{row['loss']:.3g}", GREY if row["is_worse"] else BLUE) for row in losses]
        note = "Points lost against the best move. Blue ones are not shown to be worse."
        return {"losses": functools.partial(bars, self._findings()[0].partition(". The chance")[0], note, shown)}

    def _repr_html_(self) -> str:
        return markup.for_notebook(markup.labelled(self.provenance["position"])) + super()._repr_html_()
