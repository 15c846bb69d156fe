"""A run's summary by seat, read one part at a time."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from tapete.inputs import InputError
from tapete.stats.estimator import GROUPS, Z_DESCRIBE, Floats, jackknife, ratio, used_groups

_SUMMED = ("win", "score", "deals", "moves", "finished")
_FIGURES = ("win_share", "low", "high", "score", "score_low", "score_high", "deals", "moves", "unfinished")


def summarise(parts: Iterable[tuple[range, pl.LazyFrame]], numbers: range, seats: pl.DataFrame) -> pl.DataFrame:
    """`parts` are the run's matches table, each with its match numbers and in order of match and seat."""
    sums, counts = np.zeros((len(_SUMMED), len(seats), GROUPS)), np.zeros(GROUPS)
    for matches, part in parts:
        rows = part.select("match", *_SUMMED).collect()
        if len(rows) != len(matches) * len(seats) or rows["match"][0] != matches.start:
            raise InputError(
                f"the run is damaged: its part for matches {matches.start} to {matches[-1]} has other rows"
            )
        sums += [_by_group(matches, rows[name].to_numpy().reshape(-1, len(seats))) for name in _SUMMED]
        counts += _by_group(matches, np.ones((len(matches), 1)))[0]
    used = used_groups(numbers)
    figures = [_figures(sums[:, seat, used], counts[used]) for seat in range(len(seats))]
    table = pl.DataFrame(figures, schema=dict.fromkeys(_FIGURES, pl.Float64), orient="row")
    return seats.with_columns(n=pl.lit(len(numbers), pl.Int64)).hstack(table)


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
        deals.sum() / n,
        moves.sum() / n,
        (n - finished.sum()) / n,
    ]
