"""The variants and depletion studies, against the same figures worked out from a run's logs."""

import itertools
import math

import numpy as np
import polars as pl
import pytest

import tapete
from tapete.games import find_game
from tapete.questions import Arm, deals
from tapete.stats.estimator import Z_DECIDE
from tests.support.studies import measured

N = 300


def figures(result, variant):
    return {row["measure"]: row for row in result.table.filter(variant=variant).to_dicts()}


def by_seat(run, column):
    return run.matches.collect()[column].to_numpy().reshape(N, -1)


def test_the_balance_measures_are_what_the_logs_say():
    rules = {"players": 3, "target": 40, "tie_break": "shared"}
    found = {
        name: row["estimate"]
        for name, row in figures(tapete.compare_variants("hearts", {}, rules=rules, n=N), "base").items()
    }
    experts, novices = (
        tapete.simulate("hearts", N, rules=rules, seats=seats, log="moves") for seats in ("expert", "novice")
    )
    pairs = list(itertools.combinations(range(3), 2))

    def order(ranks, i, j):
        return np.sign(ranks[..., j] - ranks[..., i])

    rotations = [
        tapete.simulate("hearts", N, rules=rules, seats=np.roll(["expert", "novice", "novice"], at).tolist())
        for at in range(3)
    ]
    totals = [
        rows["score"].to_numpy().reshape(-1, 3).cumsum(axis=0) for rows in experts.deals.collect().partition_by("match")
    ]
    halves = [(order(t[len(t) // 2 - 1], *pair), order(t[-1], *pair)) for t in totals if len(t) > 1 for pair in pairs]
    leaders = [[deal.argmin() for deal in t if (deal == deal.min()).sum() == 1] for t in totals if len(t) > 1]
    wins = by_seat(experts, "win")
    picked = wins[0::2].mean(axis=0)
    expected = {
        "seat_edge_2": wins[:, 2].mean() - 1 / 3,
        "seat_gap": (wins[1::2, picked.argmax()] - wins[1::2, picked.argmin()]).mean(),
        "skill_vs_novice": np.mean(
            [order(by_seat(run, "rank"), at, (at + k) % 3) for at, run in enumerate(rotations) for k in (1, 2)]
        ),
        "luck": np.mean(
            [np.corrcoef(*(order(by_seat(run, "rank"), *pair) for run in (experts, novices)))[0, 1] for pair in pairs]
        ),
        "comebacks": np.mean([(1 - half * end) / 2 for half, end in halves if half]),
        "lead_changes": np.mean([np.count_nonzero(np.diff(match)) for match in leaders]),
        "deals": by_seat(experts, "deals").mean(),
        "tied": (wins.max(axis=1) < 1).mean(),
        "choices": (experts.moves.collect()["choices"] > 1).mean(),
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_a_grid_has_every_combination_each_paired_against_the_base():
    result = tapete.compare_variants("crisps", {"target": [1, 3], "Blind-Draw": "no,yes"}, seats="novice", n=N)
    assert result.table["variant"].unique(maintain_order=True).to_list() == [
        "base",
        "target=1",
        "target=1, blind_draw=true",
        "blind_draw=true",
    ]
    base, short = figures(result, "base"), figures(result, "target=1")
    assert short["deals"]["difference"] == pytest.approx(1 - base["deals"]["estimate"])
    assert (short["deals"]["change"], base["deals"]["change"]) == ("lower", None)
    assert (short["comebacks"]["estimate"], short["comebacks"]["note"]) == (None, "matches have one deal")


def test_unfinished_matches_stay_in_and_make_lengths_lower_bounds():
    result = tapete.compare_variants("hearts", [{"max_deals": 2}], rules={"target": 60}, seats="novice", n=N)
    capped = figures(result, "max_deals=2")
    assert (capped["unfinished"]["estimate"], capped["deals"]["note"]) == (1, "at least")
    assert capped["seat_edge_0"]["verdict"] == "unresolved"
    assert "hit the cap" in result.findings()[-1]


def test_stop_after_shortens_every_arm():
    assert figures(tapete.compare_variants("crisps", {}, stop_after=2, n=20), "base")["deals"]["estimate"] == 2


def test_depletion_is_what_the_logs_say():
    result, run = tapete.measure_depletion("crisps", {}, n=N), tapete.simulate("crisps", N, log="moves")
    whole = run.deals.filter(seat=0).collect()
    found, fifth = figures(result, "base"), result.curves.filter(turn=5)
    assert (found["runs_out"]["estimate"], found["median_turn"]["estimate"]) == (
        pytest.approx((whole["stock_left"] == 0).mean()),
        6,
    )
    at = {(row["resource"], row["measure"]): row["estimate"] for row in fifth.to_dicts()}
    going = (whole["rounds"] >= 5).mean()
    kept = whole.select(pl.when(pl.col("rounds") >= 5).then(4).otherwise("stock_left").mean()).item()
    assert at["the stock", "ended"] == pytest.approx((whole["rounds"] <= 5).mean())
    assert [at["cards in the stock", series] for series in ("mean", "going", "mean_of_all")] == pytest.approx(
        [4, going, kept]
    )
    assert result.curves.filter(resource="cards in the stock", measure="going")["estimate"].min() >= 0.05


def test_exact_odds_hold_in_the_real_engine():
    """A 13-card hand lacks spades below the queen with the chance C(42, 13) / C(52, 13), and holds Qs one time in 4."""
    hands = deals(stop_after=1).where(pl.col("seat") == 1)
    odds = {
        hands.share(pl.col("low_spades") == 0): math.comb(42, 13) / math.comb(52, 13),
        hands.share("held_queen"): 0.25,
    }
    readings = measured(find_game("hearts"), list(odds), Arm({"passing": False}, "random"), 20_000)
    for reading, truth in zip(readings, odds.values(), strict=True):
        low, high = reading.interval(Z_DECIDE)
        assert low <= truth <= high
