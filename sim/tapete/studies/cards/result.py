"""The cards study's result: a row for each card, best first."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import DESCRIBING, Row, in_100, rounded, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_FIGURE = pl.Struct(FIGURE_SCHEMA)


class CardsResult(Result):
    """`estimate` is what the card adds to a seat's score in a deal, with the sign turned where the lowest score wins.

    `wins` is what it adds to the chance of winning the deal. The best and the worst have `again`, from fresh matches.
    """

    study = "cards"
    schema: ClassVar[Mapping[str, Any]] = {
        "card": pl.String,
        **FIGURE_SCHEMA,
        "wins": _FIGURE,
        "again": pl.Struct({**FIGURE_SCHEMA, "wins": _FIGURE}),
        "n": pl.Int64,
        "rank": pl.String,
        "suit": pl.String,
        "drawn": pl.String,
    }

    def _extremes(self) -> list[Row]:
        """The best and the worst, if fresh matches bear them out."""
        rows = self.table.to_dicts()
        return [
            row
            for row, end, sign in ((rows[0], "low", 1), (rows[-1], "high", -1))
            if row["again"] and sign * (row["again"][end] or 0) > 0
        ]

    def _findings(self) -> list[str]:
        if self.table["low"].null_count():
            return ["Too few matches to tell what the cards are worth: play more."]
        return list(map(self._sentence, self._extremes())) or ["No card is shown to be worth more than another."]

    def _sentence(self, row: Row) -> str:
        again, rivals = row["again"], self.table.filter(pl.col("low") <= row["high"], pl.col("high") >= row["low"])
        is_good, wins = again["estimate"] > 0, again["wins"]["estimate"]
        place = f"{'among ' if len(rivals) > 1 else ''}the {'best' if is_good else 'worst'}"
        verb = ("saves" if self.provenance["lowest_wins"] else "gains") if is_good else "costs"
        points = rounded(again | {"estimate": abs(again["estimate"])})
        card = "A joker" if row["card"] == "X" else f"`{row['drawn']}`"
        worth = f"{card} is {place} to be dealt: it {verb} about {points} points a deal."
        if (again["wins"]["low"] or 0) <= 0 <= (again["wins"]["high"] or 0):
            return worth
        return f"{worth} Its holder wins {in_100(wins)} {'more' if wins > 0 else 'fewer'} deals in 100."

    @property
    def _meaning(self) -> str:
        against = ", against the table's mean" if self.provenance["sides"] > 1 else ""
        return (
            f"Points {'saved' if self.provenance['lowest_wins'] else 'gained'} in a deal{against}, by being dealt the "
            f"card in place of a random other. The players are all {self.provenance['players']}."
        )

    def sections(self) -> list[Section]:
        rows = [
            {"card": f"`{row['drawn']}`", "worth": with_interval(row, signed=True)}
            | {"deals won": with_interval(row["wins"])}
            for row in self.table.to_dicts()
        ]
        note = f"{self._meaning} In brackets, {DESCRIBING} intervals, from {self.table['n'][0]:,} matches."
        return [Section(f"{self.game_name}: what each card is worth", rows, ("worth", "deals won"), note)]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.cards import charts

        title = ", and ".join(self._sentence(row).partition(" to be dealt")[0] for row in self._extremes())
        title = f"{self.game_name}: {title or 'what each card is worth'}".replace("`[", "").replace("]`", "")
        layout = self.provenance["ranks"], self.provenance["suits"]
        return {"cards": functools.partial(charts.grid, title, self._meaning, self.table.to_dicts(), *layout)}
