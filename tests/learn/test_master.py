"""Trained players at the table: every game's `master`, and files of weights."""

import hashlib
import io
import json
import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

import tapete
from tapete import InputError
from tapete.engine import loop
from tapete.engine.play import Setup, play
from tapete.engine.players.labels import read_player
from tapete.engine.players.trained import trained_files
from tapete.games import claims_of, find_game
from tapete.kit import hearts
from tapete.questions import Arm
from tapete.stats.verdicts import Verdict, of_opinions
from tapete.studies.balance.tables import SeatTable
from tapete.studies.claims.facts import FactPlan
from tapete.studies.claims.tips import TipPlan
from tests.support import commands

HERE = Path(__file__).parent
GOLDEN = HERE / "master_moves.json"
MASTERS = {name: trained_files(find_game(name))["master"] for name in ("crisps", "hearts")}


def moves_of(game, seats, rules=None, n=3):
    options = game.read_rules(rules)
    setup = Setup(game.id, options, (read_player(game, seats),) * options.seats, stop_after=2)
    return play(game, setup, range(n), loop.MOVES).moves["move"].tolist()


@pytest.fixture
def mine(data_folder):
    (data_folder / "players" / "crisps").mkdir(parents=True)
    return data_folder / "players" / "crisps" / "mine.npz"


def test_every_game_has_a_small_master_that_says_how_it_was_trained(game):
    weights = read_player(game, "master").net
    assert len(weights.data) < 1_000_000
    assert weights.header.command.startswith(f"tapete train {game.id} ")
    [about] = [row["about"] for row in tapete.describe_game(game.id) if row["name"] == "master"]
    assert (weights.header.command in about, weights.header.hint in about) == (True, True)


@pytest.mark.compiled
def test_the_master_plays_the_moves_that_it_did_on_another_machine(game):
    """They were noted with full optimising and no bounds checks. After retraining, run with WRITE_GOLDEN=1."""
    found = hashlib.sha256(str(moves_of(game, "master")).encode()).hexdigest()[:16]
    known = json.loads(GOLDEN.read_text(encoding="utf-8"))
    if os.environ.get("WRITE_GOLDEN"):
        GOLDEN.write_text(json.dumps(known := known | {game.id: found}, indent=1) + "\n", encoding="utf-8")
    assert found == known[game.id]


@pytest.mark.compiled
def test_it_plays_every_preset_and_variant(game):
    for rules in (*game.presets.values(), *(variant.rules for variant in game.survey.variants)):
        assert len(moves_of(game, "master", rules, n=2)) > 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "setting", [{"NUMBA_DISABLE_JIT": 1}, {"NUMBA_CPU_NAME": "generic"}], ids=["python", "generic"]
)
def test_it_plays_the_same_as_plain_python_and_with_no_wide_vectors(setting, tmp_path):
    script = """
        import tapete
        table = tapete.Table("crisps", seed=4)
        for _ in range(30):
            print(move := table.suggest("master"))
            table.play(move)
    """
    assert commands.python(script, TAPETE_CACHE=tmp_path, **setting) == commands.python(script)


def test_it_clearly_beats_the_expert_and_its_runs_replay():
    run = tapete.simulate("crisps", 300, seats="master,expert", workers=1)
    assert run.summary()["low"][0] > 0.5
    assert "WARNING" not in run.replay(7)


def test_a_table_suggests_the_moves_of_a_run_even_after_pickling():
    table, told = tapete.Table("hearts"), []
    for _ in range(20):
        told.append(table.suggest("master"))
        table.play(told[-1])
    game = find_game("hearts")
    assert told == list(map(game.text.move_text, moves_of(game, "master")[:20]))
    assert pickle.loads(pickle.dumps(read_player(game, "master"))) == read_player(game, "master")


@pytest.mark.slow
def test_search_rolls_out_with_it():
    game = find_game("hearts")
    assert moves_of(game, "search:rollout=master:budget=2:evidence=50") == moves_of(game, "master")
    assert moves_of(game, "search:rollout=master:budget=16:evidence=0", n=1) != moves_of(game, "master", n=1)


@pytest.mark.slow
def test_it_follows_a_user_s_tip():
    @tapete.tip("hearts", "Pass the queen.", compiled=False)
    def pass_queen(view, move):
        return view.picks_left and move == hearts.QUEEN

    tables = [table for seed in range(20) if "Qs" in (table := tapete.Table("hearts", seed=seed)).legal()]
    assert {table.suggest("master:pass_queen=true") for table in tables} == {"Qs"}
    assert "Qs" not in {table.suggest("master:pass_queen=contrary") for table in tables}


def test_a_user_s_strategy_may_still_be_called_master():
    @tapete.strategy("crisps", compiled=False)
    def master(view, moves, knobs, rng):
        return moves[-1]

    table = tapete.Table("crisps")
    assert table.suggest("master") == table.legal()[-1]


def test_a_run_is_not_resumed_with_other_weights(mine, tmp_path):
    shutil.copy(MASTERS["crisps"], mine)
    tapete.simulate("crisps", 4, seats="mine", out=tmp_path / "run", workers=1)
    shutil.copy(HERE / "formats" / "1" / "crisps.npz", mine)
    with pytest.raises(InputError):
        tapete.simulate("crisps", 8, seats="mine", out=tmp_path / "run", workers=1)


def test_weights_of_format_1_still_play_as_they_did(mine):
    shutil.copy(HERE / "formats" / "1" / "crisps.npz", mine)
    assert moves_of(find_game("crisps"), "mine", n=1) == json.loads(
        (HERE / "formats" / "1" / "moves.json").read_bytes()
    )


