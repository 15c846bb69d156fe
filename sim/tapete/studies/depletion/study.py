"""The depletion study: when and how the cards run out.

A deal that ends first is an outcome, not missing data, so every share is of all deals.
"""

import dataclasses
import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Unpack

import polars as pl
from polars import col

from tapete.engine.players.trained import MASTER
from tapete.questions import Arm, Figure, Gauge, Resource, Survey, Tally, moves
from tapete.stats import readings
from tapete.stats.estimator import Z_DESCRIBE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.stats.sums import LAST_BIN, Sums
from tapete.studies.core.effort import EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import Changes, Vary
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.core.study import Comparison, Out
from tapete.studies.core.wording import Row, figure_row, why_no_interval
from tapete.studies.depletion.result import AMONG_MASTERS, OUTCOMES, DepletionResult

_LEAST_STILL_GOING = 0.05

Points = Iterator[tuple[str, int, Reading]]  # a series, a turn and the value there


def measure_depletion(
    game: str,
    vary: Vary | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str = "expert",
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> DepletionResult:
    """How often and when the stock runs out (or, with no stock, what does), and the game's gauges turn by turn.

    The arguments are those of `compare_variants`. By default it compares the settings that matter to the game's stock.
    """
    return DepletionStudy(game, vary, rules, preset, seats, read_effort(effort)).run_alone(out)


class Outcomes:
    """What has become of a resource by each turn."""

    def __init__(self, resource: Resource) -> None:
        ran_out = resource.ran_out.is_not_null()
        fates = (ran_out, ~ran_out & ~col("capped"), ~ran_out & col("capped"))
        self.tally = Tally(resource.rows, fates, pl.coalesce(resource.ran_out, resource.ended))
        self.figures = {
            "runs_out": resource.rows.share(ran_out),
            "median_turn": resource.rows.quantile(resource.ran_out),
            **({} if resource.reshuffles is None else {"reshuffles": resource.rows.mean(resource.reshuffles)}),
            "ends_first": resource.rows.share(fates[1]),
            "capped_first": resource.rows.share(fates[2]),
        }

    @staticmethod
    def points(sums: Sums) -> Points:
        so_far = sums.replicates().cumsum(axis=1)
        everything = so_far[:, -1].sum(axis=0)
        for turn in range(min(so_far.shape[1], LAST_BIN)):
            counts = [*so_far[:, turn], everything - so_far[:, turn].sum(axis=0)]
            for series, count in zip(OUTCOMES, counts, strict=True):
                yield series, turn, readings.share(count, everything, sums.present)


class Gauged:
    """A gauge by turn, among the deals still going."""

    def __init__(self, gauge: Gauge, survey: Survey) -> None:
        starts = (col("turn") == 0) & (col("deal") == 0) if survey.by_match else col("turn") == 0
        begins = (col("_clock") != col("_clock").shift()) | starts
        rows = moves().add(_clock=survey.clock, _value=gauge.value.cast(pl.Float64)).add(_begins=begins)
        value = col("_value") if gauge.every_move else pl.when("_begins").then("_value")
        columns = (value, value * value, value.is_not_null(), col("_begins"), starts)
        self._gauge = gauge
        self.tallies = [Tally(rows, columns, col("_clock"))]
        if gauge.final is not None:
            first, final = survey.resources[0], gauge.final.cast(pl.Float64)
            self.tallies.append(Tally(first.rows, (final, final * final, final.is_not_null()), first.ended + 1))

    def points(self, by_turn: Sums, ended: Sums | None = None) -> Points:
        totals = by_turn.replicates(ended.groups.shape[2] if ended else 0)
        deals = totals[4].sum(axis=0)
        kept = ended.replicates(totals.shape[1]).cumsum(axis=1) if ended else None
        for turn in range(1, min(totals.shape[1], LAST_BIN)):
            total, squares, count, going, _ = totals[:, turn]
            if going[0] >= _LEAST_STILL_GOING * deals[0] > 0:
                support = by_turn.support[2, turn]
                mean = (
                    readings.share(total, count, support)
                    if self._gauge.is_share
                    else readings.mean(total, squares, count, support)
                )
                yield "mean", turn, mean
                yield "going", turn, readings.share(going, deals, by_turn.present)
                if kept is not None:
                    total, squares, count = totals[:3, turn] + kept[:, turn]
                    yield "mean_of_all", turn, readings.mean(total, squares, count, by_turn.present)


class DepletionStudy(Comparison[DepletionResult]):
    name = "depletion"
    featured: Collection[str] = ()  # the labels of variants whose headline share is measured among masters too

    def _listed(self) -> Sequence[Changes]:
        return self._survey.depletion_variants

    def _plan(self) -> list[Question]:
        survey = self._survey
        self._outcomes = {resource.name: Outcomes(resource) for resource in survey.resources}
        self._gauges = {gauge.name: Gauged(gauge, survey) for gauge in survey.gauges}
        self._figures: dict[tuple[str | None, str], Figure] = {
            (name, measure): figure
            for name, found in self._outcomes.items()
            for measure, figure in found.figures.items()
        }
        self._figures |= {(None, label): figure for label, figure in survey.figures.items()}
        tallies = [found.tally for found in self._outcomes.values()]
        tallies += [tally for found in self._gauges.values() for tally in found.tallies]
        tallies += [tally for figure in self._figures.values() for tally in figure.tallies]
        self._question = Question(list(itertools.product(tallies, self._arms.values())), self._settled)
        return [self._question]

    def _settled(self, sample: Sample, stopping: Stopping) -> bool:
        shares = [found.figures["runs_out"] for found in self._outcomes.values()]
        return all(
            stopping.is_enough(sample.read(share, arm), Z_DESCRIBE) for share in shares for arm in self._arms.values()
        )

    def run(self, context: StudyContext) -> DepletionResult:
        sample, survey = self._sampler.sample(context, self.name)[self._question], self._survey
        rows = [
            row | {"variant": label, "n": sample.n, "players": self._who}
            for label, arm in self._arms.items()
            for row in self._rows(sample, arm)
        ]
        rows += self._among_masters(context)
        words = {
            "turn": survey.turn,
            "span": "matches" if survey.by_match else "deals",
            "about": survey.about_depletion,
            "packs": survey.packs and dataclasses.asdict(survey.packs),
            "resources": {
                resource.name: {"event": resource.event, "counted": resource.counted, "charted": resource.charted}
                for resource in survey.resources
            },
        }
        return DepletionResult(rows, self._provenance() | words | self._weak_players(context))

    def _among_masters(self, context: StudyContext) -> Iterator[Row]:
        first, stopping = self._survey.resources[0].name, self.effort.for_masters(self._survey)
        share = self._outcomes[first].figures["runs_out"]
        for label in filter(self._arms.__contains__, self.featured):
            arm = dataclasses.replace(self._arms[label], players=MASTER)
            question = Question(in_arms([share], [arm]), lambda *_: False)
            sample = Sampler(self._game, self.effort.seed, [question]).sample(context, "masters", stopping)[question]
            about = {"variant": label, "resource": first, "measure": AMONG_MASTERS, "players": "all master"}
            yield figure_row(sample.read(share, arm)) | about | {"n": sample.n}

    def _rows(self, sample: Sample, arm: Arm) -> Iterator[Row]:
        for (resource, measure), figure in self._figures.items():
            row = figure_row(sample.read(figure, arm))
            too_late = measure == "median_turn" and row["support"] and row["estimate"] is None
            note = f"it is {LAST_BIN:,} or more" if too_late else why_no_interval(row)
            yield row | {"resource": resource, "measure": measure, "note": note}
        curves = {name: found.points(sample.sums(found.tally, arm)) for name, found in self._outcomes.items()}
        curves |= {
            name: found.points(*(sample.sums(t, arm) for t in found.tallies)) for name, found in self._gauges.items()
        }
        for name, points in curves.items():
            for series, turn, reading in points:
                yield figure_row(reading) | {"resource": name, "measure": series, "turn": turn}
