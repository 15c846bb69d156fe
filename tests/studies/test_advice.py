"""`advise` and `review`."""

import json
import random
from pathlib import Path

import pytest

import tapete
from tapete import InputError, kit
from tapete.kit import hearts
from tests.support import commands
from tests.support.tables import after, at_a_choice

NO_PASS = {"passing": False}
HAND = "4c Qc Kc 3d 9d Ad 2h 7h Jh 5s 8s Qs As"
NOTES = Path(__file__).parents[2] / "examples" / "briscola_notes.txt"


def test_every_legal_move_gets_a_value_an_interval_and_a_loss():
    table = tapete.Table("hearts", seed=3)
    rows = tapete.advise(table, n=300).table.to_dicts()
    assert sorted(row["move"] for row in rows) == sorted(table.legal())
    assert [row["loss"] for row in rows] == sorted(row["loss"] for row in rows)
    for row in rows:
        assert (
            row["low"] < row["estimate"] < row["high"] and 0 < row["ahead_low"] < row["ahead"] < row["ahead_high"] < 1
        )
        assert row["loss"] == pytest.approx(rows[0]["estimate"] - row["estimate"])


def test_advice_is_seeded_and_does_not_change_when_unseen_cards_are_swapped():
    tables = [tapete.Table("hearts", seed=seed, hands={0: HAND}) for seed in (1, 2)]
    first, second, reseeded = (
        tapete.advise(table, n=100, seed=seed).table for table, seed in zip(tables * 2, (0, 0, 1), strict=False)
    )
    assert tables[0].hand(1) != tables[1].hand(1)
    assert first.equals(second) and not first.equals(reseeded)


def test_it_calls_only_what_is_clear():
    ask = {"hand": "4c Qc Kc 3d 9d Ad 2h 7h Jh 5s 8s Qs Js", "rules": NO_PASS, "n": 2000}
    dump = tapete.advise("hearts", moves="2c 9c 4c Ac 2s As 3s", seat=2, **ask)
    assert dump.findings()[0].startswith("Play `Q♠`")
    level = tapete.advise(
        "hearts", hand="2c Qc Kc 3d 9d Ad 2h 7h Jh 5s 8s Qs As", moves="2c 3c 4c Ac 5c", rules=NO_PASS
    )
    assert level.findings()[0].startswith("Too close to call") and not level.table["is_worse"].any()


@pytest.mark.slow
def test_a_house_rule_is_played_to():
    @tapete.scoring_rule("hearts", "The queen of spades is worth having.")
    def good_queen(table, seat, score):
        return score - 100 * kit.has(table.taken[seat], hearts.card("Qs"))

    ask = {"hand": "4c Qc Kc 3d 9d Ad 2h 7h Jh 5s 8s Qs Js", "moves": "2c 9c 4c Ac 2s As 3s", "seat": 2, "n": 200}
    assert tapete.advise("hearts", rules=NO_PASS | {"good_queen": True}, **ask).table["move"][-1] == "Qs"


def best_value(table, seat):
    """By trying every line to the end of the deal."""
    if table.over:
        return table.deal_scores[-1][seat] - table.deal_scores[-1][1 - seat]
    return (max if table.seat == seat else min)(value_after(table, move, seat) for move in table.legal())


def value_after(table, move, seat):
    (table := table.copy()).play(move)
    return best_value(table, seat)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules", "moves"), [("brisca", {"players": 2, "exchange": False}, 34), ("mate", {}, 12)]
)
def test_endings_are_exact(game, rules, moves):
    differing = 0
    for seed in range(25):
        table = after(moves, game, rules, seed, "novice", stop_after=1)
        rows = tapete.advise(table).table.to_dicts()
        assert {(row["move"], row["estimate"], row["low"], row["is_exact"]) for row in rows} == {
            (move, value, value, True) for move in table.legal() for value in [value_after(table, move, table.seat)]
        }
        differing += rows[-1]["loss"] > 0
    assert differing


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mate"])
def test_it_agrees_with_the_solver_from_the_first_move(game):
    solved = tapete.solve(game, n=3, workers=1).table["value"].to_list()
    assert [tapete.advise(tapete.Table(game, match=match)).table["estimate"][0] for match in range(3)] == solved