def rewritten(header=None, **changes):
    arrays = dict(np.load(MASTERS["crisps"]))
    about = json.loads(arrays["header"].tobytes()) | (header or {})
    arrays["header"] = np.frombuffer(json.dumps(about).encode(), np.uint8)
    np.savez(data := io.BytesIO(), **arrays | {name: change(arrays[name]) for name, change in changes.items()})
    return data.getvalue()


def flipped(data):
    return data[: len(data) // 2] + bytes([data[len(data) // 2] ^ 1]) + data[len(data) // 2 + 1 :]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is damaged"),
        (lambda: MASTERS["crisps"].read_bytes()[:-100], "is damaged"),
        (lambda: flipped(MASTERS["crisps"].read_bytes()), "is damaged"),
        (lambda: rewritten(used=lambda used: used + 10**6), "is damaged"),
        (lambda: rewritten(rows=lambda rows: rows[:, :8]), "is damaged"),
        (lambda: rewritten(rows=lambda rows: rows.astype(object)), "is damaged"),
        (lambda: rewritten({"inputs": 3}), "is damaged"),
        (lambda: rewritten({"hint": "mine"}), "is told the move of 'mine'"),
        (lambda: rewritten({"format": 2}), "upgrade tapete"),
        (lambda: rewritten({"inputs": {f"x{i}": "number" for i in range(99)}}), "no longer has"),
        (lambda: MASTERS["hearts"].read_bytes(), "is a player of 'hearts', not of 'crisps'"),
    ],
)
def test_a_bad_file_is_refused_and_troubles_no_other_player(content, cause, mine):
    mine.write_bytes(content())
    outcome = commands.tapete("run", "crisps", "-n", 2, "--seats", "mine")
    assert (outcome.status, outcome.err.count("\n"), cause in outcome.err) == (2, 1, True), outcome.err
    assert commands.tapete("games", "crisps").status == commands.tapete("run", "crisps", "-n", 2).status == 0


@pytest.mark.parametrize("command", ["tune crisps master", "run crisps --seats master:count_cards=false"])
def test_it_has_no_knobs(command):
    assert "'master' has no knobs" in commands.tapete(*command.split()).err


def test_only_a_clear_second_opinion_overturns_the_first():
    helps, hurts, level, unknown = Verdict.HELPS, Verdict.HURTS, Verdict.NEGLIGIBLE, Verdict.UNRESOLVED
    pairs = [(helps, helps), (helps, unknown), (unknown, hurts), (helps, hurts), (helps, level), (level, hurts)]
    assert [of_opinions(*pair) for pair in pairs] == [helps, helps, unknown, *[Verdict.DEPENDS] * 3]


def test_a_seat_edge_that_masters_overturn_depends_on_the_players(monkeypatch):
    real = SeatTable.rows

    def opposed(table, label, sample):
        among_masters = table.arm.players == "master"
        return [
            row | {"verdict": "hurts" if (row["seat"] == 0) == among_masters else "helps"}
            for row in real(table, label, sample)
        ]

    monkeypatch.setattr(SeatTable, "rows", opposed)
    result = tapete.balance("crisps", [], second_opinion=True, n=200, workers=1)
    masters = tapete.balance("crisps", [], seats="master", n=200, workers=1).table
    assert result.table["masters"].struct.field("estimate").to_list() == masters["estimate"].to_list()
    assert result.table["verdict"].to_list() == ["depends"] * 2
    assert "depends on the players" in result.findings()[0]
    assert "among masters" in str(result.sections())


def test_facts_are_judged_among_masters_too():
    tapete.fact("crisps", "mine", "Somebody scores.", "score", above=0.1)
    [row] = tapete.check_claims("crisps.mine", second_opinion=True, n=200, workers=1).table.to_dicts()
    assert {cell["cell"]: cell["verdict"] for cell in row["cells"]}["masters"] == row["verdict"] == "confirmed"


def test_masters_take_the_seats_that_a_fact_gives_no_knob():
    study = Arm(players="expert", masters=True)
    arms = [Arm(follower="*:blind=true"), Arm(players="novice", follower="expert"), Arm(players="*,novice")]
    seated = [(arm.players, arm.follower) for arm in (each.within(study) for each in arms)]
    assert seated == [("master", "expert:blind=true"), ("novice", "master"), ("master,novice", None)]


@pytest.mark.parametrize(
    ("claim", "is_asked"),
    [
        ("golf.no_rush", True),
        ("hearts.no_pass_luckier", True),
        ("brisca.secrecy", False),
        ("bravado.pure_nerve", False),
    ],
)
def test_masters_are_not_asked_where_they_would_replace_the_very_thing_compared(claim, is_asked):
    game = find_game(claim.partition(".")[0])
    assert bool(FactPlan(game, claims_of(game)[claim], Arm(), True).second_opinion) == is_asked


@pytest.mark.parametrize(
    ("theirs", "verdict"), [("helps", "helps"), ("unresolved", "helps"), ("negligible", "depends")]
)
def test_a_clear_tip_is_tried_against_masters(theirs, verdict, monkeypatch):
    real = TipPlan._part

    def judged(plan, cell, sample, off):
        return real(plan, cell, sample, off) | {"verdict": theirs if cell.on.players == "master" else "helps"}

    monkeypatch.setattr(TipPlan, "_part", judged)
    [row] = tapete.check_claims("crisps.save_long_play", second_opinion=True, n=200, workers=1).table.to_dicts()
    assert (row["cells"][-1]["cell"], row["verdict"]) == ("expert among masters", verdict)
    assert ("against masters it makes no real difference" in row["sentence"]) == (verdict == "depends")
