"""Bugami: each tip, on and off, in a position built for it."""

import pytest

from tapete.games.bugami.view import PACK
from tests.games.bugami.stacking import dealt, play

both = pytest.mark.parametrize("player", ["novice", "expert"])


def choices(table, player, knob, *values):
    return [table.suggest(f"{player}:{knob}={value}") for value in values]


@both
def test_the_bid_rules(player):
    table = dealt({0: "Jc 2d 3d 4d 5d 6h 7h Kh 8s 9s Ts Js Qs"})
    player += ":misere_odds=101"
    rules = ("shortest", "lowest", "longest", "hearts")
    assert choices(table, player, "bid_rule", *rules) == ["bid c", "bid d", "bid s", "bid h"]
    at_random = set()
    for table._match.number in range(40):
        at_random.add(table.suggest(f"{player}:bid_rule=random"))
    assert at_random == {"bid c", "bid d", "bid h", "bid s"}
    assert dealt({0: "2c 3c Kd Ad 9h Th Jh Qh 8s 9s Ts Js Qs"}).suggest(f"{player}:bid_rule=own") == "bid c"


@both
def test_a_bare_ace_is_not_bid_for_being_short(player):
    table = dealt({0: "Ac 2d 3d 4d 5d 6h 7h Kh 8s 9s Ts Js Qs"})
    assert table.suggest(f"{player}:misere_odds=101:bid_rule=shortest") == "bid h"


@both
def test_a_void_is_the_shortest_suit_but_not_the_lowest(player):
    table = dealt({0: "2d 3d 4d 5d 6h 7h Kh 8s 9s Ts Js Qs As"})
    assert choices(table, f"{player}:misere_odds=101", "bid_rule", "shortest", "lowest") == ["bid c", "bid d"]


@both
def test_misere_odds(player):
    low, high = "2c 3c 4c 2d 3d 5d 2h 4h 6h 2s 3s 5s 7s", "Qc Kc Ac Qd Kd Ad Qh Kh Ah Js Qs Ks As"
    assert choices(dealt({0: low}), player, "misere_odds", "auto", 50) == ["bid misere"] * 2
    assert "bid misere" not in choices(dealt({0: high}), player, "misere_odds", "auto", 50)
    assert dealt({0: low}).suggest(f"{player}:misere_odds=101") != "bid misere"
    assert dealt({0: high}).suggest(f"{player}:misere_odds=0") == "bid misere"
    assert dealt({0: low}, misere_score=0).suggest(player) != "bid misere"


def second_hand(diamonds, bids="c h c c"):
    """Seat 1 follows to 5d with these two diamonds."""
    return play(dealt({0: "5d", 1: f"{diamonds} 2h 3h 4h 5h 6h 2s 3s 4s 5s 6s 7s"}, bids), "5d")


def with_clean_tricks_and_a_void_behind(table):
    state = table._match.state
    state.tricks_won[1], state.lacks[3] = 4, PACK.set_of(" ".join(rank + "d" for rank in PACK.ranks))
    return table


@both
def test_tricks_are_good(player):
    assert choices(second_hand("2d Ad"), player, "tricks_are_good", "true", "contrary") == ["Ad", "2d"]
    risky = with_clean_tricks_and_a_void_behind(second_hand("2d Td"))
    assert choices(risky, f"{player}:guard_clean_sheet=false", "tricks_are_good", "true", "false") == ["Td", "2d"]


@both
def test_guard_clean_sheet(player):
    risky = with_clean_tricks_and_a_void_behind(second_hand("2d Ad"))
    assert choices(risky, player, "guard_clean_sheet", "true", "contrary") == ["2d", "Ad"]
    assert risky.suggest(f"{player}:guard_clean_sheet=false:feeding_fear=0") == "Ad"
    assert second_hand("2d Ad").suggest(f"{player}:guard_clean_sheet=true:tricks_are_good=true") == "Ad"


@both
def test_own_cards_count(player):
    following = second_hand("2d Ad", "c d c c")
    assert choices(following, player, "own_cards_count", "true", "false") == ["2d", "Ad"]
    leading = dealt({0: "Ad Kd 5c 6c 7c 8c 5h 6h 7h 8h 5s 6s 7s"}, "d c c c")
    minding, forgetting = choices(leading, player, "own_cards_count", "true", "false")
    assert (minding in ("Ad", "Kd"), forgetting in ("Ad", "Kd")) == (False, True)


VOID_IN_DIAMONDS = {0: "Ad", 1: "2c 3c 4c 5c Kh Ah 2s 3s 4s 5s 6s 7s 8s"}


@both
def test_feed_the_winner(player):
    table = play(dealt(VOID_IN_DIAMONDS, "c h s s"), "Ad")
    feeding, selfish = choices(table, f"{player}:spite=0", "feed_the_winner", "true", "false")
    assert (feeding[1], selfish[1]) == ("c", "h")


@both
def test_a_spouse_is_never_fed(player):
    apart, married = (play(dealt(VOID_IN_DIAMONDS, "h h s s", shotgun_wedding=on), "Ad") for on in (False, True))
    player += ":feed_the_winner=true"
    assert (apart.suggest(player)[1] == "h", married.suggest(player)[1] == "h") == (True, False)


@both
def test_a_misere_that_is_winning_the_trick_is_left_with_it(player):
    hands = {0: "5d", 1: "3d", 2: "4d", 3: "2d Ad 2h 3h 4h 5h 6h 2s 3s 4s 5s 6s 7s"}
    tables = [play(dealt(hands, f"{bid} c c h"), "5d 3d 4d") for bid in ("misere", "c")]
    assert [table.suggest(player) for table in tables] == ["2d", "Ad"]
