"""Running a tapete command in a new process, and what that cost."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tapete import plugins

Row = dict[str, Any]


@dataclass(frozen=True)
class Cost:
    seconds: float
    printed: str
    peak: float | None  # MB, in the largest of its processes; Linux only
    own_cpu: float  # seconds
    workers_cpu: float


@dataclass(frozen=True)
class RunCost(Cost):
    deals: int
    moves: int
    written: int  # bytes


def cost_of(arguments: list[str], cache: str | None = None) -> Cost:
    environment = os.environ | ({"TAPETE_CACHE": cache} if cache else {})
    flags = plugins.flags() if arguments[0] == "run" else []
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", __name__, *arguments, *flags],
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    seconds, (*notes, usage) = time.perf_counter() - began, done.stderr.splitlines()
    if done.returncode:
        raise ChildProcessError(f"`tapete {' '.join(arguments)}` failed: {' '.join(notes[-1:]) or usage}")
    return Cost(seconds, done.stdout, *json.loads(usage))


def cost_of_run(game: str, strategy: str, n: int, flags: str, cache: str | None = None) -> RunCost:
    """It is played into a temporary folder, and summarised."""
    with tempfile.TemporaryDirectory() as out:
        arguments = ["run", game, "--seats", strategy, "-n", str(n), "--out", out, "--format", "json", *flags.split()]
        cost = cost_of(arguments, cache)
        written = sum(file.stat().st_size for file in Path(out).rglob("*.parquet"))
    mean = json.loads(cost.printed)[0]
    return RunCost(**vars(cost), deals=round(mean["deals"] * n), moves=round(mean["moves"] * n), written=written)


def _peak() -> float | None:
    """Not this process's own `ru_maxrss`, which starts from that of its parent."""
    status = Path("/proc/self/status")
    found = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    if found is None:
        return None
    import resource

    return max(int(found[1]), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) * 1024 / 1e6


if __name__ == "__main__":
    import runpy

    try:
        runpy.run_module("tapete", run_name="__main__")
    finally:
        spent = os.times()
        usage = [_peak(), spent.user + spent.system, spent.children_user + spent.children_system]
        print(json.dumps(usage), file=sys.stderr)
