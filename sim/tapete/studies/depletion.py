"""The depletion study: when and how the cards run out.

A deal that ends first is an outcome, not missing data, so every share is of all deals.
"""

from collections.abc import Iterator, Mapping
from typing import Unpack

import polars as pl
from polars import col

from tapete.engine.compiled import AnyGame
from tapete.games import find_game
from tapete.questions import Arm, Figure, Gauge, Resource, Survey, Tally, moves
from tapete.stats import readings
from tapete.stats.estimator import Z_DESCRIBE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.stats.sums import Sums
from tapete.studies.declared import survey_of
from tapete.studies.depletion_result import OUTCOMES, DepletionResult
from tapete.studies.effort import Effort, EffortFlags, Means, Study, read_effort
from tapete.studies.grid import Vary, one_strategy, read_grid
from tapete.studies.result import provenance_of
from tapete.studies.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.wording import Row, figure_row, why_no_interval

_LEAST_STILL_GOING = 0.05

Points = Iterator[tuple[str, int, Reading]]  # a series, a turn and the value there


def measure_depletion(
    game: str,
    vary: Vary | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str = "expert",
    **effort: Unpack[EffortFlags],
) -> DepletionResult:
    """How often and when the stock runs out (or, with no stock, what does), and the game's gauges turn by turn.

    The arguments are those of `compare_variants`. By default it compares the settings that matter to the game's stock.
    """
    return DepletionStudy(find_game(game), vary, rules, preset, seats, read_effort(effort)).run_alone()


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
        for turn in range(so_far.shape[1]):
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
        for turn in range(1, totals.shape[1]):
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


class DepletionStudy(Study[DepletionResult]):
    def __init__(
        self,
        game: AnyGame,
        vary: Vary | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        seats: str,
        effort: Effort,
    ) -> None:
        survey = survey_of(game)
        self._game, self._survey, self._players, self.effort = game, survey, one_strategy(game, seats), effort
        self._grid = read_grid(game, game.read_rules(rules, preset), vary, survey.depletion_variants)
        self.command = effort.command("depletion", game.id, *self._grid.flags, "--seats", self._players)
        self._arms = {label: Arm(options.plain(), self._players) for label, options in self._grid.variants.items()}
        self._outcomes = {resource.name: Outcomes(resource) for resource in survey.resources}
        self._gauges = {gauge.name: Gauged(gauge, survey) for gauge in survey.gauges}
        self._figures: dict[tuple[str | None, str], Figure] = {
            (name, measure): figure
            for name, found in self._outcomes.items()
            for measure, figure in found.figures.items()
        }
        self._figures |= {(None, label): figure for label, figure in survey.figures.items()}
        curves = [found.tally for found in self._outcomes.values()] + [
            t for found in self._gauges.values() for t in found.tallies
        ]
        tallies = in_arms(self._figures.values(), self._arms.values()) + [
            (t, arm) for t in curves for arm in self._arms.values()
        ]
        self._question = Question(tallies, self._settled)
        self._sampler = Sampler(game, effort.seed, [self._question])

    def _settled(self, sample: Sample, stopping: Stopping) -> bool:
        shares = [found.figures["runs_out"] for found in self._outcomes.values()]
        return all(
            stopping.is_enough(sample.read(share, arm), Z_DESCRIBE) for share in shares for arm in self._arms.values()
        )

    def run(self, means: Means) -> DepletionResult:
        sample, survey = self._sampler.sample(means, "depletion")[self._question], self._survey
        rows = [
            row | {"variant": label, "n": sample.n, "players": f"all {self._players}"}
            for label, arm in self._arms.items()
            for row in self._rows(sample, arm)
        ]
        words = {
            "turn": survey.turn,
            "span": "matches" if survey.by_match else "deals",
            "about": survey.about_depletion,
            "resources": {
                resource.name: {"event": resource.event, "counted": resource.counted, "charted": resource.charted}
                for resource in survey.resources
            },
        }
        return DepletionResult(
            rows, provenance_of("depletion", self.command, {self._game: self._grid.base}, self.effort) | words
        )

    def _rows(self, sample: Sample, arm: Arm) -> Iterator[Row]:
        for (resource, measure), figure in self._figures.items():
            row = figure_row(sample.read(figure, arm))
            yield row | {"resource": resource, "measure": measure, "note": why_no_interval(row)}
        curves = {name: found.points(sample.sums(found.tally, arm)) for name, found in self._outcomes.items()}
        curves |= {
            name: found.points(*(sample.sums(t, arm) for t in found.tallies)) for name, found in self._gauges.items()
        }
        for name, points in curves.items():
            for series, turn, reading in points:
                yield figure_row(reading) | {"resource": name, "measure": series, "turn": turn}
