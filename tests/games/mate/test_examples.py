"""Mate: worked examples of the rules."""

import pytest

from tapete import InputError, Table
from tests.games.mate.stacking import DEAL_D, dealt, late, play


def test_the_rulebook_s_hand_ends_in_a_mate_with_a_ten_in_move_six():
    table = play(dealt(), "pass,pass,Ac,Qc,Ah,7h,Ad,Td,Qs,As,7c")
    assert sorted(table.legal()) == ["7d", "7s"]
    assert play(table, "7s,Ts").deal_scores == [[0, 60]]


def test_the_second_hand_swaps_the_holdings_as_they_were_dealt():
    table = play(dealt(), "foreplace Qs,foreplace Td")
    while table.deal == 0:
        table.play(table.legal()[0])
    assert table.seat == 1
    assert [sorted(table.hand(seat)) for seat in (1, 0)] == [sorted(hand.split()) for hand in DEAL_D]


@pytest.mark.parametrize(
    ("card", "move", "foreplaced", "points"),
    [("Ah", 3, (), 33), ("Ah", 3, (0,), 44), ("Ah", 3, (1,), 33), ("7h", 5, (), 35), ("Kh", 5, (), 20)],
)
def test_a_mate_scores_its_card_times_the_move_and_one_more_for_a_foreplacer(card, move, foreplaced, points):
    assert play(late(f"{card} Tc", "Qc Qs", move, foreplaced=foreplaced), card).deal_scores == [[points, 0]]


@pytest.mark.parametrize(
    ("lead", "holding", "rules", "takes_the_lead"),
    [
        ("Kh", "Th 7h Kc", {}, {"Th": True, "7h": False}),
        ("Kh", "Kc Kd As", {}, {"Kc": True, "Kd": False}),
        ("Kh", "Th 7h Kc", {"free_move": True}, {"Th": True, "7h": False, "Kc": True}),
        ("Kh", "Th 7h Kc", {"privilege": "king"}, {"Kc": True}),
        ("Qh", "Ah Qd 7c", {"privilege": "king"}, {"Ah": True}),
        ("Qh", "Ah Qd 7c", {"privilege": "court"}, {"Qd": False}),
        ("Th", "Th Ah Tc", {"double_deck": True}, {"Th": False, "Ah": True}),
        ("Th", "Ad Ad Tc", {"double_deck": True}, {"Tc": True}),
    ],
)
def test_answers_go_by_suit_then_rank_and_the_higher_card_leads_next(lead, holding, rules, takes_the_lead):
    table = play(late(f"{lead} Ac Ts", holding, **rules), lead)
    assert {card: play(table.copy(), card).seat == 1 for card in table.legal()} == takes_the_lead


def test_a_hand_with_neither_the_suit_nor_the_rank_is_mated():
    assert play(late("Kh Tc Ts", "Ac Qs 7d", 8), "Kh").deal_scores == [[32, 0]]


@pytest.mark.parametrize(("privilege", "spending"), [("none", {"Kc"}), ("king", {"Th", "7h"})])
def test_only_an_answer_that_needs_the_free_move_spends_it(privilege, spending):
    table = play(late("Kh Ac Ts", "Th 7h Kc", free_move=True, privilege=privilege), "Kh")
    assert sorted(table.legal()) == ["7h", "Kc", "Th"]
    assert {card for card in table.legal() if "spent" in repr(play(table.copy(), card))} == spending


def test_the_second_foreplacer_avoids_the_first_s_suit_and_rank():
    offered = {"pass", *(f"foreplace {card}" for card in ("Tc", "Kc", "7c", "Th", "7h", "Td"))}
    assert set(play(dealt(), "foreplace Qs").legal()) == offered


@pytest.mark.parametrize(("doubled", "points"), [(False, 121), (True, 242)])
def test_a_sole_foreplacer_plays_its_last_card_twice(doubled, points):
    table = late("Ah", "7h Qc", 9, foreplaced=[0], overmate_double=doubled)
    assert play(table, "Ah,7h,Ah").deal_scores == [[points, 0]]


@pytest.mark.parametrize("doubled", [False, True])
def test_a_mate_of_the_reused_card_is_never_doubled(doubled):
    table = late("7h", "Ah Tc", 9, leader=1, foreplaced=[0], overmate_double=doubled)
    assert play(table, "Ah,7h,Tc").deal_scores == [[0, 100]]


def test_the_last_move_draws_if_it_is_answered():
    assert play(late("Td", "Ts", 10), "Td,Ts").deal_scores == [[0, 0]]
    assert play(late("Td", "Ks", 10), "Td").deal_scores == [[100, 0]]
    assert play(late("Td", "Ts", 9, foreplaced=[0, 1]), "Td,Ts").deal_scores == [[0, 0]]


@pytest.mark.compiled
def test_two_copies_of_a_player_with_no_dice_tie_every_round():
    for match in range(5):
        table = Table("mate", match=match)
        while not table.over:
            table.play(table.suggest("expert"))
        assert table.deal_scores[0] == table.deal_scores[1][::-1]
        assert table.wins == [0.5, 0.5]


@pytest.mark.parametrize(
    "rules",
    [{"players": 3}, {"double_deck": True, "privilege": "court"}, {"overmate_double": True, "foreplace": False}],
)
def test_invalid_rules_are_refused(rules):
    with pytest.raises(InputError, match=next(iter(rules))):
        Table("mate", rules)
