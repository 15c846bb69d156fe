"""The examples and rulings of Hearts Duel, played on the product."""

import itertools
from collections import Counter

import pytest

from tapete import InputError, Table
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games.common.penalties import penalty_points
from tapete.games.hearts_duel import GAME
from tapete.games.hearts_duel.view import PACK, State
from tapete.jit.records import new
from tests.games.hearts_duel import referee
from tests.games.hearts_duel.stacking import dealt, play
from tests.support.positions import set_totals

# Seat 0's hand, and the dead cards.
ONE_CLUB = "2c Qd Ad Td 8d 6d 4d 2h 4h 2s 4s Ts As", "2d 6s"
NO_SPADES = "2c Ac 4c 6c 8c 2d 4d 6d 8d 2h 4h 6h 8h", "Td Qd"
ALL_SPADES = "2c 4c 6c 2d 4d 6d 2s 4s 6s 8s Ts Qs As", "Ac Ad"
SIX_QUIET_TRICKS = "2c 8c Tc 4c Qc 6c 8d 2d Td 4d Qd 6d"


def legal(table):
    return " ".join(table.legal())


def points(table):
    return [penalty_points(cards) for cards in table._match.state.taken]


def test_the_higher_club_wins_the_forced_opening():
    table = dealt(*ONE_CLUB)
    assert (table.seat, legal(table)) == (0, "2c")
    play(table, "2c Tc")
    assert (table.seat, points(table)) == (1, [0, 0])


def test_a_heart_trumps_and_breaks_hearts():
    table = play(dealt(*ONE_CLUB, break_rule="heart_played"), "2c Tc Ac 2h")
    assert (table.seat, points(table)) == (0, [1, 0])
    assert "4h" in table.legal()


def test_the_queen_may_be_discarded():
    table = play(dealt(*ONE_CLUB), "2c Tc Ac 2h Ad Qs")
    assert (table.seat, points(table)) == (0, [14, 0])


@pytest.mark.parametrize(("lead", "winner", "taken"), [("Ts", 1, [1, 13]), ("As", 0, [14, 0])])
def test_the_queen_is_an_ordinary_spade(lead, winner, taken):
    table = play(dealt(*ONE_CLUB), f"2c Tc Ac 2h {lead} Qs")
    assert (table.seat, points(table)) == (winner, taken)


@pytest.mark.parametrize(("answer", "taken"), [("2h", [14, 0]), ("8d", [0, 13])])
def test_a_led_queen_may_be_trumped_or_left(answer, taken):
    table = play(dealt(*NO_SPADES), "2c Tc Qs")
    assert table.legal() == table.hand(0)
    assert points(play(table, answer)) == taken


def test_the_queen_does_not_excuse_following_suit():
    table = play(dealt("2c Ac 4d 6d 8d Td Qd Ad 2s 4s 6s 8s Ts", "As 2h"), "2c Tc Qc Ac 6d")
    assert {"Qs", "4h"} < set(table.hand(1))
    assert legal(table) == "2d"


def test_points_may_go_to_the_first_trick():
    table = play(dealt("2c 4c 6c 8c Tc Qc Ac 2d 4d 6d 8d Td Qd", "Ad 2s"), "2c")
    assert {"Qs", "2h"} < set(table.legal())


@pytest.mark.parametrize(("dead", "seat", "opening"), [("2c Ah", 1, "4c"), ("2c 4c", 0, "6c")])
def test_the_lowest_live_club_opens(dead, seat, opening):
    table = dealt("6c 2d 4d 6d 8d Td Qd Ad 2s 4s 6s 8s Ts", dead)
    assert (table.seat, legal(table)) == (seat, opening)


@pytest.mark.parametrize(("break_rule", "hearts"), [("void", "2h 4h Th"), ("heart_played", "")])
def test_a_discard_breaks_hearts_only_under_the_void_rule(break_rule, hearts):
    table = dealt("Ac 6c 2d 4d 6d 8d Td Qd Ad 2h 4h Th 2s", "6s 8s", break_rule=break_rule)
    play(table, "2c Ac")
    assert "h" not in legal(table)
    play(table, "8d 4s")
    assert [card for card in table.legal() if "h" in card] == hearts.split()


