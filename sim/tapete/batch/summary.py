"""A run's summary by seat, read one part at a time."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from tapete.stats.estimator import GROUPS, Z_DESCRIBE, Floats, group_sums, jackknife, ratio, used_groups

_SUMMED = ("win", "score", "deals", "moves", "finished")
_FIGURES = ("win_share", "low", "high", "score", "score_low", "score_high", "deals", "moves", "unfinished")


def summarise(parts: Iterable[pl.LazyFrame], numbers: range) -> pl.DataFrame:
    """`parts` are the run's matches table, each in order of match and seat."""
    sums: Any = 0
    counts, seats = np.zeros(GROUPS), pl.DataFrame()
    for part in parts:
        if seats.is_empty():
            seats = part.filter(pl.col("match") == numbers.start).select("seat", "side", "strategy").collect()
        rows = part.select("match", *_SUMMED).collect()
        groups = rows["match"].to_numpy()[:: len(seats)] % GROUPS
        by_seat = [rows[name].to_numpy().reshape(-1, len(seats)).T for name in _SUMMED]
        sums = sums + np.array([[group_sums(groups, values) for values in column] for column in by_seat])
        counts += np.bincount(groups, minlength=GROUPS)
    used = used_groups(numbers)
    figures = [_figures(sums[:, seat, used], counts[used]) for seat in range(len(seats))]
    table = pl.DataFrame(figures, schema=dict.fromkeys(_FIGURES, pl.Float64), orient="row")
    return seats.with_columns(n=pl.lit(len(numbers), pl.Int64)).hstack(table)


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
        deals.sum() / n,
        moves.sum() / n,
        (n - finished.sum()) / n,
    ]
