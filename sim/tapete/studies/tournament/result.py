"""A tournament's result: a ranking, and each meeting."""

import functools
import itertools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.studies.core.duels import IN_WORDS
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, plural, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_FIGURE = pl.Struct(FIGURE_SCHEMA)
_MEETING = pl.Struct({"rival": pl.String, "verdict": pl.String, **FIGURE_SCHEMA, "wins": _FIGURE, "ahead": _FIGURE})


def entrant(row: Row) -> str:
    """Its label; a `search` always shows its budget."""
    hidden = row["budget"] and ":budget=" not in row["player"]
    return f"`{row['player']}`" + (f" (budget {row['budget']:,})" if hidden else "")


class TournamentResult(Result):
    """`table` is the ranking, best first; `head_to_head` has a row for each player and rival."""

    study = "tournament"
    schema: ClassVar[Mapping[str, Any]] = {
        "rank": pl.Int64,
        "player": pl.String,
        "budget": pl.Int64,
        **FIGURE_SCHEMA,
        "n": pl.Int64,
        "rivals": pl.List(_MEETING),
    }

    @property
    def head_to_head(self) -> pl.DataFrame:
        meetings = [
            {"player": row["player"], **meeting, "n": row["n"]}
            | {share: meeting[share] and meeting[share]["estimate"] for share in ("wins", "ahead")}
            for row in self.table.to_dicts()
            for meeting in row["rivals"]
        ]
        return pl.DataFrame(meetings)

    @property
    def _played(self) -> str:
        deals, n = self.provenance["stop_after"], self.table["n"][0]
        if self.provenance["sides"] == 1:
            return plural(n, "game")
        return plural(n, "single deal" if deals == 1 else "match") + (f" of {deals} deals" if (deals or 1) > 1 else "")

    @property
    def _method(self) -> str:
        if self.provenance["sides"] == 1:
            return f"All play the same {self._played}. An edge is a difference in games won."
        both_ways = self.provenance["sides"] > 2 and not self.provenance["against"]
        return (
            f"One side takes each seat in turn among its rivals, on the same {self._played}. Its edge is how often it "
            "ends ahead of a rival less how often behind, from −1 to 1"
            + (", averaged with the reverse of the rival's edge among them." if both_ways else ".")
        )

    def _findings(self) -> list[str]:
        rows = self.table.to_dicts()
        if field := self.provenance["against"]:
            pairs = [(row, field) for row in rows if row["player"] != field]
        else:
            pairs = [(row, below["player"]) for row, below in itertools.pairwise(rows)]
        return [
            f"{entrant(row)} {IN_WORDS[met['verdict']]} `{rival}`: its edge is {with_interval(met, signed=True)}."
            for row, rival in pairs
            for met in row["rivals"]
            if met["rival"] == rival
        ]

    def sections(self) -> list[Section]:
        rows, field, alone = self.table.to_dicts(), self.provenance["against"], self.provenance["sides"] == 1
        meetings = [
            {"player": entrant(row)}
            | ({} if field else {"rival": f"`{met['rival']}`"})
            | {"edge": "0" if row["player"] == met["rival"] else with_interval(met, signed=True)}
            | {"verdict": met["verdict"], "wins": with_interval(met["wins"])}
            | ({} if alone else {"ahead, when not level": with_interval(met["ahead"])})
            for row in rows
            for met in row["rivals"]
        ]
        note = f"{self._method} Edges have the wide intervals that decide a verdict; shares have 95% ones."
        numbers = ("rank", "edge", "wins", "mean edge", "ahead, when not level")
        if field:
            return [Section(f"{self.game_name}: each player against `{field}`", meetings, numbers, note)]
        ranking = [
            {"rank": str(row["rank"]), "player": entrant(row)}
            | {"wins" if alone else "mean edge": with_interval(row, signed=not alone)}
            for row in rows
        ]
        return [
            Section(f"{self.game_name}: ranking", ranking, numbers, "With 95% intervals."),
            Section("Head to head", meetings, numbers, note),
        ]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.tournament import charts

        rows = {entrant(row): row for row in self.table.to_dicts()}
        drawn = functools.partial(charts.ranking, self.game_name, rows, self.provenance["against"], self._played)
        return {"ranking": drawn}
