"""The variants study's result: its table, and that table in words."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import MARGIN, Unit
from tapete.stats.stopping import rounded_up
from tapete.stats.verdicts import Verdict
from tapete.studies.core.grid import BASE
from tapete.studies.core.measures import SEAT_EDGE, WON
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.seats import Seats
from tapete.studies.core.wording import DECIDING, Row, capital, plural, rounded, value_of, with_interval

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
_UNCHANGED: dict[str, str] = {Verdict.NEGLIGIBLE: "the same", Verdict.UNRESOLVED: "no clear change"}
_CLEAR = ("higher", "lower")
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
        "needed": pl.Int64,
        "difference": pl.Float64,
        "difference_low": pl.Float64,
        "difference_high": pl.Float64,
        "change": pl.String,
        "note": pl.String,
    }

    def __init__(self, rows: Sequence[Mapping[str, Any]], provenance: dict[str, Any]) -> None:
        super().__init__(list(map(_with_needed, rows)) if provenance["format"] == 1 else rows, provenance)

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

    def seats(self, variant: str) -> Seats:
        return self._seats_of(variant, self.edges(variant))

    def length(self, variant: str) -> str:
        """Of a match in moves, against the base rules."""
        row = self._rows[variant]["moves"]
        if row["change"] not in _CLEAR:
            return _UNCHANGED.get(row["change"], "")
        ratio = row["estimate"] / self._rows[BASE]["moves"]["estimate"]
        if ratio >= 2:
            return f"{ratio:.{1 if ratio < 10 else 0}f} times as long"
        return f"{max(abs(ratio - 1), 0.01):.0%} {'longer' if ratio > 1 else 'shorter'}"

    def skill(self, variant: str) -> str:
        """Empty at another size of table: where a game names only a winner, an edge shrinks as the table grows."""
        if {variant, BASE} & self.doubts.keys():
            return "cannot tell"
        if len(self.edges(variant)) != len(self.edges(BASE)):
            return ""
        change = self._rows[variant]["skill_vs_novice"]["change"]
        return (_UNCHANGED | {"higher": "counts more", "lower": "counts less"}).get(change, "")

    def _findings(self) -> list[str]:
        if self.is_solitaire:
            won = self._rows[BASE][WON]
            found = [f"{self.name_of(BASE)}: `{won['players'].removeprefix('all ')}` wins {rounded(won)} of games."]
        else:
            found = [f"{self.seats(BASE).title} {self.seats(BASE).text} {self.seat_caveat}".rstrip()]
        for variant in self._rows:
            if variant not in self.doubts and (changes := self._changes(variant)):
                found.append(
                    f"{self.name_of(variant)}: {changes[0][0].lower()}{' '.join(changes)[1:]}{self._caveat(variant)}"
                )
        return found

    def _changes(self, variant: str) -> list[str]:
        """A sentence for each clear one."""
        rows, changes = self._rows[variant], []
        if self.is_solitaire and rows[WON]["change"] in _CLEAR:
            changes.append(f"{rounded(rows[WON])} of games are won.")
        if rows["moves"]["change"] in _CLEAR:
            changes.append(f"{'Games' if self.is_solitaire else 'Matches'} are {self.length(variant)}.")
        if rows["skill_vs_novice"]["change"] in _CLEAR and self.skill(variant).startswith("counts"):
            changes.append(f"Skill {self.skill(variant)}.")
        if variant != BASE and self.edges(variant) and self.seats(variant).clearest is not None:
            changes.append(self.seats(variant).title)
        if (rows["unfinished"]["estimate"] or 0) >= _LEAST_SHOWN_UNFINISHED:
            changes.append(f"{rounded(rows['unfinished'])} of matches hit the cap unfinished.")
        return changes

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
        rows = [
            {
                "variant": f"`{variant}`",
                "seats": self.seats(variant).brief,
                "each seat's edge, in order of play": self.seats(variant).figures,
                "gap": _cell(found["seat_gap"]),
            }
            for variant, found in self._rows.items()
        ]
        note = (
            f"An edge is a seat's wins in 100 {self.seats(BASE).counted}, less an even share, with its {DECIDING} "
            "interval; `tapete balance` measures it more closely. The gap is between the best and worst seat, picked "
            "on half the matches and measured on the others."
        )
        return Section("Seats", rows, note=f"{note} {self._about_n({'seat_gap': ''})}")

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core import seat_charts
        from tapete.studies.variants import charts

        names = {variant: self.name_of(variant) for variant in self._rows}
        drawn = {"balance": lambda: charts.balance(self.game_name, self._rows, names)}
        if any(row["estimate"] for variant in self._rows for row in self.edges(variant)):
            tables = {name: self.seats(variant) for variant, name in names.items()}
            drawn["seats"] = lambda: seat_charts.variants(self.game_name, tables)
        return drawn


def _with_needed(row: Mapping[str, Any]) -> Row:
    """Format 1 does not say how many matches would settle a seat's edge."""
    if row["verdict"] != Verdict.UNRESOLVED:
        return {**row}
    width = Z_DECIDE / row["n"] ** 0.5 if row["low"] is None else row["high"] - row["low"]
    return {"needed": rounded_up(row["n"] * (width / (row["margin"] or MARGIN)) ** 2), **row}


def _cell(row: Row) -> str:
    if row["estimate"] is None:
        return f"n/a: {row['note']}"
    text = ("at least " if row["note"] == "at least" else "") + with_interval(row)
    if row["change"] not in _CLEAR:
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
