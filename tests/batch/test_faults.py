"""Real processes, really stopped."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from tapete import InputError, open_run, simulate
from tapete.batch.pool import Pool, WorkerError
from tests.support.commands import start

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="uses process groups")]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_leaves_no_worker_and_resumes_to_the_same_rows(tmp_path, stop):
    out = tmp_path / "run"
    process = start("run", "crisps", "-n", "100M", "--seats", "novice", "--workers", 2, "--out", out)
    wait_until(lambda: len(list(out.glob("deals/*"))) >= 2)
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    _, errors = process.communicate(timeout=60)  # returns once no worker holds the pipes
    if stop == signal.SIGINT:
        assert process.returncode == 130
        assert "To resume: tapete run crisps -n 100000000" in errors
        assert "Traceback" not in errors
    with pytest.raises(InputError, match="incomplete"):
        open_run(out)
    n = int(max(out.glob("deals/*")).stem.split("-")[1]) + 1000
    resumed, unbroken = (simulate("crisps", n, seats="novice", out=folder) for folder in (out, tmp_path / "other"))
    assert resumed.deals.collect().equals(unbroken.deals.collect())


@dataclass(frozen=True)
class Fragile:
    """Kills its worker until it has done so this many times."""

    number: int
    deaths: int
    folder: Path
    size = 1

    def __call__(self, advance):
        if (died := len(list(self.folder.glob(f"{self.number}-*")))) < self.deaths:
            (self.folder / f"{self.number}-{died}").touch()
            os._exit(1)
        return self.number


def test_the_task_of_a_dead_worker_is_tried_again(tmp_path):
    tasks = [Fragile(number, int(number == 3), tmp_path) for number in range(9)]
    with Pool(2) as pool:
        assert sorted(result for _, result in pool.run(tasks, lambda _: None, seconds=60)) == list(range(9))
    assert (tmp_path / "3-0").exists()


def test_a_task_that_always_kills_its_worker_is_named(tmp_path):
    with Pool(2) as pool, pytest.raises(WorkerError, match="number=3"):
        list(pool.run([Fragile(3, 100, tmp_path)], lambda _: None, seconds=60))
