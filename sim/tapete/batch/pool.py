"""Running tasks in this process or in workers, with the same results either way."""

import itertools
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from typing import Any, Protocol, Self, TypeVar

import loky

from tapete.engine.compiled import AnyGame
from tapete.inputs import whole_number
from tapete.limits import MAX_WORKERS

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)

_WORTH_WORKERS = 5.0  # seconds of work; a worker takes two or three to start
_IN_FLIGHT = 2  # tasks a worker
_MOST_CRASHES = 3
_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class WorkerError(RuntimeError):
    """Workers cannot do the work."""


class Task(Protocol[R_co]):
    @property
    def size(self) -> int:
        """In the units that it reports to `advance`."""

    def __call__(self, advance: Callable[[int], None], /) -> R_co: ...


def read_workers(workers: object) -> int:
    return int(loky.cpu_count()) if workers is None else whole_number(workers, "workers", 1, MAX_WORKERS)


def require_same_code(game: AnyGame, fingerprint: str) -> None:
    if game.fingerprint != fingerprint:
        raise WorkerError(f"a worker has other code for {game.id} than this process loaded; restart it and try again")


class Pool:
    """Starts its workers only once there is enough work to pay for them, and keeps them until it closes."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._executor: Any = None
        self._seconds_alone = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def run(
        self, tasks: Iterable[Task[R]], advance: Callable[[int], None], seconds: float = 0.0
    ) -> Iterator[tuple[Any, R]]:
        """Each task with its result, in any order. `seconds` is how long one core would take, if known."""
        waiting = iter(tasks)
        for task in waiting:
            if self._workers > 1 and (self._executor or self._seconds_alone + seconds > _WORTH_WORKERS):
                yield from self._run_in_workers(itertools.chain([task], waiting), advance)
                return
            began = time.perf_counter()
            result = task(advance)
            self._seconds_alone += time.perf_counter() - began
            yield task, result

    def _run_in_workers(self, waiting: Iterator[Task[R]], advance: Callable[[int], None]) -> Iterator[tuple[Any, R]]:
        unfinished: list[Task[R]] = []
        running: dict[Future[R], Task[R]] = {}
        crashes = 0
        while True:
            unfinished += itertools.islice(waiting, _IN_FLIGHT * self._workers - len(unfinished))
            if not unfinished:
                return
            try:
                for task in unfinished[len(running) :]:
                    running[self._started().submit(task, _say_nothing)] = task
                future = next(iter(wait(running, return_when=FIRST_COMPLETED).done))
                result = future.result()
            except BrokenExecutor as error:
                self._stop()
                running, crashes = {}, crashes + 1
                if crashes == _MOST_CRASHES:
                    raise WorkerError(f"workers keep dying while playing {'; '.join(map(str, unfinished))}") from error
                continue
            task, crashes = running.pop(future), 0
            unfinished = list(running.values())
            advance(task.size)
            yield task, result

    def _started(self) -> Any:
        if self._executor is None:
            self._executor = loky.ProcessPoolExecutor(
                self._workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
            )
        return self._executor

    def _stop(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
            self._executor = None


def _say_nothing(_: int) -> None:
    pass


def _start_worker(coordinator: int) -> None:
    """Leave Ctrl-C to the coordinator, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent and (os.name != "posix" or parent == coordinator):
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
