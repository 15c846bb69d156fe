"""The claims study's result: a row for each claim, and those rows in words."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.questions import OnClaim
from tapete.stats.verdicts import Verdict
from tapete.studies.claims import text
from tapete.studies.claims.details import details
from tapete.studies.core.findings import Finding, Opinion, filled, opinion_of
from tapete.studies.core.positions import EXAMPLE
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_LABELLED = {"cell": pl.String, **FIGURE_SCHEMA, "n": pl.Int64, "label": pl.String}
_ARMS = {"on": pl.Float64, "off": pl.Float64}
_PART = {
    "verdict": pl.String,
    **_LABELLED,
    "margin": pl.Float64,
    "needed": pl.Int64,
    "threshold": pl.Float64,
    "needs": pl.String,
    "by_instance": pl.Boolean,
    "against": pl.String,
    **_ARMS,
    "changes_per_match": pl.Float64,
    "changed_share": pl.Float64,
    "effect_per_changed_match": pl.Float64,
}
_DETAILED = 3  # claims in a result, up to which each is shown in full


class ClaimsResult(Result):
    """A row for each claim, with the figure of the cell named in `cell`.

    `cells` has each cell's deciding figure, and `parts` every figure that was judged: a tip against each way
    of playing without it, and each part of a fact. `also`, `sweep` and `example` are shown beside them. A tip's
    second answer is in `always`, and a clear effect is measured `again` on fresh matches.
    """

    study = "claims"
    schema: ClassVar[Mapping[str, Any]] = {
        "id": pl.String,
        "game": pl.String,
        "kind": pl.String,
        "section": pl.String,
        "says": pl.String,
        "sentence": pl.String,
        **_PART,
        "counted": pl.String,
        "always": pl.Struct(
            {"cell": pl.String, "verdict": pl.String, **FIGURE_SCHEMA, "n": pl.Int64, "against": pl.String}
        ),
        "again": pl.Struct({**FIGURE_SCHEMA, "n": pl.Int64, **_ARMS}),
        "note": pl.String,
        "ruling": pl.String,
        "reason": pl.String,
        "cells": pl.List(pl.Struct(_PART)),
        "parts": pl.List(pl.Struct(_PART)),
        "also": pl.List(pl.Struct(_LABELLED | _ARMS)),
        "sweep": pl.List(pl.Struct(_LABELLED | {"value": pl.Int64, "declared": pl.Boolean})),
        "example": EXAMPLE,
    }

    def __init__(self, rows: Sequence[Mapping[str, Any]], provenance: dict[str, Any]) -> None:
        super().__init__(list(map(_with_counted, rows)) if provenance["format"] == 1 else rows, provenance)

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
        tips = sorted(self.tips, key=lambda row: -abs(text.quoted_figure(row)["estimate"]))
        return _having(tips, Verdict.HELPS, Verdict.DEPENDS, Verdict.HURTS)

    @property
    def errors(self) -> list[Row]:
        """The facts that do not hold, or not for all players. One that fails only under our ruling is no error."""
        return [row for row in _having(self.facts, Verdict.REFUTED, Verdict.DEPENDS) if not text.is_under_ruling(row)]

    def finding(self, row: Row) -> Finding:
        """In the words written for it, if they assume this verdict."""
        chart = functools.partial(_claim_chart, row) if row["estimate"] is not None else None
        for writeup in self._writeups(OnClaim, row["game"]):
            fits = (f"{row['game']}.{writeup.subject}", writeup.assumes) == (row["id"], row["verdict"])
            if fits and (words := filled(writeup, text.evidence(row), text.fields(row))) is not None:
                more = [text.against_masters(row), "" if "our ruling" in words else text.ruling(row)]
                return Finding(
                    writeup.title, " ".join(filter(None, [words, *more])), row["says"], chart, writeup, _opinion(row)
                )
        words = f"{text.evidence(row)} {text.ruling(row)}".strip()
        return Finding(f"{text.answer(row)}: “{row['says']}”", words, row["says"], chart, None, _opinion(row))

    def _findings(self) -> list[str]:
        rows = self.table.to_dicts() if len(self.table) <= _DETAILED else self.advice + self.errors
        return [str(self.finding(row)) for row in rows]

    def summary(self) -> list[str]:
        return self.warnings()

    def sections(self) -> list[Section]:
        def verdicts(rows: list[Row]) -> list[dict[str, str]]:
            return [
                {"claim": f"`{row['id']}`", "verdict": row["verdict"], "finding": str(self.finding(row))}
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


def _with_counted(row: Mapping[str, Any]) -> Row:
    """Format 1 says only in a tip's sentence what its wins are of."""
    counted = re.search(r"(deals|games) in 100", row["sentence"] or "")
    return {"counted": counted and counted[1], **row}


def _opinion(row: Row) -> Opinion:
    if row["cells"] and all(cell["cell"].startswith("perfect") for cell in row["cells"]):
        return Opinion.NOT_NEEDED
    if text.against_masters(row):
        return Opinion.DEPENDS
    return opinion_of(row["verdict"], (masters := text.among_masters(row)) and masters["verdict"])


def _having(rows: list[Row], *verdicts: Verdict) -> list[Row]:
    return [row for verdict in verdicts for row in rows if row["verdict"] == verdict]


def sweep_chart(row: Row) -> str:
    return f"sweep_{row['id'].replace('.', '_')}"


def _claim_chart(row: Row, title: str) -> "Chart":
    from tapete.studies.claims import charts

    return charts.one_tip(row, title) if text.is_tip(row) else charts.one_fact(row, title)
