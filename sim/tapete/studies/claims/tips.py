"""Judging a tip: the follower's win share with it, less that without it, in each cell."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from polars import col

from tapete.engine.game import AnyGame
from tapete.engine.loop import MAX_PROBES
from tapete.engine.players.labels import read_player
from tapete.questions import Arm, Figure, Matchup, Tip, deals, matches, wins
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.stats.verdicts import Verdict, of_cells, of_effect
from tapete.studies.claims.examples import first_change
from tapete.studies.claims.text import tip_sentence
from tapete.studies.core.sampling import Question, Sample, in_arms
from tapete.studies.core.wording import Row, figure_row

_PLAYERS = ("expert", "novice")  # in the order in which a cell is preferred for the headline
_WINS = wins()
_DEAL_SCORE = {"mean deal score": deals().where("follower").mean("score")}
_FOLLOWER = (
    matches().where("follower").per_match(**{f"changes_{i}": col(f"changes_{i}").sum() for i in range(MAX_PROBES)})
)
_CHANGES = [_FOLLOWER.mean(f"changes_{i}") for i in range(MAX_PROBES)]
_CHANGED = [_FOLLOWER.share(col(f"changes_{i}") > 0) for i in range(MAX_PROBES)]


@dataclass(frozen=True, eq=False)
class _Cell:
    name: str
    on: Arm
    offs: Sequence[Arm]

    def effect(self, sample: Sample, off: int) -> Reading:
        return sample.read(_WINS, self.on) - sample.read(_WINS, self.offs[off])

    def firing(self, sample: Sample) -> set[int]:
        return {off for off in range(len(self.offs)) if sample.read(_CHANGED[off], self.on).value > 0}

    def strongest(self, sample: Sample, offs: set[int]) -> int:
        """Of these ways of playing without the tip, or of all if there are none."""
        return min(sorted(offs) or range(len(self.offs)), key=lambda off: self.effect(sample, off).value)

    def is_settled(self, sample: Sample, stopping: Stopping) -> bool:
        return stopping.is_enough(self.effect(sample, self.strongest(sample, self.firing(sample))), Z_DECIDE, against=0)


def _deciding(cell: _Cell, found: Mapping[_Cell, Sample]) -> int:
    """A way of playing that differs from the tip against any rivals counts against all, lest a straw man decide."""
    alike = [other for other in found if other.on.follower == cell.on.follower]
    return cell.strongest(found[cell], {off for other in alike for off in other.firing(found[other])})


class TipPlan:
    def __init__(self, game: AnyGame, tip: Tip, table: Arm) -> None:
        self._game, self._tip, self._also = game, tip, _DEAL_SCORE | dict(tip.also)
        self._table = Arm(tip.rules, stop_after=tip.stop_after).within(table)
        alone = game.read_rules(self._table.rules).sides == 1
        followers = ("player",) if isinstance(tip, Matchup) and not tip.has_followers else _PLAYERS
        cells = [
            self._cell(follower, rivals, alone) for follower in followers for rivals in _PLAYERS[: 1 if alone else 2]
        ]
        self._cells = {cell: self._question(cell) for cell in cells}
        self._sweep = {value: self._swept(cells[0], value) for value in (tip.sweep.values if tip.sweep else ())}

    @property
    def deciding(self) -> list[Question]:
        """Those that the verdict rests on."""
        return list(self._cells.values())

    @property
    def questions(self) -> list[Question]:
        return [*self.deciding, *(question for _, question in self._sweep.values())]

    def _cell(self, follower: str, rivals: str, alone: bool) -> _Cell:
        offs = tuple(self._tip.follower(follower, value) for value in self._tip.against)
        table = replace(self._table, players=rivals)
        on = replace(table, follower=self._tip.follower(follower, self._tip.on), probes=offs)
        return _Cell(
            follower if alone else f"{follower} among {rivals}s", on, [replace(table, follower=off) for off in offs]
        )

    def _question(self, cell: _Cell) -> Question:
        counts: list[Figure] = [*_CHANGES[: len(cell.offs)], *_CHANGED[: len(cell.offs)]]
        return Question(
            in_arms([_WINS, *self._also.values()], [cell.on, *cell.offs]) + in_arms(counts, [cell.on]), cell.is_settled
        )

    def _swept(self, cell: _Cell, value: int) -> tuple[_Cell, Question]:
        on = replace(cell.on, follower=self._tip.follower(_PLAYERS[0], self._tip.on, value), probes=())
        point = _Cell(cell.name, on, cell.offs[:1])
        return point, Question(
            in_arms([_WINS], [on, *point.offs]), lambda sample, stop: stop.is_enough(point.effect(sample, 0), Z_DECIDE)
        )

    def row(self, samples: Mapping[Question, Sample]) -> Row:
        found = {cell: samples[question] for cell, question in self._cells.items()}
        deciding = {cell: _deciding(cell, found) for cell in found}
        cells = {cell: self._part(cell, sample, deciding[cell]) for cell, sample in found.items()}
        verdict = of_cells(Verdict(part["verdict"]) for part in cells.values())
        leading = (Verdict.HELPS, Verdict.HURTS) if verdict is Verdict.DEPENDS else (verdict,)
        headline = next(cell for cell, part in cells.items() if part["verdict"] in leading)
        row = cells[headline] | {
            "verdict": str(verdict),
            "cells": list(cells.values()),
            "parts": [self._part(cell, sample, off) for cell, sample in found.items() for off in range(len(cell.offs))],
            "also": [row for cell, sample in found.items() for row in self._beside(cell, sample, deciding[cell])],
            "sweep": list(self._curve(samples)),
            "example": self._example(headline, found[headline], deciding[headline]),
        }
        return row | {"sentence": tip_sentence(row, "deals" if self._table.stop_after == 1 else "matches")}

    def _part(self, cell: _Cell, sample: Sample, off: int) -> Row:
        effect, changed = cell.effect(sample, off), sample.read(_CHANGED[off], cell.on).value
        return figure_row(effect, decides=True) | {
            "cell": cell.name,
            "verdict": str(of_effect(effect) if changed else Verdict.UNTESTED),
            "n": sample.n,
            "label": "the follower's win share, with the tip less without it",
            "margin": effect.margin,
            "against": list(self._tip.against.values())[off],
            "on": sample.read(_WINS, cell.on).value,
            "off": sample.read(_WINS, cell.offs[off]).value,
            "changes_per_match": sample.read(_CHANGES[off], cell.on).value,
            "changed_share": changed,
            "effect_per_changed_match": effect.value / changed if changed else None,
        }

    def _beside(self, cell: _Cell, sample: Sample, deciding: int) -> Iterator[Row]:
        for label, figure in self._also.items():
            on, off = (sample.read(figure, arm) for arm in (cell.on, cell.offs[deciding]))
            values = {name: None if math.isnan(arm.value) else arm.value for name, arm in (("on", on), ("off", off))}
            yield figure_row(on - off) | values | {"cell": cell.name, "label": label, "n": sample.n}

    def _curve(self, samples: Mapping[Question, Sample]) -> Iterator[Row]:
        for value, (point, question) in self._sweep.items():
            assert self._tip.sweep
            declared = read_player(self._game, self._tip.follower(_PLAYERS[0], self._tip.on)).knobs.plain()[
                self._tip.sweep.knob
            ]
            row = figure_row(point.effect(samples[question], 0), decides=True)
            yield row | {
                "cell": point.name,
                "label": self._tip.sweep.label,
                "n": samples[question].n,
                "value": value,
                "declared": value == declared,
            }

    def _example(self, cell: _Cell, sample: Sample, off: int) -> Row | None:
        [tally] = _CHANGED[off].tallies
        place = sample.sums(tally, cell.on).example
        if not len(place):
            return None
        [lineup] = sample.lineups(tally, cell.on)
        return first_change(self._game, lineup[place[1]], int(place[0]), off) | {"cell": cell.name}
