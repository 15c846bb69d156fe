"""Continental: worked examples of the rules."""

import math

import polars as pl
import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs
from tapete.games.continental import GAME
from tapete.games.continental.holdings import points
from tapete.games.continental.rules import leader
from tapete.games.continental.whole import is_whole
from tests.games.continental.stacking import (
    acting,
    also_down,
    dealt,
    holding,
    lay_run,
    lay_set,
    named,
    play,
    with_a_run_down,
)
from tests.support.positions import set_totals


@pytest.mark.parametrize(
    ("cards", "legal"), [("7c 7c 7d", True), ("7c 7d X", True), ("7c 7d X X", True), ("7c X X", False)]
)
def test_sets(cards, legal):
    assert is_whole(holding(cards), 0, 1, True) == legal


@pytest.mark.parametrize(
    ("cards", "wrap", "legal"),
    [
        ("4h 5h 6h X", True, True),
        ("4h X 6h X 8h", True, True),
        ("Qs Ks As 2s", True, True),
        ("Qs Ks As 2s", False, False),
        ("As 2s 3s 4s", False, True),
        ("Js Qs Ks As", False, True),
        ("4h X 6h X", True, False),
        ("4h X X 7h", True, False),
        ("4h X X 7h 8h", True, False),
        ("X 5h X 7h X", True, False),
    ],
)
def test_runs(cards, wrap, legal):
    assert is_whole(holding(cards), 1, 0, wrap) == legal


@pytest.mark.parametrize(("card", "places"), [("7h", ["swap 0"]), ("3h", ["low 0"]), ("8h", ["high 0"])])
def test_a_seat_that_is_down_swaps_and_lays_off(card, places):
    assert play(also_down("7h 3h 8h X"), f"pick {card}").legal() == places


def test_a_joker_does_not_go_beside_a_joker():
    assert play(also_down("X 2c"), "pick X").legal() == ["low 0", "add 1", "low 2", "high 2", "add 3"]


def test_a_swap_puts_the_joker_in_the_hand():
    assert play(also_down("7h 2c"), "pick 7h, swap 0").hand(1) == ["2c", "X"]


def test_the_last_card_may_be_swapped_but_not_laid_off():
    assert also_down("3h").legal() == ["stop"]
    assert also_down("7h").legal() == ["pick 7h", "stop"]


def test_jokers_in_sets_can_be_put_out_of_reach():
    assert play(also_down("Ks 2c"), "pick Ks").legal() == ["add 1", "swap 1"]
    assert play(also_down("Ks 2c", swap_from_sets=False), "pick Ks").legal() == ["add 1"]


def test_a_seat_that_is_not_down_may_discard_a_swap_but_no_lay_off():
    hand = "7h 3h 8h X 9c 9d Tc"
    assert named(play(with_a_run_down(hand, "Jc"), "draw"), "discard") == {"7h", "9c", "9d", "Tc", "Jc"}
    assert len(named(play(with_a_run_down(hand, "Jc", aunt_rule=False), "draw"), "discard")) == 8


def test_the_aunt_s_ban_on_sevens_and_nines():
    table = dealt(1, ["7h 7s 7d 9h 9s 9c", "7c 9d X 4s Kh Kh"], stock="7h 9h 2d 2h 4s", buy_own_discard=True)
    play(table, "draw, discard 7h")
    table.play("draw")
    play(table, f"buy, discard 2d, draw, go_down, {lay_set(7, 'dhs')}, {lay_set(9, 'chs')}, stop")
    assert named(table, "discard") == {"7h", "9h", "2h"}
    assert named(play(table, "discard 2h, draw"), "discard") == {"4s", "Kh"}


def test_a_card_taken_is_not_discarded_at_once():
    table = play(dealt(1, ["2c 3d 4h 5s 6c 7d", ""], cut="2c"), "take")
    assert named(table, "discard") == {"3d", "4h", "5s", "6c", "7d"}


def test_any_card_may_go_if_all_are_barred():
    table = play(with_a_run_down("Kh Kh Ks Ks 3h 8h 8h", ""), "take")
    assert named(table, "discard") == {"Kh", "Ks", "3h", "8h", "2s"}


def test_going_down_with_a_run_and_a_set():
    table = play(acting(2, "4h 5h 6h 7h 7c 7d X Ks"), "go_down")
    assert table.legal() == ["suit h"]
    assert play(table, "suit h").legal() == ["from 3", "from 4"]
    assert play(table.copy(), "from 3").legal() == ["shape Xnnn"]
    assert play(table.copy(), "from 4").legal() == ["shape nnnn", "shape nnnX"]
    for run, suits in (("from 4, shape nnnn", "cdX"), ("from 4, shape nnnX", "cdh"), ("from 3, shape Xnnn", "cdh")):
        twin = play(table.copy(), run)
        for move in lay_set(7, suits).split(", "):
            assert twin.legal() == [move]
            twin.play(move)
        assert play(twin, "stop, discard Ks").wins == [1.0, 0.0]


def test_going_down_must_leave_a_card_to_discard():
    assert "go_down" not in acting(3, "4h X 6h X 8h 9s Ts Js Qs").legal()
    table = dealt(3, ["", "4h X 6h X 8h 9s Ts Js"], cut="2c", stock="2d Ah Qs")
    table.play("draw")
    assert "go_down" in play(table, "buy, discard Ah, draw").legal()


