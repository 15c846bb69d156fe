"""`tapete cards` and `balance --find`, on games whose answers are known."""

import json
from pathlib import Path
from statistics import NormalDist

import numpy as np
import polars as pl
import pytest

import tapete
from tapete import InputError
from tapete.studies.balance.handicap import fit_handicap
from tests.support import commands
from tests.support.plugins import loaded_once

pytestmark = pytest.mark.xdist_group("designing")


@pytest.fixture(scope="module")
def declare_sums():
    return loaded_once(Path(__file__).with_name("sums.py"))[1]


@pytest.fixture
def sums(declare_sums):
    declare_sums()
    return "sums"


def chosen(result):
    return result.table.filter("chosen")["rules"][0].to_list()


@pytest.mark.slow
def test_a_card_is_worth_its_pips_over_another_s_and_copies_count_each(sums):
    """A seat's score less the table's mean is half its lead. Any other card is as likely to be the rival's."""
    table = tapete.card_values(sums, seats="random", n=20_000).table
    assert table["card"][0] == "Big"
    assert table.filter(rank="5")["estimate"].max() < table.filter(rank="7")["estimate"].min()
    pips = np.array([*range(1, 10)] * 5 + [20, 20])
    for card, value, copies in (("Big", 20, 2), ("1r", 1, 1), ("9p", 9, 1)):
        [row] = table.filter(card=card).to_dicts()
        others = (pips.sum() - value * copies) / (47 - copies)
        assert row["estimate"] == pytest.approx((value - others) * (1 + 5 / 42) / 2, abs=row["high"] - row["low"])


@pytest.mark.slow
def test_the_smallest_fair_change_is_found_and_confirmed_on_fresh_matches(sums, tmp_path):
    result = tapete.balance(
        sums, {"bonus": [0, 1, 2], "draw": [False, True]}, rules={"bonus": 3}, find=True, seats="random"
    )
    assert (chosen(result), result.is_fair, result.rules["bonus"]) == (["bonus=0"], True, 0)
    assert set(result.table.filter("chosen")["stage"]) == {"confirmed"}
    assert "--set bonus=0" in result.findings()[0]
    assert result.plot().png()
    assert tapete.open_result(result.save(tmp_path / "found.parquet")).findings() == result.findings()


@pytest.mark.slow
def test_a_handicap_undoes_a_bonus_and_without_one_the_nearest_is_given(sums):
    asked = {"rules": {"bonus": 3}, "find": True, "seats": "random", "vary": {"bonus": [2]}}
    assert chosen(tapete.balance(sums, handicap=True, **asked)) == ["handicap=0/3"]
    nearest = tapete.balance(sums, **asked)
    assert (chosen(nearest), nearest.is_fair) == (["bonus=2"], False)
    assert nearest.findings()[0].startswith("No fair rules were found")


@pytest.mark.slow
def test_fair_rules_are_left_alone(sums):
    rows = json.loads(commands.tapete("balance", sums, "--find", "--seats", "random", "--format", "json").out)
    assert [(row["variant"], row["chosen"], row["rules"]) for row in rows] == [("base", True, [])] * 2


@pytest.mark.parametrize("bonus", [3, 25, -40])
def test_a_handicap_is_fitted_from_near_and_far(bonus):
    def edges(handicap, n):
        edge = NormalDist(0, 20).cdf(bonus + handicap[0] - handicap[1]) - 0.5
        return np.array([edge, -edge])

    first, second = fit_handicap(edges, 2, 14)
    assert second - first == bonus


def test_the_cards_of_a_game_where_the_lowest_score_wins(tmp_path):
    result = tapete.card_values("hearts", n=300, rules={"passing": False}, out=tmp_path / "cards.parquet")
    values = dict(result.table.select("card", "estimate").rows())
    assert (len(values), values["2h"] > 0 > values["As"]) == (52, True)
    assert result.table.filter(pl.col("again").is_not_null()).height == 2
    assert "saves about" in tapete.open_result(tmp_path / "cards.parquet").findings()[0]
    assert result.plot().png()


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("pyramid", {"find": True}, "one player"),
        ("bravado", {"find": True, "handicap": True}, "no handicap"),
        ("hearts", {"handicap": True}, "goes with --find"),
    ],
)
def test_a_search_that_makes_no_sense_is_refused(game, arguments, words):
    with pytest.raises(InputError, match=words):
        tapete.balance(game, **arguments)
