"""Tuning: search a strategy's knobs on one seed, then test the best against the incumbent on a fresh one."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from tapete.engine.players.labels import knobs_used, make_player, read_player, strategies_of
from tapete.engine.players.search import Search
from tapete.engine.settings import Plain, Settings, assigned
from tapete.games import find_rules
from tapete.inputs import InputError, one_of, unboxed
from tapete.limits import MAX_SEED
from tapete.questions import Arm, wins
from tapete.stats.estimator import Z_DECIDE, Z_DESCRIBE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.studies.core.duels import pace
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.result import provenance_of
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, figure_row
from tapete.studies.tuning.result import COMBINED, CONFIRMATION, SINGLE, TuningResult

Changes = Mapping[str, Plain]

DEFAULT_SEED = 1  # studies default to 0, on which no player may be tuned

_WINS = wins()
_PROMISING = 1.0  # standard errors of gain, for a change to be tried together with others
_PROOF_OF_NOTHING = 1000  # matches
_CONFIRMING = 8  # times the matches, as only two players are left to pay for


def tune(
    game: str,
    strategy: str = "expert",
    *,
    knobs: str | Sequence[str] | None = None,
    against: str | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> TuningResult:
    """Try other values of a strategy's knobs against fixed rivals, and confirm the best on a fresh seed.

    `knobs` names those to try (by default, all), and `against` the rivals (by default, the strategy as it stands).
    It tunes on `seed`, by default 1, and confirms on the next. Also takes `n`, `effort`, `precision`, `stop_after`,
    `workers`, `scheduler` and `progress`.
    """
    amount = read_effort({"seed": DEFAULT_SEED, **effort})
    return TuningStudy(game, strategy, knobs, against, rules, preset, amount).run_alone(out)


class TuningStudy(Study[TuningResult]):
    name = "tune"

    def __init__(
        self,
        game: str,
        strategy: str,
        knobs: str | Sequence[str] | None,
        against: str | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        effort: Effort,
    ) -> None:
        (self._game, self._options), self.effort = find_rules(game, rules, preset), effort
        self._incumbent = read_player(self._game, strategy)
        if not strategies_of(self._game)[name := self._incumbent.name].has_knobs:
            advice = "declare `class Knobs` and a strategy that uses it" if self._game.plugin else "try 'expert'"
            raise InputError(f"the strategy {name!r} has no knobs to tune; {advice}")
        self._rivals = read_player(self._game, self._incumbent.label if against is None else against).label
        self._knobs = self._read_knobs(unboxed(knobs))
        flags = [*([] if knobs is None else ["--knobs", ",".join(self._knobs)]), "--against", self._rivals]
        self.command = effort.command(self.name, self._game.id, self._incumbent.label, *self._options.flags(), *flags)
        self._stopping, self._shard = pace(self._game, [self._incumbent.label, self._rivals], effort)

    def _read_knobs(self, names: str | Sequence[str] | None) -> dict[str, type[Settings]]:
        """A bigger budget is always better, so `search` tries only its evidence unless told otherwise."""
        homes: dict[str, type[Settings]] = {
            name: Search if name in Search.model_fields else self._game.knobs
            for name in knobs_used(self._game, self._incumbent)
        }
        if names is None:
            return {"evidence": Search} if "evidence" in homes else homes
        given = names.split(",") if isinstance(names, str) else names
        if not given:
            raise InputError("knobs names no knob; leave it out to tune them all")
        return {name: homes[name] for name in (one_of(name, homes, f"{self._game.id} knob") for name in given)}

    def run(self, context: StudyContext) -> TuningResult:
        now = self._incumbent.plain_knobs()
        singles = [{name: value} for name, home in self._knobs.items() for value in home.others(name, now[name])]
        alone = self._try(singles, context, "knobs, one at a time")
        combined = self._try(self._combinations(alone), context, "knobs together")
        rows = [row | {"stage": stage} for stage, found in ((SINGLE, alone), (COMBINED, combined)) for *_, row in found]
        changes, gain, _ = max([*alone, *combined], key=lambda trial: trial[1].value, default=({}, None, {}))
        if gain and gain.value > 0:
            rows.append(self._confirm(changes, context))
        games, players = {self._game: self._options}, [self._incumbent.label, self._rivals]
        provenance = provenance_of(self.name, self.command, games, self.effort, self._stopping, players)
        return TuningResult(rows, provenance | {"incumbent": self._incumbent.label, "against": self._rivals})

    def _label(self, changes: Changes) -> str | None:
        """None for knobs that do not go together."""
        try:
            return make_player(self._game, self._incumbent.name, self._incumbent.plain_knobs() | dict(changes)).label
        except InputError:
            return None

    def _combinations(self, trials: Sequence[tuple[Changes, Reading, Row]]) -> list[Changes]:
        """The best change with the next best, then with the third too, and so on."""
        best: dict[str, Plain] = {}
        for changes, gain, _ in sorted(trials, key=lambda trial: -trial[1].value):
            if gain.value > (gain.half_width(_PROMISING) or 0):
                best |= {name: value for name, value in changes.items() if name not in best}
        return [dict(itertools.islice(best.items(), count)) for count in range(2, len(best) + 1)]

    def _try(
        self, candidates: Sequence[Changes], context: StudyContext, label: str
    ) -> list[tuple[Changes, Reading, Row]]:
        """All get the full n, so as to be compared, unless they are plainly worse or make no difference."""

        def is_hopeless(gain: Reading, stopping: Stopping) -> bool:
            interval = gain.interval(Z_DESCRIBE)
            return interval is not None and (interval[1] < 0 or _is_nil(gain))

        valid = [changes for changes in candidates if self._label(changes)]
        found = self._gains(valid, self.effort.seed, self._stopping, is_hopeless, context, label)
        return [(changes, gain, figure_row(gain) | row) for changes, (gain, row) in zip(valid, found, strict=True)]

    def _confirm(self, changes: Changes, context: StudyContext) -> Row:
        def is_enough(gain: Reading, stopping: Stopping) -> bool:
            return stopping.is_enough(gain, Z_DECIDE, against=0)

        stopping = (
            self._stopping if self._stopping.fixed else replace(self._stopping, cap=self._stopping.cap * _CONFIRMING)
        )
        fresh = (self.effort.seed + 1) % (MAX_SEED + 1)
        [(gain, row)] = self._gains([changes], fresh, stopping, is_enough, context, "best knobs, on a fresh seed")
        figure = figure_row(gain, decides=True)
        return figure | row | {"stage": CONFIRMATION, "kept": (figure["low"] or 0) > 0}

    def _gains(
        self,
        candidates: Sequence[Changes],
        seed: int,
        stopping: Stopping,
        is_settled: Callable[[Reading, Stopping], bool],
        context: StudyContext,
        label: str,
    ) -> list[tuple[Reading, Row]]:
        """Each candidate's win share less the incumbent's."""
        base = Arm(self._options.plain(), self._rivals, self._incumbent.label, self.effort.stop_after)
        arms = [replace(base, follower=self._label(changes)) for changes in candidates]

        def gain(arm: Arm, sample: Sample) -> Reading:
            return sample.read(_WINS, arm) - sample.read(_WINS, base)

        def question(arm: Arm) -> Question:
            return Question(in_arms([_WINS], [arm, base]), lambda sample, stop: is_settled(gain(arm, sample), stop))

        questions = list(map(question, arms))
        samples = Sampler(self._game, seed, questions, self._shard).sample(context, label, stopping)
        return [
            (
                gain(arm, samples[asked]),
                {
                    "player": arm.follower,
                    "changes": ", ".join(assigned(changes)),
                    "seed": seed,
                    "n": samples[asked].n,
                },
            )
            for changes, arm, asked in zip(candidates, arms, questions, strict=True)
        ]


def _is_nil(gain: Reading) -> bool:
    """No result changed in so many matches that a change worth having would have shown."""
    return gain.support >= _PROOF_OF_NOTHING and gain.replicates is not None and not gain.replicates.any()
