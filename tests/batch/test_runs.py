"""Runs: the same rows however they are played, and no harm to what a folder already holds."""

import contextlib
import itertools
import json
import math
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import polars as pl
import pytest

from tapete import InputError, open_run, simulate
from tapete.batch import shards
from tapete.batch.execution import pool
from tapete.batch.storage.folder import RunFolder
from tests.support.commands import snapshot
from tests.support.tasks import Counting

TABLES = ("matches", "deals", "moves")
CRISPS = {"game": "crisps", "seats": ["novice", "random"], "log": "moves", "seed": 4}
STORED = Path(__file__).parent / "formats"


@pytest.fixture(autouse=True)
def small_shards(monkeypatch):
    monkeypatch.setattr(shards, "_MOST_CELLS", 50_000)


@pytest.fixture
def whole(tmp_path):
    return simulate(n=130, out=tmp_path / "whole", workers=1, **CRISPS)


def same_rows(one, other):
    return all(getattr(one, table).collect().equals(getattr(other, table).collect()) for table in TABLES)


def test_workers_write_the_same_files_as_one_process(whole, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_SECONDS_WORTH_WORKERS", -1)
    run = simulate(n=130, out=tmp_path / "three", workers=3, **CRISPS)
    files = [{file.relative_to(r.path): data for file, (data, _) in snapshot(r.path).items()} for r in (run, whole)]
    assert files[0] == files[1]
    assert len(list(run.path.glob("moves/*"))) > 3


def test_first_gives_any_slice_alone(whole):
    part = simulate(n=40, first=73, **CRISPS)
    for table in TABLES:
        expected = getattr(whole, table).filter(pl.col("match").is_between(73, 112))
        assert getattr(part, table).collect().equals(expected.collect())


def test_a_larger_n_extends_a_run_and_keeps_its_parts(whole):
    small = simulate(n=47, **CRISPS)
    before = {file: value for file, value in snapshot(small.path).items() if file.suffix == ".parquet"}
    assert same_rows(simulate(n=130, **CRISPS), whole)
    assert before.items() <= snapshot(small.path).items()
    assert open_run(small.path).info["complete"] == [[0, 130]]


def test_a_smaller_n_reads_the_start_of_a_run_and_loses_nothing(whole):
    before = (whole.path / "run.json").read_bytes()
    start = simulate(n=33, out=whole.path, **CRISPS)
    assert same_rows(start, simulate(n=33, **CRISPS))
    assert start.summary()["n"].to_list() == [33, 33]
    assert ((whole.path / "run.json").read_bytes(), open_run(whole.path).n) == (before, 130)


def test_a_run_whose_extension_was_given_up_opens_again_at_its_old_size(whole):
    edit_manifest(whole, n=10**12)
    with pytest.raises(InputError, match="incomplete"):
        open_run(whole.path)
    simulate(n=130, out=whole.path, **CRISPS)
    assert open_run(whole.path).n == 130


def flip_a_byte(file):
    data = bytearray(file.read_bytes())
    data[30] ^= 0xFF
    file.write_bytes(data)


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(file.read_bytes()[:-20]), flip_a_byte])
def test_the_same_command_mends_a_damaged_run(whole, damage):
    run = simulate(n=130, **CRISPS)
    damage(sorted(run.path.glob("moves/*"))[1])
    with pytest.raises(
        InputError, match=r"incomplete: \d+ of its 130 .* tapete run crisps -n 130 --seats novice,random"
    ):
        open_run(run.path)
    assert same_rows(simulate(n=130, **CRISPS), whole)


def test_a_changed_byte_anywhere_in_a_part_shows(whole):
    first = RunFolder(whole.path).shards(whole.info)[0]
    part = RunFolder(whole.path).part("matches", first)
    data = part.read_bytes()
    for place in range(len(data)):
        part.write_bytes(data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :])
        assert not RunFolder(whole.path).has_whole(whole.info, "matches", first) or pl.read_parquet(part).equals(
            pl.read_parquet(data)
        ), place


def test_a_shard_s_rows_do_not_depend_on_how_many_are_packed_at_a_time(whole, tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "_BLOCK", 3)
    assert same_rows(simulate(n=130, out=tmp_path / "other", workers=1, **CRISPS), whole)


@pytest.mark.parametrize(("room", "fits"), [(0.2, False), (1.1, True)])
def test_a_run_that_will_clearly_not_fit_the_disk_is_refused_before_it_starts(tmp_path, monkeypatch, room, fits):
    size = sum(file.stat().st_size for file in simulate(n=400, **CRISPS).path.rglob("*.parquet"))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=room * size))
    with contextlib.nullcontext() if fits else pytest.raises(InputError, match=r"would take about .* --log matches"):
        simulate(n=400, out=tmp_path / "new" / "run", **CRISPS)
    assert (tmp_path / "new").exists() == fits


