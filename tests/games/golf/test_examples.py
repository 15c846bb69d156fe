"""Golf: worked examples of the rules."""

import polars as pl
import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs
from tapete.games.golf import GAME, grids
from tests.games.golf.stacking import dealt, play, turn_up
from tests.support.positions import set_totals

PLAIN = "3c 4c 5c / 6c 7c 8c"
OTHER = "3d 4d 5d / 6d 7d 8d"


def played_out(table):
    while not table.over:
        turn_up(table, 1)
    return table.deal_scores[0]


@pytest.mark.parametrize(
    ("grid", "rules", "points"),
    [
        ("Qs 5h Kd / Qh 7c Ac", {}, 13),
        ("2c Kh Js / 2d 2h Qd", {}, 18),
        ("Kc Kd 3s / Kh 4d 3h", {}, 4),
        ("Kc Kd 3s / Kh 4d 3h", {"king_value": -1}, 3),
        ("X X 9c / X 2s 9d", {"jokers": True}, -4),
        ("8c 8d 8h / 8s 5c 2d", {}, 19),
        ("8c 8d 8h / 8s 5c 2d", {"rows_cancel": True}, 3),
        ("7c 4d Kh / 7d 4s 9c / 7h Jc 2s", {"grid": 9}, 25),
        ("5c 9d Ah / 3s 5d Kc / Td 6h 5s", {"grid": 9}, 44),
        ("5c 9d Ah / 3s 5d Kc / Td 6h 5s", {"grid": 9, "diagonals_cancel": True}, 29),
        ("9c 3d / 9h Kd", {"grid": 4}, 3),
        ("9c 9h / 3d Kd", {"grid": 4}, 21),
        ("9c 9h / 3d Kd", {"grid": 4, "rows_cancel": True}, 3),
    ],
)
def test_scoring_a_grid(grid, rules, points):
    assert played_out(dealt(grid, grid, decks=3, **rules)) == [points, points]


def test_a_discard_is_taken_to_make_a_pair():
    table = dealt("Qh 4c 5c / 6c 7c 8c", "Qs 4d 5d / 9h 7d 8d", stock="Kc")
    play(table, "draw, swap 0, take, swap 3")
    assert table.hand(1) == ["Qs", "4d", "5d", "Qh", "7d", "8d"]
    assert "Discard: 9h" in repr(table)
    assert played_out(table) == [30, 24]


def test_the_moves_with_a_card_in_hand():
    swaps = [f"swap {slot}" for slot in range(6)]
    for first, rules, tosses in [("draw", {}, [1, 2, 3, 5]), ("take", {}, []), ("draw", {"strict_swap": True}, [])]:
        table = dealt(PLAIN, OTHER, flips=[(0, 4)], **rules)
        assert table.legal() == ["draw", "take"]
        table.play(first)
        assert table.legal() == swaps + [f"toss {slot}" for slot in tosses]


def test_every_other_seat_has_one_turn_after_the_close():
    table = dealt(*[PLAIN, OTHER] * 2, decks=2)
    for _ in range(3):
        play(table, "take, swap 0, take, swap 0")
        turn_up(table, 2)
    play(table, "take, swap 0, take, swap 0")
    turn_up(table, 1)
    assert "seat 2 has closed" in repr(table)
    for seat in (3, 0, 1):
        assert table.seat == seat
        turn_up(table, 1)
    assert table.over


NINE, EIGHT, OTHER_EIGHT = "9c 3c 4c / Kc 3d 4d", "8c 5c 6c / Kd 5d 6d", "8d 3c 4c / Kc 3d 4d"


@pytest.mark.parametrize(
    ("closer", "rival", "lead", "scores"),
    [
        (NINE, EIGHT, "deal", [18, 8]),
        (OTHER_EIGHT, EIGHT, "deal", [8, 8]),
        ("2c 3c 4c / Ac 3d 4d", "2d 2h 6c / Kd Ad 6d", "deal", [-1, -3]),
        (NINE, EIGHT, "total", [9, 8]),
    ],
)
def test_the_closer_s_penalty(closer, rival, lead, scores):
    table = dealt(closer, rival, closer_penalty=True, closer_lead=lead)
    set_totals(table, [20, 30])
    assert played_out(table) == scores


def test_a_face_down_card_is_hidden_from_its_owner():
    assert "Grid: 3c 4c ?? / ?? ?? ??" in repr(dealt(PLAIN, OTHER))


def test_knocking_and_what_each_seat_then_knows():
    table = dealt("3c 4c / 5c 6c", "3d 4d / 5d 6d", pile="Ah", stock="Kh 9h", grid=4, knock=True)
    assert table.legal() == ["draw", "take", "knock"]
    play(table, "take, swap 0, draw, swap 1")
    assert "Grid: Ah ?? / 5c 6c\n  Seat 1: ?? ?? / ?? ??" in repr(table)
    table.play("knock")
    assert "Grid: ?? Kh / 5d 6d\n  Seat 0: Ah ?? / ?? ??" in repr(table)
    assert table.legal() == ["draw", "take"]
    play(table, "draw, toss")
    assert table.deal_scores == [[16, 14]]


def test_an_empty_stock_is_rebuilt_from_all_but_the_top_discard():
    table = dealt(PLAIN, OTHER, pile="Ks")
    for _ in range(39):
        play(table, "draw, swap 0")
    assert "Stock: 0 cards" in repr(table)
    [discard] = [line for line in repr(table).splitlines() if "Discard" in line]
    table.play("draw")
    assert f"{discard}\n  Stock: 38 cards" in repr(table)


@pytest.mark.compiled
def test_a_deal_that_nobody_closes_is_scored_as_it_lies():
    table = dealt(PLAIN, OTHER, max_turns=1, closer_penalty=True)
    assert played_out(table) == [33, 33]
    assert logs(GAME, 5, "deals", rules={"max_turns": 3})["close_lap"].max() == 0


@pytest.mark.parametrize(("players", "stock"), [(2, 39), (3, 33), (4, 27), (5, 73)])
def test_the_stock_s_first_size(players, stock):
    assert f"Stock: {stock} cards" in repr(Table("golf", {"players": players}))


@pytest.mark.parametrize(
    ("rules", "total"),
    [({}, 284), ({"jokers": True}, 280), ({"king_value": -1}, 280), ({"jokers": True, "king_value": -1}, 276)],
)
def test_a_pack_s_values(rules, total):
    ranks = [grids.PACK.card(name) % 16 for name in Table("golf", rules).deck]
    assert sum(grids.value_of(GAME.read_rules(rules), rank) for rank in ranks) == total


@pytest.mark.parametrize(("grid", "turns"), [(4, 2), (6, 4), (9, 6)])
@pytest.mark.compiled
def test_the_fastest_close(grid, turns):
    assert (
        logs(GAME, 30, "deals", rules={"grid": grid}, seats="random").filter(pl.col("closed"))["turns"].min() == turns
    )


@pytest.mark.parametrize(
    ("rules", "fix"),
    [
        ({"grid": 5}, "set grid to 4, 6 or 9"),
        ({"diagonals_cancel": True}, "set grid=4 or grid=9"),
        ({"knock": True}, "set grid=4"),
        ({"closer_lead": "total"}, "set closer_penalty=true"),
        ({"grid": 9, "players": 6, "decks": 1, "jokers": True}, "set decks=2"),
    ],
)
def test_an_invalid_mix_names_its_fix(rules, fix):
    with pytest.raises(InputError, match=fix):
        Table("golf", rules)
