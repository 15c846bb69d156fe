"""The balance study's result: a row for each variant and seat, and each table in words."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.markup import Section
from tapete.questions import OnSeats
from tapete.studies.core.findings import Finding, filled
from tapete.studies.core.grid import BASE
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.seats import Fairness, Seats
from tapete.studies.core.wording import DECIDING, capital, in_100, listing, spelled_out, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

HEADING = "Seats"
_WORTH_TELLING = (Fairness.UNFAIR, Fairness.DEPENDS)


class BalanceResult(Result):
    """`estimate` is the seat's win share less an even share. Partners share a row, that of the first of them.

    Where a table has a clear edge, `again` has each of its figures as measured on fresh matches. With a second opinion,
    `masters` has them at a table of masters.
    """

    study = "balance"
    schema: ClassVar[Mapping[str, Any]] = {
        "variant": pl.String,
        "seat": pl.Int64,
        **FIGURE_SCHEMA,
        "verdict": pl.String,
        "n": pl.Int64,
        "players": pl.String,
        "margin": pl.Float64,
        "needed": pl.Int64,
        "unfinished": pl.Float64,
        "again": pl.Struct({**FIGURE_SCHEMA, "n": pl.Int64}),
        "masters": pl.Struct({**FIGURE_SCHEMA, "verdict": pl.String, "n": pl.Int64}),
    }

    @functools.cached_property
    def tables(self) -> dict[str, Seats]:
        """By variant."""
        groups = self.table.group_by("variant", maintain_order=True)
        return {str(variant): self._seats_of(str(variant), rows.to_dicts()) for (variant,), rows in groups}

    def by_size(self, changes: Mapping[str, object] | None = None) -> dict[int, str]:
        """The variant for each number of players that has just these other changes; by default, none."""
        found = {
            about["seats"]: variant
            for variant, about in self.provenance["variants"].items()
            if {name: value for name, value in about["changes"].items() if name != "players"} == (changes or {})
            and variant in self.tables
        }
        return dict(sorted(found.items()))

    def finding(self, variant: str) -> Finding:
        seats, about = self.tables[variant], self.provenance["variants"][variant]
        chart = functools.partial(self._table_chart, variant)
        fields = {"within": {label: each.within for label, each in self.tables.items() if each.is_even}}
        for writeup in self._writeups(OnSeats):
            edge = {} if seats.clearest is None else {"edge": in_100(seats.edge)}
            fits = (writeup.subject, writeup.assumes) == (variant, seats.state)
            if fits and (text := filled(writeup, seats.text, fields | edge)) is not None:
                return Finding(writeup.title, text, HEADING, chart, writeup, seats.opinion)
        caveats = [self.provenance["seat_caveat"] if variant == BASE else "", about["caveat"]]
        title = (
            seats.title if variant == BASE else f"{self.name_of(variant)}: {seats.title[0].lower()}{seats.title[1:]}"
        )
        return Finding(title, " ".join(filter(None, [seats.text, *caveats])), HEADING, chart, None, seats.opinion)

    def remedies(self) -> list[str]:
        """What each of the rulebook's remedies does for the table sizes that need one."""
        unfair = {size: self.tables[v] for size, v in self.by_size().items() if self.tables[v].clearest is not None}
        sentences = []
        for name, changes in self.provenance.get("remedies", {}).items():
            outcomes: dict[str, list[str]] = {}
            for size, variant in self.by_size(changes).items():
                if size in unfair:
                    outcomes.setdefault(_outcome(unfair[size], self.tables[variant]), []).append(spelled_out(size))
            clauses = [f"{outcome} for {listing(sizes)}" for outcome, sizes in outcomes.items()]
            sentences += [f"{capital(name)} {'; it '.join(clauses)}."] if clauses else []
        return sentences

    def _findings(self) -> list[str]:
        if not self.tables:
            return [f"{self.game_name} has one player, so there are no seats to compare."]
        shown = [v for v, seats in self.tables.items() if v == BASE or seats.fairness in _WORTH_TELLING]
        shown = [variant for variant in shown if variant not in self.doubts]
        return [*(str(self.finding(variant)) for variant in shown), *self.remedies(), *self._unfinished()]

    def _unfinished(self) -> list[str]:
        return [
            f"{self.name_of(variant)}: {share:.1%} of matches hit the cap unfinished, which widens the intervals by "
            "as much, however many are played."
            for variant, seats in self.tables.items()
            if (share := seats.edges[0]["unfinished"] or 0) >= 0.001
        ]

    def sections(self) -> list[Section]:
        has_masters = any(seats.among_masters for seats in self.tables.values())
        rows = [
            {"rules": self.name_of(variant), "variant": f"`{variant}`", "seats": seats.brief}
            | {"each seat's edge, in order of play": seats.figures, "n": f"{seats.edges[0]['n']:,}"}
            | ({"among masters": seats.among_masters.figures if seats.among_masters else ""} if has_masters else {})
            for variant, seats in self.tables.items()
        ]
        again = [
            {"rules": self.name_of(variant), "seat": seats.who(seats.clearest)}
            | {"edge": with_interval(row), "n": f"{row['n']:,}"}
            for variant, seats in self.tables.items()
            if seats.clearest is not None and (row := seats.edges[seats.clearest]["again"])
        ]
        if not rows:
            return []
        first = self.tables[next(iter(self.tables))]
        note = (
            f"An edge is a seat's wins in 100 {first.counted}, less an even share, with its {DECIDING} interval. The "
            f"players are {first.edges[0]['players']}. A table is fair when every edge is shown to be too small to "
            "matter."
        )
        sections = [
            Section("Every seat", rows, ("n",), note),
            Section("The largest edges, on fresh matches", again, ("n",)),
        ]
        return [section for section in sections if section.rows]

    def _table_chart(self, variant: str, title: str) -> "Chart":
        from tapete.studies.core import seat_charts

        return seat_charts.one_table(self.tables[variant], self.name_of(variant), title)

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core import seat_charts

        if not self.tables:
            return {}
        every = {self.name_of(variant): seats for variant, seats in self.tables.items()}
        sizes = {spelled_out(size): self.tables[variant] for size, variant in self.by_size().items()}
        drawn = {"seats": functools.partial(seat_charts.variants, self.game_name, every)}
        return {**drawn, "table_sizes": functools.partial(seat_charts.table_sizes, sizes)} if sizes else {**drawn}


def _outcome(before: Seats, after: Seats) -> str:
    if after.is_fairer_than(before):
        return "evens the seats" if after.is_even else "narrows the edge"
    if after.fairness is Fairness.DEPENDS:
        return "depends on the players"
    return "needs more matches" if after.fairness is Fairness.UNKNOWN else "is not clearly fairer"
