"""What both searches share: how much work each stage gets, sampling in threads, and measuring in whole matches."""

import contextlib
import functools
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from polars import col

from tapete.batch.shards import pilot
from tapete.engine.game import AnyGame
from tapete.engine.loop import MATCHES
from tapete.engine.play import Setup, play
from tapete.engine.players.labels import read_player, read_seats
from tapete.engine.players.player import Player
from tapete.engine.settings import Options
from tapete.questions import DEAL, Arm, Figure, Logs, derived
from tapete.stats.estimator import LEAST_SUPPORT, Z_DESCRIBE, Floats
from tapete.stats.stopping import Stopping
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.tips import sampling
from tapete.tips.search import Search

_PARTS = 8  # of each sample, whatever the number of threads
_FULL_EFFORT = 8  # times the quick one
_USUAL_N = 4000  # a smaller -n shortens the search in proportion
_MOST_MATCHES = 32_000
_MOVES_A_ROLLOUT = 4  # at least
_A_MOVE, _A_MATCH = 0.1, 4.0  # microseconds, besides the players' own


def _leads(sign: int, logs: Logs) -> pl.DataFrame:
    return logs.deals.with_columns(lead=sign * (col("score") - col("score").mean().over(DEAL))).filter("follower")


def lead_in_a_deal(game: AnyGame) -> Figure:
    """The follower's, over the table's mean. Among far stronger players it tells more than its few wins."""
    return derived(functools.partial(_leads, -1 if game.lowest_wins else 1), "deals").mean("lead")


@dataclass(frozen=True)
class Finder:
    """Work is given in seconds on one core, and counted rather than timed, so that a seed gives the same tips."""

    game: AnyGame
    options: Options
    effort: Effort
    context: StudyContext
    threads: ThreadPoolExecutor

    @property
    def _scale(self) -> float:
        return _FULL_EFFORT if self.effort.effort == "full" else 1

    def seed(self, stage: int) -> int:
        """Stage 0 searches, and each later one has matches of its own."""
        return self.effort.fresh_seed ^ stage if stage else self.effort.seed

    def _share(self, seconds: float) -> float:
        """Of a step of the search, for each part."""
        return seconds * self._scale * min(1, (self.effort.n or _USUAL_N) / _USUAL_N) / _PARTS

    def positions(self, search: Search, table: sampling.Table, number: int, seconds: float) -> list[sampling.Sample]:
        table.prepare()
        take = functools.partial(table.sample, search.terms, self.seed(0), seconds=self._share(seconds))
        try:
            return list(self.threads.map(take, range(_PARTS * number, _PARTS * (number + 1))))
        except Exception:  # a run says where and why a user's code fails
            follower = table.follower.found.follower if table.follower.found else table.follower.label
            self.measure([lead_in_a_deal(self.game)], [self.arm(follower, table.rivals[-1].label)], 0, 1)
            raise

    def best_in_play(self, table: sampling.Table, players: Sequence[Player], number: int, seconds: float) -> int | None:
        """Which of them gains most over the table's follower, if any gains.

        A move that pays once may not pay every time, as when it only puts something off.
        """
        if not players:
            return None
        sides, seats, all_players = self.options.sides, range(self.options.seats), [table.follower, *players]

        def leads(part: int) -> Floats:
            side, rival = part % sides, table.rivals[part // sides % len(table.rivals)]
            fitting = self._share(seconds) / len(all_players) * sides / self._seconds_a_round(players[0], rival)
            numbers = range(first := _PARTS * number + part << 32, first + math.ceil(fitting))
            lineups = (tuple(player if seat % sides == side else rival for seat in seats) for player in all_players)
            setups = (Setup(self.game.id, self.options, each, self.seed(0), self.effort.stop_after) for each in lineups)
            return np.array([self._leads_in(play(self.game, each, numbers, MATCHES).matches, side) for each in setups])

        self._seconds_a_round(table.follower, table.follower)  # which compiles, and so is best done in one thread
        usual, *others = np.concatenate(list(self.threads.map(leads, range(_PARTS))), axis=1)
        gains = others - usual
        best = int(gains.mean(axis=1).argmax())
        return best if gains[best].mean() > gains[best].std() / math.sqrt(len(usual)) else None

    def _leads_in(self, matches: Any, side: int) -> Any:
        """By match: that side's lead in a deal, or in a solitaire its win."""
        rows = matches.reshape(-1, self.options.seats)
        lead = (rows["score"][:, side] - rows["score"].mean(axis=1)) / rows["deals"][:, 0]
        return rows["win"][:, 0] if self.options.sides == 1 else -lead if self.game.lowest_wins else lead

    @functools.cached_property
    def _moves(self) -> float:
        """In a match."""
        players = read_seats(self.game, "random" if self.game.plugin else "novice", self.options)
        return pilot(self.game, Setup(self.game.id, self.options, players, 0, self.effort.stop_after)).moves

    def _seconds_a_round(self, follower: Player, rival: Player, asked: int = 1) -> float:
        """For a match with the follower on each side in turn."""
        sides = self.options.sides
        rollouts = _MOVES_A_ROLLOUT * rival.search.budget if rival.search else 1
        a_move = asked * follower.microseconds(self.game) + (sides - 1) * rollouts * rival.microseconds(self.game)
        return (self._moves * (a_move + sides * _A_MOVE) + sides * _A_MATCH) / 1e6

    def arm(self, follower: str, rivals: str, probe: str | None = None) -> Arm:
        return Arm(self.options.plain(), rivals, follower, self.effort.stop_after, (probe,) if probe else ())

    def measure(self, figures: Sequence[Figure], arms: Sequence[Arm], stage: int, seconds: float) -> Sample:
        """The first of the figures in every arm, and the others in those with a probe."""
        tallies = in_arms(figures[:1], arms) + in_arms(figures[1:], [arm for arm in arms if arm.probes])
        sampler = Sampler(self.game, self.seed(stage), [question := Question(tallies, lambda *_: False)])
        stopping = Stopping(self.effort.n or self._matches(arms, seconds), fixed=True)
        return sampler.sample(self.context, "tips", stopping)[question]

    def _matches(self, arms: Sequence[Arm], seconds: float) -> int:
        if self.effort.precision:
            return math.ceil((Z_DESCRIBE / 2 / self.effort.precision) ** 2)
        follower, rival = (read_player(self.game, label) for label in (arms[-1].follower, arms[-1].players))
        fitting = seconds / len(arms) / self._seconds_a_round(follower, rival, 1 + len(arms[-1].probes))
        return int(self._scale * min(max(round(fitting, -2), LEAST_SUPPORT), _MOST_MATCHES))


@contextlib.contextmanager
def finding(game: AnyGame, options: Options, effort: Effort, context: StudyContext) -> Iterator[Finder]:
    threads = ThreadPoolExecutor(effort.workers)
    try:
        yield Finder(game, options, effort, context, threads)
    finally:
        threads.shutdown(cancel_futures=True)
