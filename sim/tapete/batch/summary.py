"""A run's summary by seat, read one part at a time. It does without polars, which is slow to import."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq

from tapete.batch.storage.parts import numpy_of
from tapete.inputs import InputError
from tapete.stats.estimator import GROUPS, Z_DESCRIBE, Floats, jackknife, ratio, used_groups

_SUMMED = ("win", "score", "deals", "moves", "finished")
FIGURES = ("win_share", "low", "high", "score", "score_low", "score_high", "deals", "moves", "unfinished")


def summarise(parts: Sequence[tuple[range, Path]], numbers: range, seats: int) -> list[dict[str, Any]]:
    """`parts` are the run's matches table, each with its match numbers and in order of match and seat."""
    sums, counts = np.zeros((len(_SUMMED), seats, GROUPS)), np.zeros(GROUPS)
    for held, part in parts:
        with pq.ParquetFile(part) as file:
            first = next(file.iter_batches(seats, columns=["match", "seat", "side", "strategy"])).to_pylist()
            rows = file.read(_SUMMED, use_threads=False)
        if len(rows) != len(held) * seats or first[0]["match"] != held.start:
            raise InputError(f"the run is damaged: its part for matches {held.start} to {held[-1]} has other rows")
        matches = held[: numbers.stop - held.start]
        sums += [_by_group(matches, numpy_of(rows[name]).reshape(-1, seats)[: len(matches)]) for name in _SUMMED]
        counts += _by_group(matches, np.ones((len(matches), 1)))[0]
    used = used_groups(numbers)
    return [
        {"seat": row["seat"], "side": row["side"], "strategy": row["strategy"], "n": len(numbers)}
        | dict(zip(FIGURES, _figures(sums[:, seat, used], counts[used]), strict=True))
        for seat, row in enumerate(first)
    ]


def _by_group(matches: range, values: Floats) -> Floats:
    """From [match, seat] to [seat, group]. Consecutive matches go round the groups, so no sorting is needed."""
    whole = len(matches) - len(matches) % GROUPS
    sums: Floats = values[:whole].reshape(-1, GROUPS, values.shape[1]).sum(axis=0).astype(np.float64)
    sums[: len(matches) - whole] += values[whole:]
    return np.roll(sums, matches.start, axis=0).T


def _figures(sums: Floats, counts: Floats) -> list[float | None]:
    wins, scores, deals, moves, finished = sums
    n = int(counts.sum())
    win, score = jackknife(ratio, (wins, counts), n, padded=True), jackknife(ratio, (scores, counts), n)
    shares = win.interval(Z_DESCRIBE)
    return [
        win.value,
        *((max(shares[0], 0.0), min(shares[1], 1.0)) if shares else (None, None)),
        score.value,
        *(score.interval(Z_DESCRIBE) or (None, None)),
        *(float(total) / n for total in (deals.sum(), moves.sum(), n - finished.sum())),
    ]
