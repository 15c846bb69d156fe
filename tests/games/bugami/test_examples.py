"""The examples and rulings of Bugami's rules, played on the product."""

import pytest

from tapete import Table
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games import find_game
from tapete.games.bugami import GAME
from tapete.games.bugami.view import State
from tapete.jit.records import contents, new
from tests.games.bugami.stacking import dealt, play, suit
from tests.support.positions import set_totals

ONE_SUIT_EACH = dict(enumerate(map(suit, "cdhs")))


def taken(table):
    """Each seat's tricks and bugs so far."""
    state = table._match.state
    return [(state.tricks_won[seat], state.bugs[seat]) for seat in range(state.seats)]


def scored(bids, results, totals=(0, 0, 0, 0), **rules):
    """A table after a deal that ended with these tricks and bugs."""
    table = dealt({}, bids, **rules)
    set_totals(table, totals)
    state = table._match.state
    for seat, (tricks, bugs) in enumerate(results):
        state.tricks_won[seat], state.bugs[seat] = tricks, bugs
    state.seat = -1
    table._history.move_on()
    return table


def finish_deal(table):
    while not table.deal_scores:
        table.play(table.legal()[0])
    return table.deal_scores[0]


def test_only_the_winner_s_own_suit_is_a_bug():
    table = dealt({0: "5s", 1: "Ks", 2: "3s", 3: suit("c")}, "h c s d")
    assert taken(play(table, "5s Ks 3s 8c")) == [(0, 0), (1, 1), (0, 0), (0, 0)]


@pytest.mark.parametrize(("bugs", "score"), [(0, 80), (1, 40), (2, 20), (3, 13), (4, 10), (5, 8)])
def test_four_tricks_with_more_and_more_bugs(bugs, score):
    assert scored("c d h s", [(4, bugs)]).deal_scores[0][0] == score


def test_one_bug_cancels_the_bonus_of_every_clean_trick():
    hands = {
        0: "Ac Kc Qc Jc 2d 3d 4d 5d 6d 7d 8d 9d Td",
        1: "2c 3c 4c 2h 3h 4h 5h 6h 7h 8h 9h Th Ad",
        2: "5c 6c 7c 8c Jh Qh Kh Ah Jd Qd Kd 2s 3s",
    }
    table = play(dealt(hands, "h s s d"), "Ac 2c 5c 9c Kc 3c 6c Tc Qc 4c 7c 4s")
    assert taken(table)[0] == (3, 0)
    assert finish_deal(play(table, "Jc 2h 8c 5s 2d Ad Jd 6s"))[0] == 40


def test_a_seat_s_own_card_is_a_bug_too():
    table = play(dealt({0: "Ah", 1: "2h", 2: "7h", 3: "9h"}, "h c c c"), "Ah 2h 7h 9h")
    assert taken(table)[0] == (1, 4)
    assert scored("h c c c", [(1, 4)]).deal_scores[0][0] == 2


def test_the_leftover_counts_for_bugs_and_is_no_trick():
    scores = []
    for bid in "dh":
        table = dealt({0: "Ac", 1: "2c", 2: "3c", 3: "4c", 4: "5c"}, f"{bid} c c c c", "4d Jd", players=5)
        table._match.state.tricks_done, table._match.state.tricks_won[0] = 9, 2
        scores.append(play(table, "Ac 2c 3c 4c 5c").deal_scores[0][0])
    assert scores == [15, 60]


@pytest.mark.parametrize(("lead", "legal"), [("Kd", {"9d"}), ("Ks", {"X", "9d", "4c"}), ("X", {"X", "9d", "4c"})])
def test_a_joker_may_be_played_only_by_a_seat_that_need_not_follow(lead, legal):
    table = dealt({0: "Kd Ks X", 1: "X 9d 4c " + suit("h")[9:]}, "c c c c", jokers=2)
    assert "X" in table.legal()
    assert set(play(table, lead).legal()) & {"X", "9d", "4c"} == legal


