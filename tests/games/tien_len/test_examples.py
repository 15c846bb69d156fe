"""Worked examples of Tien Len's rules, played on the product, and the exact odds of its deals."""

import math

import polars as pl
import pytest

from tapete.conformance.trial import logs
from tapete.engine.contract import MAX_MOVES
from tapete.games.tien_len import GAME
from tapete.games.tien_len.view import PACK
from tests.games.tien_len.stacking import answering, dealt, holding, play

CLASSIC, STRICT = {"chop_table": "classic"}, {"strict_straights": True}
THREE_PAIRS, FOUR_PAIRS = "4s 4c 5s 5c 6s 6c", "7s 7c 8s 8c 9s 9c Ts Tc"
FIVE_PAIRS, JACKS = f"6s 6c {FOUR_PAIRS}", "Js Jc Jd Jh"
SIX_PAIRS = "3s 3c 3d 3h 6s 6c 6d 9s 9c Js Jc 2s 2c"


def test_the_first_lead_holds_the_lowest_card():
    hand = "3s 3h 4c 5d 5h 2s"
    assert sorted(holding(hand, "9c", first_lead=True).legal()) == ["3s", "3s 3h", "3s 4c 5d", "3s 4c 5h"]
    assert sorted(len(move.split()) for move in holding(hand, "9c").legal()) == [1] * 6 + [2] * 2 + [3] * 4


def test_without_the_three_of_spades_the_lowest_card_dealt_leads():
    table = dealt("4s 4c 4d 4h 5s 5c 5d 5h 6s 6c 6d 6h 7s", "3h 8s 8c 8d 8h 9s 9c 9d 9h Ts Tc Td Th", players=2)
    assert (table.seat, table.legal()) == (1, ["3h"])


@pytest.mark.parametrize(
    ("top", "answer", "rules", "beats"),
    [
        ("7h", "8s", {}, True),
        ("Ah", "2s", {}, True),
        ("7c 7d", "7s 7h", {}, True),
        ("7s 7h", "7c 7d", {}, False),
        ("5h 6h 7c", "6s 7s 8s", {}, True),
        ("5h 6h 7c", "6s 7s 8s", STRICT, True),
        ("5h 6h 7c", "5s 6s 7d", {}, True),
        ("5h 6h 7c", "5s 6s 7d", STRICT, False),
        ("5h 6h 7c", "6s 7s 8s 9s", {}, False),
        ("Ah", THREE_PAIRS, {}, False),
        (THREE_PAIRS, "4d 4h 5d 5h 6d 6h", {}, True),
        (THREE_PAIRS, "4d 4h 5d 5h 6d 6h", STRICT, True),
        (THREE_PAIRS, JACKS, {}, False),
        (THREE_PAIRS, JACKS, CLASSIC, False),
    ],
)
def test_what_beats_what(top, answer, rules, beats):
    assert (answer in answering(top, answer, **rules).legal()) == beats


@pytest.mark.parametrize(
    ("twos", "southern", "classic"),
    [
        ("2h", [THREE_PAIRS, JACKS, FOUR_PAIRS, FIVE_PAIRS], [THREE_PAIRS, JACKS]),
        ("2s 2c", ["2d 2h", JACKS, FOUR_PAIRS, FIVE_PAIRS], ["2d 2h", FOUR_PAIRS]),
        ("2s 2c 2d", [], [FIVE_PAIRS]),
        ("2s 2c 2d 2h", [], []),
    ],
)
def test_the_chop_tables(twos, southern, classic):
    answers = [*(["2d 2h"] if twos == "2s 2c" else []), THREE_PAIRS, JACKS, FOUR_PAIRS, FIVE_PAIRS]
    for rules, expected in (({}, southern), (CLASSIC, classic)):
        assert [answer for answer in answers if answer in answering(twos, answer, **rules).legal()] == expected


@pytest.mark.parametrize(
    ("chop", "answer", "southern", "classic"),
    [
        (THREE_PAIRS, "3s 3c 3d 3h", True, False),
        (THREE_PAIRS, "4d 4h 5d 5h 6d 6h", True, True),
        (THREE_PAIRS, "2h", False, False),
        (JACKS, THREE_PAIRS, False, False),
        (JACKS, FOUR_PAIRS, True, False),
        (JACKS, "Qs Qc Qd Qh", True, True),
    ],
)
def test_only_a_chop_answers_a_chop(chop, answer, southern, classic):
    for rules, beats in (({}, southern), (CLASSIC, classic)):
        table = play(holding(f"2s {answer}", f"{chop} Ks", **rules), "2s", chop)
        assert (answer in table.legal()) == beats


