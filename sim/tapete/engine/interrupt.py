"""Calling a kernel that may take seconds, without making Ctrl-C wait for it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.1  # Windows hears no Ctrl-C during an endless wait


def interruptibly(call: Callable[[], T], hurry: Callable[[], None] = lambda: None) -> T:
    """It runs in a thread, which Ctrl-C leaves to finish unheeded; `hurry` may help it to do so soon."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    try:
        thread.start()
        while thread.is_alive():
            thread.join(_SECONDS_BETWEEN_LOOKS)
    except KeyboardInterrupt:
        hurry()
        raise
    return outcome.result()