def test_the_queen_is_led_before_an_unbroken_heart_and_hearts_alone_may_be_led():
    table = dealt("Ac Qc Tc Ad Qd Td As Ts Qs 2h 4h 8h Th", "6h Qh", break_rule="heart_played")
    play(table, "2c Ac Qc 4c Tc 6c Ad 2d Qd 4d Td 6d As 2s Ts 4s")
    assert legal(table) == "Qs"
    assert legal(play(table, "Qs 6s")) == "2h 4h 8h Th"


@pytest.mark.parametrize(("break_rule", "broken"), [("void", True), ("heart_played", False)])
def test_a_hand_of_spades_alone_breaks_hearts(break_rule, broken):
    table = play(dealt(*ALL_SPADES, break_rule=break_rule), SIX_QUIET_TRICKS[:-6])
    assert not table._match.state.broken
    assert play(table, SIX_QUIET_TRICKS[-5:])._match.state.broken == broken


def imagined_dead(table):
    state, rng, view, found = new(State), new(Rng), table._match.view(), set()
    for _ in range(1000):
        compiled.rule(GAME, "imagine")(view, rng, state)
        found.add(PACK.text(state.dead))
    return found


def test_imagined_hands_fit_whether_spades_alone_broke_hearts():
    assert imagined_dead(play(dealt(*ALL_SPADES), SIX_QUIET_TRICKS)) == {"Ac Ad"}
    dead = imagined_dead(play(dealt(ALL_SPADES[0].replace("2s", "Ac"), "2s Ad"), SIX_QUIET_TRICKS))
    assert (len(dead), "Ac Ad" in dead) == (35, False)


def test_imagined_hands_fit_the_opening_and_the_voids():
    table = play(dealt("6c 2d 4d 6d 8d Td Qd Ad 2s 4s 6s 8s Ts", "2c Ah"), "4c")
    assert {dead[:2] for dead in imagined_dead(table)} == {"2c"}
    assert all("2d" in dead for dead in imagined_dead(play(dealt(*ONE_CLUB), "2c Tc Ac 2h Ad Qs")))


def after_a_run_of_hearts(dead, **rules):
    """Seat 0 wins every trick."""
    hearts = [card for card in referee.of_suit("h", referee.PACK) if card not in dead]
    table = dealt(" ".join([*hearts, "Ac", "Qc", "Ad", "Qd", "As", "Qs", "Tc"][:13]), dead, **rules)
    while not table.deal_scores:
        table.play(table.legal()[-1] if table.seat == 0 else table.legal()[0])
    return table


@pytest.mark.parametrize(
    ("dead", "moon_rule", "scores"),
    [("4h 8d", "all_eight", [19, 0]), ("4h 8d", "in_play", [0, 20]), ("6s 8d", "all_eight", [0, 20])],
)
def test_the_moon(dead, moon_rule, scores):
    assert after_a_run_of_hearts(dead, moon_rule=moon_rule).deal_scores == [scores]


def after_6_and_14(totals):
    """Seat 1 trumps a club with its only heart, and wins with Qs."""
    table = dealt("Ac Qc Tc 8c 6c 2d 2s 4h 6h 8h Th Qh Ah", "4c As")
    set_totals(table, totals)
    play(table, "2c Ac Qc 2h Qs 2s Ad 2d")
    while not table.deal_scores:
        table.play(table.legal()[0])
    assert table.deal_scores == [[6, 14]]
    return table


def test_the_lower_total_wins_though_both_pass_the_target():
    table = after_6_and_14([95, 88])
    assert (table.totals, table.wins) == ([101, 102], [1, 0])


def test_equal_totals_play_on():
    table = after_6_and_14([96, 88])
    assert (table.totals, table.over) == ([102, 102], False)


def test_the_openings_and_the_points_in_play_over_every_dead_pair():
    openings, in_play = Counter(), Counter()
    for dead in itertools.combinations(referee.PACK, 2):
        table = dealt(" ".join([card for card in referee.PACK if card not in dead][::2]), " ".join(dead))
        openings[legal(table)] += 1
        in_play[sum(penalty_points(hand) for hand in table._match.state.hands)] += 1
    assert openings == {"2c": 351, "4c": 26, "6c": 1}
    assert in_play == {20: 190, 19: 140, 18: 21, 7: 20, 6: 7}


def test_only_two_may_play():
    with pytest.raises(InputError, match="players"):
        Table("Corazones para dos", {"players": 3})
