"""The depletion study's result: its figures and curves, and those in words."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, cast

import polars as pl

from tapete.inputs import fold
from tapete.markup import Section
from tapete.questions import OnStock
from tapete.studies.core.findings import Finding, Opinion, filled
from tapete.studies.core.grid import BASE
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, capital, plural, rounded, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

OUTCOMES = ("ran_out", "ended", "capped", "going")
AMONG_MASTERS = "runs_out_among_masters"
HEADING = "What runs out"
_COLUMNS, _MOST_BARS = 4, 8
_SELDOM = 0.01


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

    def _sentence(self, resource: str, variant: str) -> str:
        words, found = self.provenance["resources"][resource], self.figures(resource)[variant]
        share, median = found["runs_out"], found["median_turn"]
        if share["estimate"] in (0, 1, None):
            often = "every time" if share["estimate"] else f"in none of the {words['counted']} played"
        else:
            often = f"in {rounded(share)} of {words['counted']}"
        when = "" if median["low"] is None else f", typically in {self.provenance['turn']} {median['estimate']:g}"
        return f"{self.event(resource)} {often}{when}"

    def _under(self, variant: str, resource: str) -> str:
        sentence = self._sentence(resource, variant)
        return f"{self.name_of(variant)}: {sentence}" if len(self.figures(resource)) > 1 else capital(sentence)

    @property
    def is_in_doubt(self) -> bool:
        """It has a stock that, under some rules, runs out only some of the time."""
        return "stock" in self._headline and any(_SELDOM < (row["estimate"] or 0) < 1 - _SELDOM for row in self.shares)

    def finding(self, variant: str) -> Finding:
        shares = {row["variant"]: row for row in self.shares if row["estimate"] is not None}
        usual, chart = f"{self._under(variant, self._headline)}.", functools.partial(self._shares_chart, variant)
        for writeup in self._writeups(OnStock):
            least, most = cast(tuple[float, float], writeup.assumes)
            if writeup.subject == variant and variant in shares and least <= shares[variant]["estimate"] <= most:
                fields = {"share": rounded(shares[variant]), "shares": {v: rounded(row) for v, row in shares.items()}}
                if (text := filled(writeup, usual, fields)) is not None:
                    masters = self.figures(self._headline)[variant].get(AMONG_MASTERS)
                    if (opinion := _opinion(masters, least, most)) is not Opinion.HOLDS and masters:
                        lead = "That depends on the players: among" if opinion is Opinion.DEPENDS else "Among"
                        text += f" {lead} masters, {fields['share']} becomes {rounded(masters)}."
                    return Finding(writeup.title, text, HEADING, chart, writeup, opinion)
        return Finding(usual, self.provenance.get("variants", {}).get(variant, {}).get("caveat", ""), HEADING, chart)

    def _findings(self) -> list[str]:
        """The base rules, and each variant that clearly differs from them."""
        base, *others = self.shares
        apart = [
            row
            for row in others
            if None not in (row["low"], base["low"]) and (row["low"] > base["high"] or row["high"] < base["low"])
        ]
        return [str(self.finding(row["variant"])) for row in (base, *apart) if row["variant"] not in self.doubts]

    def _shares_chart(self, variant: str, title: str) -> "Chart":
        """Of that variant, and those that differ from it only in their table's size."""
        from tapete.studies.depletion import charts

        def rules(label: str) -> dict[str, object]:
            changes = self.provenance["variants"][label]["changes"]
            return {name: value for name, value in changes.items() if name != "players"}

        alike = [row for row in self.shares if rules(row["variant"]) == rules(variant)]
        alike.sort(key=lambda row: self.provenance["variants"][row["variant"]]["seats"])
        shown = {self.name_of(row["variant"]): row for row in (alike if len(alike) > 2 else self.shares[:_MOST_BARS])}
        return charts.shares(shown, title, self.event(self._headline), self._counted)

    @property
    def _counted(self) -> str:
        return str(self.provenance["resources"][self._headline]["counted"])

    def sections(self) -> list[Section]:
        turn, first = self.provenance["turn"], self.table.row(0, named=True)
        headings = {
            "runs_out": "how often",
            AMONG_MASTERS: "among masters",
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
        return [Section(HEADING, rows, note=note), *self._other_figures()]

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
        names = {row["variant"]: self.name_of(row["variant"]) for row in self.shares}
        for (name,), curve in self.curves.group_by("resource", maintain_order=True):
            if name in resources and not resources[name]["charted"]:
                continue
            if name in resources:
                title, counted = self._under(BASE, name), resources[name]["counted"]
                chart = functools.partial(charts.outcomes, curve, names, title, self.event(name), turn, counted)
            else:
                chart = functools.partial(charts.gauge, curve, names, name, turn, self.provenance["span"])
            drawn["".join(c for c in fold(name) if c.isalnum() or c == "_").removeprefix("the_")] = chart
        if len({row["estimate"] for row in self.shares}) > 1:
            what = self.event(self._headline)
            by_variant = functools.partial(charts.by_variant, self.shares, names, what, self._counted)
            first, *others = drawn.items()
            return dict([first, ("by_variant", by_variant), *others])
        return drawn


def _opinion(masters: Row | None, least: float, most: float) -> Opinion:
    """On a finding that the share is within this range."""
    if masters is None or masters["low"] is None:
        return Opinion.NOT_ASKED
    if masters["high"] < least or masters["low"] > most:
        return Opinion.DEPENDS
    return Opinion.HOLDS if least <= masters["estimate"] <= most else Opinion.OPEN


def _cell(row: Row | None) -> str:
    return "" if row is None else f"n/a: {row['note']}" if row["estimate"] is None else with_interval(row)
