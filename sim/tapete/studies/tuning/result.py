"""What tuning tried, and whether its best held up on a fresh seed."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

SINGLE, COMBINED, CONFIRMATION = "single", "combined", "confirmation"


class TuningResult(Result):
    """`table` has the gain in win share of each trial; only the `confirmation` row is fit to quote."""

    study = "tune"
    schema: ClassVar[Mapping[str, Any]] = {
        "stage": pl.String,
        "changes": pl.String,
        "player": pl.String,
        **FIGURE_SCHEMA,
        "n": pl.Int64,
        "seed": pl.Int64,
        "kept": pl.Boolean,
    }

    @property
    def best(self) -> str:
        """The strategy to use: the tuned one if it was confirmed, and otherwise the incumbent."""
        test = self._confirmation
        return str(test["player"] if test and test["kept"] else self.provenance["incumbent"])

    @property
    def _confirmation(self) -> Row | None:
        return next(iter(self.table.filter(stage=CONFIRMATION).to_dicts()), None)

    @property
    def _trials(self) -> list[Row]:
        rows = self.table.filter(pl.col("stage") != CONFIRMATION)
        return rows.sort("estimate", descending=True, maintain_order=True).to_dicts()

    def _findings(self) -> list[str]:
        test = self._confirmation
        if test is None:
            return [f"Keep `{self.best}`: no other value did better on the tuning seed."]
        figure = f"{with_interval(test)} of win share on a fresh seed"
        if test["kept"]:
            return [f"Use `{self.best}`: it gains {figure}."]
        return [f"Keep `{self.best}`: the best found, `{test['player']}`, shows no clear gain, with {figure}."]

    def sections(self) -> list[Section]:
        def shown(rows: list[Row]) -> list[dict[str, str]]:
            return [{"knobs": f"`{row['changes']}`", "gain": with_interval(row), "n": f"{row['n']:,}"} for row in rows]

        test, among = self._confirmation, f"Win share among `{self.provenance['against']}`, less the incumbent's."
        tried = Section(
            f"{self.game_name}: `{self.provenance['incumbent']}` on the tuning seed, {self.provenance['seed']}",
            shown(self._trials),
            ("gain", "n"),
            f"{among} The best of many is flattered by luck, so do not quote these.",
        )
        tested = [Section(f"The best, on the fresh seed {test['seed']}", shown([test]), ("gain", "n"))] if test else []
        return [tried, *tested]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.tuning import charts

        return {"trials": functools.partial(charts.trials, self.game_name, self._trials, self._confirmation)}
