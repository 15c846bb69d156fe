"""Playing until each question is answered precisely enough.

Questions share their tallies, and tallies their matches. Sums are added in shard order and looked at only
once all lower match numbers are in, so neither the workers nor the other questions change any answer.
"""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.batch.experiment import data_folder
from tapete.engine.game import AnyGame
from tapete.engine.play import prepare
from tapete.games import find_game
from tapete.questions import Arm, Figure, Tally
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.stats.sums import Sums
from tapete.studies.core.effort import StudyContext
from tapete.studies.core.lineups import Lineup, lineup_of
from tapete.studies.core.probe import PROBE_MATCHES, ProbeTask
from tapete.studies.core.store import Store, key_of
from tapete.studies.core.tallying import TallyTask

_SHARD = 8000
_SHARDS_AT_ONCE = 16  # bounds the sums held in memory


@dataclass(frozen=True)
class _Need:
    tally: Tally
    lineups: tuple[Lineup, ...]
    key: str


class Sample:
    """Sums over match numbers 0 to n - 1, for one question."""

    def __init__(self, sampler: "Sampler", sums: Mapping[str, Sums], n: int) -> None:
        self._sampler, self._sums, self.n = sampler, sums, n

    def read(self, figure: Figure, arm: Arm) -> Reading:
        return figure.read(_Reader(self, arm))

    def sums(self, tally: Tally, arm: Arm) -> Sums:
        return self._sums[self._sampler.need(tally, arm).key]

    def lineups(self, tally: Tally, arm: Arm) -> tuple[Lineup, ...]:
        return self._sampler.need(tally, arm).lineups


@dataclass(frozen=True)
class _Reader:
    sample: Sample
    arm: Arm

    def sums(self, tally: Tally) -> Sums:
        return self.sample.sums(tally, self.arm)

    def unfinished(self, tally: Tally) -> Mapping[Hashable, float]:
        sums = self.sums(tally)
        return dict(zip(self.sample.lineups(tally, self.arm), (sums.unfinished / sums.n).tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Question:
    """Tallies to take in each of some arms, and a test of whether a sample of them is enough."""

    tallies: Sequence[tuple[Tally, Arm]]
    is_settled: Callable[[Sample, Stopping], bool]


def in_arms(figures: Iterable[Figure], arms: Iterable[Arm]) -> list[tuple[Tally, Arm]]:
    return list(itertools.product([tally for figure in figures for tally in figure.tallies], arms))


class Sampler:
    """Resolves every arm as it is made, so that bad input is refused before anything is played."""

    def __init__(self, game: AnyGame, seed: int, questions: Iterable[Question], shard: int | None = None) -> None:
        self._game, self._seed, self._shard = game, seed, shard or _SHARD
        self._needs: dict[tuple[Tally, str], _Need] = {}
        self._lineups: dict[str, tuple[Lineup, str]] = {}
        self._questions = {question: [self.need(*pair) for pair in question.tallies] for question in questions}

    def need(self, tally: Tally, study: Arm) -> _Need:
        if (tally, repr(study)) not in self._needs:
            lineups, keys = zip(*(self._lineup(arm.within(study)) for arm in tally.rows.arms), strict=True)
            self._needs[tally, repr(study)] = _Need(tally, lineups, key_of((tally, keys)))
        return self._needs[tally, repr(study)]

    def _lineup(self, arm: Arm) -> tuple[Lineup, str]:
        if repr(arm) not in self._lineups:
            game = find_game(arm.game) if arm.game else self._game
            lineup = lineup_of(game, arm, self._seed)
            self._lineups[repr(arm)] = lineup, key_of((lineup, game.fingerprint))
        return self._lineups[repr(arm)]

    def sample(
        self,
        context: StudyContext,
        label: str,
        stopping: Stopping | None = None,
        own: Mapping[Question, Stopping] | None = None,
    ) -> dict[Question, Sample]:
        """Each question's sample, at the first look that settles it or else at the cap. Some may have their `own`."""
        stopping = stopping or context.effort.stopping(self._game.survey)
        unsettled = {question: (own or {}).get(question, stopping) for question in self._questions}
        if context.probed is not None:
            sums = self._probe(context, context.probed)
            return {question: Sample(self, sums, rule.cap) for question, rule in unsettled.items()}
        samples: dict[Question, Sample] = {}
        totals: dict[str, Sums] = {}
        looks = sorted({n for rule in unsettled.values() for n in rule.looks()})
        with Store(data_folder() / "studies", self._game) as store:
            for done, n in itertools.pairwise([0, *looks]):
                if not unsettled:
                    break
                needs = {need.key: need for question in unsettled for need in self._questions[question]}
                totals = {key: sums for key, sums in totals.items() if key in needs}
                self._add(totals, needs, range(done, n), store, context, f"{self._game.name} {label}, up to n = {n:,}")
                for question, rule in list(unsettled.items()):
                    sample = Sample(self, {need.key: totals[need.key] for need in self._questions[question]}, n)
                    if n == rule.cap or (n in rule.looks() and question.is_settled(sample, rule)):
                        samples[question] = sample
                        del unsettled[question]
        return samples

    def _probe(self, context: StudyContext, played: set[str]) -> dict[str, Sums]:
        sums: dict[str, Sums] = {}
        tasks = list(_tasks(ProbeTask, itertools.chain(*self._questions.values()), range(PROBE_MATCHES)))
        for _, (digests, found) in self._play(tasks, context, f"Checking {self._game.name}"):
            played |= digests
            sums |= found
        return sums

    def _add(
        self,
        totals: dict[str, Sums],
        needs: Mapping[str, _Need],
        numbers: range,
        store: Store,
        context: StudyContext,
        label: str,
    ) -> None:
        shards = _shards(numbers, self._shard)
        while batch := list(itertools.islice(shards, max(_SHARDS_AT_ONCE, context.pool.slots))):
            tasks = [
                task
                for shard in reversed(batch)
                for task in _tasks(TallyTask, (need for key, need in needs.items() if not store.has(key, shard)), shard)
            ]
            for task, found in self._play(tasks, context, label) if tasks else ():
                store.put(found, task.numbers)
            for shard, key in itertools.product(batch, needs):
                sums = store.get(key, shard)
                totals[key] = totals[key] + sums if key in totals else sums

    def _play(self, tasks: Sequence[TallyTask], context: StudyContext, label: str) -> Iterator[tuple[TallyTask, Any]]:
        context.progress.loading(self._game)
        for task in tasks:
            for lineup in task.lineups:
                prepare(find_game(lineup[0].game), lineup[0])  # so that workers find the cache warm
        context.progress.start(label, sum(task.size for task in tasks))
        return context.pool.run(tasks, context.progress.advance)


def _tasks(kind: type[TallyTask], needs: Iterable[_Need], numbers: range) -> Iterator[TallyTask]:
    """One for each set of arms."""
    by_arms: dict[tuple[Lineup, ...], dict[str, Tally]] = defaultdict(dict)
    for need in needs:
        by_arms[need.lineups][need.key] = need.tally
    for lineups, tallies in by_arms.items():
        yield kind(lineups, tallies, numbers, find_game(lineups[0][0].game).fingerprint)


def _shards(numbers: range, size: int) -> Iterator[range]:
    """Cut at the looks and then every `size`, wherever the study stops, so that any two studies share their parts."""
    start, looks = numbers.start, Stopping(size).looks()
    while start < numbers.stop:
        stop = next((n for n in looks if n > start), start - start % size + size)
        yield range(start, min(stop, numbers.stop))
        start = stop
