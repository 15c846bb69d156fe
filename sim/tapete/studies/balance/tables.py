"""Measuring the seat edges of some tables, each to its own precision."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from tapete.engine.game import AnyGame
from tapete.inputs import InputError
from tapete.limits import MAX_N
from tapete.questions import Arm, Figure
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.verdicts import Verdict, of_effect, of_opinions
from tapete.studies.core.effort import StudyContext
from tapete.studies.core.measures import Scale, seat_edges
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.core.wording import Row, figure_row

_LARGE_EDGE = 0.05  # one clearly past this may be twice as loose, unless a precision was asked for
_STEP = 4000


@dataclass(frozen=True, eq=False)
class SeatTable:
    arm: Arm
    edges: Sequence[Figure]
    stopping: Stopping
    is_promised: bool

    @classmethod
    def of(cls, game: AnyGame, arm: Arm, stopping: Stopping, is_promised: bool = True) -> Self:
        scale = Scale(game.read_rules(arm.rules).sides, game.survey.by_deal, game.lowest_wins)
        return cls(arm, seat_edges(scale), stopping, is_promised)

    def seating(self, players: str) -> Self:
        return replace(self, arm=replace(self.arm, players=players))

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

    def rows(self, label: str, sample: Sample) -> list[Row]:
        return [
            {"variant": label, "seat": side, "verdict": str(of_effect(edge))}
            | figure_row(edge, decides=True)
            | {"n": sample.n, "margin": edge.margin, "needed": matches_needed(edge, sample.n)}
            | {"unfinished": sum(edge.unfinished.values())}
            for side, edge in enumerate(sample.read(figure, self.arm) for figure in self.edges)
        ]


def measure_seats(
    game: AnyGame, tables: Mapping[str, SeatTable], seed: int, context: StudyContext, what: str
) -> dict[str, list[Row]]:
    """A row for each side, by the table's label."""
    questions = {label: table.question() for label, table in tables.items()}
    own = {questions[label]: table.stopping for label, table in tables.items()}
    samples = Sampler(game, seed, own, _STEP // 2).sample(context, what, own=own)
    return {label: table.rows(label, samples[questions[label]]) for label, table in tables.items()}


def with_opinion(rows: Sequence[Row], masters: Sequence[Row]) -> list[Row]:
    return [
        row | {"masters": other, "verdict": str(of_opinions(Verdict(row["verdict"]), Verdict(other["verdict"])))}
        for row, other in zip(rows, masters, strict=True)
    ]


def until_precise(precision: float) -> Stopping:
    """The cap is twice what a share of one half needs for half this precision, which leaves room for capped matches."""
    if precision < Z_DECIDE * math.sqrt(2 / MAX_N):
        raise InputError(f"a precision of {precision:g} could take over {MAX_N:,} matches, the limit")
    return Stopping(_STEP * math.ceil(2 * (Z_DECIDE / precision) ** 2 / _STEP), precision, step=_STEP)
