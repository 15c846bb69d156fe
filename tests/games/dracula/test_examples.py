"""Dracula: worked examples of the rules."""

import itertools

import pytest

from tapete import Table
from tapete.engine.sets import members
from tapete.games.dracula import GAME, lines
from tapete.games.dracula.lines import PACK
from tests.support.positions import set_totals


def value(cards, in_row=True, **rules):
    return lines.line_value(GAME.read_rules(rules), *map(PACK.card, cards.split()), in_row)


def cells(table):
    return sorted({move[-3:] for move in table.legal()})


def test_a_card_goes_beside_a_filled_cell():
    table = Table("dracula")
    assert (len(table.legal()), cells(table)) == (20, ["0 1", "1 0", "1 2", "2 1"])
    table.play("place X 0 1")
    assert cells(table) == ["0 0", "0 2", "1 0", "1 2", "2 1"]


def test_only_the_best_suit_multiplier_applies():
    assert [value(cards) for cards in ("8h 3h 8c", "8h 9h Td", "8h 9h Th", "Tc Td Th")] == [38, 81, 135, 30]
    assert value("8h 9h Th", flush_multiplier=4) == 108


def test_queens_count_in_rows_and_kings_in_columns():
    assert [value(cards, in_row) for cards in ("Qh 5h 9c", "Jh Qh Kh") for in_row in (True, False)] == [48, 28, 50, 50]


@pytest.mark.parametrize(
    ("grid", "values", "scores"),
    [
        ("Kh Qs 3c 9d 5c 6d 7h 4s Jc", [13, 40, 11, 78, 27, 18], (40, 78)),
        ("Kh Qs 3c 9d 5c 6d X 4s Jc", [13, 40, 0, 0, 27, 18], (40, 27)),
        ("Th 9h Ac 9s Jd 2s As 3c 4d", [40, 22, 8, 40, 12, 7], (22, 12)),
        ("5h 2c 3d 2s Jd Ac 3c As Jh", [10, 3, 4, 10, 3, 4], (3, 3)),
        ("X 5h 6c 7d X 8s 9h 2h 4d", [0, 0, 45, 0, 0, 18], (45, 18)),
    ],
)
def test_both_score_their_first_lines_that_differ(grid, values, scores):
    cards, rules = [PACK.card(name) for name in grid.split()], GAME.read_rules()
    assert [lines.value_of(rules, cards, line) for line in range(6)] == values
    assert lines.grid_scores(rules, cards) == scores


def at_the_last_deal(vampire_deal):
    """Only seat 0 uses its vampire, if at all."""
    table = Table("dracula")
    while table.deal < 5:
        stock = table._match.state.stock.n
        wanted = (table.deal + 1, table.seat) == (vampire_deal, 0) and "X" in table.hand(0)
        table.play(next(move for move in table.legal() if ("X" in move) == wanted))
    return stock, [len(set(table.hand(seat)) - {"X"}) for seat in range(2)], table


def test_the_stock_comes_out_exactly():
    found = [at_the_last_deal(deal) for deal in (None, 2, 5)]
    assert [(stock, hands) for stock, hands, _ in found] == [(7, [3, 3]), (8, [4, 3]), (7, [4, 3])]
    assert [table._match.state.stock.n for *_, table in found] == [0, 0, 0]


def test_equal_totals_go_to_the_higher_last_deal():
    *_, table = at_the_last_deal(None)
    twin = table.copy()
    while not twin.over:
        twin.play(twin.legal()[0])
    last = twin.deal_scores[-1]
    set_totals(table, [250 - score for score in last])
    while not table.over:
        table.play(table.legal()[0])
    assert last[0] != last[1]
    assert (table.totals, table.wins) == ([250, 250], [score == max(last) for score in last])


def test_the_advanced_multipliers():
    cases = {"Th 8h 9h": 405, "7c 8d 9s": 72, "Tc Td Th": 150, "9c Td Js": 57, "Qs Ks As": 55, "Th Td 9h": 87}
    assert {cards: value(cards, advanced=True) for cards in cases} == cases
    assert value("Th Td 9h", advanced=True, pair_multiplier=2) == 174


def test_the_odds_of_a_random_line():
    every = list(itertools.combinations(members(PACK.cards), 3))
    runs = [line for line in every if lines.is_run(*line)]
    found = [
        len(runs),
        sum(lines.is_set(*line) for line in every),
        sum(len({card // 16 for card in run}) == 1 for run in runs),
    ]
    assert [round(100 * count / len(every), 2) for count in found] == [3.19, 0.24, 0.20]
