"""Refusing a run whose logs will clearly not fit the disk."""

import shutil
from dataclasses import replace
from pathlib import Path

from tapete.batch.experiment import Experiment
from tapete.batch.shards import Pilot, Shard, cells_in_a_match, shard_size
from tapete.inputs import InputError

_MOST_BYTES_A_CELL = 16
_SAMPLE = 5_000  # matches, or a quarter of a shard if that is fewer
_SAFETY_FACTOR = 2  # a whole shard may pack this much tighter than the sample


def require_room(folder: Path, experiment: Experiment, cost: Pilot, matches: int) -> None:
    """A sample is written in memory, and only if the run could fill the disk at all."""
    free = shutil.disk_usage(next(path for path in (folder, *folder.absolute().parents) if path.exists())).free
    if (
        matches * cells_in_a_match(experiment.game, experiment.setup, experiment.level, cost) * _MOST_BYTES_A_CELL
        < free
    ):
        return
    experiment = replace(experiment, setup=experiment.setup.without_search())
    sample = max(1, min(_SAMPLE, shard_size(experiment, cost) // 4))
    one, more = (sum(map(len, Shard(experiment, range(n))(lambda _: None).values())) for n in (1, 1 + sample))
    needed = matches * (more - one) / sample
    if needed > _SAFETY_FACTOR * free:
        lighter = ", log less with --log matches" if experiment.level else ""
        raise InputError(
            f"the logs of {matches:,} matches would take about {_amount(needed)}, and the disk of {folder} has "
            f"{_amount(free)} free; play fewer{lighter}, or choose another disk"
        )


def _amount(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:,.1f} MB"
