"""Files are written whole or not at all, a place that cannot take them is refused first, and commands can be pasted."""

import ast
import json
import os
import sys
from pathlib import Path

import pytest

import tapete
from tapete import InputError, files, inputs
from tapete.jit import cache
from tapete.studies.core.sampling import Sampler
from tests.support import commands

RESULTS = Path(__file__).parents[1] / "data" / "results"


def test_one_function_writes_every_file():
    writers = {
        source.name
        for source in cache.sources(cache.PACKAGE)
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("write_text", "write_bytes")
    }
    assert writers == {"files.py"}


@pytest.fixture
def full_disk(monkeypatch):
    """Has room for so many more files; the next is cut short."""
    write, room = Path.write_bytes, [sys.maxsize]

    def cut_short(file, data):
        room[0] -= 1
        if room[0] == -1:
            write(file, data[:50])
            raise OSError(28, "No space left on device")
        return write(file, data)

    monkeypatch.setattr(Path, "write_bytes", cut_short)
    return room


def test_a_failed_write_leaves_the_old_file_and_no_stray(tmp_path, full_disk):
    result = tapete.open_result(RESULTS / "games" / "crisps" / "balance.parquet")
    for name in ("a.parquet", "a.csv", "a.json"):
        result.save(tmp_path / name)
        before, full_disk[0] = commands.snapshot(tmp_path), 0
        with pytest.raises(OSError, match=f"cannot write .*{name}: No space left"):
            result.save(tmp_path / name)
        assert commands.snapshot(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize("files_written", [0, 1, 4])
def test_the_same_command_finishes_a_report_that_was_cut_short(
    files_written, tmp_path, full_disk, blank_pictures, monkeypatch
):
    monkeypatch.setattr("tapete.report.results.ResultsFolder.is_outdated", lambda *_: False)
    command, full_disk[0] = ("report", "mate", "--results", RESULTS, "--out", tmp_path), files_written
    stopped = commands.tapete(*command)
    assert (stopped.status, "Failed: cannot write" in stopped.err) == (1, True)
    assert commands.tapete(*command).status == 0
    assert not list(tmp_path.rglob(f"{files.UNFINISHED}*"))


def test_a_rename_that_is_denied_once_is_tried_again(tmp_path, monkeypatch):
    replace, denials = Path.replace, [PermissionError(13, "Access is denied")]

    def deny(source, target):
        if denials:
            raise denials.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", deny)
    files.write_file(tmp_path / "file", "whole")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]


@pytest.mark.parametrize(
    "call",
    [
        lambda out: tapete.solve("mate", n=500, out=out / "solved.parquet"),
        lambda out: tapete.balance("crisps", out=out),
        lambda out: tapete.simulate("crisps", out=out),
        lambda out: tapete.write_report("crisps", n=6, out=out),
        lambda out: tapete.write_report("crisps", n=6, save=out, out=out.parent / "other"),
    ],
)
def test_a_place_that_cannot_be_written_is_refused_before_any_work(call, tmp_path, monkeypatch):
    def deny(dir):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(files.tempfile, "TemporaryFile", deny)  # root may write anywhere
    monkeypatch.delattr(Sampler, "sample")
    with pytest.raises(InputError, match=r"cannot write .*Permission denied"):
        call(tmp_path / "locked")
    assert not list(tmp_path.iterdir())


def test_commands_are_quoted_as_windows_needs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "name", "nt")
        line = inputs.command_line(["tapete", "--seats", "a,b", "--set", "x=1", "C:\\runs\\a", "my runs\\R&D"])
    assert line == 'tapete --seats "a,b" --set x=1 C:\\runs\\a "my runs\\R&D"'


@pytest.mark.slow
def test_output_is_utf_8_whatever_the_system_s_code_page():
    process = commands.start("games", env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="utf-8")
    printed, _ = process.communicate()
    assert (process.returncode, "─" in printed) == (0, True)


def test_a_saved_result_whose_rows_were_edited_is_refused(tmp_path):
    file = tapete.open_result(RESULTS / "games" / "crisps" / "balance.parquet").save(tmp_path / "result.json")
    whole = json.loads(file.read_bytes())
    file.write_text(json.dumps(whole), encoding="utf-16")
    assert tapete.open_result(file).findings()
    file.write_text(json.dumps(whole | {"rows": whole["rows"][::-1]}))
    with pytest.raises(InputError, match="was edited after it was saved"):
        tapete.open_result(file)
