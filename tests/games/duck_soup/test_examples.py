"""The examples and rulings of Duck Soup, played on the product."""

import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs
from tapete.games.duck_soup import GAME
from tapete.jit.records import contents
from tests.games.duck_soup.stacking import after, dealt, play
from tests.support.positions import set_totals

DUCK, SOUP = 0, 13  # tricks before each course
STOCK = "Ac 5d 9h Ks 4c"


def points(table):
    state = table._match.state
    return [state.duck_points.tolist(), state.soup_points.tolist()]


def won(table, moves):
    """The points that these moves bring each seat, in the Duck and in the Soup."""
    before = points(table)
    now = points(play(table, moves))
    return [[now[course][seat] - before[course][seat] for seat in (0, 1)] for course in (0, 1)]


def upcard(table):
    return GAME.text.PACK.text(table._match.state.upcard)


@pytest.mark.parametrize(
    ("course", "trick", "gains"),
    [
        (DUCK, "8c 3c", [0, 1]),
        (SOUP, "8c 3c", [1, 0]),
        (DUCK, "2h Ah", [0, 1]),
        (DUCK, "Ah 2h", [1, 0]),
        (SOUP, "Kh Ah", [0, 1]),
        (SOUP, "Ah 2h", [1, 0]),
        (DUCK, "9s 2d", [2, 0]),
        (SOUP, "9s 2d", [2, 0]),
        *((course, "7c 7h 7d 3d", [3, 0]) for course in (DUCK, SOUP)),
        *((course, "7c 7h 7d 3c", [4, 0]) for course in (DUCK, SOUP)),
        *((course, "7c 7h 7d 7s", [0, 4]) for course in (DUCK, SOUP)),
    ],
)
def test_who_wins_a_trick_and_leads_next(course, trick, gains):
    cards = trick.split()
    table = after(course, " ".join(cards[::2]), " ".join(cards[1::2]))
    assert won(table, trick) == ([gains, [0, 0]] if course == DUCK else [[0, 0], gains])
    assert table.seat == gains.index(max(gains))


def test_a_quacked_leader_may_duck_or_quack_back():
    table = play(dealt("Qc Qs Qd", "Qh"), "Qc Qh")
    assert (table.seat, sorted(table.legal())) == (0, ["Qd", "Qs", "duck"])
    assert (won(table, "duck"), table.seat) == ([[0, 2], [0, 0]], 1)


def test_nobody_must_follow_suit_quack_or_play_the_fourth_card():
    table = play(dealt("7c 7d", "7h 7s 3c"), "7c")
    assert table.legal() == table.hand(1)
    assert play(table, "7h 7d").legal() == table.hand(1)


def test_being_asked_to_quack_back_tells_the_follower_nothing():
    with_third = dealt("7c 7d", "7h", f"{STOCK} 7s 2d")
    swap = {"7d": "2d", "2d": "7d"}
    without = Table("duck-soup", deck=[swap.get(card, card) for card in with_third.deck])
    for table in (with_third, without):
        assert play(table, "7c 7h").seat == 0
    assert (sorted(with_third.legal()), without.legal()) == (["7d", "duck"], ["duck"])
    assert contents(play(with_third, "duck")._match.view()) == contents(play(without, "duck")._match.view())


@pytest.mark.parametrize(
    ("moves", "drawn", "turned_up"),
    [
        ("7c 3d", ["Ac", "5d"], "9h"),
        ("7c 7h duck", ["5d", "Ac"], "9h"),
        ("7c 7h 7d 3d", ["Ac 9h", "5d Ks"], "4c"),
        ("7c 7h 7d 7s", ["5d Ks", "Ac 9h"], "4c"),
    ],
)
def test_the_draws(moves, drawn, turned_up):
    table = play(dealt("7c 7d", "7h 7s 3d", STOCK), moves)
    assert [" ".join(card for card in STOCK.split() if card in table.hand(seat)) for seat in (0, 1)] == drawn
    assert upcard(table) == turned_up
    assert [GAME.text.PACK.text(cards) for cards in table._match.state.shown] == ["Ac" * ("Ac" in d) for d in drawn]


@pytest.mark.parametrize(("tricks", "soup_tricks"), [(11, 13), (12, 12)])
def test_four_cards_at_the_end_of_the_stock_score_in_the_duck(tricks, soup_tricks):
    table = after(tricks, "7c 7d", "7h 3d")
    assert won(table, "7c 7h 7d 3d") == [[3, 0], [0, 0]]
    assert (upcard(table), len(table.hand(0)), len(table.hand(1))) == ("", soup_tricks, soup_tricks)


def at_the_last_trick(points_so_far, totals=(0, 0), **rules):
    table = after(25, "Ac", "Ad", **rules)
    table._match.state.duck_points[:], table._match.state.soup_points[:] = points_so_far
    set_totals(table, totals)
    return play(table, "Ac")


def test_a_quack_wins_the_last_trick_unless_it_is_silent():
    table = at_the_last_trick([[1, 1], [0, 0]])
    assert table.legal() == ["Ad"]
    assert play(table, "Ad").legal() == ["duck"]
    assert play(table, "duck").deal_scores == [[0, 2]]
    table = at_the_last_trick([[1, 1], [0, 0]], silent_quack=True)
    assert table.legal() == ["Ad", "silent Ad"]
    table.play("silent Ad")
    assert table.deal_scores == [[2, 0]]


def test_only_the_second_card_may_be_silent():
    table = play(dealt("7c 7d", "7h 7s", silent_quack=True), "7c 7h")
    assert not any("silent" in move for move in table.legal() + play(table, "7d").legal())


@pytest.mark.parametrize(
    ("totals", "ending", "wins"), [([140, 185], [260, 255], [1, 0]), ([135, 185], [255, 255], None)]
)
def test_the_courses_multiply_and_equal_totals_play_on(totals, ending, wins):
    table = play(at_the_last_trick([[10, 10], [12, 5]], totals), "Ad duck")
    assert (table.deal_scores, table.totals, table.wins) == ([[120, 70]], ending, wins)


def test_no_points_in_a_course_score_nothing_and_the_lead_alternates():
    table = play(at_the_last_trick([[0, 20], [20, 0]]), "Ad duck")
    assert (table.deal_scores, table.seat) == ([[0, 40]], 1)


@pytest.mark.compiled
def test_the_logs_add_up():
    deals, moves = (logs(GAME, 300, table, seats="novice", stop_after=1) for table in ("deals", "moves"))
    assert moves["points"].sum() == deals["duck_points"].sum() + deals["soup_points"].sum()
    assert moves["quack"].sum() == deals["quacks"].sum()
    assert set(deals["duck_tricks"]) == {13, 14}
    assert deals["leads"].sum() / 2 + deals["quack_quacks"].sum() == 26 * 300


def test_only_two_may_play():
    with pytest.raises(InputError, match="players"):
        Table("Entensuppe", {"players": 3})
