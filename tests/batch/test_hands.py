"""Hands as dealt: in the log, and given by the user."""

import pickle
from collections import Counter

import polars as pl
import pytest

import tapete
from tapete import InputError
from tests.support import commands


def test_the_log_has_the_hands_that_a_table_shows_and_given_cards_are_in_them(game):
    rules = {"max_flips": 20} if game.id == "bravado" else {}
    seat = game.read_rules().seats - 1
    wanted = [card for card in tapete.Table(game.id, seed=1).hand(seat) if card != "X"][:2]
    run = tapete.simulate(game.id, 2, rules=rules, seats="random", stop_after=1, hands={seat: wanted}, workers=1)
    column = "dealt_cards" if game.id in ("scopa", "tien-len") else "dealt"
    for match, each, dealt in run.deals.select("match", "seat", column).collect().rows():
        table = tapete.Table(game.id, rules, match=match, hands={seat: wanted})
        assert sorted(dealt) == sorted(table.hand(each))
        assert each != seat or not Counter(wanted) - Counter(dealt)


@pytest.mark.parametrize("game", ["continental"])
@pytest.mark.compiled
def test_hands_are_logged_in_a_deal_that_begins_with_a_choice(game):
    deals = tapete.simulate(game, 2, workers=1).deals.collect()
    assert deals["dealt"].list.len().min() >= 6


def test_the_other_cards_are_dealt_evenly_and_only_the_first_deal_is_stacked():
    deals = tapete.simulate("hearts", 3000, seats="random", hands={0: "Qs As", 2: ["Ks"]}, stop_after=2).deals.collect()
    holders = deals.explode("dealt").group_by("deal", "dealt", "seat").len()

    def shares(deal, card):
        found = dict(holders.filter(deal=deal, dealt=card).select("seat", "len").rows())
        return [found.get(seat, 0) / 3000 for seat in range(4)]

    assert (shares(0, "Qs"), shares(0, "Ks")) == ([1, 0, 0, 0], [0, 0, 1, 0])
    assert shares(0, "2c") == pytest.approx([11 / 49, 13 / 49, 12 / 49, 13 / 49], abs=0.025)
    assert shares(1, "Qs") == pytest.approx([0.25] * 4, abs=0.025)


def test_the_other_copies_of_a_given_card_fall_evenly():
    deals = tapete.simulate("crisps", 4000, seats="random", hands={1: "Q"}, stop_after=1).deals.collect()
    queens = deals.group_by("seat", maintain_order=True).agg(pl.col("dealt").list.count_matches("Q").mean())
    assert queens["dealt"].to_list() == pytest.approx([3 * 12 / 39, 1 + 3 * 11 / 39], abs=0.04)


def test_a_run_with_hands_replays_resumes_and_is_no_other_run(tmp_path):
    flags = ("run", "hearts", "-n", 3, "--out", tmp_path / "run")
    assert commands.tapete(*flags, "--hand", "0=qs, A♠").status == 0
    run = tapete.open_run(tmp_path / "run")
    assert (run.replay(2).reproduced, "--hand '0=Qs As'" in run.info["command"]) == (True, True)
    assert "a different experiment (its hands" in commands.tapete(*flags).err
    table = tapete.Table("hearts", hands={0: "Qs As"})
    assert pickle.loads(pickle.dumps(table)).deck == table.deck


def test_a_fact_can_ask_about_them():
    tapete.fact("hearts", "queen", "A quarter.", pl.col("dealt").list.contains("Qs"), at_least=0.2)
    assert tapete.check_claims("hearts.queen", n=200, stop_after=1).table["estimate"].to_list() == [0.25]


@pytest.mark.parametrize(
    ("game", "hands", "words"),
    [
        ("hearts", {4: "Qs"}, "a seat in hands"),
        ("hearts", {0: "Qs", 1: "Qs"}, "more of Qs than the pack has"),
        ("hearts", {0: "Qz"}, "the nearest is 'Q"),
        ("hearts", "Qs", "seats and their cards"),
        ("scopa", {0: "Ao 2o 3o 4o"}, "is dealt 3 cards, and its hand has 4"),
    ],
)
def test_bad_hands_are_refused(game, hands, words):
    with pytest.raises(InputError, match=words):
        tapete.Table(game, hands=hands)
