"""Playing until each question is answered precisely enough.

Questions share their tallies, and tallies their matches. Sums are added in shard order and looked at only
once all lower match numbers are in, so neither the workers nor the other questions change any answer.
"""

import functools
import itertools
import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tapete.batch.shards import LONGEST_TASK, round_down, seconds_a_match
from tapete.engine.game import AnyGame
from tapete.engine.play import prepare
from tapete.files import data_folder
from tapete.games import find_game
from tapete.questions import Arm, Figure, Tally
from tapete.stats.estimator import GROUPS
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
_SHORTEST_TASK = 1.5  # seconds; a shorter one is not split to share it out
_FEWEST_TIMED = 16  # match numbers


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
        counts = zip(self.sample.lineups(tally, self.arm), sums.unfinished.tolist(), strict=True)
        return {lineup: count / len(lineup) / sums.n for lineup, count in counts}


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
        self._timed: dict[Lineup, float] = {}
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
        self._prepare(tasks, context)
        context.progress.start(f"Checking {self._game.name}", sum(task.size for task in tasks))
        results: Iterator[tuple[TallyTask, Any]] = context.pool.run(tasks, context.progress.advance)
        for _, (digests, found) in results:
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
            whole = [
                task
                for shard in reversed(batch)
                for task in _tasks(
                    TallyTask, (need for need in needs.values() if not _stored(store, need, shard)), shard
                )
            ]
            self._prepare(whole, context)
            seconds = sum(self._seconds(task) * len(task.numbers) for task in whole)
            longest = max(_SHORTEST_TASK, min(LONGEST_TASK, seconds / (2 * context.pool.slots)))
            tasks = [part for task in whole for part in self._split(task, longest, store)]
            context.progress.start(label, sum(task.size for task in tasks))
            for task, found in context.pool.run(tasks, context.progress.advance, seconds):
                store.put({key: vars(sums) for key, sums in found.items()}, task.numbers)
            for shard, (key, need) in itertools.product(batch, needs.items()):
                parts = (Sums(**store.get(key, part)) for part in _stored(store, need, shard))
                sums = functools.reduce(operator.add, parts)
                totals[key] = totals[key] + sums if key in totals else sums

    def _prepare(self, tasks: Sequence[TallyTask], context: StudyContext) -> None:
        """So that workers find the cache warm."""
        lineups = {lineup for task in tasks for lineup in task.lineups}
        own = (lineup[0] for lineup in lineups if lineup[0].game == self._game.id)
        context.pool.compile(self._game, (player for setup in own for player in setup.players))
        for lineup in lineups:
            prepare(find_game(lineup[0].game), lineup[0])

    def _seconds(self, task: TallyTask) -> float:
        """For one match number. A task too small to share out is not timed."""
        if len(task.numbers) < _FEWEST_TIMED:
            return 0.0
        for lineup in set(task.lineups) - self._timed.keys():
            self._timed[lineup] = len(set(lineup)) * seconds_a_match(find_game(lineup[0].game), lineup[0])
        return sum(self._timed[lineup] for lineup in task.lineups)

    def _split(self, task: TallyTask, longest: float, store: Store) -> list[TallyTask]:
        """A slow one into parts, less those that are stored.

        A part has at most one match in each group, so adding parts in order gives the very sums of the whole.
        """
        seconds, shard = self._seconds(task), task.numbers
        if seconds * len(shard) <= longest:
            return [task]
        done = set.intersection(*(set(store.parts(key, shard)) for key in task.tallies))
        size, parts, start = min(GROUPS, round_down(longest / seconds)), [], shard.start
        starts = {part.start: part.stop for part in sorted(done, key=len) if len(part) <= GROUPS}
        while start < shard.stop:
            stop = starts.get(start) or min(start + size, shard.stop, *(later for later in starts if later > start))
            parts += [] if start in starts else [replace(task, numbers=range(start, stop))]
            start = stop
        return parts


def _stored(store: Store, need: _Need, shard: range) -> list[range]:
    """Parts that make up the shard, end to end; none, if the store lacks some."""
    ways: dict[int, list[range]] = {shard.start: []}
    for part in store.parts(need.key, shard):
        if part.start in ways and (part.start == shard.start or len(part) <= GROUPS):
            ways.setdefault(part.stop, [*ways[part.start], part])
    return ways.get(shard.stop, [])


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
