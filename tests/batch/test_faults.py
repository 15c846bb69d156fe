"""Real processes, really stopped."""

import os
import random
import signal
import time

import psutil
import pytest

from tapete import InputError, open_run, simulate
from tapete.batch.execution.pool import Pool
from tapete.batch.execution.workers import WorkerError
from tests.support.commands import script, start, tapete, wait_until
from tests.support.tasks import Fragile

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="uses process groups")]


LONG_RUN = ("run", "crisps", "-n", "100M", "--seats", "novice", "--workers", 2)  # on any machine, it starts workers


def lose_workers_and_refuse_a_second_command(process, out):
    """While the coordinator is stopped, a worker gets stuck half-way through sending its result."""
    process.send_signal(signal.SIGSTOP)
    workers = [child for child in psutil.Process(process.pid).children() if "LokyProcess" in str(child.cmdline())]
    wait_until(lambda: not any(worker.cpu_percent(0.1) for worker in workers))
    second, before = tapete(*LONG_RUN, "--out", out), len(list(out.glob("deals/*")))
    for worker in workers:
        worker.kill()
    process.send_signal(signal.SIGCONT)
    assert (second.status, "another command is writing" in second.err) == (2, True)
    wait_until(lambda: len(list(out.glob("deals/*"))) > before + 4)  # more than were in flight


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_run_outlives_its_workers_and_when_stopped_leaves_none_and_resumes_to_the_same_rows(tmp_path, stop, request):
    process = start(*LONG_RUN, "--out", out := tmp_path / "run")
    request.addfinalizer(process.kill)
    wait_until(lambda: len(list(out.glob("deals/*"))) >= 2)
    if stop == signal.SIGKILL:
        lose_workers_and_refuse_a_second_command(process, out)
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


def test_the_task_of_a_dead_worker_is_tried_again(tmp_path):
    tasks = [Fragile(number, int(number == 3), tmp_path) for number in range(9)]
    with Pool(2) as pool:
        assert sorted(result for _, result in pool.run(tasks, lambda _: None, seconds=60)) == list(range(9))
    assert (tmp_path / "3-0").exists()


def test_a_task_that_always_kills_its_worker_is_named(tmp_path):
    with Pool(2) as pool, pytest.raises(WorkerError, match="number=3"):
        tasks = [Fragile(number, 100 * (number == 3), tmp_path) for number in range(9)]
        list(pool.run(tasks, lambda _: None, seconds=60))


RUN = ("run", "crisps", "-n", "200k", "--seats", "novice", "--log", "matches", "--workers", 2)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return simulate("crisps", "200k", seats="novice", log="matches", out=tmp_path_factory.mktemp("unbroken")).matches


def parts_in(out):
    return len(list(out.glob("matches/*")))


def finishes_as_unbroken(out, unbroken):
    return tapete(*RUN, "--out", out).status == 0 and open_run(out).matches.collect().equals(unbroken.collect())


def test_a_coordinator_killed_again_and_again_at_random_moments_loses_no_row(tmp_path, unbroken):
    rng, out = random.Random(0), tmp_path / "run"
    for _ in range(4):
        process, before = start(*RUN, "--out", out), parts_in(out)
        if rng.random() < 0.7:
            wait_until(lambda: parts_in(out) > before or process.poll() is not None)  # noqa: B023
        time.sleep(rng.uniform(0, 0.5) if parts_in(out) > before else rng.uniform(0, 3))
        process.kill()
        process.communicate(timeout=60)  # returns once no worker holds the pipes
    assert finishes_as_unbroken(out, unbroken)


def test_a_write_that_the_system_cuts_short_leaves_no_part_of_a_part(tmp_path, unbroken):
    import resource

    process = start(
        *RUN,
        "--out",
        out := tmp_path / "run",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    _, errors = process.communicate(timeout=300)
    assert (process.returncode, "To resume" in errors, "Traceback" in errors) == (1, True, False)
    assert {file.name for file in out.rglob("*") if file.is_file()} <= {"run.json", ".lock"}
    assert finishes_as_unbroken(out, unbroken)


def test_a_run_plays_inside_the_user_s_own_pool_or_says_what_to_do(tmp_path):
    (tmp_path / "script.py").write_text(
        """
import multiprocessing, tapete
from tapete.batch.execution import pool

pool._SECONDS_WORTH_WORKERS = -1

def play(seed):
    return tapete.simulate("crisps", 20, seats="novice", seed=seed, workers=2).matches.collect()["match"].n_unique()

if __name__ == "__main__":
    for seed, method in enumerate(["fork", "spawn", "fork"]):
        with multiprocessing.get_context(method).Pool(1) as own:
            try:
                print(own.map_async(play, [seed]).get(100))
            except tapete.InputError as error:
                print(error)
        tapete.simulate("crisps", 20, seats="novice", workers=1).matches.collect()
"""
    )
    *played, after_polars = script(tmp_path / "script.py").splitlines()
    assert played == ["[20]", "[20]"]
    assert 'get_context("spawn")' in after_polars


def test_ctrl_c_does_not_wait_for_a_search_of_hours(tmp_path):
    simulate("crisps", 1, seats="search:budget=2", stop_after=1)
    process = start(
        "run", "crisps", "--seats", "search:budget=1M", "--set", "target=100", "--workers", 1, "--out", tmp_path / "run"
    )
    wait_until((tmp_path / "run" / "run.json").exists)
    time.sleep(1)
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, "To resume" in errors) == (130, True)
