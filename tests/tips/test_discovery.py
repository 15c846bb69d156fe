"""`discover`, and players that follow found tips."""

import json
import shutil
from pathlib import Path

import pytest

import tapete
from tapete import InputError
from tapete.engine.players.found import FoundTips, on_trial
from tapete.games import find_game
from tapete.tips.terms import Role
from tapete.tips.vocabulary import MOST_TERMS, Tip, sentence
from tests.support import commands
from tests.support.plugins import loaded_once

HERE = Path(__file__).parent
ATLAS = HERE.parents[1] / "data" / "results" / "games"
SMALL = {"n": 400, "workers": 1}
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def declare_toy():
    return loaded_once(HERE / "toy.py")[1]


@pytest.fixture
def toy(declare_toy):
    declare_toy()
    return "toy"


@pytest.mark.xdist_group("toy")
def test_a_planted_rule_is_found_and_its_player_can_be_seated(toy):
    found = tapete.discover(toy, **SMALL)
    assert set(found.table["says"][:2]) == {
        "When flag is true, play a card of suit ♥.",
        "When flag is false, do not play a card of suit ♥.",
    }
    assert "otherwise random player" in found.findings()[0]
    assert tapete.simulate(toy, 400, seats=[found.table["player"][-1], "random"], workers=1).summary()["low"][0] > 0.7


@pytest.mark.xdist_group("toy")
def test_nothing_is_found_where_no_move_matters(toy, data_folder):
    found = tapete.discover(toy, rules={"planted": False}, **SMALL)
    assert found.table.is_empty() and "No tip was found" in found.findings()[-1]
    assert not list(data_folder.glob("players/*/*"))


@pytest.mark.xdist_group("crisps")
def test_the_command_gives_the_same_tips_with_any_number_of_workers(tmp_path):
    flags = ["discover", "crisps", "--for", "novice", "-n", 200, "--format", "json", "--out", tmp_path / "t.json"]
    rows, again = (json.loads(commands.tapete(*flags, "--workers", workers).out) for workers in (1, 2))
    assert rows and rows == again
    for row in rows:
        assert len(row["says"].split()) <= 25 and 0 < row["low"] < row["estimate"] < row["high"]
        assert row["changes_per_match"] > 0 and row["example"]["on"] != row["example"]["off"]
    assert tapete.open_result(tmp_path / "t.json").plot().get_suptitle()
    assert tapete.simulate("crisps", 5, seats=[rows[-1]["player"], "novice"]).replay(0).reproduced


@pytest.mark.xdist_group("hearts-duel")
@pytest.mark.parametrize("game", ["hearts-duel"])
def test_a_condition_is_found_for_ducking_and_none_for_a_bad_tip(game, monkeypatch):
    claims = [tip for tip in find_game(game).claims if tip.name in ("duck", "ruff_low")]
    monkeypatch.setattr("tapete.games.hearts_duel.claims.CLAIMS", claims)
    duck, ruff_low = tapete.discover(game, when=True, n=2000, workers=1).table.to_dicts()
    assert duck["condition"] and duck["estimate"] > duck["always"]["estimate"]
    assert ruff_low["condition"] is None


def test_each_published_tip_reads_as_it_did_and_changes_its_example_s_move(game):
    rows, terms = tapete.open_result(ATLAS / game.id / "tips.parquet").table.to_dicts(), game.terms
    assert max(len(terms.of(Role.WHEN)), len(terms.of(Role.ACTION, Role.NOUN, Role.THAT))) < MOST_TERMS
    assert [sentence(terms.phrases(terms.read(row["tip"]))) for row in rows] == [row["says"] for row in rows]
    for row in rows[:1]:
        example, follower = row["example"], FoundTips(game.id, "novice", (row["tip"],))
        table = tapete.Table(game.id, seed=example["seed"], match=example["match"])
        with on_trial([follower]):
            while table.deal < example["deal"]:
                table.play(table.suggest(example["seats"][table.seat]))
            for _ in range(example["turn"]):
                table.play(table.suggest(example["seats"][table.seat]))
            moves = [game.text.PACK.pictured(table.suggest(label)) for label in (follower.name, "novice")]
        assert moves == [example["on"], example["off"]]


@pytest.mark.xdist_group("hearts")
def test_a_later_tip_overrides_an_earlier_and_leaves_the_rest_to_the_player():
    words = {term.words[0]: term for term in find_game("hearts").terms.terms}
    hearts = Tip(words["pass {cards}"], (words["a heart"],))
    queen = Tip(words["pass {cards}"], (words["the queen of spades"],), (words["you hold the queen of spades"],))
    tables = [tapete.Table("hearts", hands={0: f"2c 3c 4c 5c Ac 2d 3d 4d 2h 9h 2s 3s {last}"}) for last in ("Qs", "4s")]
    with on_trial([player := FoundTips("hearts", "novice", (hearts.as_json(), queen.as_json()))]):
        assert [table.suggest(player.name) for table in tables] == ["Qs", "9h"]


@pytest.mark.xdist_group("hearts")
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("", "", None),
        ('"format": 1', '"format": 2', "upgrade tapete"),
        ('"game": "hearts"', '"game": "barbu"', "has tips for 'barbu'"),
        ('"passed"', '"gone"', "is no tip of this game"),
        ("]", "", "is damaged"),
    ],
)
def test_a_file_of_format_1_still_plays_and_a_bad_one_is_refused(old, new, message, data_folder):
    shutil.copytree(HERE / "formats", folder := data_folder / "players" / "hearts")
    (file := folder / "one.tips.json").write_text(file.read_text().replace(old, new))
    table = tapete.Table("hearts", hands={0: "2c 3c 4c 5c Ac 2d 3d 4d 2h 9h 2s 3s 4s"})
    if message:
        with pytest.raises(InputError, match=message):
            table.suggest("one")
    else:
        assert table.suggest("one") == "9h"
