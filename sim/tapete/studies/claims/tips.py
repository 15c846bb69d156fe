"""Judging a tip: whether its idea is right, in each cell, and whether it is safe as an always-rule."""

import functools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tapete.engine.game import AnyGame
from tapete.engine.players.labels import read_player
from tapete.engine.players.trained import MASTER
from tapete.questions import Arm, Figure, Matchup, Tip, deals, wins
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.verdicts import Verdict, of_cells, of_effect, of_opinions, of_rule
from tapete.studies.core.examples import CHANGED, CHANGES, example_of
from tapete.studies.core.sampling import Question, Sample, in_arms
from tapete.studies.core.wording import Row, figure_row

_OPPOSITE = "contrary"
_WINS = wins()
_DEAL_SCORE = {"mean deal score": deals().where("follower").mean("score")}


@dataclass(frozen=True, eq=False)
class _Cell:
    name: str
    on: Arm
    offs: Sequence[Arm]
    controls: Sequence[str] = ()  # the knob's value in each of `offs`

    @property
    def among_equals(self) -> bool:
        return self.name.startswith(self.on.players)

    def effect(self, sample: Sample, off: int) -> Reading:
        return sample.read(_WINS, self.on) - sample.read(_WINS, self.offs[off])

    def firing(self, sample: Sample) -> set[int]:
        return {off for off in range(len(self.offs)) if sample.read(CHANGED[off], self.on).value > 0}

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
        self._alone = game.read_rules(self._table.rules).sides == 1
        followers = ("player",) if isinstance(tip, Matchup) and not tip.has_followers else tip.followers
        cells = [
            self._cell(follower, rivals, tip.on, tip.controls(follower))
            for follower in followers
            if tip.controls(follower)
            for rivals in tip.rivals[: 1 if self._alone else None]
        ]
        self._cells = {cell: self._question(cell) for cell in cells}
        self._sweep = {value: self._swept(value) for value in (tip.sweep.values if tip.sweep else ())}
        self._always = self._as_a_rule()
        self._among_masters: dict[_Cell, Question] = {}

    @property
    def deciding(self) -> list[Question]:
        """Those that the two answers rest on."""
        return [*self._cells.values(), *(question for _, question in self._always)]

    @property
    def questions(self) -> list[Question]:
        return [*self.deciding, *(question for _, question in self._sweep.values())]

    def _cell(self, follower: str, rivals: str, on: str, controls: Sequence[str], probed: bool = True) -> _Cell:
        offs = tuple(self._tip.follower(follower, value) for value in controls)
        table = replace(self._table, players=rivals)
        arm = replace(table, follower=self._tip.follower(follower, on), probes=offs if probed else ())
        name = follower if self._alone else f"{follower} among {rivals}s"
        return _Cell(name, arm, [replace(table, follower=off) for off in offs], controls)

    def _as_a_rule(self) -> list[tuple[_Cell, Question]]:
        """Our best play is the expert's own judgement, or else its strongest way of playing without the tip."""
        tip, rigid = self._tip, self._tip.always or self._tip.on
        if isinstance(tip, Matchup) or rigid == tip.best:
            return []
        cell = self._cell("expert", "expert", rigid, [tip.best] if tip.best else list(tip.against), probed=False)
        played = (each.on for each in self._cells if replace(each.on, probes=()) == cell.on)
        cell = replace(cell, on=next(played, cell.on))

        def is_settled(sample: Sample, stopping: Stopping) -> bool:
            return stopping.is_enough(cell.effect(sample, cell.strongest(sample, set())), Z_DECIDE, against=0)

        return [(cell, Question(in_arms([_WINS], [cell.on, *cell.offs]), is_settled))]

    def _question(self, cell: _Cell) -> Question:
        counts: list[Figure] = [*CHANGES[: len(cell.offs)], *CHANGED[: len(cell.offs)]]
        return Question(
            in_arms([_WINS, *self._also.values()], [cell.on, *cell.offs]) + in_arms(counts, [cell.on]), cell.is_settled
        )

    def _swept(self, value: int) -> tuple[_Cell, Question]:
        tip = self._tip
        cell = self._cell("expert", "expert", tip.on, [tip.best or next(iter(tip.against))], probed=False)
        point = replace(cell, on=replace(cell.on, follower=tip.follower("expert", tip.always or tip.on, value)))
        return point, Question(
            in_arms([_WINS], [point.on, *point.offs]),
            lambda sample, stop: stop.is_enough(point.effect(sample, 0), Z_DECIDE),
        )

    def _judged(self, samples: Mapping[Question, Sample]) -> tuple[dict[_Cell, int], dict[_Cell, Row], _Cell]:
        """Each cell's deciding control and figure; and the headline, by choice among equals and ignoring it."""
        found = {cell: samples[question] for cell, question in self._cells.items()}
        deciding = {cell: _deciding(cell, found) for cell in found}
        cells = {cell: self._part(cell, sample, deciding[cell]) for cell, sample in found.items()}
        verdict = of_cells(Verdict(part["verdict"]) for part in cells.values())
        leading = (Verdict.HELPS, Verdict.HURTS) if verdict is Verdict.DEPENDS else (verdict,)
        fitting = [cell for cell, part in cells.items() if part["verdict"] in leading]
        order = {cell: (not cell.among_equals, cell.controls[deciding[cell]] == _OPPOSITE) for cell in fitting}
        return deciding, cells, min(fitting, key=order.__getitem__)

    def again(self, samples: Mapping[Question, Sample]) -> tuple[Question, int, Callable[[Sample], Row]] | None:
        """For a clear effect: its headline as a question for fresh matches, how many, and how to read the answer."""
        deciding, cells, headline = self._judged(samples)
        if cells[headline]["verdict"] not in (Verdict.HELPS, Verdict.HURTS):
            return None
        arms = {"on": replace(headline.on, probes=()), "off": headline.offs[deciding[headline]]}

        def figure(sample: Sample) -> Row:
            on, off = (sample.read(_WINS, arm) for arm in arms.values())
            return figure_row(on - off, decides=True) | {"n": sample.n, "on": on.value, "off": off.value}

        return Question(in_arms([_WINS], arms.values()), lambda *_: False), cells[headline]["n"], figure

    def against_masters(self, samples: Mapping[Question, Sample]) -> Question | None:
        """For a clear effect: its headline again, with masters for rivals. They cannot follow a tip themselves."""
        deciding, cells, headline = self._judged(samples)
        if self._alone or cells[headline]["verdict"] not in (Verdict.HELPS, Verdict.HURTS):
            return None
        follower, control = headline.name.split()[0], headline.controls[deciding[headline]]
        cell = self._cell(follower, MASTER, self._tip.on, [control])
        self._among_masters = {cell: self._question(cell)}
        return self._among_masters[cell]

    def row(self, samples: Mapping[Question, Sample]) -> Row:
        found = {cell: samples[question] for cell, question in self._cells.items()}
        deciding, cells, headline = self._judged(samples)
        verdict = of_cells(Verdict(part["verdict"]) for part in cells.values())
        opinions = [self._part(cell, samples[question], 0) for cell, question in self._among_masters.items()]
        parts = [self._part(cell, sample, off) for cell, sample in found.items() for off in range(len(cell.offs))]
        return cells[headline] | {
            "verdict": str(functools.reduce(of_opinions, (Verdict(part["verdict"]) for part in opinions), verdict)),
            "counted": "games" if self._alone else "deals" if self._table.stop_after == 1 else "matches",
            "always": next((self._rule(cell, samples[question]) for cell, question in self._always), None),
            "cells": [*cells.values(), *opinions],
            "parts": [*parts, *opinions],
            "also": [row for cell, sample in found.items() for row in self._beside(cell, sample, deciding[cell])],
            "sweep": list(self._curve(samples)),
            "example": self._example(headline, found[headline], deciding[headline]),
        }

    def _rule(self, cell: _Cell, sample: Sample) -> Row:
        effect = cell.effect(sample, off := cell.strongest(sample, set()))
        return figure_row(effect, decides=True) | {
            "cell": cell.name,
            "verdict": str(of_rule(effect)),
            "n": sample.n,
            "against": self._tip.against.get(cell.controls[off], "its own judgement"),
        }

    def _part(self, cell: _Cell, sample: Sample, off: int) -> Row:
        effect, changed = cell.effect(sample, off), sample.read(CHANGED[off], cell.on).value
        return figure_row(effect, decides=True) | {
            "cell": cell.name,
            "verdict": str(of_effect(effect) if changed else Verdict.UNTESTED),
            "n": sample.n,
            "label": "the follower's win share, with the tip less without it",
            "margin": effect.margin,
            "needed": matches_needed(effect, sample.n, against=0),
            "against": self._tip.against[cell.controls[off]],
            "on": sample.read(_WINS, cell.on).value,
            "off": sample.read(_WINS, cell.offs[off]).value,
            "changes_per_match": sample.read(CHANGES[off], cell.on).value,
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
            declared = read_player(self._game, self._tip.follower("expert", self._tip.on)).knobs.plain()[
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
        example = example_of(self._game, sample, cell.on, off)
        return example and example | {"cell": cell.name}