def test_a_swap_may_complete_the_contract():
    hand = "7h 9s Ts Js Qs Ac Ad"
    assert "go_down" not in play(with_a_run_down(hand, "3c"), "draw").legal()
    table = play(with_a_run_down(hand, "3c", swap_to_open=True), "draw, go_down")
    assert table.legal() == ["pick 7h"]
    assert play(table, "pick 7h, swap 0").legal() == ["suit s"]


def test_buying_out_of_turn():
    table = play(dealt(1, ["8d", "", "", ""], stock="Ah Ks Qs"), "draw, discard 8d")
    asked = []
    for move in ("draw", "pass", "buy"):
        asked.append(table.seat)
        table.play(move)
    assert asked == [1, 2, 3]
    assert (len(table.hand(3)), {"8d", "Ks"} <= set(table.hand(3))) == (8, True)
    assert (table.seat, "Qs" in table.hand(1)) == (1, True)
    assert play(table, "discard Qs").seat == 2


def test_going_out_without_paying():
    hand = "2c 3c 4c 5c {} 8h 9h X Jh Ts Js Qs Ks"
    assert play(acting(8, hand.format("6c"), final_mode="no_pay"), "go_out").wins == [1.0, 0.0]
    assert not {"go_out", "go_down"} & set(acting(8, hand.format("9d"), final_mode="no_pay").legal())
    runs = ", ".join([lay_run("c", 2), lay_run("h", 8, "nnXn"), lay_run("s", "T")])
    assert play(acting(8, hand.format("9d")), f"go_down, {runs}, stop, discard 9d").wins == [1.0, 0.0]


def test_points():
    assert points(holding("X As Kd 8c 7h 2s")) == 100


@pytest.mark.parametrize(("players", "contract", "stock"), [(5, 1, 131), (5, 7, 101), (4, 1, 83), (4, 8, 59)])
def test_the_stock_after_the_deal(players, contract, stock):
    rules = {"players": players, "only_contract": contract, "cut_joker": False}
    assert logs(GAME, 1, rules=rules)["stock"][0] == stock


def test_the_cutter_keeps_a_joker():
    deck = sorted(Table("continental", {"players": 4}).deck, key=lambda card: card != "X")
    deck = [deck[0], *deck[4:], *deck[1:4]]
    kept, turned = (Table("continental", {"players": 4, "cut_joker": rule}, deck=deck) for rule in (True, False))
    assert [(len(kept.hand(seat)), kept.hand(seat).count("X")) for seat in range(4)] == [(6, 0), (6, 0), (6, 1), (6, 0)]
    assert deck[24] in play(kept, "take").hand(0)
    assert "X" in play(turned, "take").hand(0)


@pytest.mark.compiled
def test_one_cut_in_27_is_a_joker():
    n, chance = 20_000, 1 / 27
    rows = logs(GAME, n, "deals", rules={"only_contract": 1, "max_turns": 1}, seats="random")
    assert abs(rows["cut_joker"].sum() / n - chance) < 3.5 * math.sqrt(chance * (1 - chance) / n)


@pytest.mark.parametrize(
    ("ending", "sets", "last"),
    [
        ("skip", False, [8]),
        ("skip", True, [7, 8]),
        ("order", False, [8, 7]),
        ("order", True, [7, 8]),
        ("single", True, [7]),
    ],
)
@pytest.mark.compiled
def test_the_leader_picks_the_ending(ending, sets, last):
    rows = logs(GAME, 1, "deals", rules={"ending": ending}, seats=f"novice:pick_sets={sets}:pick_no_pay=true")
    assert rows.filter(seat=0)["contract"].to_list() == [1, 2, 3, 4, 5, 6, *last]
    assert rows.filter(seat=0)["no_pay"].to_list() == [False] * (5 + len(last)) + [True]
    totals = rows.filter(pl.col("deal") < 6).group_by("seat").agg(pl.col("score").sum()).sort("seat")["score"]
    assert totals[rows.filter("picked_contract")["seat"].item()] == totals.min()


@pytest.mark.parametrize(("totals", "picker"), [([0, 9, 9, 0, 9], 3), ([0, 0, 9, 9, 9], 1), ([0, 9, 9, 9, 9], 0)])
def test_of_tied_leaders_the_first_from_the_coming_starter_picks(totals, picker):
    table = Table("continental")
    set_totals(table, totals)
    table._match.state.deal = 6  # which seat 1 starts
    assert leader(table._match.state) == picker


@pytest.mark.parametrize(
    ("rules", "cause"), [({"max_reshuffles": 0}, 1), ({"max_reshuffles": 1000}, 2), ({"max_turns": 2}, 3)]
)
@pytest.mark.compiled
def test_a_blocked_deal_logs_its_cause_and_still_finishes_the_match(rules, cause):
    experiment = {"rules": {"only_contract": 8, "final_mode": "no_pay", **rules}, "seats": "random", "stop_after": 1}
    rows = logs(GAME, 5, "deals", **experiment)
    assert (set(rows["blocked"]), rows["went_out"].any(), rows["score"].min() > 0) == ({cause}, False, True)
    assert logs(GAME, 5, "matches", **experiment)["finished"].all()


def test_one_deal_has_no_ending():
    with pytest.raises(InputError, match="set ending=skip or only_contract=off"):
        GAME.read_rules({"only_contract": 3, "ending": "order"})
