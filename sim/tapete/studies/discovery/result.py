"""The results of `discover`: found tips, and the conditions for a rulebook's."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.stats.readings import share_margin
from tapete.studies.core.positions import EXAMPLE, position
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import DECIDING, DESCRIBING, Row, capital, in_100, plural, signed_in_100, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_FIGURE = pl.Struct(FIGURE_SCHEMA)


class TipsResult(Result):
    """`estimate` is what a tip adds to the win share of a player who follows those above it; `player` follows them all.

    `so_far` is their gain together, and `among_masters` the tip's gain in a deal's score against masters.
    """

    study = "discover"
    schema: ClassVar[Mapping[str, Any]] = {
        "says": pl.String,
        **FIGURE_SCHEMA,
        "player": pl.String,
        "n": pl.Int64,
        "changes_per_match": pl.Float64,
        "so_far": _FIGURE,
        "among_masters": _FIGURE,
        "example": EXAMPLE,
        "tip": pl.String,
        "phrases": pl.String,
    }

    def warnings(self) -> list[str]:
        asked, follower = self.provenance["asked"], self.provenance["follower"]
        stand_in = f"`{asked}` searches, which is too slow here, so these tips are for an otherwise random player."
        return [stand_in] * (asked != follower) + super().warnings()

    def _findings(self) -> list[str]:
        if self.table.is_empty():
            return [f"No tip was found that clearly improves `{self.provenance['follower']}`."]
        last = self.table.row(-1, named=True)
        return [
            f"With {plural(len(self.table), 'tip')}, `{self.provenance['follower']}` wins "
            f"about {in_100(last['so_far']['estimate'])} more in 100. To seat that player: `{last['player']}`."
        ]

    def sections(self) -> list[Section]:
        if self.table.is_empty():
            return []
        tips = self.table.to_dicts()
        rows = [
            {"tip": row["says"], "gain": with_interval(row), "moves changed": f"{row['changes_per_match']:.2g} a match"}
            for row in tips
        ]
        note = (
            f"A gain is extra wins in 100, on top of the tips above, with its {DESCRIBING} interval from "
            f"{tips[0]['n']:,} fresh matches. Where two tips disagree, follow the later."
        )
        title = f"{self.game_name}: tips for `{self.provenance['follower']}`"
        pictures = [position(row["example"], row["says"]) for row in tips if row["example"]]
        return [Section(title, rows, ("gain", "moves changed"), note), *pictures]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core.charts import Bar, bars

        shown = [Bar(row["says"], row, signed_in_100(row["estimate"])) for row in self.table.to_dicts()]
        title, note = self._findings()[0].partition(" To seat")[0], "Extra wins in 100, on top of the tips above."
        return {"tips": functools.partial(bars, title, note, shown)} if shown else {}


def pays_as_a_rule(row: Row) -> bool:
    return bool((row["always"]["low"] or 0) > 0 and row["always"]["estimate"] > share_margin(0.5))


class ConditionsResult(Result):
    """`estimate` is the gain of following a tip under its `condition`, against never; `always`, of every time.

    There is a condition only where that clearly beats both.
    """

    study = "conditions"
    schema: ClassVar[Mapping[str, Any]] = {
        "id": pl.String,
        "says": pl.String,
        "condition": pl.String,
        **FIGURE_SCHEMA,
        "always": _FIGURE,
        "over_always": _FIGURE,
        "follower": pl.String,
        "against": pl.String,
        "player": pl.String,
        "n": pl.Int64,
    }

    def pays(self, row: Row) -> str:
        """Empty unless there is a condition, or only a beginner gains by following it always."""
        if row["follower"] != "novice":
            return f"it pays {row['condition']}" if row["condition"] else ""
        when = row["condition"] or "every time" * pays_as_a_rule(row)
        return f"for a beginner, it pays {when}" if when else ""

    def answer(self, row: Row) -> str:
        always = row["always"]
        if row["condition"]:
            more = in_100(row["over_always"]["estimate"])
            return f"{capital(self.pays(row))}. That wins {more} more in 100 than following it every time."
        if always["low"] is None:
            return "Too few matches to tell."
        if pays_as_a_rule(row):
            who = "For a beginner, following it" if row["follower"] == "novice" else "Following it"
            return f"{who} every time beats {row['against']}, and no plain condition did better."
        return "No plain condition was found under which it pays."

    def _findings(self) -> list[str]:
        found = [f"{row['says']} {self.answer(row)}" for row in self.table.to_dicts() if row["condition"]]
        return found or ["No condition was found." if len(self.table) else "Its rulebook gives no tip."]

    def summary(self) -> list[str]:
        return self.warnings() if len(self.table) else self.findings()

    def sections(self) -> list[Section]:
        rows = [
            {"tip": row["says"], "when": self.answer(row), "then": with_interval(row) if row["condition"] else ""}
            | {"every time": with_interval(row["always"]), "against": row["against"]}
            for row in self.table.to_dicts()
        ]
        note = f"Extra wins in 100 among equal players, with {DECIDING} intervals from fresh matches."
        note += " A card in a condition is the one that the tip would play."
        return [Section(f"{self.game_name}: when its tips pay", rows, ("then", "every time"), note)] * bool(rows)

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core.charts import Bar, bars

        rows = [row for row in self.table.to_dicts() if row["condition"]]
        shown = [Bar(f"{row['says']} Only {row['condition']}.", row, signed_in_100(row["estimate"])) for row in rows]
        title, note = f"{self.game_name}: when its tips pay", "Extra wins in 100, against never following the tip."
        return {"conditions": functools.partial(bars, title, note, shown)} if shown else {}