def with_a_planted_move(seed):
    """An expert's deal, but for its first chance to lose 4 points or more; and that turn."""
    table, planted = tapete.Table("hearts", NO_PASS, seed, stop_after=1), None
    for turn in range(52):
        move = table.suggest()
        if table.seat == 0 and planted is None and len(table.legal()) > 1:
            worst = tapete.advise(table, n=200, seed=99).table.row(-1, named=True)
            move, planted = (worst["move"], turn) if worst["loss"] >= 4 and worst["move"] != move else (move, None)
        table.play(move)
    return table, planted


@pytest.mark.slow
def test_review_ranks_a_planted_mistake_first():
    deals = [(table, turn) for table, turn in map(with_a_planted_move, range(30)) if turn is not None]
    found = [tapete.review(table, seat=0, n=500).table["turn"][0] == turn for table, turn in deals]
    assert len(found) >= 10 and sum(found) >= 0.8 * len(found)


@pytest.mark.slow
def test_noise_is_no_mistake():
    """Under these rules every deal scores nothing but for cards that no play can steer."""

    @tapete.scoring_rule("hearts", "The score is luck.")
    def luck(table, seat, score):
        return (table.played[seat] >> 7) % 11

    table = after(51, "hearts", NO_PASS | {"luck": True}, stop_after=1)
    review = tapete.review(table, seat=0, n=100)
    assert review.table["loss"].sum() == 0 and review.table["best"].equals(review.table["move"], check_names=False)


@pytest.mark.slow
def test_a_review_is_the_same_from_notes_and_saves_one_page(tmp_path, blank_pictures):
    table = after(40, "hearts", NO_PASS, seed=2)
    (notes := tmp_path / "<b>.txt").write_text(table.notes(1))
    review = tapete.review(table, seat=1, n=400)
    assert review.table["loss"][0] > 0 and review.table["loss"].is_sorted(descending=True)
    for _ in range(2):
        outcome = commands.tapete("review", notes, "-n", 400, "--format", "json", "--out", page := tmp_path / "r.html")
    assert json.loads(outcome.out) == review.table.to_dicts()
    assert '<span class="card' in page.read_text() and "data:image/png" in page.read_text()
    assert "<b>" not in page.read_text()
    assert "is not a page of this same command" in commands.tapete("review", notes, "--out", page).err
    assert tapete.open_result(review.save(tmp_path / "r.json")).findings() == review.findings()


def test_tables_and_advice_show_their_cards_in_a_notebook(tmp_path):
    advice = tapete.advise(table := at_a_choice(after(9, "crisps")), n=50)
    assert '<span class="card' in table._repr_html_() and '<span class="card' in advice._repr_html_()
    assert advice.plot().get_suptitle()
    assert tapete.open_result(advice.save(tmp_path / "a.parquet")).table.equals(advice.table)


def test_a_short_position_goes_on_the_command_line():
    flags = ["--set", "passing=false", "--hand", HAND, "--moves", "2♣ nine of clubs", "-n", 50, "--format", "json"]
    rows = json.loads(commands.tapete("advise", "hearts", *flags).out)
    assert {row["move"] for row in rows} == {"4c", "Qc", "Kc"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["advise", "hearts"], "hearts is a game"),
        (["advise", "hearts", "--hand", "2c"], "--hand: the notes show 1 new"),
        (["advise", "hearts", "--hand", HAND, "--moves", "2c"], "--moves: you are to pass cards"),
        (["advise", "hearts", "--hand", HAND, "-n", "5M"], "the limit is 1,000,000"),
        (["advise", "hearts", "--hand", HAND, "--rollout", "export"], "the nearest is 'expert'"),
        (["advise", "none.txt"], "cannot read none.txt"),
        (["advise", NOTES, "--set", "players=3"], "have their own cards, moves and rules"),
    ],
)
def test_bad_input_gets_one_message(arguments, message):
    outcome = commands.tapete(*arguments)
    assert outcome.status == 2 and message in outcome.err


def test_there_must_be_something_to_judge():
    table = tapete.Table("hearts", stop_after=1)
    with pytest.raises(InputError, match="no choice to make"):
        tapete.review(table, seat=1)
    with pytest.raises(InputError, match="not seat 1's turn"):
        tapete.advise(table, seat=1)


def test_undo_goes_back_through_the_end_of_a_deal():
    table, chance, seen = tapete.Table("hearts", NO_PASS), random.Random(0), []
    for _ in range(55):
        seen.append((repr(table), table.deal_scores, table.decks))
        table.play(chance.choice(table.legal()))
    while seen:
        table.undo()
        assert (repr(table), table.deal_scores, table.decks) == seen.pop()
    with pytest.raises(InputError, match="no move to take back"):
        table.undo()
