"""The ways in which compiled, cached code can silently be the wrong code."""

import ast
import graphlib
import os
import shutil
from pathlib import Path
from typing import Annotated

import numba
import numpy as np
import pytest

import tapete
from tapete.engine.contract import Moves, add
from tapete.jit import Array, cache
from tapete.jit.kernels import SETTINGS
from tapete.jit.records import dtype_of, new
from tests.support.commands import python

PACKAGE = Path(tapete.__file__).parent

RULES = """
from typing import Annotated
from pathlib import Path
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.records import Array, new
from shared_reader import read
from {name}.helper import bonus

class State:
    {fields}
    at: Annotated[Array[int], 2]

def total(state, index):
    return read(state) + bonus() + state.at[index]

def play(index=0):
    state = new(State)
    state.points, state.other = 26, -1
    return entry_point(total, (typeof(State), typeof(int)), Path(__file__).parent)(state, index)
"""
KERNEL = "from tapete.jit import kernel\n@kernel\ndef {}:\n    return {}\n"


@pytest.fixture
def toys(tmp_path):
    """Two tiny games whose records have the same fields in another order, and a way to run a script on them."""
    (tmp_path / "shared_reader.py").write_text(KERNEL.format("read(state)", "state.points"))
    for name, fields in {"toy_a": "points: int\n    other: int", "toy_b": "other: int\n    points: int"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "rules.py").write_text(RULES.format(name=name, fields=fields))
        (tmp_path / name / "helper.py").write_text(KERNEL.format("bonus()", 0))
    defaults = {"PYTHONPATH": tmp_path, "TAPETE_CACHE": tmp_path / "cache", "PYTHONDONTWRITEBYTECODE": 1}
    return lambda script, **environment: python(script, **defaults | environment)


PLAY_A = "from toy_a.rules import play; print(play())"


def cached(folder):
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*.nbc")}


def test_a_second_process_loads_from_the_cache_until_a_helper_in_another_file_changes(toys, tmp_path):
    assert toys(PLAY_A) == "26"
    first = cached(tmp_path)
    assert (toys(PLAY_A), cached(tmp_path), len(first)) == ("26", first, 1)
    (tmp_path / "toy_a" / "helper.py").write_text(KERNEL.format("bonus()", 100))
    assert toys(PLAY_A) == "126"


def test_a_warm_cache_does_not_switch_bounds_checks_off(toys):
    toys(PLAY_A, NUMBA_BOUNDSCHECK=0)
    script = """
        from toy_a.rules import play
        try:
            play(2)
        except IndexError:
            print("caught")
    """
    assert toys(script, NUMBA_BOUNDSCHECK=1) == "caught"


@pytest.mark.parametrize("runtime", [True, False])
def test_other_people_s_numba_code_still_counts_from_the_end(runtime):
    assert numba.njit(_nrt=runtime)(lambda values: values[-1])(np.arange(13, 17)) == 16


def test_an_unwritable_cache_folder_means_no_cache_anywhere(toys, tmp_path):
    (tmp_path / "file").touch()
    assert toys(PLAY_A, TAPETE_CACHE=tmp_path / "file" / "cache") == "26"
    assert not cached(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "damage"),
    [("*.nbi", lambda data: data[:40]), ("*.nbc", lambda data: data[:200] + bytes(300) + data[500:])],
)
def test_a_damaged_cache_is_compiled_again(toys, tmp_path, pattern, damage):
    toys(PLAY_A)
    [file] = tmp_path.rglob(pattern)
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert toys(PLAY_A) == "26"
    assert not file.exists() or file.read_bytes() != damaged


def test_two_games_cached_apart_do_not_run_each_other_s_code(toys):
    toys(PLAY_A)
    toys(PLAY_A.replace("toy_a", "toy_b"))
    both = "from toy_a import rules as a; from toy_b import rules as b; print(a.play(), b.play(), a.play())"
    assert toys(both) == "26 26 26"


@pytest.mark.slow
def test_two_real_games_cached_apart_play_the_same_side_by_side(tmp_path):
    script = """
        from tapete.games import find_game
        from tapete.conformance.trial import logs
        for game in {}:
            print(logs(find_game(game), 30, "matches", seats="random")["score"].to_list())
    """
    hearts, duel = (python(script.format([game]), TAPETE_CACHE=tmp_path) for game in ("hearts", "hearts-duel"))
    together = python(script.format(["hearts", "hearts-duel", "hearts"]), TAPETE_CACHE=tmp_path)
    assert together.splitlines() == [hearts, duel, hearts]


def test_old_cache_keys_are_pruned_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setenv("TAPETE_CACHE", str(tmp_path))
    old = [tmp_path / f"toy-{age:016x}" for age in range(cache.KEYS_KEPT + 3)]
    others = [tmp_path / "toy-notes", tmp_path / f"other-{0:016x}"]
    for age, folder in enumerate(old + others):
        folder.mkdir()
        os.utime(folder, (1000 - age, 1000 - age))
    current = cache.folder_for(tmp_path / "toy")
    assert set(tmp_path.iterdir()) == {current, *old[: cache.KEYS_KEPT - 1], *others}


@pytest.mark.parametrize(
    ("edited", "changes"),
    [
        ("jit/records.py", True),
        ("engine/players/search.py", True),
        ("games/common/brisca/tricks.py", True),
        ("games/hearts/players/tips.py", True),
        ("games/crisps/rules.py", False),
        ("cli/output.py", False),
    ],
)
def test_the_fingerprint_covers_the_engine_the_shared_logic_and_that_game(tmp_path, edited, changes):
    shutil.copytree(PACKAGE, tmp_path / "tapete", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "tapete" / edited).open("a") as source:
        source.write("# edited\n")
    there = python("from tapete.games.hearts import GAME; print(GAME.fingerprint)", PYTHONPATH=tmp_path)
    assert (there != cache.fingerprint(PACKAGE / "games" / "hearts")) == changes


def test_no_kernel_recurses():
    """A recursive kernel that is passed an integer literal works cold and crashes from the cache."""

    for source in cache.sources(PACKAGE):
        kernels = [
            node
            for node in ast.parse(source.read_text(encoding="utf-8")).body
            if isinstance(node, ast.FunctionDef) and any("kernel" in ast.unparse(d) for d in node.decorator_list)
        ]
        calls = {k.name: {ast.unparse(n.func) for n in ast.walk(k) if isinstance(n, ast.Call)} for k in kernels}
        assert set(graphlib.TopologicalSorter(calls).static_order()) >= set(calls)  # raises CycleError


def test_a_field_name_that_numpy_owns_is_refused():
    class Pile:
        size: int

    with pytest.raises(TypeError, match="size"):
        dtype_of(Pile)


def test_a_field_of_another_type_is_refused():
    class Pile:
        names: Annotated[Array[str], 2]

    with pytest.raises(TypeError, match="str"):
        dtype_of(Pile)


def test_the_tests_run_with_bounds_checks_and_our_indexes_never_count_from_the_end():
    moves, compiled = new(Moves), numba.njit(**SETTINGS)(add)
    for index in (len(moves.at), -1):
        moves.n = index
        with pytest.raises(IndexError):
            compiled(moves, 1)


def test_importing_tapete_loads_no_compiler():
    assert python("import sys, tapete, tapete.cli; print({'numba', 'polars', 'numpy'} & set(sys.modules))") == "set()"
