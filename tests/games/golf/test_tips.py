"""Golf: each tip, on and off, in a position built for it, and what the players make of the variants."""

import pytest

from tapete.conformance.trial import logs
from tapete.games.golf import GAME
from tests.games.golf.stacking import dealt, play, turn_up

both = pytest.mark.parametrize("player", ["novice", "expert"])
RIVAL = "3d 4d 5d / 6d 7d 8d"


@both
def test_pair_up(player):
    table = dealt("9c Kc 5c / 6c 7c 8c", RIVAL, pile="9h")
    assert table.suggest(f"{player}:pair_up=true") == "take"
    assert table.suggest(f"{player}:pair_up=false") == "draw"
    table.play("take")
    assert table.suggest(f"{player}:pair_up=true") == "swap 3"
    assert dealt("3c Qc 5c / 6c 7c 8c", RIVAL, pile="3h").suggest(f"{player}:pair_up=false") == "take"


def one_card_down(mine, rival, drawn, **rules):
    table = dealt(mine, rival, stock=f"Js Jh Jd Ts Th Td {drawn}", **rules)
    turn_up(table, 6)
    table.play("draw")
    return table


@both
def test_close_ahead(player):
    mine, good, bad = "4c 7c 9c / Ac 7h 8c", "2d Kd Ad / Kh 2h 3d", "Qd Qh 9d / 9h 8d 6d"
    behind = one_card_down(mine, good, "9s")
    assert behind.suggest(f"{player}:close_ahead=true") == "swap 2"
    assert behind.suggest(f"{player}:close_ahead=false") == "swap 5"
    assert one_card_down(mine, bad, "9s").suggest(f"{player}:close_ahead=true") == "swap 5"
    improving = one_card_down("Qc 7c 4c / Ac 7h 8c", good, "Ks")
    assert improving.suggest(f"{player}:close_ahead=false") == "swap 0"
    assert improving.suggest(f"{player}:close_ahead=contrary") == "swap 5"


@both
def test_a_closer_who_is_behind_fears_the_penalty(player):
    position = ("Qc 8h 9c / 7c 6h 8c", "2d Kd Ad / Kh 2h 3d", "9s")
    assert one_card_down(*position).suggest(player) == "swap 5"
    assert one_card_down(*position, closer_penalty=True).suggest(player) not in ("swap 5", "toss 5")


@pytest.mark.parametrize(("player", "rank"), [("novice", "7"), ("expert", "9")])
def test_no_feed(player, rank):
    """The rank is one that this player would just rather toss than keep."""
    table = dealt("Kc Ac 5c / 6c 7c 8c", f"{rank}d 4d 5d / 6d 3d 8d", stock=f"{rank}s")
    table.play("draw")
    assert table.suggest(f"{player}:no_feed=false").startswith("toss")
    assert table.suggest(f"{player}:no_feed=true").startswith("swap")
    too_dear = one_card_down("Kc Ac 2c / Kh Ah 8c", "Qd 4d 5d / 6d 3d 8d", "Qs")
    assert too_dear.suggest(f"{player}:no_feed=true").startswith("toss")


@both
def test_keep_kings(player):
    table = dealt("Qc 5c 6c / Kc 7c 8c", RIVAL, stock="Qs", flips=[(0, 3)])
    table.play("draw")
    assert table.suggest(f"{player}:keep_kings=false") == "swap 3"
    assert table.suggest(f"{player}:keep_kings=true") != "swap 3"
    offered = dealt("3c Ac 6c / 5c 7c 8c", RIVAL, pile="Ks")
    assert offered.suggest(f"{player}:keep_kings=true") == "take"
    assert offered.suggest(f"{player}:keep_kings=contrary") == "draw"


@both
def test_jokers_and_rows_are_understood(player):
    assert dealt("3c Ac 6c / 5c 7c 8c", RIVAL, pile="X", jokers=True).suggest(player) == "take"
    table = dealt("9c 9d 6c / 5c 7c 8c", RIVAL, pile="9h", rows_cancel=True)
    play(table, "take")
    assert table.suggest(player) == "swap 2"


@both
def test_a_good_hidden_grid_knocks_and_a_bad_one_does_not(player):
    for mine, knocks in [("9c 8c / 2c Kc", True), ("9c 8c / Qc Jc", False)]:
        table = dealt(mine, "3d 4d / 5d 6d", stock="Kh Ts 2h Td", grid=4, knock=True)
        play(table, "draw, swap 0, draw, toss, draw, swap 1, draw, toss")
        assert (table.suggest(player) == "knock") == knocks


@both
@pytest.mark.parametrize("rules", [{"closer_penalty": True}, {"strict_swap": True}, {"grid": 4, "knock": True}])
@pytest.mark.compiled
def test_cautious_players_do_not_stall(player, rules):
    deals = logs(GAME, 100, "deals", rules=rules | {"players": 2}, seats=f"{player}:close_ahead=true")
    assert deals["close_lap"].min() > 0
