"""The balance study: its figures, the precision that it promises, and what it says of a table."""

import json

import pytest

import tapete
from tapete import InputError
from tapete.limits import MAX_SEED
from tapete.studies.balance.result import BalanceResult
from tapete.studies.balance.study import BalanceStudy
from tapete.studies.core.effort import read_effort
from tapete.studies.core.seats import Seats
from tests.support import commands

ONE_DEAL = {"rules": {"target": 1}, "workers": 1}


def edges(*sizes, half_width=0.004, **more):
    def verdict(size):
        if abs(size) + half_width <= 0.01:
            return "negligible"
        return "unresolved" if abs(size) <= max(half_width, 0.01) else "helps" if size > 0 else "hurts"

    figure = {"unit": "points", "z": 3.5, "support": 900, "n": 900, "margin": 0.01, **more}
    return [
        figure
        | {"seat": seat, "estimate": size, "low": size - half_width, "high": size + half_width}
        | {"verdict": verdict(size)}
        for seat, size in enumerate(sizes)
    ]


def test_an_edge_is_a_seat_s_wins_in_the_logs_less_an_even_share():
    table = tapete.balance("hearts", {}, rules={"players": 3}, seats="novice", n=300, seed=4, stop_after=1).table
    run = tapete.simulate("hearts", 300, rules={"players": 3}, seats="novice", seed=4, stop_after=1)
    assert table["estimate"].to_list() == pytest.approx((run.summary()["win_share"] - 1 / 3).to_list())


def test_the_precision_is_kept_and_not_much_passed():
    outcome = commands.tapete("balance", "crisps", "--vary", "target=1", "--precision", "2%", "--format", "json")
    rows = json.loads(outcome.out)
    assert {"variant", "seat", "estimate", "low", "high", "verdict", "n"} <= rows[0].keys()
    assert all(0.015 < (row["high"] - row["low"]) / 2 <= 0.02 for row in rows)


def test_a_precision_out_of_reach_is_refused_at_once(data_folder):
    with pytest.raises(InputError, match="could take over"):
        tapete.balance("crisps", precision=1e-7)
    assert not data_folder.exists()


def test_it_tries_each_table_size_and_each_remedy_at_each():
    tables = BalanceStudy("barbu", None, None, None, "expert", read_effort({}))._grid.variants.values()
    tried = {(options.seats, options.plain()["version"]) for options in tables}
    assert {(seats, version) for seats in range(2, 7) for version in ("basic", "long")} <= tried


def test_too_few_matches_never_read_as_fair():
    [finding] = tapete.balance("crisps", {}, n=300, **ONE_DEAL).findings()
    assert finding.startswith("Cannot tell yet whether the seats are fair. About ")


def test_a_clear_edge_is_quoted_from_fresh_matches():
    result = tapete.balance("crisps", {}, seats="novice", n=20_000, **ONE_DEAL)
    fresh = tapete.balance("crisps", {}, seats="novice", n=20_000, seed=MAX_SEED, **ONE_DEAL)
    seats = result.tables["base"]
    assert seats.fairness == "unfair"
    assert seats.edge == fresh.table["estimate"][seats.clearest] != result.table["estimate"][seats.clearest]


def test_a_solitaire_has_no_seats():
    result = tapete.balance("pyramid", n=5)
    assert (len(result.table), result.findings()) == (0, ["Pyramid has one player, so there are no seats to compare."])


@pytest.mark.parametrize(
    ("rows", "state", "words"),
    [
        (edges(0.002, -0.002), "fair", "within 0.6 of an even share"),
        (edges(0.009, -0.009), "close", "within 1.3 of an even share"),
        (edges(0, 0, half_width=0.05, needed=90_000), "unknown", "About 90,000 matches"),
        (edges(0.012, -0.012, again={"estimate": 0.004}), "close", "within 1.6 of an even share"),
        (edges(-0.084, 0.084), "seat 1 gains", "at least 8 more matches in 100"),
        (edges(0.03, 0.03, -0.06, again={"estimate": -0.05}), "seat 2 loses", "about 5 fewer matches in 100"),
    ],
)
def test_a_table_in_words(rows, state, words):
    assert Seats(rows).state == state
    assert words in Seats(rows).text


@pytest.mark.parametrize(
    ("remedied", "outcome"),
    [(0.002, "evens the seats"), (0.03, "narrows the edge"), (0.098, "is not clearly fairer")],
)
def test_a_remedy_is_praised_only_as_far_as_it_is_shown_to_work(remedied, outcome):
    provenance = tapete.balance("crisps", {"blind_draw": [True]}, n=4, **ONE_DEAL).provenance
    sizes = {"base": 0.1, "blind_draw=true": remedied}
    rows = [row | {"variant": label} for label, size in sizes.items() for row in edges(size, -size)]
    result = BalanceResult(rows, provenance | {"remedies": {"the blind draw": {"blind_draw": True}}})
    assert result.remedies() == [f"The blind draw {outcome} for two."]
