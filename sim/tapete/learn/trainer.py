"""Training in rounds, each of which depends only on the nets as the last one left them, so that it can resume."""

import functools
import io
import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, cast

import numba
import numpy as np

from tapete.engine import compiled
from tapete.engine.game import AnyGame
from tapete.engine.net.features import rows_for
from tapete.engine.net.inputs import MAX_INPUTS
from tapete.engine.net.network import SCALE
from tapete.engine.net.player import reading
from tapete.engine.net.vectors import NARROW, WIDE, zero_rows
from tapete.engine.net.weights import Weights
from tapete.engine.players.player import Player
from tapete.engine.settings import Options
from tapete.jit.kernels import entry_point
from tapete.jit.pointers import address_of_array
from tapete.jit.records import zeros
from tapete.learn import FOLDER
from tapete.learn.gradient import GROUP, Gradient, ascend
from tapete.learn.pilot import Pilot
from tapete.learn.selfplay import Job, Table, play_batch
from tapete.learn.trace import Student, new_trace

THREADS = 2  # it is part of the method: with fewer workers they take turns, and give the same net
BATCH = 1024  # decisions a step

_MOST_ROWS = 10_000  # in a file, which keeps it under 1 MB
_MATCHES_APART = 1 << 36  # for each round and thread; no study's match numbers come near the first
_RATE, _RATE_FROM_A_NET = 8e-4, 2e-4  # at the start; it falls to 0
_FIRST_ENTROPY, _LAST_ENTROPY = 0.08, 0.02
_WARMING_UP = 300  # steps, while the critic has yet to learn


@dataclass(frozen=True)
class Plan:
    game: AnyGame
    tables: Sequence[Options]  # two matches in three are under the first
    start: Player | None
    pilot: Pilot
    steps: int
    rounds: int
    seed: int
    stop_after: int | None

    @property
    def net(self) -> Weights | None:
        return self.start.net if self.start else None

    @property
    def decay(self) -> float:
        """The longer a deal, the less the critic is trusted, as its errors add up."""
        return min(max(1 - 2 * self.pilot.deals * self.tables[0].seats / self.pilot.decisions, 0.85), 0.97)

    @property
    def hint(self) -> Player | None:
        """The player whose move the net is told. One that starts from a net keeps that net's."""
        if self.start and self.net:
            label = self.net.header.hint
            return replace(self.start, label=label, net=None) if label else None
        return self.start

    @property
    def inputs(self) -> dict[str, str]:
        known = self.net.header.inputs if self.net else {}
        return dict(list((known | self.pilot.view | known).items())[:MAX_INPUTS])

    @property
    def scores_early(self) -> bool:
        return self.net.header.scores_early if self.net else self.pilot.scores_early


