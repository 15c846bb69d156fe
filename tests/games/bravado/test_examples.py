"""Bravado: worked examples of the rules."""

import pytest

from tapete import Table
from tapete.games.bravado import GAME
from tapete.games.bravado.series import NOTHING, PACK, acts_as, total_after
from tapete.games.bravado.stacks import append
from tests.games.bravado.stacking import after, stacked


def totals(cards, start=0, **rules):
    found, acting = [start], NOTHING
    for name in cards.split():
        acting = acts_as(GAME.read_rules(rules), PACK.card(name), acting)
        found.append(total_after(found[-1], acting))
    return found[1:]


def test_the_rulebook_s_series_ends_in_21_and_a_run():
    assert totals("6c 8s 5c 9h Js Kd Ac") == [6, 14, 19, 10, 19, 20, 21]
    table = after(stacked("6c 8s Js", "5c Kd", "9h Ac 2c"), "flip " * 6)
    chickened = after(table.copy(), "chicken")
    table.play("flip")
    assert (table.seat, table.legal(), sum(len(table.hand(seat)) for seat in range(3))) == (2, ["flip"], 45)
    assert chickened.hand(2)[-6:] == ["6c", "8s", "5c", "9h", "Js", "Kd"]
    assert [after(chickened, "flip").legal() for _ in range(2)] == [["flip"], ["flip", "stop"]]


def test_a_red_card_subtracts_only_when_adding_would_bust():
    assert [totals(card, 19) for card in ("7h", "7s", "2d")] == [[12], [26], [21]]


def test_no_red_card_busts_from_any_total():
    reds = [rank + suit for rank in "A23456789TJQK" for suit in "dh"]
    assert max(totals(card, start)[0] for card in reds for start in range(21)) == 21


def test_only_a_black_2_to_10_busts_after_a_king():
    cards = ["X", *(rank + suit for rank in "A23456789TJQK" for suit in "cdhs")]
    busting = {card for card in cards if totals(f"Kc {card}")[1] > 21}
    assert busting == {rank + suit for rank in "23456789T" for suit in "cs"}


def test_a_jack_takes_the_colour_of_the_card_that_it_copies():
    assert (totals("9c 8s Jh"), totals("9c 8s Jh", jack_own_colour=True)) == ([9, 17, 25], [9, 17, 9])
    assert (totals("9c 8h Js"), totals("9c 8h Js", jack_own_colour=True)) == ([9, 17, 9], [9, 17, 25])


def test_an_opening_can_bust_or_make_21():
    assert [totals(f"Kc {card}")[1] for card in ("5s", "5h", "Ad", "Jh")] == [25, 15, 21, 20]
    busted = after(stacked("Kc 5s", "2c 3c", ""), "flip flip flip")
    assert (busted.seat, busted.legal(), busted.hand(0)[-2:]) == (1, ["flip"], ["Kc", "5s"])
    assert after(stacked("Kc Ad", "", ""), "flip flip").seat == 0


def test_jacks_copy_queens_jokers_jacks_and_nothing():
    assert (totals("Jc Jh 4s Jd Js"), totals("Kc X Jh 7s Qd Jc")) == ([0, 0, 4, 8, 12], [20, 0, 0, 7, 7, 7])


def test_chickening_is_offered_from_11_and_stopping_at_any_total():
    assert after(stacked("4c 6c", "", ""), "flip flip").legal() == ["flip"]
    assert after(stacked("5c 6c", "", ""), "flip flip").legal() == ["flip", "chicken"]
    run = after(stacked("5c 6c", "Ac 3c Kd", ""), "flip flip chicken flip flip")
    assert (run.legal(), after(run, "flip").legal(), run.seat) == (["flip", "stop"], ["flip", "stop"], 1)


def with_one_card(table, seat, name):
    state = table._match.state
    state.dealt_left[seat] = 0
    for queue in (state.picked_up[seat], state.remembered[seat]):
        append(queue, PACK.card(name), 1)
    return table


def test_a_last_card_that_busts_does_not_end_the_game():
    busts, fits = (after(with_one_card(stacked("Tc 9s", "", ""), 1, card), "flip flip flip") for card in ("7s", "7h"))
    assert (busts.over, busts.hand(1)) == (False, ["Tc", "9s", "7s"])
    assert (fits.over, fits.wins) == (True, [0, 1, 0])


@pytest.mark.parametrize(("goal", "at_15"), [("booty", [0, 1]), ("booty_and_table", [1, 0]), ("shed", [1, 0])])
def test_the_two_player_endings(goal, at_15):
    for last, wins in (("3c", at_15), ("9c", [1, 0])):
        table = after(stacked("4c 6c", "2c", two_player_goal=goal), "flip flip flip")
        table._match.state.booty[:2] = [9, 12]
        assert after(with_one_card(table, 0, last), "flip").wins == wins


@pytest.mark.parametrize(("theirs", "wins"), [(9, [1, 0]), (10, [0, 1])])
def test_equal_booty_goes_to_the_seat_that_ran_out(theirs, wins):
    table = after(stacked("4c 6c", "2c", two_player_goal="booty"), "flip flip flip")
    table._match.state.booty[:2] = [9, theirs]
    assert after(with_one_card(table, 0, "3c"), "flip").wins == wins


@pytest.mark.parametrize(("players", "sizes"), [(3, [18, 17, 17]), (5, [11, 11, 10, 10, 10]), (6, [9, 9, 9, 9, 8, 8])])
def test_the_first_seats_get_the_extra_cards(players, sizes):
    table = Table("bravado", {"players": players})
    assert [len(table.hand(seat)) for seat in range(players)] == sizes


def test_a_repeated_rank_earns_an_extra_flip_and_another():
    table = after(stacked("2c 2d 2h 5c", "", "", repeat_card=True), "flip flip")
    assert [(table.seat, table.legal()), (after(table, "flip").seat, table.legal())] == [(0, ["flip", "stop"])] * 2
    assert after(table, "flip").seat == 1


def test_a_21_may_go_to_the_next_seat():
    table = after(stacked("Kc Ad", "", "", pass_21_left=True), "flip flip")
    assert (table.seat, table.hand(1)[-2:]) == (0, ["Kc", "Ad"])


def test_a_capped_game_is_unfinished_and_nobody_wins():
    table = after(Table("bravado", {"max_flips": 2}), "flip flip")
    assert (table.over, table.finished, table.wins) == (True, False, [0, 0, 0])
