"""The commands that list, play, replay and time games."""

import csv
import io
import json
import re

import pytest

from tests.support.commands import tapete


def test_games_lists_every_game(game):
    assert game.id in [row["id"] for row in json.loads(tapete("games", "--format", "json").out)]
    assert game.about in tapete("games").out


def test_a_game_is_described_under_any_of_its_names(game):
    rows = json.loads(tapete("games", game.id, "--format", "json").out)
    assert {row["kind"] for row in rows} - {"preset"} == {"option", "strategy", "knob", "column"}
    assert all(row.keys() >= {"name", "default", "values"} for row in rows)
    assert all(row["about"] for row in rows if row["kind"] != "preset")
    for name in (game.name, *game.aliases):
        assert tapete("games", name.upper()).out == tapete("games", game.id).out


def test_run_prints_results_to_stdout_and_notes_to_stderr(data_folder):
    flags = [
        "run",
        "Corazónes",
        "-n",
        "0.3k",
        "--set",
        "Queen-Breaks-Hearts=YES",
        "--seats",
        "Novice:STOP_MOON=on,random,random,random",
    ]
    table, as_json, as_csv = (tapete(*flags, "--format", format) for format in ("table", "json", "csv"))
    rows = json.loads(as_json.out)
    assert [row["strategy"] for row in rows] == ["novice:stop_moon=true", "random", "random", "random"]
    assert [float(row["win_share"]) for row in csv.DictReader(io.StringIO(as_csv.out))] == [
        row["win_share"] for row in rows
    ]
    assert f"{rows[0]['low']:.2%} to {rows[0]['high']:.2%}" in table.out
    [folder] = (data_folder / "runs").iterdir()
    assert f"Logs: {folder}" in table.err
    assert "300 of the 300 matches are already" in as_json.err
    assert "Rules: queen_breaks_hearts=true" in tapete("replay", folder, 299).out


def test_a_long_run_shows_its_rate_and_time_left(monkeypatch):
    monkeypatch.setattr("tapete.batch.execution.progress._SECONDS_BETWEEN", {"log": 0})
    assert re.search(r"100% of 50 matches, [\d,]+/s, 0:00:00 left", tapete("run", "crisps", "-n", 50).err)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run harts", "unknown game 'harts'; the nearest is 'hearts'"),
        ("games crips", "the nearest is 'crisps'"),
        ("run hearts --set omnbus=true", "unknown hearts option 'omnbus'; the nearest is 'omnibus'"),
        ("run hearts --set players=6", "players must be a whole number from 3 to 5, not '6'; the nearest is 5"),
        ("run hearts --set target=2.5", "target must be a whole number"),
        ("run hearts --set moon=substract", "the nearest is 'subtract'"),
        ("run hearts --set sun=maybe", "unknown sun value 'maybe'"),
        ("run hearts --set sun", "--set takes NAME=VALUE"),
        ("run hearts --set sun=true --set SUN=false", "twice"),
        ("run hearts --preset short", "unknown hearts preset 'short'"),
        ("run hearts --seats exprt", "the nearest is 'expert'"),
        ("run hearts --seats expert:stop_mon=true", "the nearest is 'stop_moon'"),
        ("run hearts --seats expert:moon_alarm=99", "the nearest is 25"),
        ("run hearts --seats random:stop_moon=true", "no knobs"),
        ("run hearts --seats expert,novice", "4 seats with these rules, but 2 strategies"),
        ("run hearts -n 0", "n must be a whole number from 1"),
        ("run hearts -n 1e99", "n must be a whole number from 1 to 1,000,000,000,000"),
        ("run hearts -n 1.000", "if the dots mark thousands, write 1000"),
        ("run hearts --seed -1", "seed must be"),
        ("run hearts --stop-after 0", "stop_after must be"),
        ("run hearts --workers 0", "workers must be"),
        ("run hearts --log move", "the nearest is 'moves'"),
        ("run hearts --format jsn", "the nearest is 'json'"),
        ("replay nowhere 3", "nowhere is not a run"),
        ("bench hearts --seats exprt", "the nearest is 'expert'"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(command, cause, tmp_path):
    outcome = tapete(*command.split())
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err
    assert not list(tmp_path.iterdir())


def test_replay_refuses_a_match_outside_the_run(tmp_path):
    tapete("run", "crisps", "-n", 5, "--first", 10, "--out", tmp_path)
    outcome = tapete("replay", tmp_path, 15)
    assert outcome.status == 2
    assert "from 10 to 14" in outcome.err


@pytest.mark.slow
def test_bench_sets_whole_runs_beside_openspiel():
    reference, ours = json.loads(tapete("bench", "hearts", "-n", 2000, "--seats", "random", "--format", "json").out)
    assert (reference["game"], ours["deals"]) == ("OpenSpiel hearts", 2000)
    assert ours["moves_per_second"] / ours["deals_per_second"] == pytest.approx(64)
    assert ours["deals_ratio"] == pytest.approx(ours["deals_per_second"] / reference["deals_per_second"])


@pytest.mark.slow
def test_bench_measures_memory_and_long_runs():
    memory, scale = (
        json.loads(tapete("bench", "crisps", "-n", 100, *flags, "--format", "json").out)
        for flags in (["--memory"], ["--scale", "--workers", "1,2"])
    )
    assert [row["log"] for row in memory] == ["matches", "deals", "moves"]
    assert [row["workers"] for row in scale] == [1, 2]
    assert scale[0]["deals"] == scale[1]["deals"] > 100
    assert scale[1]["speed_ratio"] == pytest.approx(scale[0]["seconds"] / scale[1]["seconds"])
