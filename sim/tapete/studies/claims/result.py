"""The claims study's result: a row for each claim, and those rows in words."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.stats.readings import Unit
from tapete.stats.verdicts import Verdict
from tapete.studies.claims.text import finding
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, capital, number, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_LABELLED = {"cell": pl.String, **FIGURE_SCHEMA, "n": pl.Int64, "label": pl.String}
_ARMS = {"on": pl.Float64, "off": pl.Float64}
_PART = {
    "verdict": pl.String,
    **_LABELLED,
    "margin": pl.Float64,
    "threshold": pl.Float64,
    "needs": pl.String,
    "by_instance": pl.Boolean,
    "against": pl.String,
    **_ARMS,
    "changes_per_match": pl.Float64,
    "changed_share": pl.Float64,
    "effect_per_changed_match": pl.Float64,
}
_EXAMPLE: dict[str, Any] = {
    "cell": pl.String,
    "seed": pl.Int64,
    "match": pl.Int64,
    "deal": pl.Int64,
    "turn": pl.Int64,
    "seat": pl.Int64,
    "seats": pl.List(pl.String),
    "position": pl.List(pl.Struct({"label": pl.String, "text": pl.String})),
    "on": pl.String,
    "off": pl.String,
    "command": pl.String,
}
_DETAILED = 3  # claims in a result, up to which each is shown in full


class ClaimsResult(Result):
    """A row for each claim, with the figure of the cell named in `cell`.

    `cells` has each cell's deciding figure, and `parts` every figure that was judged: a tip against each way
    of playing without it, and each part of a fact. `also`, `sweep` and `example` are shown beside them.
    """

    study = "claims"
    schema: ClassVar[Mapping[str, Any]] = {
        "id": pl.String,
        "game": pl.String,
        "kind": pl.String,
        "says": pl.String,
        "sentence": pl.String,
        **_PART,
        "note": pl.String,
        "ruling": pl.String,
        "reason": pl.String,
        "cells": pl.List(pl.Struct(_PART)),
        "parts": pl.List(pl.Struct(_PART)),
        "also": pl.List(pl.Struct(_LABELLED | _ARMS)),
        "sweep": pl.List(pl.Struct(_LABELLED | {"value": pl.Int64, "declared": pl.Boolean})),
        "example": pl.Struct(_EXAMPLE),
    }

    @property
    def tips(self) -> list[Row]:
        """The rows of the claims that were judged by following them."""
        return self.table.filter(pl.col("against").is_not_null()).to_dicts()

    @property
    def facts(self) -> list[Row]:
        return self.table.filter(pl.col("against").is_null()).to_dicts()

    @property
    def advice(self) -> list[Row]:
        """The tips with a clear effect, by verdict and then the largest first."""
        tips = sorted(self.tips, key=lambda row: -abs(row["estimate"]))
        return _having(tips, Verdict.HELPS, Verdict.DEPENDS, Verdict.HURTS)

    @property
    def errors(self) -> list[Row]:
        """The facts that do not hold, or not for all players."""
        return _having(self.facts, Verdict.REFUTED, Verdict.DEPENDS)

    def findings(self) -> list[str]:
        rows = self.table.to_dicts() if len(self.table) <= _DETAILED else self.advice + self.errors
        return [f"“{row['says']}” {finding(row)}" for row in rows]

    def sections(self) -> list[Section]:
        def verdicts(rows: list[Row]) -> list[dict[str, str]]:
            return [
                {
                    "claim": f"`{row['id']}` {row['says']}",
                    "verdict": row["verdict"],
                    "finding": finding(row),
                }
                for row in rows
            ]

        sections = [
            Section(title, verdicts(rows)) for title, rows in (("Tips", self.tips), ("Facts", self.facts)) if rows
        ]
        if len(self.table) <= _DETAILED:
            sections += [section for row in self.table.to_dicts() for section in details(row)]
        return sections

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.claims import charts

        drawn: dict[str, Callable[[], Chart]] = {}
        if tips := self.tips:
            drawn["tips"] = functools.partial(charts.tips, tips)
        if facts := [row for row in self.facts if row["estimate"] is not None]:
            drawn["facts"] = functools.partial(charts.facts, facts)
        return drawn | {sweep_chart(row): functools.partial(charts.sweep, row) for row in tips if row["sweep"]}


def _having(rows: list[Row], *verdicts: Verdict) -> list[Row]:
    return [row for verdict in verdicts for row in rows if row["verdict"] == verdict]


def sweep_chart(row: Row) -> str:
    return f"sweep_{row['id'].replace('.', '_')}"


def details(row: Row) -> list[Section]:
    """The tables behind one claim's verdict."""
    is_tip = row["against"] is not None
    sections = [_tip_cells(row), _tip_beside(row)] if is_tip else [_fact_parts(row)]
    if row["example"] and row["example"]["match"] is not None:
        sections.append(_position(row["example"]) if is_tip else _instance(row["example"]))
    return [section for section in sections if section.rows]


