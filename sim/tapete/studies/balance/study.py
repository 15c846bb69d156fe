"""The balance study: seats only, so that it can afford the matches that show a table to be fair."""

import copy
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Unpack

from tapete.engine.contract import MAX_SEATS
from tapete.engine.players.trained import MASTER, require_master
from tapete.inputs import InputError
from tapete.limits import MAX_N
from tapete.questions import Arm, Figure
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.verdicts import Verdict, of_effect, of_opinions
from tapete.studies.balance.result import BalanceResult
from tapete.studies.core.effort import EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import Changes, Vary
from tapete.studies.core.measures import Scale, seat_edges
from tapete.studies.core.result import SECOND_OPINION
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.core.seats import Seats
from tapete.studies.core.study import Comparison, Out
from tapete.studies.core.wording import Row, figure_row

# The half-width for the base rules at each table size, and for any other variant.
_PRECISION = {"quick": (0.01, 0.02), "full": (0.005, 0.01)}
_LARGE_EDGE = 0.05  # one clearly past this may be twice as loose, unless a precision was asked for
_STEP = 4000


def balance(
    game: str,
    vary: Vary | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str | None = None,
    adapt: bool = False,
    second_opinion: bool = False,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> BalanceResult:
    """Each seat's win share less an even share, under the base rules and each variant.

    The arguments are those of `compare_variants`. By default it tries each table size, the game's variants, and the
    rulebook's remedies at each size. `precision` is a promise: it plays until every interval is that narrow.
    `second_opinion` also seats a table of masters; an edge that they overturn `depends` on the players.
    """
    study = SecondOpinion if second_opinion else BalanceStudy
    return study(game, vary, rules, preset, seats, read_effort(effort), adapt).run_alone(out)


@dataclass(frozen=True, eq=False)
class _Table:
    arm: Arm
    edges: Sequence[Figure]
    is_promised: bool

    def question(self) -> Question:
        return Question(in_arms(self.edges[:1], [self.arm]), self._is_settled)

    def _is_settled(self, sample: Sample, stopping: Stopping) -> bool:
        assert stopping.precision
        return all(self._is_precise(sample.read(edge, self.arm), stopping.precision) for edge in self.edges)

    def _is_precise(self, edge: Reading, precision: float) -> bool:
        """Unfinished matches widen the interval by their share, which more matches can make up for only if small."""
        h, unfinished = edge.half_width(Z_DECIDE), sum(edge.unfinished.values())
        if h is None:
            return False
        h += unfinished if unfinished <= precision / 2 else 0
        return h <= precision or (not self.is_promised and h <= 2 * precision and abs(edge.value) - h > _LARGE_EDGE)


class BalanceStudy(Comparison[BalanceResult]):
    name = "balance"
    shard = _STEP // 2

    def _listed(self) -> list[Changes]:
        sizes: list[Changes] = [{"players": players} for players in range(2, MAX_SEATS + 1)]
        remedies = [{**size, **remedy.rules} for remedy in self._survey.remedies for size in ({}, *sizes)]
        return [*sizes, *(variant.rules for variant in self._survey.variants), *remedies]

    def _plan(self) -> list[Question]:
        if self.effort.precision and _most_matches(self.effort.precision) > MAX_N:
            raise InputError(f"a precision of {self.effort.precision:g} could take over {MAX_N:,} matches, the limit")
        self._tables = {
            label: _Table(
                self._arms[label],
                seat_edges(Scale(options.sides, self._survey.by_deal, self._game.lowest_wins)),
                self.effort.precision is not None,
            )
            for label, options in self._grid.variants.items()
            if options.sides > 1
        }
        self._questions = {label: table.question() for label, table in self._tables.items()}
        return list(self._questions.values())

    def _stopping(self, label: str, again: bool = False) -> Stopping:
        if self.effort.n is not None:
            return self.effort.stopping(self._survey)
        is_variant = again or bool(self._grid.variants[label].changes(self._grid.base).keys() - {"players"})
        precision = self.effort.precision or _PRECISION[self.effort.effort or "quick"][is_variant]
        return Stopping(_most_matches(precision), precision, step=_STEP)

    def _measure(self, context: StudyContext) -> dict[str, list[Row]]:
        own = {question: self._stopping(label) for label, question in self._questions.items()}
        samples = self._sampler.sample(context, self.name, own=own)
        return {label: self._rows(label, samples[question]) for label, question in self._questions.items()}

    def run(self, context: StudyContext) -> BalanceResult:
        self._adapt(context)
        rows = self._measure(context)
        if context.probed is None:
            self._measure_again(
                {label: edges for label, edges in rows.items() if Seats(edges).clearest is not None}, context
            )
        remedies = {remedy.name or remedy.about: dict(remedy.rules) for remedy in self._survey.remedies}
        about = {"by_deal": self._survey.by_deal, "seat_caveat": self._survey.seat_caveat, "remedies": remedies}
        return BalanceResult(
            [row for edges in rows.values() for row in edges], self._provenance() | about | self._weak_players(context)
        )

    def _rows(self, label: str, sample: Sample) -> list[Row]:
        table = self._tables[label]
        return [
            {"variant": label, "seat": side, "verdict": str(of_effect(edge)), "players": self._who}
            | figure_row(edge, decides=True)
            | {"n": sample.n, "margin": edge.margin, "needed": matches_needed(edge, sample.n)}
            | {"unfinished": sum(edge.unfinished.values())}
            for side, edge in enumerate(sample.read(figure, table.arm) for figure in table.edges)
        ]

    def _measure_again(self, unfair: Mapping[str, list[Row]], context: StudyContext) -> None:
        """Sentences quote a table's largest edge, which picking it would swell."""
        own = {self._questions[label]: self._stopping(label, again=True) for label in unfair}
        sampler = Sampler(self._game, self.effort.fresh_seed, own, self.shard)
        samples = sampler.sample(context, f"{self.name}, on fresh matches", own=own)
        for label, edges in unfair.items():
            for row, again in zip(edges, self._rows(label, samples[self._questions[label]]), strict=True):
                row["again"] = again


class SecondOpinion(BalanceStudy):
    def _flags(self) -> list[str]:
        require_master(self._game)
        if self._players == MASTER:
            raise InputError("a second opinion is that of a table of masters, so the first must be other players'")
        return [SECOND_OPINION]

    def _measure(self, context: StudyContext) -> dict[str, list[Row]]:
        rows, masters = super()._measure(context), copy.copy(self)
        masters._seat(dict.fromkeys(self._grid.variants, MASTER))
        for label, theirs in BalanceStudy._measure(masters, context).items():
            for row, other in zip(rows[label], theirs, strict=True):
                row |= {
                    "masters": other,
                    "verdict": str(of_opinions(Verdict(row["verdict"]), Verdict(other["verdict"]))),
                }
        return rows


def _most_matches(precision: float) -> int:
    """Twice what a share of one half needs to reach half this precision, which leaves room for unfinished matches."""
    return _STEP * math.ceil(min(2 * (Z_DECIDE / precision) ** 2 if precision > 1e-9 else math.inf, 2 * MAX_N) / _STEP)
