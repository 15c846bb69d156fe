"""The depletion study's result: its figures and curves, and those in words."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.inputs import fold
from tapete.markup import Section
from tapete.studies.core.grid import BASE
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, capital, plural, value_of, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

OUTCOMES = ("ran_out", "ended", "capped", "going")
_COLUMNS = 4


class DepletionResult(Result):
    """`table` has the headline figures. `curves` has the points of the charts; a saved file has both."""

    study = "depletion"
    schema: ClassVar[Mapping[str, Any]] = {
        "variant": pl.String,
        "resource": pl.String,
        "measure": pl.String,
        "turn": pl.Int64,
        **FIGURE_SCHEMA,
        "n": pl.Int64,
        "players": pl.String,
        "note": pl.String,
    }

    @property
    def table(self) -> pl.DataFrame:
        return self._everything.filter(pl.col("turn").is_null()).drop("turn")

    @property
    def curves(self) -> pl.DataFrame:
        """By turn: `ran_out`, `ended`, `capped`, `going` of a resource; `mean`, `going`, `mean_of_all` of a gauge."""
        return self._everything.filter(pl.col("turn").is_not_null()).drop("note")

    def figures(self, resource: str | None) -> dict[str, dict[str, Row]]:
        by_variant: dict[str, dict[str, Row]] = {}
        for row in self.table.filter(pl.col("resource").eq_missing(resource)).to_dicts():
            by_variant.setdefault(row["variant"], {})[row["measure"]] = row
        return by_variant

    @property
    def _headline(self) -> str:
        return str(next(iter(self.provenance["resources"])))

    @property
    def shares(self) -> list[Row]:
        """How often the first resource runs out, under each variant."""
        return [found["runs_out"] for found in self.figures(self._headline).values()]

    def event(self, resource: str) -> str:
        return f"{resource} {self.provenance['resources'][resource]['event']}"

    def _sentence(self, resource: str, variant: str, intervals: bool = True) -> str:
        words, found = self.provenance["resources"][resource], self.figures(resource)[variant]
        share, median = found["runs_out"], found["median_turn"]
        if share["estimate"] in (0, 1, None):
            often = "every time" if share["estimate"] else f"in none of the {words['counted']} played"
        else:
            often = f"in {with_interval(share) if intervals else value_of(share)} of {words['counted']}"
        when = "" if median["low"] is None else f", typically in {self.provenance['turn']} {median['estimate']:g}"
        return f"{self.event(resource)} {often}{when}"

    def _under_base(self, resource: str, intervals: bool) -> str:
        sentence = self._sentence(resource, BASE, intervals)
        return f"Under the base rules, {sentence}" if len(self.figures(resource)) > 1 else capital(sentence)

    def findings(self) -> list[str]:
        headline = self._headline
        found = [f"{self._under_base(headline, intervals=True)}."]
        shares = {row["variant"]: row for row in self.shares}
        if shares[BASE]["low"] is not None:
            apart = [
                v
                for v, row in shares.items()
                if row["low"] is not None and (row["low"] > shares[BASE]["high"] or row["high"] < shares[BASE]["low"])
            ]
            if apart:
                variant = max(apart, key=lambda v: abs(shares[v]["estimate"] - shares[BASE]["estimate"]))
                caveat = self.provenance.get("variants", {}).get(variant, {}).get("caveat", "")
                found.append(f"With `{variant}`, {self._sentence(headline, variant)}. {caveat}".rstrip())
        return found

    def sections(self) -> list[Section]:
        turn, first = self.provenance["turn"], self.table.row(0, named=True)
        headings = {
            "runs_out": "how often",
            "median_turn": f"median {turn}",
            "reshuffles": "reshuffles a deal",
            "capped_first": "capped first",
        }
        present = set(self.table.filter((pl.col("measure") != "capped_first") | (pl.col("estimate") > 0))["measure"])
        rows = [
            {"what": capital(self.event(resource)), "variant": f"`{variant}`"}
            | {heading: _cell(found.get(measure)) for measure, heading in headings.items() if measure in present}
            for resource in self.provenance["resources"]
            for variant, found in self.figures(resource).items()
        ]
        note = (
            f"The median is among the cases where it happens. 95% intervals, from {plural(first['n'], 'match')} each, "
            f"{first['players']}."
        )
        return [Section("What runs out", rows, note=note), *self._other_figures()]

    def _other_figures(self) -> list[Section]:
        """Figures by variants, with whichever are fewer as the columns, a few to a table."""
        cells = {
            (capital(measure), f"`{variant}`"): _cell(row)
            for variant, found in self.figures(None).items()
            for measure, row in found.items()
        }
        heading = "figure"
        if len({variant for _, variant in cells}) > max(len({figure for figure, _ in cells}), _COLUMNS):
            heading, cells = "variant", {(variant, figure): cell for (figure, variant), cell in cells.items()}
        rows, columns = (list(dict.fromkeys(key[i] for key in cells)) for i in range(2))
        groups = [columns[start : start + _COLUMNS] for start in range(0, len(columns), _COLUMNS)]
        return [
            Section("Other figures", [{heading: row} | {name: cells[row, name] for name in group} for row in rows])
            for group in groups
        ]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.depletion import charts

        turn, resources = self.provenance["turn"], self.provenance["resources"]
        drawn: dict[str, Callable[[], Chart]] = {}
        for (name,), curve in self.curves.group_by("resource", maintain_order=True):
            if name in resources and not resources[name]["charted"]:
                continue
            if name in resources:
                title = self._under_base(name, intervals=False)
                chart = functools.partial(
                    charts.outcomes, curve, title, self.event(name), turn, resources[name]["counted"]
                )
            else:
                chart = functools.partial(charts.gauge, curve, name, turn, self.provenance["span"])
            drawn["".join(c for c in fold(name) if c.isalnum() or c == "_").removeprefix("the_")] = chart
        headline, shares = self._headline, self.shares
        if len(shares) > 1 and len({row["estimate"] for row in shares}) > 1:
            what = self.event(headline)
            by_variant = functools.partial(charts.by_variant, shares, what, resources[headline]["counted"])
            first, *others = drawn.items()
            return dict([first, ("by_variant", by_variant), *others])
        return drawn


def _cell(row: Row | None) -> str:
    return "" if row is None else f"n/a: {row['note']}" if row["estimate"] is None else with_interval(row)
