"""A trained player's learning curve, and how it did on fresh matches."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.studies.core.duels import IN_WORDS
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import DECIDING, DESCRIBING, Row, plural, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

CURVE, FINAL = "curve", "final"


class TrainingResult(Result):
    """`table` has the player's edge over a rival after so many `matches` of training. Quote only the `final` rows."""

    study = "train"
    schema: ClassVar[Mapping[str, Any]] = {
        "stage": pl.String,
        "matches": pl.Int64,
        "rival": pl.String,
        **FIGURE_SCHEMA,
        "verdict": pl.String,
        "n": pl.Int64,
    }

    @property
    def player(self) -> str:
        """Its name, for `seats` and `players`."""
        return str(self.provenance["player"])

    def warnings(self) -> list[str]:
        """None: where `search` stands in for a rival, that rival's name says so."""
        return []

    def _rows(self, stage: str) -> list[Row]:
        return self.table.filter(stage=stage).to_dicts()

    def _findings(self) -> list[str]:
        hint = self.provenance["hint"]
        return [
            *(
                f"`{self.player}` {IN_WORDS[row['verdict']]} `{row['rival']}`: its edge on fresh matches is "
                f"{with_interval(row, signed=True)}."
                for row in self._rows(FINAL)
            ),
            f"Seat it with `--seats {self.player}`."
            + (f" It is told the move of `{hint}`, and may choose another." if hint else ""),
        ]

    def sections(self) -> list[Section]:
        def shown(row: Row) -> dict[str, str]:
            return {"rival": f"`{row['rival']}`", "edge": with_interval(row, signed=True), "n": f"{row['n']:,}"}

        edge = (
            "An edge is how often it ends ahead of a rival less how often behind, from −1 to 1, in each seat in turn"
            if self.provenance["sides"] > 1
            else "An edge is a difference in games won"
        )
        curve = [{"matches learnt from": f"{row['matches']:,}"} | shown(row) for row in self._rows(CURVE)]
        final = self._rows(FINAL)
        return [
            Section(
                f"{self.game_name}: the learning curve", curve, ("matches learnt from", "n"), f"{DESCRIBING} intervals."
            ),
            Section(
                f"`{self.player}` after {plural(final[0]['matches'], 'match')}, on fresh ones",
                list(map(shown, final)),
                ("n",),
                f"{edge}, with its {DECIDING} interval.",
            ),
        ]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.training import charts

        last = self._rows(FINAL)[0]
        title = f"{self.game_name}: {self.player} {IN_WORDS[last['verdict']]} {last['rival']}"
        return {"curve": functools.partial(charts.curve, title, self._rows(CURVE), last)}
