"""The balance study: seats only, so that it can afford the matches that show a table to be fair."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Unpack

from tapete.engine.contract import MAX_SEATS
from tapete.engine.players.trained import MASTER, require_master
from tapete.inputs import InputError
from tapete.stats.stopping import Stopping
from tapete.studies.balance.result import BalanceResult
from tapete.studies.balance.search import FindStudy
from tapete.studies.balance.tables import SeatTable, measure_seats, until_precise, with_opinion
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import Changes, Vary
from tapete.studies.core.result import SECOND_OPINION
from tapete.studies.core.sampling import Question
from tapete.studies.core.seats import Seats
from tapete.studies.core.study import Comparison, Out
from tapete.studies.core.wording import Row

# The half-width for the base rules at each table size, and for any other variant.
_PRECISION = {"quick": (0.01, 0.02), "full": (0.005, 0.01)}


def balance(
    game: str,
    vary: Vary | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str | None = None,
    adapt: bool = False,
    second_opinion: bool = False,
    find: bool = False,
    handicap: bool = False,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> BalanceResult:
    """Each seat's win share less an even share, under the base rules and each variant.

    The arguments are those of `compare_variants`. By default it tries each table size, the game's variants, and the
    rulebook's remedies at each size. `precision` is a promise: it plays until every interval is that narrow.
    `second_opinion` also seats a table of masters; an edge that they overturn `depends` on the players.

    With `find`, it looks among the variants, or by default among all single changes, for the smallest that makes the
    seats fair. `handicap` lets it try handicaps too.
    """
    if (handicap and not find) or (find and adapt):
        raise InputError("--handicap goes with --find, and --adapt does not; adapt to the rules once they are found")
    if find:
        return FindStudy(game, vary, rules, preset, seats, read_effort(effort), handicap, second_opinion).run_alone(out)
    return BalanceStudy(game, vary, rules, preset, seats, read_effort(effort), adapt, second_opinion).run_alone(out)


class BalanceStudy(Comparison[BalanceResult]):
    name = "balance"

    def __init__(
        self,
        game: str,
        vary: Vary | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        seats: str | None,
        effort: Effort,
        adapt: bool = False,
        second_opinion: bool = False,
        featured: Collection[str] = (),
    ) -> None:
        """The variants whose labels are in `featured` get a second opinion in any case."""
        super().__init__(game, vary, rules, preset, seats, effort, adapt, [SECOND_OPINION] * second_opinion)
        self._for_masters = [label for label in self._tables if second_opinion or label in featured]
        if second_opinion:
            require_master(self._game)
        if second_opinion and self._players == MASTER:
            raise InputError("a second opinion is that of a table of masters, so the first must be other players'")

    def _listed(self) -> list[Changes]:
        sizes: list[Changes] = [{"players": players} for players in range(2, MAX_SEATS + 1)]
        remedies = [{**size, **remedy.rules} for remedy in self._survey.remedies for size in ({}, *sizes)]
        return [*sizes, *(variant.rules for variant in self._survey.variants), *remedies]

    def _plan(self) -> list[Question]:
        self._tables = {
            label: SeatTable.of(self._game, arm, self._stopping(label), self.effort.precision is not None)
            for label, arm in self._arms.items()
            if self._grid.variants[label].sides > 1
        }
        return [table.question() for table in self._tables.values()]

    def _stopping(self, label: str, again: bool = False) -> Stopping:
        if self.effort.n is not None:
            return self.effort.stopping(self._survey)
        is_variant = again or bool(self._grid.variants[label].changes(self._grid.base).keys() - {"players"})
        return until_precise(self.effort.precision or _PRECISION[self.effort.effort or "quick"][is_variant])

    def _again(self, label: str) -> SeatTable:
        """A second measure is only as precise as a variant's."""
        return replace(self._tables[label], stopping=self._stopping(label, again=True))

    def _measure(
        self, tables: Mapping[str, SeatTable], seed: int, context: StudyContext, what: str = ""
    ) -> dict[str, list[Row]]:
        found = measure_seats(self._game, tables, seed, context, f"{self.name}{what}")
        return {label: [row | {"players": self._who} for row in rows] for label, rows in found.items()}

    def run(self, context: StudyContext) -> BalanceResult:
        self._adapt(context)
        rows = self._measure(self._tables, self.effort.seed, context)
        tables = {label: self._again(label).seating(MASTER) for label in self._for_masters}
        for label, theirs in self._measure(tables, self.effort.seed, context, ", among masters").items():
            rows[label] = with_opinion(rows[label], theirs)
        if context.probed is None:
            self._measure_again(rows, context)
        remedies = {remedy.name or remedy.about: dict(remedy.rules) for remedy in self._survey.remedies}
        about = {"by_deal": self._survey.by_deal, "seat_caveat": self._survey.seat_caveat, "remedies": remedies}
        provenance = self._provenance(*[MASTER] * bool(tables)) | about | self._weak_players(context)
        return BalanceResult([row for edges in rows.values() for row in edges], provenance)

    def _measure_again(self, rows: Mapping[str, list[Row]], context: StudyContext) -> None:
        """Sentences quote a table's largest edge, which picking it would swell."""
        unfair = {label: self._again(label) for label, edges in rows.items() if Seats(edges).clearest is not None}
        for label, fresh in self._measure(unfair, self.effort.fresh_seed, context, ", on fresh matches").items():
            for row, again in zip(rows[label], fresh, strict=True):
                row["again"] = again
