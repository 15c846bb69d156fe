"""What all studies share: workers, the store, saving, and refusing bad input before playing."""

import csv
import functools
import json
import shlex
import sqlite3
from pathlib import Path

import polars as pl
import pytest

import tapete
from tapete import InputError
from tapete.batch.execution import pool
from tapete.studies.core import store, tallying
from tests.support import commands

STUDIES = {
    "claims": lambda **effort: tapete.check_claims("crisps.count_cards", "crisps.half_hand", **effort),
    "variants": lambda **effort: tapete.compare_variants("crisps", [{"target": 1}], seats="novice", **effort),
    "balance": lambda **effort: tapete.balance("crisps", [{"target": 1}], seats="novice", **effort),
    "depletion": lambda **effort: tapete.measure_depletion(
        "crisps", {"blind_draw": [True]}, rules={"target": 2}, **effort
    ),
}
STORED = sorted(Path(__file__).parent.glob("formats/*/*.parquet"))
every_study = pytest.mark.parametrize("study", STUDIES)


@pytest.fixture
def played(monkeypatch):
    """The ranges of match numbers that get played."""
    ranges, real = [], tallying.TallyTask.__call__
    monkeypatch.setattr(
        tallying.TallyTask, "__call__", lambda task, advance: (ranges.append(task.numbers), real(task, advance))[1]
    )
    return ranges


@pytest.mark.slow
def test_one_two_and_three_workers_give_the_same_n_and_numbers(monkeypatch, tmp_path):
    monkeypatch.setattr(pool, "_SECONDS_WORTH_WORKERS", -1)
    tables = []
    for workers in (1, 2, 3):
        monkeypatch.setenv("TAPETE_DATA", str(tmp_path / str(workers)))
        tables.append(STUDIES["claims"](precision=0.03, workers=workers).table)
    assert tables[0].equals(tables[1])
    assert tables[0].equals(tables[2])
    assert len(set(tables[0]["cells"].explode().struct.field("n"))) > 1


def test_a_claim_is_the_same_alone_as_among_others(monkeypatch, tmp_path):
    together = STUDIES["claims"](n=250).table.tail(1)
    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "other"))
    assert tapete.check_claims("crisps.half_hand", n=250).table.equals(together)


def test_a_study_plays_only_what_is_missing(played, monkeypatch):
    study = functools.partial(STUDIES["depletion"], seats="novice")  # experts would be checked too
    first = study(n=500, workers=1)
    played.clear()
    assert study(n=500).table.equals(first.table)
    assert not played
    study(n=600, workers=1)
    assert set(played) == {range(500, 600)}
    for change in ({"seed": 1}, {}):
        played.clear()
        study(n=500, workers=1, **change)
        assert set(played) == {range(500)}
        monkeypatch.setattr(store, "_TALLYING_CODE", "changed")


def test_another_process_finds_the_stored_parts(played):
    commands.python("import tapete; tapete.compare_variants('crisps', [{'target': 1}], seats='novice', n=20)")
    STUDIES["variants"](n=20)
    assert not played


def test_an_interrupted_study_resumes(played, monkeypatch):
    real = store.Store.put

    def interrupt(self, found, numbers):
        real(self, found, numbers)
        if len(played) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(store.Store, "put", interrupt)
    command = ["variants", "crisps", "--vary", "target=1", "-n", 20]
    stopped = commands.tapete(*command)
    assert (stopped.status, commands.tapete(*command).status, len(played)) == (130, 0, 8)
    assert "the same command resumes" in stopped.err


@pytest.mark.parametrize("whole_file", [False, True])
def test_a_damaged_store_is_played_again(data_folder, whole_file):
    first = STUDIES["depletion"](n=20)
    [file] = data_folder.glob("studies/*")
    if whole_file:
        file.write_bytes(b"not a database" * 100)
    else:
        database = sqlite3.connect(file, isolation_level=None)
        database.execute("UPDATE sums SET data = substr(data, 1, 50)")
        database.close()
    assert STUDIES["depletion"](n=20).table.equals(first.table)


