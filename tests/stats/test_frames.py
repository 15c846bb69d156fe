"""`estimate`, on users' own frames."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tapete
from tapete import InputError
from tapete.stats import frames


def clustered(seed, matches=600, rows=20):
    """The true mean is 0, and a match's rows share most of their luck."""
    rng = np.random.default_rng(seed)
    values = rng.normal(size=matches).repeat(rows) + rng.normal(scale=0.3, size=matches * rows)
    return pl.DataFrame({"match": np.arange(matches).repeat(rows), "x": values})


def test_intervals_cover_the_truth_though_a_match_s_rows_go_together():
    found = pl.concat(tapete.estimate(clustered(seed), "x") for seed in range(400))
    assert 0.92 < ((found["low"] < 0) & (found["high"] > 0)).mean() < 0.98


@pytest.mark.xdist_group("crisps")
def test_it_gives_a_run_s_own_summary_from_any_kind_of_frame():
    run = tapete.simulate("crisps", 700, seats=["novice", "random"], log="matches")
    wanted = run.summary().select("win_share", "low", "high").to_numpy()
    for frame in (run.matches, run.matches.collect(), run.matches.collect().to_pandas()):
        found = tapete.estimate(frame, "win", by="seat")
        assert found.select("estimate", "low", "high").to_numpy() == pytest.approx(wanted)
        assert found.select("seat", "support", "rows").rows() == [(0, 700, 700), (1, 700, 700)]


def test_a_difference_is_paired_by_match():
    base = clustered(0)
    [(value, low, high, *_)] = tapete.estimate(base.with_columns(pl.col("x") + 0.01), "x", minus=base).rows()
    assert (value, low, high) == pytest.approx((0.01, 0.01, 0.01))


def test_ratios_nulls_and_thin_evidence():
    rows = pl.DataFrame({"match": range(400), "a": [1, 3, None, 2] * 100, "b": [2, 6, 5, 0] * 100})
    assert tapete.estimate(rows, "a", of="b").select("estimate", "support", "rows").row(0) == (0.75, 200, 300)
    assert tapete.estimate(rows.head(100), "a").row(0)[:3] == (2, None, None)
    assert tapete.estimate(rows.with_columns(pl.col("match") * 500), "a")["low"][0] is None
    assert tapete.estimate(rows.clear(), "a").row(0) == (None, None, None, 0, 0)
    assert tapete.estimate(rows, pl.col("b") > 9).row(0)[:3] == (0, 0, pytest.approx(1.96**2 / 400))


def test_pandas_ranges_group_in_their_order_and_other_columns_do_no_harm():
    rows = pd.DataFrame({"match": range(12), "x": range(12), "notes": [1, "a", None] * 4, "won": [True, None] * 6})
    found = tapete.estimate(rows.assign(band=pd.cut(rows["x"], [1, 5, 10, 20])), "x", by="band", z=np.float32(2))
    assert found.select("band", "estimate").rows() == [(None, 0.5), ("(1, 5]", 3.5), ("(5, 10]", 8), ("(10, 20]", 11)]
    assert tapete.estimate(rows, "won").select("estimate", "rows").row(0) == (1, 6)


def test_a_nan_is_left_out_as_a_null_is_and_counted(capsys):
    rows = pl.DataFrame({"match": range(4), "x": [1.0, np.nan, 3.0, None], "key": [np.nan, 1, np.nan, 1]})
    assert tapete.estimate(rows, "x", by="key").select("key", "estimate", "rows").rows() == [(None, 2, 2)]
    assert "Left out 1 of the rows" in capsys.readouterr().err


def test_rows_are_counted_in_64_bits():
    sums, _ = frames._sums(clustered(0).lazy(), pl.col("x"), None, [])
    assert (sums["_rows"].dtype, sums["_matches"].dtype) == (pl.Int64, pl.Int64)


@pytest.mark.parametrize(
    ("frame", "value", "said"),
    [
        (clustered(0).drop("match"), "x", "needs its `match` column"),
        (clustered(0), "xx", "the nearest is 'x'"),
        (clustered(0), pl.col("x").cast(pl.String), "must be a number"),
        ([1, 2], "x", "frame of log rows"),
    ],
)
def test_bad_input_is_refused(frame, value, said):
    with pytest.raises(InputError, match=said):
        tapete.estimate(frame, value)
