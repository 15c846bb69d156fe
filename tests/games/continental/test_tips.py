"""Continental: each tip, on and off, in a position built for it, and the planning behind the tips."""

import random

import polars as pl
import pytest

from tapete.conformance.trial import logs
from tapete.games.continental import GAME
from tapete.games.continental.contracts import can_finish, fewest_cards, runs_in, sets_in
from tapete.games.continental.holdings import PACK
from tapete.games.continental.players.plan import Goal, Plan, make_plan
from tapete.jit.records import new
from tests.games.continental.stacking import acting, also_down, dealt, holding, play, with_a_run_down

both = pytest.mark.parametrize("player", ["novice", "expert"])
HAND = "4h 5h 6h 9c 9d Ks 2d"


def offered(card, hand=HAND, contract=2, **rules):
    """Seat 1 may buy the card."""
    table = dealt(contract, ["", hand], cut=card, **rules)
    table.play("draw")
    return table


def plan_of(contract, hand, extra=0):
    goal, plan = new(Goal), new(Plan)
    goal.contract, goal.wrap, goal.extra = contract, True, extra
    make_plan(holding(hand), goal, plan)
    return plan


@both
def test_take(player):
    useful, useless = (dealt(2, [HAND, ""], cut=card) for card in ("7h", "Qc"))
    assert useful.suggest(f"{player}:take_useful=true") == "take"
    assert useful.suggest(f"{player}:take_useful=false") == "draw"
    assert useless.suggest(f"{player}:take_useful=true") == "draw"


@both
def test_buy(player):
    assert offered("9s").suggest(f"{player}:buy_useful=true") == "buy"
    assert offered("9s").suggest(f"{player}:buy_useful=false") == "pass"
    assert offered("Qc").suggest(f"{player}:buy_useful=true") == "pass"


@both
def test_buy_ahead(player):
    assert offered("Kd").suggest(f"{player}:buy_ahead=true") == "buy"
    assert offered("Kd").suggest(f"{player}:buy_ahead=false") == "pass"
    assert offered("Qs").suggest(f"{player}:buy_ahead=true") == "pass"


@both
def test_go_down(player):
    def moves(table):
        return [table.suggest(f"{player}:go_down={value}").split()[0] for value in ("true", "false", "contrary")]

    assert moves(acting(2, "4h 5h 6h 7h 9c 9d 9s Ks")) == ["go_down"] * 3
    first = dealt(2, ["", "4h 5h 6h 7h 9c 9d Ks"], cut="9s", stock="Qd Ah Jd")
    first.play("draw")
    assert moves(play(first, "buy, discard Ah, draw")) == ["go_down", "discard", "discard"]
    second = play(with_a_run_down("8s 9s Ts Js Ac Ad Ah", "3d"), "draw")
    state = second._match.state
    state.hands[1], state.sizes[1] = holding("8s 9s Ts Js Ac Ad Ah 3d 5c 7d"), 10
    assert moves(second) == ["go_down", "go_down", "discard"]


@both
def test_greed(player):
    assert offered("Qs").suggest(f"{player}:greedy=true") == "buy"
    assert offered("Qs").suggest(f"{player}:greedy=false") == "pass"
    assert offered("Qc").suggest(f"{player}:greedy=true") == "pass"


@both
def test_a_discard_spares_the_plan_and_the_joker(player):
    assert acting(2, "4h 5h Kc Kd X 9s Ts 2d").suggest(player) == "discard 2d"


@both
def test_a_swap_is_made_for_a_joker_that_has_a_place(player):
    assert also_down("7h 2c 5d").suggest(player) == "pick 7h"


def test_the_expert_opens_a_place_with_its_joker():
    table = also_down("X 6s 2c")
    while not table.over:
        table.play(table.suggest("expert"))
        assert table.over or table.seat == 1
    assert table.wins == [0.0, 1.0]


@pytest.mark.parametrize(
    ("contract", "hand", "need", "outs"),
    [
        (2, "4h 5h 6h 9c 9d Ks 2d", 2, "3h 7h 9c 9d 9h 9s"),
        (3, "4h 5h 7h Ks As 2s 9c 9d", 2, "6h Qs 3s"),
        (3, "4h 5h X Ks As 2s 3s 9d", 1, "2h 3h 6h 7h"),
        (1, "7c 7d 7h 7s 7c 2d", 1, "7c 7d 7h 7s"),
    ],
)
def test_need_and_outs(contract, hand, need, outs):
    plan = plan_of(contract, hand)
    assert (plan.need, plan.outs) == (need, PACK.set_of(outs))


def test_without_paying_the_thirteenth_card_must_fit_too():
    plan = plan_of(8, "2c 3c 4c 5c 8h 9h Th Jh Ts Js Qs Ks", extra=1)
    assert (plan.need, plan.outs) == (1, PACK.set_of("Ac 6c 7h Qh 9s As"))


def test_with_no_joker_the_plan_agrees_with_the_contract_search():
    rng, ready = random.Random(1), 0
    pack = [rank + suit for rank in "456789T" for suit in "chs"] * 2
    for contract in [*range(1, 9)] * 25:
        runs, sets = runs_in(contract), sets_in(contract)
        hand = " ".join(rng.sample(pack, fewest_cards(runs, sets) + 7))
        ready += (can := can_finish(holding(hand), runs, sets, True))
        assert (plan_of(contract, hand).need == 0) == can, (contract, hand)
    assert 20 < ready < 180


@pytest.mark.compiled
def test_five_experts_are_rarely_blocked():
    rows = logs(GAME, 100, "deals", rules={"ending": "order", "final_mode": "pay"}, seats="expert")
    assert rows.select((pl.col("blocked") > 0).mean()).item() < 0.01
