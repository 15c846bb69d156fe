"""The method gives the error rates that it promises. Seeds are fixed; group sums are drawn directly."""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest

from tapete.questions import Resource, deals
from tapete.stats import readings
from tapete.stats.estimator import GROUPS, Z_DECIDE, Z_DESCRIBE, leave_one_out
from tapete.stats.stopping import Stopping
from tapete.stats.verdicts import of_effect
from tapete.studies.core.measures import Scale, measures
from tapete.studies.depletion.study import Outcomes
from tests.support.studies import MadeUp

N, TRIALS = 4000, 2000
PER_GROUP = N // GROUPS


def replicates(groups):
    return np.moveaxis(leave_one_out(np.asarray(groups, float)), 0, -1)


def share(hits, count, n=N):
    return readings.share(replicates(hits), replicates(np.broadcast_to(count, GROUPS)), n)


def coverage(draw, truth):
    rng = np.random.default_rng(1)
    intervals = [draw(rng).interval(Z_DESCRIBE) for _ in range(TRIALS)]
    return np.mean([low <= truth <= high for low, high in intervals])


def test_a_share_is_covered():
    assert 0.93 <= coverage(lambda rng: share(rng.binomial(PER_GROUP, 0.25, GROUPS), PER_GROUP), 0.25) <= 0.99


def test_a_share_of_deals_that_cluster_by_match_is_covered():
    def draw(rng):
        hits = rng.binomial(10, rng.choice([0.1, 0.5], (GROUPS, PER_GROUP)))
        return share(hits.sum(axis=1), 10 * PER_GROUP)

    assert 0.93 <= coverage(draw, 0.3) <= 0.99


def test_a_correlation_is_covered():
    def draw(rng):
        common, own, other = rng.normal(size=(3, GROUPS, PER_GROUP))
        x, y = common + 2**0.5 * own, common + 2**0.5 * other
        sums = np.stack([x, y, x * x, y * y, x * y, np.ones_like(x)], axis=1).sum(axis=2, keepdims=True)
        return readings.mean_correlation(replicates(sums), N)

    assert 0.93 <= coverage(draw, 1 / 3) <= 0.99


def test_a_rare_share_is_covered():
    assert coverage(lambda rng: share(rng.binomial(PER_GROUP, 0.0005, GROUPS), PER_GROUP), 0.0005) >= 0.97


def test_a_median_is_covered():
    def draw(rng):
        values = np.minimum(rng.geometric(0.1, N), 19)
        histogram = np.bincount(np.arange(N) % GROUPS * 20 + values, minlength=GROUPS * 20).reshape(GROUPS, 20)
        return readings.quantile(replicates(histogram), 0.5, N)

    assert coverage(draw, 7) >= 0.97


def verdict_with_stopping(rng, base, effect):
    """The arms differ in 1.5% of matches."""
    only_on, only_off = (0.015 + effect) / 2, (0.015 - effect) / 2
    chances = [base - only_off, only_on, only_off, 1 - base - only_on]
    stopping, counts, done = Stopping(), np.zeros((GROUPS, 4)), 0
    for n in stopping.looks():
        counts, done = counts + rng.multinomial((n - done) // GROUPS, chances, GROUPS), n
        on, off = (share(counts[:, 0] + counts[:, arm], n // GROUPS, n) for arm in (1, 2))
        if stopping.is_enough(on - off, Z_DECIDE, against=0):
            break
    return of_effect(on - off)


@pytest.mark.parametrize("base", [0.25, 0.02])
@pytest.mark.parametrize(
    ("margins", "expected"),
    [(0, ["negligible"]), (1, ["helps", "unresolved"]), (1.5, ["helps"]), (-1.5, ["hurts"])],
    ids=str,
)
def test_stopping_gives_the_right_verdict(base, margins, expected):
    rng = np.random.default_rng(2)
    verdicts = Counter(verdict_with_stopping(rng, base, margins * readings.share_margin(base)) for _ in range(500))
    assert sum(verdicts[verdict] for verdict in expected) >= 495


def made_up_game(sides, n):
    """Two deals a match; a score is a card part, the same for all players, plus a play part, both N(0, 1)."""
    rng = np.random.default_rng(3)
    cards = rng.normal(size=(n, 2, sides))

    def logs_of(arm):
        positions = sides if arm.follower else 1
        scores = cards + rng.normal(size=(positions, n, 2, sides))
        position, match, deal, side = (index.ravel() for index in np.indices(scores.shape))
        rows = pl.DataFrame({"match": match, "position": position, "deal": deal, "seat": side, "side": side})
        rows = rows.with_columns(
            score=scores.ravel(), standing=scores.cumsum(axis=2).ravel(), follower=side == position
        )
        ranked = rows.filter(deal=1).with_columns(
            rank=pl.col("standing").rank(descending=True).over("match", "position").cast(int)
        )
        return SimpleNamespace(matches=ranked.with_columns(win=pl.col("rank") == 1), standings=rows, deals=rows)

    return MadeUp(logs_of, n)


def holds(reading, truth):
    low, high = reading.interval(Z_DECIDE)
    return low <= truth <= high and high - low < 0.2


@pytest.mark.parametrize("by_deal", [False, True])
@pytest.mark.parametrize("sides", [2, 6])
def test_the_balance_measures_recover_a_made_up_game(sides, by_deal):
    game, figures = made_up_game(sides, 10_000), measures(Scale(sides, by_deal))
    truths = {"luck": 1 / 3, "comebacks": 1 / 4, "skill_vs_novice": 0, "seat_gap": 0, "seat_edge_1": 0}
    for name, truth in truths.items():
        assert holds(figures[name].read(game), truth), name


def test_a_deal_that_ends_first_is_an_outcome():
    rng, n = np.random.default_rng(4), 20_000
    rows = pl.DataFrame(
        {"match": range(n), "empty": rng.geometric(0.1, n), "end": rng.geometric(0.1, n), "capped": False}
    )
    outcomes = Outcomes(
        Resource("the stock", deals(), pl.when(pl.col("empty") <= pl.col("end")).then("empty"), pl.col("end"))
    )
    game = MadeUp(lambda _: SimpleNamespace(deals=rows), n)
    assert holds(outcomes.figures["runs_out"].read(game), 10 / 19)
    third = {series: reading for series, turn, reading in outcomes.points(game.sums(outcomes.tally)) if turn == 3}
    assert holds(third["going"], 0.81**3)
    assert holds(third["ran_out"], 10 / 19 * (1 - 0.81**3))
    assert sum(reading.value for reading in third.values()) == pytest.approx(1)
