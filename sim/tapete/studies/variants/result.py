"""The variants study's result: its table, and that table in words."""

import functools
import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.stats.readings import Unit
from tapete.stats.verdicts import Verdict
from tapete.studies.core.balance import SEAT_EDGE, WON
from tapete.studies.core.grid import BASE
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, capital, plural, value_of, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_TABLES = {
    "Skill and luck": {
        "skill_vs_novice": "skill, among novices",
        "skill_vs_random": "skill, among random",
        "luck": "luck",
        "comebacks": "comebacks",
    },
    "Length": {"deals": "deals", "moves": "moves", "lead_changes": "lead changes"},
    "Endings and choices": {"tied": "tied", "unfinished": "unfinished", "choices": "moves with a choice"},
}
_SOLITAIRE_TABLES = {
    "Wins, skill and luck": {
        WON: "won",
        "skill_vs_novice": "skill, over a novice",
        "skill_vs_random": "skill, over random play",
        "luck": "luck",
    },
    "Length and choices": {"moves": "moves", "unfinished": "unfinished", "choices": "moves with a choice"},
}
_NOTES = {
    "Wins, skill and luck": "Skill is the share of games that an expert wins, less the other player's. Luck is 1 when "
    "the cards settle the result whoever plays them. In brackets, 95% intervals; ▲ and ▼ give the change from the base "
    "rules where it is clear.",
    "Skill and luck": "Skill runs from −1 to 1: how much more often one expert finishes ahead of a rival than behind. "
    "Luck is 1 when the cards settle the order whoever plays them. A comeback is a side that trails another at "
    "half-time and ends ahead of it. In brackets, 95% intervals; ▲ and ▼ give the change from the base rules "
    "where it is clear.",
    "Length": "Each is a mean per match.",
}
_MEANINGS = {
    "skill_vs_novice": ("rewards skill most", "rewards skill least", "an expert's edge over novices"),
    "comebacks": ("has the most comebacks", "has the fewest comebacks", "the share of half-time leads that are lost"),
    "deals": ("makes the longest matches", "makes the shortest matches", "the mean number of deals"),
}
_SOLITAIRE_MEANINGS = {
    WON: ("is the easiest", "is the hardest", "the share of games won"),
    "skill_vs_novice": ("rewards skill most", "rewards skill least", "an expert's share of wins less a novice's"),
}
_LEAST_SHOWN_UNFINISHED = 0.01


