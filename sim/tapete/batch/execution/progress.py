"""How far the work has got, on stderr: a live bar in a terminal or notebook, a line now and then in a log."""

import sys
import time
from datetime import timedelta
from typing import Any, Self

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from tapete.jit.kernels import LISTENERS

_SECONDS_BETWEEN = {"terminal": 0.1, "notebook": 0.5, "log": 10.0}
_BAR_WIDTH = 20


class Progress:
    """`show=None` shows it in a terminal or notebook only."""

    def __init__(self, show: bool | None) -> None:
        self._console = Console(stderr=True)
        self._medium = "notebook" if self._console.is_jupyter else "terminal" if self._console.is_terminal else "log"
        self._show = self._medium != "log" if show is None else show
        self._display: Any = None
        self._label, self._total, self._done, self._unit = "", 0, 0, ""
        self._began = self._shown = time.perf_counter()

    def __enter__(self) -> Self:
        LISTENERS.append(self.note)
        return self

    def __exit__(self, *_: object) -> None:
        LISTENERS.remove(self.note)
        if self._display is None:
            return
        if self._medium == "terminal":
            self._display.stop()
        else:
            self._display.update({"text/plain": ""}, raw=True)

    def note(self, text: str) -> None:
        if self._show and self._medium != "notebook":
            self._console.print(Text(text), soft_wrap=True)
            self._shown = time.perf_counter()

    def start(self, label: str, total: int, unit: str = "matches") -> None:
        self._unit = unit
        self._label, self._total, self._done, self._began = label, total, 0, time.perf_counter()

    def advance(self, matches: int) -> None:
        self._done += matches
        now = time.perf_counter()
        if self._show and self._done and now - self._shown >= _SECONDS_BETWEEN[self._medium]:
            self._shown = now
            self._draw(self._figures(now - self._began))

    def _figures(self, seconds: float) -> str:
        rate = self._done / seconds
        left = timedelta(seconds=round((self._total - self._done) / rate))
        return f"{self._done / self._total:4.0%} of {self._total:,} {self._unit}, {rate:,.0f}/s, {left} left"

    def _draw(self, figures: str) -> None:
        if self._medium == "log":
            print(f"{self._label}: {figures}", file=sys.stderr, flush=True)
        elif self._medium == "terminal":
            if self._display is None:
                self._display = Live(console=self._console, transient=True, auto_refresh=False)
                self._display.start()
            self._display.update(self._bar(figures), refresh=True)
        else:
            if self._display is None:
                self._display = sys.modules["IPython.display"].display({"text/plain": ""}, raw=True, display_id=True)
            bar = ("█" * (_BAR_WIDTH * self._done // self._total)).ljust(_BAR_WIDTH, "░")
            self._display.update({"text/plain": f"{self._label} {bar} {figures}"}, raw=True)

    def _bar(self, figures: str) -> RenderableType:
        line = Table.grid(padding=(0, 1))
        line.add_row(Text(self._label), ProgressBar(self._total, self._done, _BAR_WIDTH), Text(figures))
        return line
