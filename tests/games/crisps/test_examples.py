"""Crisps: worked examples of the rules and rulings."""

import pytest

from tapete import Table
from tests.games.crisps.stacking import answering, dealt, opening, play

LOW_HAND = "2 2 2 2 3 3 3 3 4 4 4 4"
MIDDLE_HAND = "5 5 5 5 6 6 6 6 7 7 7 7"


def assert_legal(table, moves):
    assert sorted(table.legal()) == sorted(moves.split(", "))


def assert_hands(table, first, second):
    assert [sorted(table.hand(0)), sorted(table.hand(1))] == [sorted(first.split()), sorted(second.split())]


def hand_sizes(table):
    return [len(table.hand(0)), len(table.hand(1))]


def lead_a_single_and_pass(table):
    play(table, table.hand(table.seat)[0], "pass")


def test_the_opener_plays_any_combination_and_may_not_pass():
    table = opening("3 3 4 4 5 5 5 Q")
    assert_legal(table, "3, 4, 5, Q, 3 3, 4 4, 5 5, 3 4 5, 3 3 4 4, 4 4 5 5, 3 3 4 4 5 5, 5 5 5")


def test_a_run_is_answered_by_one_as_long_and_at_least_as_high():
    assert_legal(answering("4 5 6", "3 4 5 6 7 9 9 9"), "4 5 6, 5 6 7, pass")


def test_a_single_below_the_queen_admits_no_special():
    assert_legal(answering("T", "2 2 2 T Q"), "T, Q, pass")


def test_a_single_queen_admits_a_special():
    assert_legal(answering("Q", "2 2 2 T Q"), "Q, 2 2 2, pass")


def test_a_pair_of_queens_admits_any_special():
    assert_legal(answering("Q Q", "5 5 5 5 Q Q"), "Q Q, 5 5 5, 5 5 5 5, pass")


def test_a_triple_is_answered_by_a_higher_triple_or_any_quad():
    assert_legal(answering("8 8 8", "2 2 2 2 9 9 9 Q"), "9 9 9, 2 2 2 2, pass")


def test_a_triple_of_queens_is_answered_only_by_a_quad():
    assert_legal(answering("Q Q Q", "2 2 2 2 9 9 9 Q"), "2 2 2 2, pass")


def test_a_quad_is_answered_only_by_a_higher_quad():
    assert_legal(answering("5 5 5 5", "2 2 2 2 9 9 9 9"), "9 9 9 9, pass")


def test_a_run_does_not_answer_a_stair_of_its_length():
    assert_legal(answering("3 3 4 4", "5 5 6 6 7 8"), "5 5 6 6, pass")


def test_a_seat_with_no_answer_still_takes_its_turn():
    table = answering("T T", "2 3 4 5 6 7")
    assert (table.seat, table.legal()) == (0, ["pass"])


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        ("9 T Q", "9, T, Q"),
        ("T T Q Q", "T, Q, T T, Q Q"),
        ("2 3", "2, 3"),
        ("4 4 6 6", "4, 6, 4 4, 6 6"),
        ("4 4 4 5 5 5", "4, 5, 4 4, 5 5, 4 4 4, 5 5 5, 4 4 5 5"),
    ],
)
def test_near_misses_are_not_combinations(hand, moves):
    assert_legal(opening(hand), moves)


@pytest.mark.parametrize(
    ("hand", "moves"),
    [("9 T Q", "9, T, Q, 9 T Q"), ("T T Q Q", "T, Q, T T, Q Q, T T Q Q"), ("2 3 Q", "2, 3, Q")],
)
def test_queens_in_runs_lets_the_queen_follow_the_ten_but_not_wrap_round(hand, moves):
    assert_legal(opening(hand, queens_in_runs=True), moves)


@pytest.mark.parametrize(("lead", "moves"), [("9 T Q", "9 T Q, pass"), ("T T Q Q", "pass")])
def test_a_queen_high_run_or_stair_admits_no_special(lead, moves):
    assert_legal(answering(lead, "2 2 2 2 9 T Q", queens_in_runs=True), moves)


def test_the_winner_of_a_round_chooses_its_draw_and_opens_the_next():
    table = dealt("2 2 3 3 3 4 4 5 5 6 8 8", "2 2 4 4 5 5 6 6 7 7 7 Q", stock="9 T Q 8")
    play(table, "4 4", "4 4", "8 8", "pass")
    assert table.seat == 0
    assert_legal(table, "take upcard, take stock")
    play(table, "take upcard", "6", "Q", "3 3 3", "7 7 7", "pass")
    assert table.seat == 1
    table.play("take stock")
    assert table.seat == 1
    assert_hands(table, "2 2 5 5 9 Q", "2 2 5 5 6 6 8 T")

    for _ in range(4):  # an upcard and a stock of 7 make four more draws
        lead_a_single_and_pass(table)
        table.play("take upcard")
    lead_a_single_and_pass(table)
    assert "take upcard" not in table.legal()
    assert (table.seat, hand_sizes(table)) == (1, [10, 7])


def test_a_blind_draw_gives_the_top_card_to_the_winner_and_the_next_to_the_passer():
    table = dealt(LOW_HAND, MIDDLE_HAND, stock="Q 9", blind_draw=True)
    play(table, "2 2", "5 5", "pass")
    assert_hands(table, "2 2 3 3 3 3 4 4 4 4 9", "5 5 6 6 6 6 7 7 7 7 Q")
    assert table.seat == 1
    assert "Q" in table.legal()


def test_blind_draws_stop_after_six_rounds():
    table = dealt(LOW_HAND, MIDDLE_HAND, blind_draw=True)
    sizes = []
    for _ in range(8):
        lead_a_single_and_pass(table)
        sizes.append(hand_sizes(table))
    assert sizes == [[12, 13], [12, 14], [12, 15], [12, 16], [12, 17], [12, 18], [11, 18], [10, 18]]


def test_the_last_card_wins_the_deal_with_no_answer_and_no_draw():
    table = dealt("2 3 3 4 4 5 5 6 7 8 9 T", "2 Q", stock="6 9 6 9 2 T", target=1)
    for lead in ["3 4 5 6 7 8 9 T", "3 4 5", "6 6"]:
        play(table, lead, "pass", "take upcard")
    play(table, "2", "2")
    assert table.hand(0) == ["2"]
    assert "Q" in table.hand(1)
    table.play("2")
    assert (table.deal_scores, table.finished, table.wins) == ([[1, 0]], True, [1, 0])
    assert hand_sizes(table) == [0, 14]


def test_the_seat_behind_opens_and_level_seats_take_turns():
    table = Table("crisps")
    openers = []
    for deal, winner in enumerate([1, 0, 0, 1, 0]):
        openers.append(table.seat)
        while len(table.deal_scores) == deal:
            plays = [move for move in table.legal() if move != "pass"]
            gives_way = "pass" in table.legal() and (table.seat != winner or not plays)
            table.play("pass" if gives_way else min(plays, key=lambda move: (len(move), move)))
    assert table.deal_scores == [[0, 1], [1, 0], [1, 0], [0, 1], [1, 0]]
    assert openers == [0, 0, 1, 1, 0]
    assert (table.totals, table.finished, table.wins) == ([3, 2], True, [1, 0])