class _Net:
    """Floats, with all that Adam keeps."""

    KEPT = ("rows", "moments", "group_moments", "uses")

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        n = rows_for(inputs)
        self.rows = zero_rows(np.float32, n)
        self.rows += random.standard_normal((n, WIDE), np.float32) * np.float32(0.03)
        self.rows[:NARROW] *= 5
        self.moments, self.group_moments = (zero_rows(np.float32, each, 2) for each in (n, n // GROUP))
        self.uses = np.zeros(n, np.int64)
        self._slopes, self._touched = zero_rows(np.float32, THREADS, n), np.zeros((THREADS, n), np.bool_)
        kept, work = (getattr(self, name) for name in self.KEPT), zero_rows(np.float32, 2)
        self._ascend = _bound(ascend, *kept, self._slopes, self._touched, work, last=np.float32(0))

    def student(self, thread: int) -> Student:
        return Student(self.rows, Gradient(self._slopes[thread], self._touched[thread]))

    def step(self, rate: float) -> None:
        self._ascend(np.float32(rate))

    def groups(self, name: str) -> Any:
        array = getattr(self, name)
        return array.reshape(len(self.group_moments), -1)


_compiled: dict[Callable[..., Any], Callable[..., Any]] = {}


def _bound(function: Callable[..., Any], *arguments: Any, last: Any) -> Callable[[Any], None]:
    """Compiled, and given all its arguments but the last, which is to be of the type of `last`."""
    if function not in _compiled:
        signature, what = tuple(map(numba.typeof, (*arguments, last))), "the trainer" * (function is play_batch)
        _compiled[function] = entry_point(function, signature, FOLDER, what)
    return functools.partial(_compiled[function], *arguments)


class _Thread:
    def __init__(self, plan: Plan, actor: Student, critic: Student) -> None:
        game, self.tables = plan.game, zeros(Table, len(plan.tables))
        self.job = cast(Any, compiled.job_for(game, Job))
        self._readings = [
            reading(game, record, kinds, plan.scores_early, compiled.rule_address)
            for record, kinds in ((game.view.View, plan.inputs), (game.view.State, plan.pilot.state))
        ]
        self.job.view_reader, self.job.state_reader = (each.reader for each in self._readings)
        self._records = {name: zeros(game.view.State, 1) for name in ("state", "world", "trial")}
        self._records |= {name: zeros(game.view.View, 1) for name in ("before", "after")}
        self._records["knobs"] = knobs = zeros(compiled.all_knobs(game), 1)
        if plan.hint:
            knobs[0] = compiled.knobs(game, plan.hint)
        for name, record in self._records.items():
            self.job[name] = address_of_array(record)
        self._blanks = zeros(game.view.State, len(plan.tables))
        for i, options in enumerate(plan.tables):
            self._blanks[i], self.tables[i].blank = game.blank_state(options), address_of_array(self._blanks[i:])
        self.job.hint_player, self.job.worth = knobs[0].address, compiled.worth_address(game)
        self.job.sign = -1 if game.lowest_wins else 1
        self.job.seed, self.job.stop_after, self.job.lesson.decay = plan.seed, plan.stop_after or 0, plan.decay
        self._play = _bound(play_batch, self.job, self.tables, new_trace(), actor, critic, last=0)

    def restart(self, match: int) -> None:
        self.job.match, self.job.in_match, self.tables["rewards"] = match, False, 0

    def play(self, entropy: float, usual_advantage: float) -> float:
        """Its share of a batch. Returns the mean square of the advantages."""
        lesson = self.job.lesson
        lesson.entropy, lesson.usual_advantage = entropy, max(usual_advantage, 1e-3)
        self._play(BATCH // THREADS)
        return float(lesson.squares / max(lesson.decisions, 1))


class Trainer:
    def __init__(self, plan: Plan) -> None:
        self._plan, random = plan, np.random.default_rng(plan.seed)
        self._actor, self._critic = _Net(len(plan.inputs), random), _Net(len(plan.pilot.state), random)
        if plan.net:
            known = plan.net.rows()
            self._actor.rows[:] = 0
            self._actor.rows[: len(known)], self._actor.uses[: len(known)] = known / SCALE, known.any(axis=1)
        self._threads = [_Thread(plan, self._actor.student(i), self._critic.student(i)) for i in range(THREADS)]
        self.rounds = self.matches = 0

    def steps_after(self, rounds: int) -> int:
        return self._plan.steps * rounds // self._plan.rounds

    def train_a_round(self, workers: int, advance: Callable[[int], None]) -> None:
        """`advance` hears of each batch of decisions."""
        firsts = [(1 + self.rounds * THREADS + i) * _MATCHES_APART for i in range(THREADS)]
        for thread, first in zip(self._threads, firsts, strict=True):
            thread.restart(first)
        usual = 0.0
        with ThreadPoolExecutor(min(workers, THREADS)) as pool:
            for step in range(self.steps_after(self.rounds), self.steps_after(self.rounds + 1)):
                left = 1 - step / self._plan.steps
                entropy = _LAST_ENTROPY + (0 if self._plan.net else left * (_FIRST_ENTROPY - _LAST_ENTROPY))
                play = functools.partial(_Thread.play, entropy=entropy, usual_advantage=usual or 1)
                found = math.sqrt(sum(pool.map(play, self._threads)) / THREADS)
                usual = 0.9 * usual + 0.1 * found if usual else found
                rate = (_RATE_FROM_A_NET if self._plan.net else _RATE) * min((step + 1) / _WARMING_UP, 1)
                list(pool.map(_Net.step, (self._actor, self._critic), (rate * left, _RATE * left)))
                advance(BATCH)
        self.matches += sum(int(thread.job.match) for thread in self._threads) - sum(firsts)
        self.rounds += 1

    def whole_rows(self) -> np.ndarray[Any, Any]:
        """The actor as it is played and stored: in whole numbers, without the rows that were seldom or never used."""
        uses, rows = self._actor.uses, np.zeros(self._actor.rows.shape, np.int16)
        kept = np.argsort(-uses, kind="stable")[: min(_MOST_ROWS, np.count_nonzero(uses))]
        rows[kept] = np.rint(self._actor.rows[kept] * SCALE).clip(-(2**15), 2**15 - 1)
        return rows

    def checkpoint(self) -> bytes:
        arrays = {"done": np.array([self.rounds, self.matches]), "scales": np.array(self._scales())}
        for role, net in (("actor", self._actor), ("critic", self._critic)):
            arrays[role] = used = np.flatnonzero(net.groups("uses").any(axis=1))
            arrays |= {f"{role}_{name}": net.groups(name)[used] for name in net.KEPT}
        np.savez(data := io.BytesIO(), allow_pickle=False, **arrays)
        return data.getvalue()

    def resume(self, checkpoint: bytes) -> None:
        arrays = dict(np.load(io.BytesIO(checkpoint)))
        for role, net in (("actor", self._actor), ("critic", self._critic)):
            for name in net.KEPT:
                net.groups(name)[arrays[role]] = arrays[f"{role}_{name}"]
        for scales, kept in zip(self._scales(), arrays["scales"], strict=True):
            scales[:] = kept
        self.rounds, self.matches = arrays["done"].tolist()

    def _scales(self) -> list[Any]:
        return [thread.tables["mean_square"] for thread in self._threads]