def test_a_vast_run_is_planned_lazily_and_few_shards_are_in_flight():
    planned = []

    def tasks():
        for numbers in shards.cut([range(10**10)], 1000):
            planned.append(numbers)
            yield Counting(numbers)

    with pool.Pool(2) as workers:
        done = list(itertools.islice(workers.run(tasks(), lambda _: None, seconds=60), 20))
    assert [result for _, result in done] == [1000] * 20
    assert len(planned) <= 20 + 2 * 2


def test_a_run_that_stopped_between_two_parts_of_a_shard_resumes(whole, monkeypatch):
    write, written = RunFolder._write, []

    def fill_the_disk(folder, file, data):
        written.append(file)
        if len(written) == 11:
            raise OSError(28, "No space left on device")
        write(folder, file, data)

    monkeypatch.setattr(RunFolder, "_write", fill_the_disk)
    with pytest.raises(OSError, match="To resume: tapete run crisps"):
        simulate(n=130, **CRISPS)
    assert written[-1].parent.name == "deals"
    assert same_rows(simulate(n=130, **CRISPS), whole)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 5}, "its seed is 4, not 5"),
        ({"rules": {"blind_draw": True}}, "its blind_draw is false, not true"),
        ({"seats": "novice"}, "its seats"),
        ({"log": "deals"}, "its log"),
        ({"first": 3}, "its first"),
        ({"stop_after": 1}, "its stop_after"),
        ({"game": "hearts", "seats": "random"}, "its game"),
    ],
)
def test_a_different_experiment_is_refused_and_left_untouched(whole, change, cause):
    before = snapshot(whole.path)
    with pytest.raises(InputError, match=f"different experiment \\({cause}"):
        simulate(n=200, out=whole.path, **CRISPS | change)
    assert snapshot(whole.path) == before


def edit_manifest(run, **changes):
    (run.path / "run.json").write_text(json.dumps(run.info | changes))


def test_a_run_by_different_code_can_be_read_but_not_extended(whole):
    edit_manifest(whole, fingerprint="0" * 16)
    before = snapshot(whole.path)
    with pytest.raises(InputError, match="different code"):
        simulate(n=200, out=whole.path, **CRISPS)
    assert snapshot(whole.path) == before
    replay = open_run(whole.path).replay(5)
    assert replay.reproduced
    assert "The code has changed" in replay


@pytest.mark.parametrize("table", TABLES)
def test_a_replay_says_when_the_log_is_not_what_today_s_code_plays(whole, table):
    assert "WARNING" not in whole.replay(0)
    file = min(whole.path.glob(f"{table}/*"))
    pl.read_parquet(file).with_columns(seat=1 - pl.col("seat")).write_parquet(file)
    replay = whole.replay(0)
    assert not replay.reproduced
    assert "no longer reproduces" in replay
    assert f"log's {table}." in replay


@pytest.mark.parametrize("edit", [lambda rows: rows.sort("seat"), lambda rows: rows.with_columns(win=0.5)])
def test_a_part_that_another_tool_saved_is_never_summarised(whole, edit):
    summary, file = whole.summary(), min(whole.path.glob("matches/*"))
    edit(pl.read_parquet(file)).write_parquet(file)
    for read in (whole.summary, open_run(whole.path).summary, lambda: whole.matches):
        with pytest.raises(
            InputError, match=f"{file.name} is damaged, or it or run.json was edited.*tapete run crisps"
        ):
            read()
    assert simulate(n=130, out=whole.path, **CRISPS).summary().equals(summary)


def test_a_part_under_another_s_name_or_from_another_run_is_never_read(whole):
    first, second, *_ = sorted(whole.path.glob("deals/*"))
    other = simulate(n=130, **CRISPS | {"seed": 5}).path / "deals" / second.name
    for source in (first, other):
        shutil.copy(source, second)
        with pytest.raises(InputError, match=second.name):
            _ = open_run(whole.path).deals


def test_what_a_file_manager_leaves_does_not_fill_a_folder(tmp_path):
    for name in (".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"):
        (tmp_path / name).write_text("theirs")
    assert simulate(n=3, out=tmp_path, seats=np.array(["novice", "random"]), game="crisps").n == 3
    assert (tmp_path / ".DS_Store").read_text() == "theirs"


def test_a_slow_run_is_cut_into_shards_of_some_seconds(monkeypatch):
    monkeypatch.setattr("tapete.batch.simulate.seconds_a_match", lambda *_: 2.0)
    assert len(list(simulate(n=6, workers=1, **CRISPS).path.glob("matches/*"))) == 3


