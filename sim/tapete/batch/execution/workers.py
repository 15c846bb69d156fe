"""What a pool needs of its workers, and workers that are processes on this machine."""

import contextlib
import gc
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from multiprocessing import connection
from typing import Any, Protocol, TypeVar

import loky
import psutil

from tapete.limits import OBJECTS_BETWEEN_COLLECTIONS

R = TypeVar("R")

_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class WorkerError(RuntimeError):
    """Workers cannot do the work."""


class WorkerDiedError(WorkerError):
    """A task was lost with its worker, and may be tried again."""


class Workers(Protocol):
    @property
    def slots(self) -> int:
        """How many tasks they play at once."""

    def submit(self, call: Callable[[], R], /) -> Future[R]: ...
    def result(self, future: Future[R], /) -> R: ...
    def check(self) -> None:
        """Called when no task has ended for a while."""

    def close(self) -> None: ...


class Processes:
    """They start with the first task. When one dies so do the rest, with all their tasks, and new ones start."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self._executor: Any = None

    def submit(self, call: Callable[[], R]) -> Future[R]:
        if self._executor is None:
            self._executor = loky.ProcessPoolExecutor(
                self.slots, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
            )
        try:
            return self._executor.submit(call)  # type: ignore[no-any-return]
        except BrokenExecutor:
            self.close()
            return self.submit(call)

    def result(self, future: Future[R]) -> R:
        try:
            return future.result()
        except BrokenExecutor as error:
            raise WorkerDiedError from error

    def check(self) -> None:
        """If a worker dies while it sends a result, loky waits for the rest until the pipe's other writers are gone."""
        processes = list(self._executor._processes.values()) if self._executor else []
        if connection.wait([process.sentinel for process in processes], 0):
            for process in processes:
                with contextlib.suppress(psutil.NoSuchProcess):
                    psutil.Process(process.pid).kill()
            self._executor._result_queue._writer.close()

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
            self._executor = None


def _start_worker(coordinator: int) -> None:
    """Leave Ctrl-C to the coordinator, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

    def watch() -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            process = psutil.Process(coordinator)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
