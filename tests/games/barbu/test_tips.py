"""Barbu: each tip, on and off, in a position built for it."""

import pytest

from tapete import Table
from tests.games.barbu.stacking import dealt, deck_for, play

both = pytest.mark.parametrize("player", ["novice", "expert"])
CALLING = {"players": 6, "call_partner": True}


def choosing(hand, match=0):
    rules = {"version": "long"}
    return Table("barbu", rules, match=match, deck=deck_for(Table("barbu", rules).deck, {0: hand}, 4))


@both
def test_choose_by_hand(player):
    strong, middling = "Ac Ad Ah 2s 3s 4s 5s 9s Ts Js Qs Ks As", "7c 8c 9c 7d 8d 9d 7h 8h 9h 6s 7s 8s 9s"
    assert choosing(strong).suggest(f"{player}:choose_by_hand=true") == "contract trumps"
    assert choosing(middling).suggest(f"{player}:choose_by_hand=true") == "contract domino"
    assert choosing(strong).suggest(f"{player}:choose_by_hand=false") == "contract no_tricks"
    assert len({choosing(strong, match).suggest(f"{player}:choose_by_hand=contrary") for match in range(30)}) > 4


@both
def test_long_trumps(player):
    table = dealt("trumps", {0: "2c 3c 4c 5c 6c 9d Td Jd Qd Kh Ah 2s 3s"})
    named = [table.suggest(f"{player}:long_trumps={value}") for value in ("true", "false", "contrary")]
    assert named == ["trumps c", "trumps d", "trumps h"]
    tied = dealt("trumps", {0: "2c 3c 4c 5c 2d 3d 4d Kd 2h 3h 4h 5h As"})
    assert tied.suggest(f"{player}:long_trumps=true") == "trumps d"


@both
def test_domino_hold_back(player):
    hands = {0: "8c", 1: "7c 9c 5c 6c Ac 2d 3d 4d 5d 6d 7d 2h 3h"}
    if player == "novice":
        hands[1] = "7c 9c Qc Kc Ac 2d 3d 4d 5d 6d 7d 2h 3h"
    with_tip, without_it = ("9c", "7c") if player == "novice" else ("7c", "9c")
    table = play(dealt("domino", hands), "8c")
    assert table.suggest(f"{player}:domino_hold_back=true") == with_tip
    assert table.suggest(f"{player}:domino_hold_back=false") == without_it
    at_random = set()
    for table._match.number in range(20):
        at_random.add(table.suggest(f"{player}:domino_hold_back=contrary"))
    assert at_random == {"7c", "9c"}


@both
def test_call_partner(player):
    hand = "3c 3c 4c 5c 6c 7c 2d 2d 3d 3d 4d 2h 2h 2s 2s Ks 5d"
    negative, trumps = dealt("no_tricks", {0: hand}, **CALLING), play(dealt("trumps", {0: hand}, **CALLING), "trumps c")
    always = f"{player}:call_partner=true:call_margin=always"
    assert (negative.suggest(always), trumps.suggest(always)) == ("call 4c", "call 7c")
    assert {table.suggest(f"{player}:call_partner=false") for table in (negative, trumps)} == {"pass"}
    choosy = f"{player}:call_partner=true:call_margin=0"
    assert (negative.suggest(choosy), trumps.suggest(choosy)) == ("pass", "call 7c")


@both
@pytest.mark.parametrize(("call", "throws_the_queen"), [("pass", True), ("call 3h", False)])
def test_a_partner_is_spared_the_penalty_cards(player, call, throws_the_queen):
    void = "2h 3h 4h 5h 6h 7h 8h 9h Th 2s 3s 4s 5s 6s 7s 8s Qs"
    table = play(dealt("no_queens", {0: "Ad 3h", 1: void}, **CALLING), f"{call}, Ad")
    assert (table.suggest(player) == "Qs") is throws_the_queen
