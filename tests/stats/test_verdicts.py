"""Each rule of the method, at its edges."""

import math
from dataclasses import replace

import numpy as np
import pytest

from tapete.stats import readings, verdicts
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading, Unit
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.sums import Sums
from tapete.stats.verdicts import Verdict


def between(low, high, margin=1.0, unit=Unit.NUMBER):
    return Reading((low + high) / 2, 1000, unit, margin, ends=lambda z: (low, high))


def rate(hits, n):
    rows = np.array([np.arange(n) < hits, np.ones(n)], float)
    sums = Sums.of_nothing(2).with_rows(range(n), np.arange(n), rows)
    return readings.share(*sums.replicates()[:, 0], sums.support[1, 0])


@pytest.mark.parametrize(
    ("low", "high", "effect", "direction", "sameness"),
    [
        (0.1, 1, "negligible", "refuted", "confirmed"),
        (0.1, 2.1, "helps", "confirmed", "refuted"),
        (-2.1, -0.1, "hurts", "refuted", "refuted"),
        (0.1, 1.1, "unresolved", "unresolved", "unresolved"),
        (-1.1, -0.1, "unresolved", "refuted", "unresolved"),
        (0, 3, "unresolved", "unresolved", "unresolved"),
    ],
)
def test_an_effect_takes_the_first_verdict_that_fits(low, high, effect, direction, sameness):
    judges = (verdicts.of_effect, verdicts.of_direction, verdicts.of_sameness)
    assert [judge(between(low, high)) for judge in judges] == [effect, direction, sameness]


@pytest.mark.parametrize(
    ("low", "high", "above", "inclusive", "expected"),
    [
        (51, 60, True, False, "confirmed"),
        (50, 60, True, False, "unresolved"),
        (50, 50, True, True, "confirmed"),
        (50, 50, True, False, "refuted"),
        (40, 49, True, True, "refuted"),
        (40, 49, False, False, "confirmed"),
    ],
)
def test_a_fact_needs_its_whole_interval_on_one_side(low, high, above, inclusive, expected):
    assert verdicts.of_threshold(between(low, high), 50, above, inclusive) == expected


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(-1, 5, "safe"), (-1.5, -0.1, "unresolved"), (-3, 1, "unresolved"), (-3, -1, "costly")],
)
def test_an_always_rule_is_safe_if_it_cannot_cost_more_than_the_margin(low, high, expected):
    assert verdicts.of_rule(between(low, high)) == expected


def test_the_matches_said_to_be_needed_are_enough():
    needed = matches_needed(rate(500, 1000), 1000)
    assert Stopping().is_enough(rate(needed // 2, needed), Z_DECIDE)
    assert not Stopping().is_enough(rate(needed // 4, needed // 2), Z_DECIDE)
    assert matches_needed(rate(needed // 2, needed), needed) is None


def test_under_200_matches_only_an_instance_decides():
    assert (rate(90, 199).interval(Z_DECIDE), verdicts.of_threshold(rate(199, 199), 0.1, True, True)) == (
        None,
        "unresolved",
    )
    assert [verdicts.of_instances(rate(hits, n), claimed=False) for hits, n in ((1, 3), (0, 199), (0, 200))] == [
        "refuted",
        "unresolved",
        "confirmed",
    ]
    assert [verdicts.of_instances(rate(hits, 200), claimed=True) for hits in (1, 0)] == ["confirmed", "refuted"]


def test_a_share_with_no_variance_still_has_a_width():
    assert rate(0, 1000).interval(2) == (-0.004, 0.004)


def test_unfinished_matches_widen_a_verdict_on_a_share_once_for_each_arm():
    on, off = replace(rate(600, 1000), unfinished={"on": 0.05}), replace(rate(500, 1000), unfinished={"off": 0.02})
    plain, widened = ((on - off).interval(Z_DECIDE, for_verdict) for for_verdict in (False, True))
    assert widened == pytest.approx((plain[0] - 0.07, plain[1] + 0.07))
    assert (plain[0] > 0, verdicts.of_effect(on - off)) == (True, "unresolved")


@pytest.mark.parametrize(("share", "points"), [(0.5, 1), (0.25, 0.87), (0.02, 0.28), (0, 0.2)])
def test_the_margin_of_a_share(share, points):
    assert round(100 * readings.share_margin(share), 2) == points


def test_undefined_is_not_zero():
    nothing = readings.share(
        *Sums.of_nothing(2).with_rows(range(300), np.zeros(0, int), np.zeros((2, 0))).replicates()[:, 0], 0
    )
    assert math.isnan(nothing.value)
    assert verdicts.of_effect(nothing) == "unresolved"


def test_quantiles_compare_by_their_least_favourable_ends():
    assert (between(10, 12) - between(8, 14).scaled(0.5)).interval(Z_DECIDE) == (3, 8)


@pytest.mark.parametrize(
    ("combine", "found", "expected"),
    [
        (verdicts.of_cells, "helps hurts negligible", "depends"),
        (verdicts.of_cells, "unresolved hurts untested", "hurts"),
        (verdicts.of_cells, "negligible unresolved", "unresolved"),
        (verdicts.of_cells, "negligible untested", "negligible"),
        (verdicts.of_cells, "untested untested", "untested"),
        (verdicts.of_tables, "confirmed refuted", "depends"),
        (verdicts.of_tables, "refuted unresolved", "unresolved"),
        (verdicts.of_tables, "refuted refuted", "refuted"),
        (verdicts.of_parts, "confirmed refuted unresolved", "refuted"),
        (verdicts.of_parts, "confirmed unresolved", "unresolved"),
    ],
)
def test_verdicts_combine(combine, found, expected):
    assert combine(map(Verdict, found.split())) == expected


def test_looks_double_up_to_the_cap():
    assert (Stopping(3000).looks(), Stopping(3000, fixed=True).looks(), Stopping(100).looks()) == (
        [500, 1000, 2000, 3000],
        [3000],
        [100],
    )


def test_play_stops_on_width_or_beyond_chance_but_never_on_the_verdict():
    stopping = Stopping()
    assert stopping.is_enough(between(-0.5, 0.5), Z_DECIDE, 0)
    assert not stopping.is_enough(between(4, 6), Z_DECIDE, 0)
    assert stopping.is_enough(between(4.1, 6.1), Z_DECIDE, 0)
    assert not stopping.is_enough(between(4.1, 6.1), Z_DECIDE)
    assert Stopping(precision=0.05).is_enough(between(0.45, 0.54, 0.01, Unit.SHARE), Z_DECIDE)


def test_sums_do_not_depend_on_how_rows_are_batched():
    rng = np.random.default_rng(5)
    matches, values, bins = np.sort(rng.integers(0, 1300, 9000)), rng.normal(size=(2, 9000)), rng.integers(0, 4, 9000)
    whole, parts = Sums.of_nothing(2).with_rows(range(1300), matches, values, bins), Sums.of_nothing(2)
    for numbers in (range(7), range(7, 900), range(900, 1300)):
        rows = np.isin(matches, numbers)
        parts = parts.with_rows(numbers, matches[rows], values[:, rows], bins[rows])
    assert all(np.array_equal(getattr(whole, name), value) for name, value in vars(parts).items())
