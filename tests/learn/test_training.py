"""`tapete train` and `--adapt`. Nothing here trains for more than a few seconds."""

from pathlib import Path

import pytest

import tapete
from tapete import InputError, PlayError
from tapete.learn.trainer import Trainer
from tapete.studies.core import course
from tests.support import commands
from tests.support.plugins import loaded_once

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("training")]


@pytest.fixture(scope="module")
def declare_toy():
    return loaded_once(Path(__file__).with_name("guess.py"))[1]


@pytest.fixture
def toy(declare_toy):
    declare_toy()
    return "guess"


def right_answers(player, **rules):
    return tapete.simulate("guess", 500, seats=player, rules=rules, seed=9, workers=1).summary()["score"].mean()


def trained(data_folder, name="mine", **arguments):
    tapete.train("crisps", name, **{"n": 60, "workers": 1} | arguments)
    return (data_folder / "players" / "crisps" / f"{name}.npz").read_bytes()


def test_a_toy_game_s_best_play_is_learnt_from_nothing(toy, tmp_path):
    result = tapete.train(toy, "mine", n=150_000, workers=1)
    assert (right_answers("mine"), right_answers("expert") < 0.8) == (1, True)
    assert result.table.filter(stage="final").select("rival", "verdict").rows() == [("expert", "better")]
    assert result.table.filter(stage="curve")["matches"].is_sorted()
    assert "`mine` is clearly better than `expert`" in result.findings()[0]
    assert result.plot().png()
    assert tapete.open_result(result.save(tmp_path / "curve.parquet")).table.equals(result.table)


def test_it_learns_where_the_player_that_it_starts_from_is_wrong(toy):
    tapete.train(toy, "mine", start="expert", n=600_000, workers=1)
    assert right_answers("mine") == 1
    table = tapete.Table(toy)
    assert table.suggest("mine") in table.legal()


def test_a_player_is_adapted_to_each_variant(toy, monkeypatch):
    monkeypatch.setattr(course, "_ADAPTING", 0.02)
    result = tapete.balance(toy, {"shift": [2]}, adapt=True, workers=1, precision=0.1)
    adapted = result.provenance["adapted"]
    assert (right_answers("expert", shift=2) < 0.3, right_answers(adapted["shift=2"], shift=2)) == (True, 1)
    assert right_answers(adapted["base"]) == 1
    assert set(result.table["players"]) == {"all expert, adapted"}


def test_a_fault_of_the_rules_that_only_training_meets_gets_a_message(toy, data_folder):
    with pytest.raises(PlayError, match="doomed"):
        tapete.train(toy, "mine", rules={"breaks": True}, n=500_000, workers=1)
    assert not list(data_folder.glob("players/*/*.npz"))


def test_the_seed_decides_the_player_and_the_workers_do_not(tmp_path, monkeypatch):
    files = []
    for place, arguments in enumerate([{}, {"workers": 2}, {"seed": 2}]):
        monkeypatch.setenv("TAPETE_DATA", str(tmp_path / str(place)))
        files.append(trained(tmp_path / str(place), **arguments))
    assert files[0] == files[1] != files[2]


def test_training_resumes_and_gives_the_same_player(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "_STEPS_A_ROUND", 1)
    rounds, real = [], Trainer.train_a_round

    def stop_once(trainer, *arguments):
        rounds.append(trainer.rounds)
        if rounds == [0, 1, 2]:
            raise KeyboardInterrupt
        real(trainer, *arguments)

    monkeypatch.setattr(Trainer, "train_a_round", stop_once)
    stopped = commands.tapete("train", "crisps", "--name", "mine", "-n", 60)
    assert (stopped.status, "the same command resumes" in stopped.err) == (130, True)
    resumed = trained(tmp_path / "data")
    assert rounds[:4] == [0, 1, 2, 2]
    assert [file.name for file in (tmp_path / "data" / "players" / "crisps").iterdir()] == ["mine.npz"]
    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "other"))
    assert trained(tmp_path / "other") == resumed


def test_a_name_is_kept_for_the_command_that_trained_it(data_folder, monkeypatch):
    first = trained(data_folder)
    monkeypatch.delattr(Trainer, "train_a_round")
    with pytest.raises(InputError, match="trained by another command"):
        trained(data_folder, "Mine", n=61)
    assert trained(data_folder) == first


def test_a_little_more_training_keeps_the_master_s_strength_and_is_measured_against_it():
    result = tapete.train("crisps", "mine", start="master", variants=True, n=2000, workers=1)
    final = {row["rival"]: row for row in result.table.filter(stage="final").to_dicts()}
    assert (final["expert"]["verdict"], final["master"]["low"] <= 0 <= final["master"]["high"]) == ("better", True)


def test_adapting_starts_from_the_master():
    result = tapete.compare_variants("crisps", {"target": [1]}, adapt=True, n=10, workers=1)
    assert [name.partition(".")[0] for name in result.provenance["adapted"].values()] == ["master"] * 2
    assert "--seats master --adapt" in result.provenance["command"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--name master", "keeps the name"),
        ("--name Expert", "keeps the name"),
        ("--name ../up", "a letter and then"),
        ("--name mine --start nobody", "unknown crisps strategy"),
        ("--name mine --start search:rollout=master", "cannot start from"),
        ("--name mine --out curve.xlsx", "kind of result file"),
    ],
)
def test_bad_input_is_refused_before_any_training(flags, cause, data_folder):
    outcome = commands.tapete("train", "crisps", *flags.split())
    assert (outcome.status, cause in outcome.err, data_folder.exists()) == (2, True, False)
