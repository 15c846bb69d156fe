"""How many matches a study plays, on which cards, and with what means."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypedDict

from tapete import plugins
from tapete.batch.execution.pool import Pool, read_workers
from tapete.batch.execution.progress import Progress
from tapete.forks import require_polars
from tapete.inputs import InputError, command_line, one_of, quoted
from tapete.limits import MAX_SEED, read_n, read_seed, read_stop_after
from tapete.questions import Survey
from tapete.stats.stopping import DEFAULT_CAP, Stopping


class EffortFlags(TypedDict, total=False):
    """The keyword arguments that every study takes."""

    n: int | float | str | None  # play exactly this many match numbers
    effort: str | None  # or stop when precise enough, at a cap that is "quick" (the default) or "full"
    precision: float | str | None  # the half-width to aim for; alone, it lifts the cap to 1,024,000
    seed: int | str
    stop_after: int | str | None
    workers: int | str | None
    scheduler: object  # a Dask cluster to play on instead, as an address or a Client
    progress: bool | None


@dataclass(frozen=True)
class Effort:
    n: int | None
    effort: str | None  # None if only a precision was given
    precision: float | None
    seed: int
    stop_after: int | None
    workers: int
    scheduler: object
    progress: bool | None

    @property
    def fresh_seed(self) -> int:
        """For measuring again what was picked on `seed`. It is far from any that people type."""
        return MAX_SEED - self.seed

    def stopping(self, survey: Survey, claim: str = "") -> Stopping:
        if self.n is not None:
            return Stopping(self.n, fixed=True)
        caps = {"quick": survey.quick, "full": survey.close_calls.get(claim, survey.full), None: DEFAULT_CAP}
        return Stopping(caps[self.effort], self.precision)

    def for_masters(self, survey: Survey) -> Stopping:
        """They play many times slower, so a second opinion gets the quick cap, or one of its own."""
        usual = self.stopping(survey)
        return replace(usual, cap=survey.masters or survey.quick) if self.effort and not usual.fixed else usual

    def command(self, *words: str) -> str:
        amount = ["-n", str(self.n)] if self.n else ["--effort", self.effort] if self.effort else []
        precision = [] if self.precision is None else ["--precision", str(self.precision)]
        deals = [] if self.stop_after is None else ["--stop-after", str(self.stop_after)]
        return command_line(["tapete", *words, *amount, *precision, *deals, "--seed", str(self.seed), *plugins.flags()])

    @contextmanager
    def started(self) -> Iterator["StudyContext"]:
        with Progress(self.progress) as progress, Pool(self.workers, self.scheduler, progress.note) as pool:
            yield StudyContext(self, pool, progress)


@dataclass(frozen=True)
class StudyContext:
    """One pool of workers and one progress bar, for all the studies of a command."""

    effort: Effort
    pool: Pool
    progress: Progress
    probed: set[str] | None = None  # if given, studies only probe, and add the digests of their matches here


def read_effort(flags: EffortFlags) -> Effort:
    require_polars()
    for name in flags:
        one_of(name, EffortFlags.__annotations__, "argument")
    n, effort, precision = flags.get("n"), flags.get("effort"), flags.get("precision")
    if n is not None and precision is not None:
        raise InputError("give either n, which fixes the number of matches, or a precision to aim for; not both")
    usual = "quick" if precision is None else None
    return Effort(
        None if n is None else read_n(n),
        usual if effort is None else one_of(effort, ("quick", "full"), "effort"),
        None if precision is None else _read_precision(precision),
        read_seed(flags.get("seed", 0)),
        read_stop_after(flags.get("stop_after")),
        read_workers(flags.get("workers"), flags.get("scheduler")),
        flags.get("scheduler"),
        flags.get("progress"),
    )


def _read_precision(value: object) -> float:
    text = str(value).strip()
    try:
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        number = math.nan
    if not 0 < number < 1:
        raise InputError(f"precision is a half-width between 0 and 1, such as 0.005 or 0.5%, not {quoted(value)}")
    return number