class VariantsResult(Result):
    """A row for each variant and measure. `difference` is from the base rules, and `change` the verdict on it."""

    study = "variants"
    schema: ClassVar[Mapping[str, Any]] = {
        "variant": pl.String,
        "measure": pl.String,
        **FIGURE_SCHEMA,
        "n": pl.Int64,
        "players": pl.String,
        "margin": pl.Float64,
        "verdict": pl.String,
        "difference": pl.Float64,
        "difference_low": pl.Float64,
        "difference_high": pl.Float64,
        "change": pl.String,
        "note": pl.String,
    }

    @functools.cached_property
    def _rows(self) -> dict[str, dict[str, Row]]:
        by_variant: dict[str, dict[str, Row]] = {}
        for row in self.table.to_dicts():
            by_variant.setdefault(row["variant"], {})[row["measure"]] = row
        return by_variant

    def measures(self, variant: str) -> dict[str, Row]:
        return self._rows[variant]

    def edges(self, variant: str) -> list[Row]:
        return [row for measure, row in self._rows[variant].items() if measure.startswith(SEAT_EDGE)]

    @property
    def seat_caveat(self) -> str:
        return str(self.provenance.get("seat_caveat", ""))

    @property
    def is_solitaire(self) -> bool:
        return WON in self._rows[BASE]

    def findings(self) -> list[str]:
        found = [f"{seat_words(self.edges(BASE))} {self.seat_caveat}".rstrip()] if self.edges(BASE) else []
        if self.is_solitaire:
            won = self._rows[BASE][WON]
            found.append(
                f"Under the base rules, `{won['players'].removeprefix('all ')}` wins {with_interval(won)} of games."
            )
        for measure, (most, least, what) in (_SOLITAIRE_MEANINGS if self.is_solitaire else _MEANINGS).items():
            for change, phrase, choose in (("higher", most, max), ("lower", least, min)):
                if changed := [row for row in self._comparable(measure) if row["change"] == change]:
                    row, base = choose(changed, key=lambda row: row["difference"]), self._rows[BASE][measure]
                    sentence = f"Of the variants, `{row['variant']}` {phrase}: {what} is {with_interval(row)}"
                    found.append(
                        f"{sentence}, against {value_of(base)} under the base rules.{self._caveat(row['variant'])}"
                    )
        for variant, rows in self._rows.items():
            if (rows["unfinished"]["estimate"] or 0) >= _LEAST_SHOWN_UNFINISHED:
                found.append(
                    f"With `{variant}`, {with_interval(rows['unfinished'])} of matches hit the cap unfinished."
                )
        return found

    def _comparable(self, measure: str) -> list[Row]:
        """Where a game names only a winner, one expert's edge over each rival shrinks as the table grows."""
        sides = len(self.edges(BASE))
        return [
            rows[measure]
            for variant, rows in self._rows.items()
            if not measure.startswith("skill") or len(self.edges(variant)) == sides
        ]

    def _caveat(self, variant: str) -> str:
        caveat = self.provenance["variants"][variant]["caveat"]
        return f" {caveat}" if caveat else ""

    def sections(self) -> list[Section]:
        sections = [self._about()] if len(self._rows) > 1 else []
        for title, every in (_SOLITAIRE_TABLES if self.is_solitaire else _TABLES).items():
            headings, missing = self._measured(every)
            rows = [
                {"variant": f"`{variant}`"} | {heading: _cell(found[measure]) for measure, heading in headings.items()}
                for variant, found in self._rows.items()
            ]
            sections.append(
                Section(
                    title, rows, note=" ".join(filter(None, [_NOTES.get(title), self._about_n(headings), *missing]))
                )
            )
        return [*sections, self._seats()] if self.edges(BASE) else sections

    def _measured(self, headings: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
        """The columns that have some figure, and why the others have none."""
        empty = [m for m in headings if all(rows[m]["estimate"] is None for rows in self._rows.values())]
        reasons = [f"{capital(headings[measure])}: n/a, as {self._rows[BASE][measure]['note']}." for measure in empty]
        return {measure: heading for measure, heading in headings.items() if measure not in empty}, reasons

    def _about(self) -> Section:
        about = {variant: found for variant, found in self.provenance["variants"].items() if variant != BASE}
        rows = [
            {"variant": f"`{variant}`", "what it changes": found["about"] + self._caveat(variant)}
            for variant, found in about.items()
        ]
        return Section("The variants", rows)

    def _about_n(self, measures: Mapping[str, str]) -> str:
        rows = [found[measure] for found in self._rows.values() for measure in measures if found[measure]["n"]]
        counts = sorted({row["n"] for row in rows} or {self._rows[BASE]["deals"]["n"]})
        amount = plural(counts[-1], "match") if len(counts) == 1 else f"{counts[0]:,} to {counts[-1]:,} matches"
        players = self._rows[BASE]["deals"]["players"]
        who = f"the player is {players.removeprefix('all ')}" if self.is_solitaire else f"tables are {players}"
        return f"Each figure is from {amount}; {who} unless stated."

    def _seats(self) -> Section:
        rows = []
        for variant, found in self._rows.items():
            edges = self.edges(variant)
            shown = "; ".join(f"{seat}: {with_interval(row).replace(' points', '')}" for seat, row in enumerate(edges))
            rows.append(
                {
                    "variant": f"`{variant}`",
                    "seats": fairness(edges),
                    "edge by seat, in points": shown,
                    "gap": _cell(found["seat_gap"]),
                }
            )
        note = (
            "A seat's edge is its win share less an even share, with an interval at z = 3.5. Seats are fair when "
            "every edge "
            "is too small to matter. The gap is between the best and worst seat, picked on half the matches and "
            "measured on the others."
        )
        by_deal = " Here wins are of single deals." if self.provenance.get("by_deal") else ""
        return Section("Seats", rows, note=f"{note}{by_deal} {self._about_n({'seat_gap': ''})}")

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.variants import charts

        drawn = {"balance": lambda: charts.balance(self.game_name, self._rows)}
        if any(row["estimate"] for variant in self._rows for row in self.edges(variant)):
            drawn["seats"] = lambda: charts.seats(
                self.game_name, {variant: self.edges(variant) for variant in self._rows}
            )
        return drawn


def clearest_edge(edges: list[Row]) -> Row | None:
    """The largest of those that are clear; with two sides, the one that gains."""
    clear = [row for row in edges if row["verdict"] in (Verdict.HELPS, Verdict.HURTS)]
    return max(clear, key=lambda row: row["estimate"] if len(edges) == 2 else abs(row["estimate"]), default=None)


def widest_edge(edges: list[Row]) -> float:
    """The most that any seat may be from an even share."""
    return max(math.inf if row["low"] is None else float(max(-row["low"], row["high"])) for row in edges)


def fairness(edges: list[Row]) -> str:
    if clearest_edge(edges):
        return "unfair"
    return "fair" if {row["verdict"] for row in edges} == {Verdict.NEGLIGIBLE} else "unresolved"


def seat_words(edges: list[Row]) -> str:
    if row := clearest_edge(edges):
        seat = row["measure"].removeprefix(SEAT_EDGE)
        return f"The seats are not equal: seat {seat} is {with_interval(row)} from an even share of wins."
    if edges[0]["low"] is None:
        return "Too few matches were played to compare the seats."
    opening = "The seats are fair" if fairness(edges) == "fair" else "No seat has a clear edge"
    return f"{opening}: each is within {100 * widest_edge(edges):.1f} points of an even share of wins."


def _cell(row: Row) -> str:
    if row["estimate"] is None:
        return f"n/a: {row['note']}"
    text = ("at least " if row["note"] == "at least" else "") + with_interval(row)
    if row["change"] not in ("higher", "lower"):
        return text
    unit = Unit.POINTS if row["unit"] == Unit.SHARE else row["unit"]
    difference = {
        "estimate": row["difference"],
        "low": row["difference_low"],
        "high": row["difference_high"],
        "unit": unit,
    }
    arrow = "▲" if row["change"] == "higher" else "▼"
    return f"{text} {arrow}\u00a0{value_of(difference, signed=True).removesuffix(' points')}"
