"""The examples and rulings of Hearts, played on the product."""

import pytest

from tapete import Table
from tests.games.hearts.referee import FRENCH
from tests.games.hearts.stacking import cash, dealt, finish_deal, play
from tests.support.positions import set_totals

TWO_TRICKS = {
    0: "2c Tc Jc Qc Ac 9d Td Jd Qd Ks As Kh Ah",
    1: "3c 4c Kc 2d 3d Kd 2s 3s 4s 2h 3h 4h 5h",
    2: "5c 6c 7c 8c 9c 4d 5d 6d 7d 8d 5s 6s 7s",
    3: "Ad 8s 9s Ts Js Qs 6h 7h 8h 9h Th Jh Qh",
}

# One trick a row and one seat a column, so the rows are also the deck. The seats take 13, 4, 5 and 4 points.
TRICKS_13_4_5_4 = [
    "2c 3c 4c 5c",
    "6c 7c 8c 9c",
    "Tc Jc Qc Kc",
    "2s 3s 4s 5s",
    "6s 7s 8s 9s",
    "Ks Ts Js Qs",
    "2d 3d 4d 5d",
    "6d 7d 8d 9d",
    "Td Jd Kd Qd",
    "Ac As Ad Ah",
    "2h 5h 3h 4h",
    "6h 7h 9h 8h",
    "Th Jh Qh Kh",
]


def legal(table):
    return set(table.legal())


def cards(text):
    return set(text.split())


def after_13_4_5_4(totals, seed=0, **rules):
    table = Table("hearts", rules={"passing": False, **rules}, seed=seed, deck=" ".join(TRICKS_13_4_5_4))
    set_totals(table, totals)
    for trick in TRICKS_13_4_5_4:
        for _ in range(4):
            table.play(trick.split()[table.seat])
    assert table.deal_scores == [[13, 4, 5, 4]]
    return table


def after_playoff(totals, wanted, **rules):
    """The first seeded match whose first playoff has the scores `wanted`, just after that playoff."""
    for seed in range(500):
        table = after_13_4_5_4(totals, seed, **rules)
        finish_deal(table)
        if wanted(table.deal_scores[1]):
            return table
    pytest.fail("no seed gives such a playoff")


def seats_1_and_3_tie_again(scores):
    return scores[1] == scores[3] < scores[2]


# Tricks


def test_the_highest_card_of_the_suit_led_takes_the_trick():
    table = dealt(TWO_TRICKS)
    assert (table.seat, table.legal()) == (0, ["2c"])
    play(table, "2c Kc 9c Ad")
    assert table.seat == 1


def test_a_discarded_queen_costs_the_winner_of_the_trick_13():
    table = dealt(TWO_TRICKS)
    play(table, "2c Kc 9c Ad  Kd 5d Qs 9d")
    assert table.seat == 1
    play(table, "3c 5c 8s Ac")  # seat 0 takes the lead, with nothing but winners left
    finish_deal(table)
    assert table.deal_scores == [[13, 13, 0, 0]]


# The first trick


def test_no_penalty_card_may_be_discarded_on_the_first_trick():
    table = dealt({1: "Qs As 4d 2h 3h 4h 5h 6h 7h 8h 9h Th Jh"})
    table.play("2c")
    assert legal(table) == cards("As 4d")


def test_a_hand_of_penalty_cards_may_play_any_on_the_first_trick():
    hand = "Qs 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh"
    table = dealt({1: hand})
    table.play("2c")
    assert legal(table) == cards(hand)


# Leads


@pytest.mark.parametrize(("rules", "leads"), [({}, "Qs"), ({"queen_closes_spades": True}, "Qs 3h 9h Jh")])
def test_the_queen_is_led_before_unbroken_hearts_unless_spades_are_closed_too(rules, leads):
    winners = "Ac Kc Qc Jc Tc Ad Kd Qd Jd"
    table = dealt({0: "2c 2h 4h 5h 6h", 1: f"{winners} Qs 3h 9h Jh", 2: "7h 8h Th", 3: "Qh Kh Ah"}, **rules)
    cash(table, 1, winners)
    assert (table.seat, set(table.hand(1))) == (1, cards("Qs 3h 9h Jh"))
    assert legal(table) == cards(leads)


@pytest.mark.parametrize(("rules", "leads"), [({}, "4c"), ({"queen_breaks_hearts": True}, "4c 3h 9h Jh")])
def test_the_queen_breaks_hearts_only_as_an_option(rules, leads):
    winners = "Ac Kc Qc Jc Tc Ad Kd Qd Jd"
    table = dealt({0: "2c Qs 2h 4h 5h 6h", 1: f"{winners} 4c 3h 9h Jh", 2: "7h 8h Th", 3: "Qh Kh Ah"}, **rules)
    cash(table, 1, winners)
    assert set(table.hand(0)) == cards("2h 4h 5h 6h")
    assert (table.seat, set(table.hand(1))) == (1, cards("4c 3h 9h Jh"))
    assert legal(table) == cards(leads)


@pytest.mark.parametrize(("rules", "leads"), [({}, "2s Qs 5h"), ({"queen_closes_spades": True}, "5h")])
def test_closed_spades_ban_every_spade_lead_the_queen_included(rules, leads):
    winners = "Ac Kc Qc Jc Tc Ad Kd Qd Jd Ah"
    table = dealt({0: "2c 2h 3h 4h 6h 7h 8h 9h Th Jh", 1: f"{winners} 2s Qs 5h"}, **rules)
    cash(table, 1, winners)
    assert (table.seat, set(table.hand(1))) == (1, cards("2s Qs 5h"))
    assert legal(table) == cards(leads)