def test_a_folder_with_other_files_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for out in (tmp_path, tmp_path / "notes.txt", tmp_path / "notes.txt" / "run"):
        with pytest.raises(InputError, match=r"not a run|is a file"):
            simulate(n=5, out=out, **CRISPS)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_a_second_writer_is_refused(whole):
    with RunFolder(whole.path).locked(), pytest.raises(InputError, match="another command"):
        simulate(n=200, out=whole.path, **CRISPS)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1, "game": 3}', '{"format": "x"}', "\udcff"])
def test_a_foreign_manifest_is_no_run(tmp_path, text):
    (tmp_path / "run.json").write_text(text, errors="surrogateescape")
    with pytest.raises(InputError, match="is not a run"):
        open_run(tmp_path)


def test_a_later_format_asks_for_an_upgrade(whole):
    edit_manifest(whole, format=2)
    with pytest.raises(InputError, match="upgrade"):
        open_run(whole.path)


def test_a_folder_name_is_not_a_pattern(tmp_path):
    assert simulate(n=3, out=tmp_path / "a=[1] *ñ", **CRISPS).matches.collect().shape == (6, 10)


def test_a_table_that_was_not_logged_says_how_to_get_it():
    with pytest.raises(InputError, match="log='moves'"):
        _ = simulate("crisps", 3, seats="random").moves


def test_plain_pandas_and_polars_read_the_tables(whole):
    starts = {
        "matches": "match seat side strategy score rank win deals moves finished",
        "deals": "match deal seat score opened",
        "moves": "match deal turn seat move choices round_no",
    }
    for table, names in starts.items():
        ours, theirs = getattr(whole, table).collect(), pd.read_parquet(whole.path / table)
        assert " ".join(ours.columns).startswith(names)
        assert ours.equals(pl.read_parquet(whole.path / table))
        assert ours.equals(pl.from_pandas(theirs))
        assert set(ours.dtypes) <= {pl.Int64, pl.Float64, pl.Boolean, pl.String, pl.List(pl.String)}


def test_the_tables_agree_with_each_other(whole):
    matches = whole.matches.collect()
    scores = whole.deals.group_by("match", "seat").agg(pl.col("score").sum(), deals=pl.len()).sort("match", "seat")
    assert scores.collect().rows() == matches.select("match", "seat", "score", "deals").rows()
    moves = whole.moves.group_by("match").len().sort("match").collect()
    assert moves.rows() == matches.filter(seat=0).select("match", "moves").rows()


def test_a_playoff_has_rows_for_its_players_only():
    deals = simulate("hearts", 300, rules={"target": 1}, seats="random").deals.collect()
    seats = deals.group_by("match", "deal").agg(pl.len(), pl.col("playoff").all())
    assert set(seats.filter(~pl.col("playoff"))["len"]) == {4}
    assert set(seats.filter("playoff")["len"]) == {2, 3}


def test_a_cap_leaves_a_match_unfinished_but_stop_after_does_not():
    capped = simulate("hearts", 50, rules={"max_deals": 2}, seats="random")
    stopped = simulate("hearts", 50, stop_after=2, seats="random")
    assert capped.matches.drop("finished").collect().equals(stopped.matches.drop("finished").collect())
    assert (capped.summary()["unfinished"][0], stopped.summary()["unfinished"][0]) == (1, 0)


def test_stop_after_finishes_a_match_unless_the_game_itself_gave_up_in_that_deal():
    scored = simulate("golf", 5, rules={"max_turns": 1}, stop_after=1, seats="random")
    abandoned = simulate("bravado", 5, rules={"max_flips": 2}, stop_after=1, seats="random")
    assert (scored.summary()["unfinished"][0], abandoned.summary()["unfinished"][0]) == (0, 1)


@pytest.mark.parametrize(("n", "first"), [(1234, 0), (300, 450)])
def test_the_summary_is_the_jackknife_over_groups_of_match_numbers(n, first):
    run = simulate("crisps", n, first=first, seats="novice", log="matches")
    rows, summary = run.matches.filter(seat=1).collect(), run.summary().row(1, named=True)
    for column, name, pad in (("win", "high", 1.96**2 / n), ("score", "score_high", 0)):
        others = [rows.filter(pl.col("match") % 500 != group)[column].mean() for group in set(rows["match"] % 500)]
        middle = sum(others) / len(others)
        se = math.sqrt((len(others) - 1) / len(others) * sum((other - middle) ** 2 for other in others))
        assert summary[name] == pytest.approx(rows[column].mean() + 1.96 * se + pad)


def test_under_200_matches_there_is_no_interval(whole):
    assert whole.summary()["low"].to_list() == [None, None]


def test_a_stored_run_of_format_1_opens_whole(tmp_path):
    run = open_run(shutil.copytree(STORED / "1", tmp_path / "stored"))
    assert [getattr(run, table).collect().height for table in TABLES] == [12, 24, 384]
    assert run.summary()["win_share"].sum() == pytest.approx(1)
    assert run.replay(1).reproduced