@every_study
def test_a_result_shows_saves_and_opens(study, tmp_path):
    result = STUDIES[study](n=200)
    assert list(result.to_pandas().columns) == result.table.columns
    assert "<table>" in result._repr_html_()
    assert result.plot().get_suptitle()
    for suffix in ("parquet", "json"):
        opened = tapete.open_result(result.save(tmp_path / f"result.{suffix}"))
        assert opened.table.equals(result.table)
        assert (opened.provenance, opened.sections(), opened.charts) == (
            result.provenance,
            result.sections(),
            result.charts,
        )
    with result.save(tmp_path / "result.csv").open(encoding="utf-8", newline="") as file:
        assert json.loads(next(csv.DictReader(file))["provenance"]) == result.provenance


@every_study
def test_a_result_s_command_reproduces_it(study, tmp_path):
    result = STUDIES[study](n=20, seed=5, stop_after=2)
    outcome = commands.tapete(
        *shlex.split(result.provenance["command"])[1:], "--format", "json", "--out", tmp_path / "out"
    )
    assert json.loads(outcome.out) == result.table.to_dicts()
    assert tapete.open_result(tmp_path / "out" / f"{study}.parquet").provenance == result.provenance


@pytest.mark.parametrize("suffix", ["parquet", "csv", "json"])
def test_only_a_result_of_the_same_command_is_replaced(tmp_path, suffix):
    file = STUDIES["depletion"](n=20).save(tmp_path / f"result.{suffix}")
    before = STUDIES["depletion"](n=20).save(file).read_bytes()
    with pytest.raises(InputError, match="exists"):
        STUDIES["depletion"](n=21).save(file)
    assert file.read_bytes() == before


def test_a_file_that_is_no_result_is_refused(tmp_path):
    pl.DataFrame({"a": [1]}).write_parquet(tmp_path / "other.parquet")
    (tmp_path / "other.json").write_text("[]")
    for name in ("other.parquet", "other.json", "missing.json"):
        with pytest.raises(InputError, match="cannot open"):
            tapete.open_result(tmp_path / name)


def test_a_saved_result_whose_labels_were_edited_is_refused(tmp_path):
    file = STUDIES["variants"](n=20).save(tmp_path / "result.json")
    file.write_text(file.read_text(encoding="utf-8").replace('"luck"', '"Luck"'), encoding="utf-8")
    with pytest.raises(InputError, match=r"edited .* run: tapete variants crisps"):
        tapete.open_result(file)


@pytest.mark.parametrize("file", STORED, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_stored_result_of_each_format_opens_whole(file):
    result, stored = tapete.open_result(file), pl.read_parquet(file)
    assert result.provenance["format"] == int(file.parent.name)
    assert result.table["value" if file.stem == "solve" else "estimate"].is_not_null().any()
    assert (len(result._everything), set(stored.columns) - set(result._everything.columns)) == (len(stored), set())
    assert result.findings()
    assert all(result.plot(name).png() for name in result.charts)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("claims crisps hearts.stop_mon", "unknown claim 'hearts.stop_mon'; the nearest is 'hearts.stop_moon'"),
        ("claims stop_moon", "the nearest is 'hearts.stop_moon' or 'hearts-duel.stop_moon'"),
        ("claims harts.stop_moon", "the nearest is 'hearts'"),
        ("claims --set players=3", "one game"),
        ("claims hearts --effort ful", "the nearest is 'full'"),
        ("claims hearts --precision 5", "precision is a half-width"),
        ("claims hearts --precision 0.01 -n 500", "not both"),
        ("claims hearts --out verdicts.xlsx", "unknown kind of result file '.xlsx'"),
        ("claims hearts --format jsn", "the nearest is 'json'"),
        ("variants hearts --vary players=3,6", "players must be a whole number from 3 to 5, not '6'"),
        ("variants hearts --vary targt=50", "the nearest is 'target'"),
        ("variants hearts --vary target", "--vary takes NAME=VALUE"),
        ("variants hearts --seats expert,novice,novice,novice", "one strategy"),
        (f"depletion hearts --vary target={','.join(map(str, range(1, 502)))} --vary sun=no,yes", "1,002 variants"),
        ("report hearts crips", "the nearest is 'crisps'"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_is_refused_before_anything_is_played(command, cause, played, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = commands.tapete(*command.split())
    assert (outcome.status, outcome.out, outcome.err.count("\n"), played, list(tmp_path.iterdir())) == (
        2,
        "",
        1,
        [],
        [],
    )
    assert cause in outcome.err


def test_an_unknown_argument_is_refused():
    with pytest.raises(InputError, match="the nearest is 'workers'"):
        tapete.check_claims("crisps", worker=1)