@pytest.mark.parametrize(("bid", "bugs"), [("h", 2), ("s", 3), ("c", 3)])
def test_a_joker_that_is_led_wins_and_is_a_bug(bid, bugs):
    table = dealt({0: "X", 1: "As", 2: "X", 3: "2c"}, f"{bid} d d d", jokers=2)
    assert len(table.hand(0)) == 13
    assert taken(play(table, "X As X 2c")) == [(1, bugs), (0, 0), (0, 0), (0, 0)]


def test_a_joker_that_is_thrown_loses():
    hands = {0: "4d", 1: "X " + suit("h")[3:], 2: "2d", 3: suit("s")}
    assert taken(play(dealt(hands, "c d d d", jokers=2), "4d X 2d As"))[0] == (1, 1)


def test_two_jokers_in_a_hand_are_one_move_and_both_get_played():
    table = dealt({0: "X X"}, "s s s s", jokers=2)
    assert (table.hand(0).count("X"), table.legal().count("X")) == (2, 1)
    assert play(table, "X").hand(0).count("X") == 1


def test_a_joker_left_over_is_a_bug_and_every_trick_earns_no_bonus():
    assert finish_deal(dealt(ONE_SUIT_EACH, "c c c c")) == [10, 0, 0, 0]
    assert finish_deal(dealt(ONE_SUIT_EACH, "c c c c", "X", jokers=1)) == [130 // 14, 0, 0, 0]


@pytest.mark.parametrize(("wedding", "scores"), [(False, [40, 10]), (True, [16, 16])])
def test_a_wedding_pools_tricks_and_bugs(wedding, scores):
    table = scored("h c h d", [(2, 0), (4, 0), (3, 3), (4, 1)], shotgun_wedding=wedding)
    assert table.deal_scores == [[scores[0], 80, scores[1], 40]]


@pytest.mark.parametrize("wedding", [False, True])
def test_misere_bidders_score_alone(wedding):
    assert scored("misere misere c d", [(0, 0), (1, 0)], shotgun_wedding=wedding).deal_scores[0][:2] == [100, 0]


def test_the_three_lost_scores_are_options():
    rules = {"misere_score": 70, "misere_fail_score": -5, "no_trick_score": 30}
    assert scored("misere misere c c", [(0, 0), (1, 0), (0, 0), (2, 0)], **rules).deal_scores == [[70, -5, 30, 40]]
    married = scored("c c d d", [(0, 0), (0, 0), (0, 0), (2, 0)], shotgun_wedding=True, **rules)
    assert married.deal_scores == [[30, 30, 40, 40]]


def test_a_tie_at_the_top_plays_on_with_the_next_leader_unless_capped():
    results, totals = [(1, 0), (3, 1), (5, 7), (4, 4)], [240, 230, 100, 90]
    table = scored("c d h s", results, totals)
    assert (table.totals, table.over, table.seat) == ([260, 260, 107, 100], False, 1)
    capped = scored("c d h s", results, totals, max_deals=1)
    assert (capped.over, capped.finished, capped.wins) == (True, False, [0.5, 0.5, 0, 0])
    assert scored("c d h s", results, [241, 230, 100, 90]).wins == [1, 0, 0, 0]


def test_no_bid_shows_until_all_are_in():
    tables = [Table("bugami"), Table("bugami")]
    for bids in (("c", "misere"), ("d", "h"), ("s", "s")):
        for table, bid in zip(tables, bids, strict=True):
            table.play(f"bid {bid}")
        assert contents(tables[0]._match.view()) == contents(tables[1]._match.view())
        assert repr(tables[0]) == repr(tables[1])
    tables[1].play("bid c")
    assert "seat 0 misere, seat 1 h, seat 2 s, seat 3 c" in repr(tables[1])


def test_a_hidden_bid_is_imagined_as_any_of_the_five():
    view, rng, twin, bids = dealt({}, "c")._match.view(), new(Rng), new(State), set()
    for _ in range(100):
        compiled.rule(GAME, "imagine")(view, rng, twin)
        bids.add(int(twin.sealed[0]))
    assert bids == set(range(5))


def test_its_other_names():
    assert find_game("Bleeding Hearts") is find_game("palo bicho") is GAME