# The moon and the sun


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({}, [26, 26, 0, 26]),
        ({"sun": True}, [26, 26, 0, 26]),
        ({"moon": "subtract"}, [0, 0, -26, 0]),
        ({"omnibus": True}, [16, 26, 0, 26]),
    ],
)
def test_a_moon_needs_every_point_but_not_every_trick(rules, scores):
    table = dealt({0: "2c 3c Jd", 1: "4c 5c 3d", 2: "Qc Kc Ac 2d Kd Ad Qs Ks As Jh Qh Kh Ah", 3: "6c 7c 4d"}, **rules)
    play(table, "2c 4c Ac 6c  2d 4d Jd 3d")
    assert table.seat == 0
    play(table, "3c 5c Kc 7c")
    finish_deal(table)
    assert table.deal_scores == [scores]


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({}, [26, 26, 0, 26]),
        ({"sun": True}, [52, 52, 0, 52]),
        ({"sun": True, "moon": "subtract", "omnibus": True}, [0, 0, -62, 0]),
    ],
)
def test_a_sun_doubles_the_moon_of_a_seat_that_takes_every_trick(rules, scores):
    table = dealt({2: "Qc Kc Ac Qd Kd Ad Qs Ks As Jh Qh Kh Ah"}, **rules)
    finish_deal(table)
    assert table.deal_scores == [scores]


# The end of the match


def test_two_seats_tied_for_lowest_play_off_with_26_cards_each():
    table = after_13_4_5_4([87, 60, 95, 60])
    assert (table.totals, table.over) == ([100, 64, 100, 64], False)
    assert sorted(table.deck) == sorted(FRENCH)
    assert [set(table.hand(seat)) for seat in range(4)] == [set(), set(table.deck[::2]), set(), set(table.deck[1::2])]


def test_three_seats_tied_for_lowest_play_off_without_the_two_of_diamonds():
    table = after_13_4_5_4([87, 60, 59, 60])
    assert (table.totals, table.over) == ([100, 64, 64, 64], False)
    assert sorted([*table.deck, "2d"]) == sorted(FRENCH)
    assert [len(table.hand(seat)) for seat in range(4)] == [0, 17, 17, 17]


def test_a_playoff_has_no_pass():
    rehearsal, table = Table("hearts"), Table("hearts")
    finish_deal(rehearsal)
    set_totals(table, [total - score for total, score in zip([100, 64, 100, 64], rehearsal.totals, strict=True)])
    finish_deal(table)
    assert (table.totals, table.legal()) == ([100, 64, 100, 64], ["2c"])


def test_the_lowest_playoff_score_wins_and_is_not_added_to_the_totals():
    table = after_playoff([87, 60, 95, 60], lambda scores: scores[3] < scores[1])
    assert (table.finished, table.wins, table.totals) == (True, [0, 0, 0, 1], [100, 64, 100, 64])
    assert table.deal_scores[1][0] == table.deal_scores[1][2] == 0


def test_only_the_seats_still_tied_repeat_the_playoff():
    table = after_playoff([87, 60, 59, 60], seats_1_and_3_tie_again)
    assert (table.over, table.deal, table.totals) == (False, 2, [100, 64, 64, 64])
    assert [len(table.hand(seat)) for seat in range(4)] == [0, 26, 0, 26]


def test_a_shared_tie_splits_the_win_with_no_playoff():
    table = after_13_4_5_4([87, 60, 95, 60], tie_break="shared")
    assert (table.finished, table.wins) == (True, [0, 0.5, 0, 0.5])


def test_a_total_exactly_on_the_target_resets_before_the_end_is_tested():
    table = after_13_4_5_4([87, 60, 95, 60], exact_reset=True)
    assert (table.totals, table.over) == ([0, 64, 0, 64], False)
    assert [len(table.hand(seat)) for seat in range(4)] == [13, 13, 13, 13]


def test_a_seat_just_reset_wins_when_another_passes_the_target():
    table = after_13_4_5_4([37, 20, 46, 30], exact_reset=True, target=50)
    assert (table.totals, table.finished, table.wins) == ([0, 24, 51, 34], True, [1, 0, 0, 0])


def test_the_cap_ends_the_match_unfinished_and_the_lowest_totals_share_it():
    table = after_13_4_5_4([0, 0, 0, 0], max_deals=1)
    assert (table.over, table.finished, table.wins) == (True, False, [0, 0.5, 0, 0.5])


def test_a_match_decided_in_its_last_allowed_deal_is_finished():
    table = after_13_4_5_4([87, 60, 95, 61], max_deals=1)
    assert (table.finished, table.wins) == (True, [0, 1, 0, 0])


def test_playoffs_count_towards_the_cap_which_goes_by_the_totals():
    table = after_playoff([87, 60, 59, 60], seats_1_and_3_tie_again, max_deals=2)
    assert (table.over, table.finished) == (True, False)
    assert table.wins == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3])


# The pass


@pytest.mark.parametrize(
    ("players", "receivers"), [(3, [1, 2, None, 1, 2]), (4, [1, 3, 2, None, 1]), (5, [1, 4, None, 1, 4])]
)
def test_the_pass_goes_round_its_cycle(players, receivers):
    table = Table("hearts", rules={"players": players, "target": 1000})
    found = []
    for _ in range(5):
        if len(table.legal()) == 1:  # the forced opening lead
            found.append(None)
        else:
            given = table.hand(0)[:3]
            play(table, " ".join(given))
            for _ in range(3 * (players - 1)):
                table.play(table.legal()[0])
            found += [seat for seat in range(players) if set(given) <= set(table.hand(seat))]
        finish_deal(table)
    assert found == receivers
