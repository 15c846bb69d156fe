"""Runs and studies on a real Dask scheduler and workers, on this machine's loopback address."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client

import tapete
from tapete import InputError, check_claims, open_run, simulate, solve
from tapete.batch.execution import cluster
from tapete.batch.execution.pool import Pool
from tapete.batch.execution.workers import WorkerError
from tapete.kit import crisps
from tests.support import commands
from tests.support.commands import start, wait_until
from tests.support.tasks import Counting, Fragile

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cluster")]
ROOT = Path(__file__).parents[2]


@contextlib.contextmanager
def dask(*arguments, folder, path=ROOT):
    """Each runs in a folder of its own, which stays empty."""
    folder.mkdir()
    command = [sys.executable, "-m", "dask", *map(str, arguments), "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    environment = os.environ | {"PYTHONPATH": f"{path}{os.pathsep}{os.environ.get('PYTHONPATH', '')}"}
    environment["DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES"] = "0"  # so that the retries are ours
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        process.terminate()
        process.wait(60)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Two workers, which are started again if they die."""
    folder = tmp_path_factory.mktemp("cluster")
    with dask(
        "scheduler", "--port", 0, "--scheduler-file", file := folder / "address.json", folder=folder / "scheduler"
    ):
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        workers = dask("worker", address, "--nworkers", 2, "--nthreads", 2, folder=folder / "workers")
        with workers, Client(address, set_as_default=False) as connected:
            connected.wait_for_workers(2, timeout=120)
            yield connected
        assert not list((folder / "workers").iterdir())


def test_a_run_has_the_rows_of_a_local_one(client, tmp_path):
    run = {"game": "crisps", "n": 3000, "seats": "novice", "log": "moves"}
    there, here = simulate(**run, scheduler=client, out=tmp_path / "there"), simulate(**run, workers=1)
    for table in ("matches", "deals", "moves"):
        assert getattr(there, table).collect().equals(getattr(here, table).collect())
    assert client.status == "running"


def test_a_study_and_a_solver_give_the_local_numbers(client, tmp_path, monkeypatch):
    address = client.scheduler.address
    there = check_claims("crisps", n=20, scheduler=address), solve("pyramid", n=120, scheduler=address)
    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "other"))
    here = check_claims("crisps", n=20, workers=1), solve("pyramid", n=120, workers=1)
    assert [result.table.to_dicts() for result in there] == [result.table.to_dicts() for result in here]


def test_a_run_outlives_a_killed_worker(client, tmp_path):
    flags = ("run", "crisps", "-n", "150k", "--seats", "novice", "--log", "matches")
    process = start(*flags, "--scheduler", client.scheduler.address, "--out", out := tmp_path / "run")
    wait_until(lambda: list(out.glob("matches/*")))
    os.kill(next(iter(client.run(os.getpid).values())), 9)
    _, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    here = simulate("crisps", "150k", seats="novice", log="matches")
    assert open_run(out).matches.collect().equals(here.matches.collect())


def test_a_worker_with_different_code_is_refused_before_anything_is_written(client, tmp_path):
    copy = shutil.copytree(Path(tapete.__file__).parent, tmp_path / "code" / "tapete")
    with (copy / "batch" / "columns.py").open("a") as file:
        file.write("# changed\n")
    client.wait_for_workers(2, timeout=120)
    with dask("worker", client.scheduler.address, "--nthreads", 1, folder=tmp_path / "worker", path=copy.parent):
        client.wait_for_workers(3, timeout=120)
        with pytest.raises(InputError, match="has different code"):
            simulate("crisps", 10, scheduler=client, out=tmp_path / "run")
    wait_until(lambda: len(client.nthreads()) == 2)
    assert not (tmp_path / "run").exists()


def test_a_worker_that_joins_later_is_checked_too(client, monkeypatch):
    with Pool(1, client) as pool, pytest.raises(WorkerError, match="different code"):
        monkeypatch.setattr(cluster, "CODE", "other")
        list(pool.run([Counting(range(3))], lambda _: None))


def test_a_task_that_always_kills_its_worker_is_named(client, tmp_path):
    tasks = [Fragile(number, 100 * (number == 3), tmp_path) for number in range(6)]
    with Pool(1, client) as pool, pytest.raises(WorkerError, match="number=3"):
        list(pool.run(tasks, lambda _: None))


def test_an_address_with_no_scheduler_is_bad_input(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        outcome = commands.tapete("run", "crisps", "--scheduler", address, "--out", tmp_path / "run")
    assert (outcome.status, "cannot reach a Dask scheduler" in outcome.err) == (2, True)
    assert not (tmp_path / "run").exists()
    with pytest.raises(InputError, match="not both"):
        simulate("crisps", workers=2, scheduler=address)


def test_users_code_reaches_workers_that_have_never_seen_it(client, tmp_path):
    plugin = Path(shutil.copy(ROOT / "examples" / "german_whist.py", tmp_path))
    tapete.load_plugin(plugin)
    plugin.unlink()
    tapete.strategy("german-whist", name="slow", compiled=False)(lambda view, moves, knobs, rng: moves[-1])
    there, here = (
        simulate("german-whist", 300, seats="slow,random", out=tmp_path / name, **where)
        for name, where in (("there", {"scheduler": client}), ("here", {"workers": 1}))
    )
    assert there.deals.collect().equals(here.deals.collect())
    tapete.tip("crisps", "Pass.", name="pass", stop_after=1, compiled=False)(lambda view, move: move == crisps.PASS)
    assert check_claims("crisps.pass", n=8, scheduler=client).table["n"].to_list() == [8]

    @tapete.strategy("crisps")
    def falls_late(view, moves, knobs, rng):
        return moves[999 if view.deal == 0 and tapete.kit.draw(rng, 5000) == 0 else 0]

    with pytest.raises(tapete.PlayError, match=r"(?s)'falls_late' raised IndexError.*In match \d{2}"):
        simulate("crisps", 5000, seats=falls_late, scheduler=client)