def _tip_cells(row: Row) -> Section:
    def cells(part: Row) -> dict[str, str]:
        rare = part["effect_per_changed_match"]
        changed = f"{part['changes_per_match']:.2f}, in {part['changed_share']:.0%} of matches"
        return {
            "follower": part["cell"],
            **({"instead of": part["against"]} if len(row["parts"]) > len(row["cells"]) else {}),
            "verdict": part["verdict"] + ("" if part in row["cells"] else " (does not decide)"),
            "wins, with and without": f"{part['on']:.1%}, {part['off']:.1%}",
            "effect, in points": with_interval(part).replace(" points", ""),
            "moves changed a match": changed,
            "per changed match": "n/a" if rare is None else number(rare, Unit.POINTS, 1),
            "n": f"{part['n']:,}",
        }

    return Section(f"`{row['id']}`: the cells", [cells(part) for part in row["parts"]], ("n",))


def _tip_beside(row: Row) -> Section:
    def arm(found: Row, name: str) -> str:
        unit = Unit.SHARE if found["unit"] == Unit.POINTS else found["unit"]
        return "n/a" if found[name] is None else number(found[name], unit, 1 if unit == Unit.SHARE else 2)

    rows = [
        {
            "figure": capital(found["label"]),
            "follower": found["cell"],
            "with": arm(found, "on"),
            "without": arm(found, "off"),
            "difference (95% interval)": with_interval(found, signed=True),
        }
        for found in sorted(
            row["also"], key=lambda found: [each["label"] for each in row["also"]].index(found["label"])
        )
    ]
    return Section("Beside the win share", rows, ("with", "without"))


def _fact_parts(row: Row) -> Section:
    labels = [part["label"] for part in (*row["parts"], *row["also"])]
    rows = [
        {
            "figure": capital(part["label"]),
            "among": part["cell"],
            "value": with_interval(part),
            "needs": part.get("needs", ""),
            "verdict": part.get("verdict", ""),
            "n": f"{part['n']:,}",
        }
        for part in sorted((*row["parts"], *row["also"]), key=lambda part: labels.index(part["label"]))
    ]
    return Section(f"`{row['id']}`: the figures", rows, ("n",))


def _position(example: Row) -> Section:
    place = f"match {example['match']}, deal {example['deal']}, seat {example['seat']}"
    seen = {line["label"]: line["text"] for line in example["position"]}
    seen |= {"With the tip": f"`{example['on']}`", "Without it": f"`{example['off']}`"}
    rows = [{"a real position": label, place: text} for label, text in seen.items()]
    return Section("Where it changes a move", rows, note=f"To replay it: `{example['command']}`")


def _instance(example: Row) -> Section:
    place = f"match {example['match']}" + ("" if example["deal"] is None else f", deal {example['deal']}")
    return Section(
        "A case to replay",
        [{"a case": f"{capital(place)}, among {example['cell']}", "to replay it": f"`{example['command']}`"}],
    )
