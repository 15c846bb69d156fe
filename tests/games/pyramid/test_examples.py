"""Pyramid: worked examples of the rules."""

import pytest

from tapete import Table
from tapete.conformance.trial import logs
from tapete.games.pyramid import GAME
from tapete.games.pyramid.layout import PYRAMID, blocked_by, free_in, place_at
from tapete.games.pyramid.players.stranding import has_dead_card
from tests.games.pyramid.stacking import dealt, free, late, legal, play, unordered

BASE = "Kc 6h 7s Qd Ah 5c 5d"


def test_the_first_moves():
    assert legal(dealt(BASE)) == unordered("Kc", "6h 7s", "Qd Ah", "draw")
    assert legal(dealt(BASE, must_pair=True)) == unordered("Kc", "6h 7s", "Qd Ah")
    assert legal(dealt(BASE, at={(0, 0): "Ks"}, inverted=True)) == unordered("Ks", "draw")


def test_a_card_is_free_once_both_its_covers_are_gone():
    for moves, freed in [("6h 7s", {"3h"}), ("Kc", set()), ("Kc, 6h 7s", {"2h", "3h"})]:
        table = dealt(BASE, at={(5, 0): "2h", (5, 1): "3h"})
        play(table, moves)
        assert free(table) - set(BASE.split()) == freed


def test_a_card_does_not_pair_with_its_cover():
    table = dealt("4d Kc 2c 2d 2h 2s 3c", at={(5, 0): "9c"})
    table.play("Kc")
    assert table.legal() == ["draw"]


def test_only_the_top_of_the_waste_pairs_with_the_pyramid():
    table = dealt("8d 5s 2c 2d 2h 2s 3c", "8c 5h")
    play(table, "draw, draw")
    assert legal(table) == unordered("5h 8c", "5h 8d", "8d 5s", "draw")
    table.play("8d 5s")
    assert unordered("5h 8c") < legal(table)


def test_a_card_uncovered_in_the_waste_is_not_fresh():
    table = dealt("Th 4c 2c 2d 2h 2s 4d", "6c 7d 3s")
    play(table, "draw, draw, draw, 3s Th")
    assert table.legal() == ["draw"]


def test_a_king_in_the_waste_parts_a_pair():
    for moves, is_legal in [("draw, draw, Kd, draw", True), ("draw, draw, draw", False)]:
        table = dealt("3h 3d 2c 2d 2h 2s 3c", "4c Kd 9h")
        play(table, moves)
        assert (unordered("9h 4c") < legal(table)) == is_legal


def test_a_recycle_keeps_the_order_and_the_last_pass_ends_the_game():
    table = late({(0, 0): "5c"}, "2c 9d Js", pass_no=2)
    play(table, "draw, draw, draw, recycle, draw, draw")
    assert "Waste, top last: 2c 9d, just drawn\n  Stock: 1 cards: Js" in repr(table)
    table.play("draw")
    assert (table.over, table.finished, table.wins, table.totals) == (True, True, [0.0], [1])


def test_clear_all_plays_on_after_the_pyramid():
    table = late({(0, 0): "Kc"}, "3c Td")
    table.play("Kc")
    assert (table.wins, table.totals) == ([1.0], [0])
    table = late({(0, 0): "Kc"}, "3c Td", clear_all=True)
    play(table, "Kc, draw, draw")
    assert not table.over
    table.play("3c Td")
    assert (table.wins, table.totals) == ([1.0], [0])


def test_the_order_of_two_queens_decides_the_game():
    position = {(0, 0): "Kc", (1, 0): "Kd", (1, 1): "Kh", (2, 0): "Ad", (3, 0): "Qc", (2, 1): "Qh", (2, 2): "As"}
    right, wrong = late(position), late(position)
    play(right, "Qc As, Ad Qh, Kd, Kh, Kc")
    play(wrong, "Qh As, Kh")
    assert (right.wins, wrong.wins, wrong.totals) == ([1.0], [0.0], [4])


def test_a_queen_at_the_apex_is_dead_with_every_ace_in_the_pyramid():
    for stock, is_dead in [("", True), ("As", False)]:
        state = dealt("Ac Ad Ah" + ("" if stock else " As"), f"{stock} Qd Qh Qs", {(0, 0): "Qc"})._match.state
        assert has_dead_card(state, state.now) == is_dead


@pytest.mark.compiled
def test_about_15_in_100_deals_start_with_a_dead_card():
    assert (logs(GAME, 20_000, "deals", seats="random")["dead_move"] == 1).mean() == pytest.approx(0.15, abs=0.015)


def test_what_the_base_blocks():
    blocked = [blocked_by(GAME.read_rules(), place_at(6, i)).bit_count() for i in range(7)]
    assert blocked == [6, 11, 14, 15, 14, 11, 6]


@pytest.mark.parametrize("inverted", [False, True])
def test_there_are_1430_shapes(inverted):
    rules, shapes, latest = GAME.read_rules({"inverted": inverted}), set(), {PYRAMID}
    while latest:
        shapes |= latest
        latest = {left - (1 << place) for left in latest for place in range(28) if free_in(rules, left) >> place & 1}
    assert len(shapes) == 1430


def test_an_undrawn_card_is_never_shown_and_a_drawn_one_is_remembered():
    table = Table("pyramid", seed=2)
    stock = table.deck[28:]
    assert not any(card in repr(table) for card in stock)
    play(table, "draw," * 24 + "recycle")
    assert f"Stock: 24 cards: {' '.join(stock)}" in repr(table)
