"""Workers on a Dask cluster. Tasks go out and bytes come back, so they need no shared disk."""

import functools
import pkgutil
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any, TypeVar

from tapete.batch.execution.workers import WorkerDiedError, WorkerError
from tapete.inputs import InputError, quoted
from tapete.jit import cache

R = TypeVar("R")

CODE = cache.digest(cache.sources(cache.PACKAGE))

_SECONDS_TO_CONNECT = 10
_SAME_EVERYWHERE = "install the same tapete on every worker, and restart it"


class Cluster:
    """Connects as it is made, so that a bad address or worker is refused before anything is written."""

    def __init__(self, scheduler: object) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError('a scheduler needs Dask: pip install "tapete[cluster]"') from None
        self._dask: Any = distributed
        self._is_ours = isinstance(scheduler, str)
        if not (isinstance(scheduler, distributed.Client) or (isinstance(scheduler, str) and scheduler.strip())):
            raise InputError(f"scheduler takes an address or a dask.distributed.Client, not {quoted(scheduler)}")
        try:
            self._client: Any = self._connect(scheduler.strip()) if isinstance(scheduler, str) else scheduler
            codes = self._client.run(pkgutil.resolve_name, f"{__name__}:CODE", on_error="return")
        except (OSError, ValueError, RuntimeError, AttributeError) as error:
            raise InputError(f"cannot reach a Dask scheduler at {quoted(scheduler)}: {error}") from None
        self._executor = self._client.get_executor(pure=False)
        for worker, code in codes.items():
            if code != CODE:
                self.close()
                fault = f"cannot load tapete ({code})" if isinstance(code, Exception) else "has different code"
                raise InputError(f"the worker {worker} {fault}; {_SAME_EVERYWHERE}")

    def _connect(self, address: str) -> Any:
        return self._dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)

    @property
    def slots(self) -> int:
        """As of now: workers come and go."""
        return int(sum(self._client.nthreads().values()))

    def submit(self, call: Callable[[], R]) -> Future[R]:
        return self._executor.submit(functools.partial(_if_code_is, CODE, call))  # type: ignore[no-any-return]

    def result(self, future: Future[R]) -> R:
        try:
            return future.result()
        except self._dask.KilledWorker as error:
            raise WorkerDiedError from error
        except CancelledError:
            raise WorkerError("the Dask scheduler went away, or cancelled the work") from None

    def check(self) -> None:
        """The scheduler notices deaths by itself."""

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        if self._is_ours:
            self._client.close()


def _if_code_is(code: str, call: Callable[[], R]) -> R:
    """A worker may join after the others were checked."""
    if code != CODE:
        raise WorkerError(f"a worker that joined the cluster has different code; {_SAME_EVERYWHERE}")
    return call()
