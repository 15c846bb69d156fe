"""simulate: play what a run folder is missing."""

import os
from collections.abc import Mapping
from typing import Any

from tapete.batch.execution.pool import Pool, read_workers
from tapete.batch.execution.progress import Progress
from tapete.batch.execution.workers import WorkerError
from tapete.batch.experiment import Experiment, Seats, read_experiment
from tapete.batch.hands import Hands
from tapete.batch.room import require_room
from tapete.batch.run import Run
from tapete.batch.shards import Shard, cut, pilot, seconds_a_match, shard_size
from tapete.batch.storage.folder import RunFolder, gaps, listed_as_complete
from tapete.files import read_path
from tapete.inputs import command_line
from tapete.limits import DEFAULT_N, read_n


def simulate(
    game: str,
    n: int | float | str = DEFAULT_N,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: Seats = "expert",
    seed: int | str = 0,
    first: int | str = 0,
    stop_after: int | str | None = None,
    hands: Hands | None = None,
    log: str = "deals",
    out: str | os.PathLike[str] | None = None,
    workers: int | str | None = None,
    scheduler: object = None,
    progress: bool | None = None,
) -> Run:
    """Play matches `first` to `first + n - 1`, write them to the folder `out` as Parquet, and return the run.

    Matches that the folder already holds are not played again: the same call resumes a broken run, and a
    larger `n` extends it. The rows do not depend on `workers`. `log` is the finest table to write:
    "matches", "deals" or "moves". `scheduler` is a Dask cluster to play on, as an address or a Client.
    `progress=None` shows a bar in a terminal or notebook only. `hands`, as `{0: "Qs As"}`, gives seats those cards
    in each match's first deal; the rest is dealt at random.
    """
    experiment = read_experiment(game, rules, preset, seats, seed, first, stop_after, log, hands)
    count, processes = read_n(n), read_workers(workers, scheduler)
    folder = RunFolder(experiment.default_folder() if out is None else read_path(out, "out"))
    found = folder.require_free_or_holding(experiment.identity())
    new = gaps(range(experiment.first, experiment.first + count), listed_as_complete(found) if found else [])
    try:
        with Progress(progress) as shown, Pool(processes, scheduler, shown.note) as pool:
            if new:
                pool.compile(experiment.game, experiment.setup.players)
                require_room(folder.path, experiment, pilot(experiment.game, experiment.setup), sum(map(len, new)))
            with folder.locked():
                _fill(folder, experiment, count, pool, shown)
    except (KeyboardInterrupt, OSError, WorkerError) as stop:
        where = command_line(["--out", str(folder.path)])
        stop.add_note(f"Finished shards are kept. To resume: {experiment.command(count)} {where}")
        raise
    return Run(folder.path, count)


def _fill(folder: RunFolder, experiment: Experiment, n: int, pool: Pool, progress: Progress) -> None:
    found = folder.require_free_or_holding(experiment.identity())  # again, now that nobody else can write
    shards = folder.shards(found) if found else []
    missing = gaps(range(experiment.first, experiment.first + n), shards)
    to_play = sum(map(len, missing))
    if to_play < n:
        progress.note(f"{n - to_play:,} of the {n:,} matches are already in {folder.path}.")
    # A smaller n leaves a whole run as it is, but settles for less of one that was given up.
    if found and n <= found["n"] and not gaps(range(experiment.first, experiment.first + found["n"]), shards):
        return
    manifest: dict[str, Any] = experiment.identity() | {"n": n, "command": experiment.command(n)}
    folder.reset_to(manifest, shards)
    if not to_play:
        return
    seconds = seconds_a_match(experiment.game, experiment.setup) if to_play > 1 else 0.0
    size = shard_size(experiment, pilot(experiment.game, experiment.setup), seconds)
    progress.start(experiment.game.name, to_play)
    tasks = (Shard(experiment, numbers) for numbers in cut(missing, size))
    for shard, parts in pool.run(tasks, progress.advance, seconds * to_play):
        folder.add(manifest, shard.numbers, parts)
