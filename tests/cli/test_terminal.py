"""`tapete play`, with its input typed ahead."""

import pytest
from typer.testing import CliRunner

import tapete
from tapete.cli import app


def play(typed, *flags):
    result = CliRunner().invoke(app, ["play", *flags], input="\n".join(typed), catch_exceptions=False)
    return result.stdout + result.stderr


@pytest.mark.slow
def test_a_whole_match_ends_with_its_result_and_a_review():
    table, typed = tapete.Table("hearts", seed=4, stop_after=1), []
    while not table.over:
        move = table.suggest("novice" if table.seat == 1 else "expert")
        typed += [move] * (table.seat == 1 and len(table.legal()) > 1)
        table.play(move)
    first = [" ".join(typed[:3]), "undo", "hint", "banana", "notes"]
    shown = play([*first, *typed], "hearts", "--seed", "4", "--seat", "1", "--stop-after", "1")
    assert "Totals: seat 0 {}, you {}, seat 2 {}, seat 3 {}.".format(*table.totals) in shown
    for part in ("value", "Error: 'banana' is not a legal move", "game: hearts", f"in {len(typed)} choices"):
        assert part in shown


def test_no_rival_s_card_is_shown_before_it_is_played():
    shown, table = (
        play(["quit"], "hearts", "--seed", "4", "--seats", "novice,novice,you,novice"),
        tapete.Table("hearts", seed=4),
    )
    pictured = [[tapete.kit.FRENCH.pictured(card) in shown for card in table.hand(seat)] for seat in range(4)]
    assert all(pictured.pop(2)) and not any(map(any, pictured))


@pytest.mark.parametrize(
    ("seats", "message"),
    [("expert,novice", "you have 3 rivals"), ("you,you,novice", "you take one seat"), ("x", "unknown")],
)
def test_bad_seats_are_refused(seats, message):
    assert message in play([], "hearts", "--seats", seats)