@pytest.mark.parametrize("cards", ["Ks As 2s", "3s As 2s", "3s 3c 4s 4c", "Ks Kc As Ac 2s 2c", "Qs Kc Ad"])
def test_what_is_a_play(cards):
    assert (cards in holding(cards, "9c").legal()) == (cards == "Qs Kc Ad")


def after_a_two(**rules):
    return play(holding("5s 2s 3c", f"{JACKS} 4c", "9c 6c", "7c", **rules), "5s", "pass", "9c", "pass", "2s")


def test_a_pass_shuts_a_seat_out_of_the_trick():
    table = after_a_two()
    assert table.seat == 2
    assert (play(table, "pass").seat, table.legal()) == (0, ["3c"])


def test_unless_it_may_chop_after_passing():
    table = after_a_two(chop_after_pass=True)
    assert (table.seat, table.legal()) == (1, [JACKS, "pass"])
    assert [play(table, "pass").seat for _ in range(3)] == [2, 3, 0]
    table = play(after_a_two(chop_after_pass=True), JACKS, "pass", "pass", "pass")
    assert (table.seat, table.legal()) == (1, ["4c"])


def test_the_lead_goes_on_from_a_seat_that_is_out():
    table = holding("4s 9s 3c", "5s 6c", "Kh", "7c 8c")
    play(table, "4s", "pass", "Kh", "pass", "pass")
    assert (table.seat, sorted(table.legal())) == (3, ["7c", "8c"])


@pytest.mark.parametrize(("twos_penalty", "points"), [(False, [1, -3, 3, -1]), (True, [1, -6, 6, -1])])
def test_places_and_points(twos_penalty, points):
    table = holding("4s Ks", "2s 2h 9c", "5s", "7s As", twos_penalty=twos_penalty, deals=2)
    play(table, "4s", "pass", "5s", "7s", "Ks", "As")
    assert (table.deal_scores, table.seat) == ([points], 2)


@pytest.mark.parametrize("hand", [SIX_PAIRS, "2s 2c 2d 2h", "3c 4c 5d 6h 7s 8c 9d Th Js Qc Kd Ah"])
def test_an_instant_win_is_a_deal_with_no_moves(hand):
    table = dealt("4s 4d 4h 5s 5c 5h 7c 7d 7h 8s 8d 8h Ts", hand, players=2, instant_win=True, twos_penalty=True)
    assert (table.over, table.totals) == (True, [-1, 1])


def test_of_several_instant_wins_the_first_from_the_leader_counts():
    other = "4s 4c 4d 4h 5s 5c 5d 5h 7s 7c 7d 7h 8s"
    assert dealt(other, "", SIX_PAIRS, instant_win=True).totals == [-1, -1, 3, -1]
    assert not dealt(other, "", SIX_PAIRS).over


@pytest.mark.compiled
def test_the_exact_odds_of_a_dealt_hand():
    hands = logs(GAME, 60_000, "deals", seats="random")
    hands = hands.with_columns(any_kind=pl.any_horizontal("four_twos", "six_pairs", "dragon"))
    odds = {
        "four_twos": 0.002641,
        "six_pairs": 0.004499,
        "dragon": 0.000581,
        "any_kind": 0.007685,
        "dealt_chop": 0.1137,
    }
    for column, chance in odds.items():
        by_deal = hands.group_by("match").agg(pl.col(column).mean())[column]
        assert abs(by_deal.mean() - chance) < 3.5 * by_deal.std() / math.sqrt(len(by_deal)), column


@pytest.mark.parametrize(("players", "chance"), [(2, 0.5), (3, 0.25)])
@pytest.mark.compiled
def test_the_odds_that_the_three_of_spades_is_not_dealt(players, chance):
    hands = logs(GAME, 4000, "deals", rules={"players": players}, seats="random")
    assert abs(1 - (hands["dealt"] % 2).sum() / 4000 - chance) < 3.5 * math.sqrt(chance * (1 - chance) / 4000)


def test_no_hand_has_more_than_486_leads():
    """Closing the gaps between a hand's ranks loses no play, so only hands with no gap need be tried."""

    def splits(cards):
        return [(n, *others) for n in range(1, min(4, cards) + 1) for others in splits(cards - n)] if cards else [()]

    def leads(counts):
        spans = [counts[low:high] for high in range(len(counts) + 1) for low in range(high - 2)]
        sequences = sum(math.prod(math.comb(n, width) for n in span) for span in spans for width in (1, 2))
        return sequences + sum(2**n - 1 for n in counts)

    best = max(splits(13), key=leads)
    hand = " ".join(rank + suit for rank, n in zip(PACK.ranks, best, strict=False) for suit in PACK.suits[:n])
    assert len(set(holding(hand, "2h").legal())) == leads(best) == 486 <= MAX_MOVES
