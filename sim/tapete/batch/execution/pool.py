"""Running tasks in this process, in others or on a cluster, with the same results either way."""

import functools
import itertools
import math
import multiprocessing
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

import loky

from tapete.batch.execution.compiling import compile_in_parallel
from tapete.batch.execution.workers import Processes, WorkerDiedError, WorkerError, Workers
from tapete.engine.game import AnyGame
from tapete.engine.players.player import Player
from tapete.inputs import InputError, whole_number
from tapete.limits import MAX_WORKERS
from tapete.plugins import with_its_plugins

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)

_SECONDS_WORTH_WORKERS = 3.0  # seconds of work; a worker takes one or two to start
_IN_FLIGHT = 2  # tasks a worker
_SECONDS_BETWEEN_COUNTS = 2.0  # of a cluster's workers
_ISOLATE_AFTER, _FAIL_AFTER = 2, 3  # deaths after which a task is played alone, and after which it is given up


class Task(Protocol[R_co]):
    @property
    def size(self) -> int:
        """In the units that it reports to `advance`."""

    @property
    def stays_here(self) -> bool:
        """It holds something that cannot be sent to a worker."""

    def __call__(self, advance: Callable[[int], None], /) -> R_co: ...


@dataclass
class _Attempt(Generic[R]):
    task: Task[R]
    deaths: int = 0


def read_workers(workers: object, scheduler: object = None) -> int:
    if workers is not None and scheduler is not None:
        raise InputError("give either workers, for processes on this machine, or a scheduler; not both")
    return int(loky.cpu_count()) if workers is None else whole_number(workers, "workers", 1, MAX_WORKERS)


def require_same_code(game: AnyGame, fingerprint: str) -> None:
    if game.fingerprint != fingerprint:
        raise WorkerError(f"a worker has other code for {game.id} than this process loaded; restart it and try again")


class Pool:
    """Starts processes only once there is enough work to pay for them, and keeps them until it closes."""

    def __init__(self, workers: int, scheduler: object = None, note: Callable[[str], None] = lambda _: None) -> None:
        is_daemon = multiprocessing.current_process().daemon  # as in a user's own Pool: it may start no process
        self._workers: Workers = Processes(1 if is_daemon else workers)
        self._uses_workers = scheduler is not None
        if scheduler is not None:
            from tapete.batch.execution.cluster import Cluster

            self._workers = Cluster(scheduler)
        self._note, self._seconds_alone = note, 0.0
        self._slots, self._counted = 1, -math.inf

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    @property
    def slots(self) -> int:
        """How many tasks can be played at once."""
        if time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
            before, self._slots, self._counted = self._slots, self._workers.slots, time.monotonic()
            if before and not self._slots:
                self._note("The cluster has no workers; waiting for one to join.")
        return max(self._slots, 1)

    def compile(self, game: AnyGame, players: Iterable[Player]) -> None:
        if isinstance(self._workers, Processes):
            compile_in_parallel(game, players, self.slots, self._note)

    def run(
        self, tasks: Iterable[Task[R]], advance: Callable[[int], None], seconds: float = 0.0
    ) -> Iterator[tuple[Any, R]]:
        """Each task with its result, in any order. `seconds` is how long one core would take, if known."""
        waiting = iter(tasks)
        for task in waiting:
            self._uses_workers |= self.slots > 1 and self._seconds_alone + seconds > _SECONDS_WORTH_WORKERS
            if self._uses_workers and not task.stays_here:
                staying: list[Task[R]] = []
                yield from self._run_on_workers(_sent(itertools.chain([task], waiting), staying), advance)
                yield from ((each, each(advance)) for each in staying)
                return
            began = time.perf_counter()
            result = task(advance)
            self._seconds_alone += time.perf_counter() - began
            yield task, result

    def _run_on_workers(self, waiting: Iterator[Task[R]], advance: Callable[[int], None]) -> Iterator[tuple[Any, R]]:
        """A death can take innocent tasks with it, so none is blamed until it has killed a worker alone."""
        queue: deque[_Attempt[R]] = deque()
        running: dict[Future[R], _Attempt[R]] = {}
        while True:
            room = max(0, _IN_FLIGHT * self.slots - len(queue) - len(running))
            queue.extend(map(_Attempt, itertools.islice(waiting, room)))
            while queue and not (
                running and any(each.deaths >= _ISOLATE_AFTER for each in (queue[0], *running.values()))
            ):
                call = with_its_plugins(functools.partial(queue[0].task, _ignore_progress))
                running[self._workers.submit(call)] = queue[0]
                queue.popleft()
            if not running:
                return
            done = wait(running, _SECONDS_BETWEEN_COUNTS, FIRST_COMPLETED).done
            if not done:
                self._workers.check()
            for future in done:
                attempt = running.pop(future)
                try:
                    result = self._workers.result(future)
                except WorkerDiedError as error:
                    attempt.deaths += 1
                    if attempt.deaths == _FAIL_AFTER:
                        raise WorkerError(f"workers keep dying while playing {attempt.task}") from error
                    queue.appendleft(attempt)
                    continue
                advance(attempt.task.size)
                yield attempt.task, result


def _sent(tasks: Iterable[Task[R]], staying: list[Task[R]]) -> Iterator[Task[R]]:
    for task in tasks:
        if task.stays_here:
            staying.append(task)
        else:
            yield task


def _ignore_progress(_: int) -> None:
    pass
