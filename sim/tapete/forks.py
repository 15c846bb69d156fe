"""polars hangs in a process that was forked from one which had used it, as a user's own Pool is on Linux."""

import functools
import io
import multiprocessing
import os
import threading

import polars as pl

from tapete.inputs import InputError

_SECONDS_TO_WAIT = 5


def require_polars() -> None:
    is_forked = multiprocessing.parent_process() and multiprocessing.get_start_method(allow_none=True) != "spawn"
    if is_forked and not _answers(os.getpid()):
        raise InputError(
            "polars cannot work in this process, which was forked from one that had used it. tapete uses every core "
            'by itself; for a pool of your own, use multiprocessing.get_context("spawn").Pool()'
        )


@functools.cache
def _answers(process: int) -> bool:
    def query() -> None:
        pl.DataFrame({"match": [0, 1]}).write_parquet(data := io.BytesIO())
        pl.scan_parquet(data.getvalue()).group_by("match").len().collect()

    thread = threading.Thread(target=query, daemon=True)
    thread.start()
    thread.join(_SECONDS_TO_WAIT)
    return not thread.is_alive()
