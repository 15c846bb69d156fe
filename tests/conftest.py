"""Every test runs with bounds checks on, and writes only to temporary folders.

Compiling takes most of the time, so `--tier quick` compiles two games and plays the others as plain Python.
`--tier rest` has all that this leaves: the slow tests, and the other games' tests again, compiled.
"""

import gc
import os

import pytest

# Less optimising compiles in two thirds of the time. test_atlas.py holds this code to results that full speed gave.
os.environ.update(NUMBA_BOUNDSCHECK="1", NUMBA_OPT="1", NUMBA_LOOP_VECTORIZE="0", MPLBACKEND="Agg")
gc.set_threshold(200_000, 50, 100)  # numba makes millions of objects

from tapete import plugins
from tapete.batch.execution.pool import Pool
from tapete.engine import compiled
from tapete.games import all_games, find_game

GAME_OF_FOLDER = {game.folder.name: game.id for game in all_games()}


def pytest_addoption(parser):
    parser.addoption("--game", help="run only the tests of this game, compiled")
    parser.addoption("--tier", choices=["quick", "rest"], help="what `make test` or `make test-all` runs")


def compiled_when_quick(config):
    wanted = config.getoption("--game")
    return {find_game(wanted).id} if wanted else {"hearts", "crisps"}


def left_as_python(config):
    quick = config.getoption("--tier") == "quick"
    return set(GAME_OF_FOLDER.values()) - compiled_when_quick(config) if quick else set()


def pytest_configure(config):
    real, plain = compiled.entry_point, left_as_python(config)

    def entry_point(function, signature, folder, what=""):
        return function if GAME_OF_FOLDER.get(folder.name) in plain else real(function, signature, folder, what)

    compiled.entry_point = entry_point
    Pool.compile = lambda *_: None  # both cores are busy already, and another process would compile any game


def pytest_generate_tests(metafunc):
    """A test that takes `game` runs on every game."""
    marked = any("game" in mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if "game" in metafunc.fixturenames and not marked:
        metafunc.parametrize("game", all_games(), ids=lambda game: game.id)


def game_of(item):
    game = getattr(item, "callspec", None) and item.callspec.params.get("game")
    return getattr(game, "id", game) or GAME_OF_FOLDER.get(item.path.parent.name)


def is_wanted(item, config):
    game, tier, only = game_of(item), config.getoption("--tier"), config.getoption("--game")
    if only and game != find_game(only).id:
        return False
    slow, uncompiled = item.get_closest_marker("slow"), game and game not in compiled_when_quick(config)
    if tier == "quick":
        return not (slow or (uncompiled and item.get_closest_marker("compiled")))
    return tier is None or slow or uncompiled


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if is_wanted(item, config)]
    for item in items:
        if game := game_of(item):
            item.add_marker(pytest.mark.xdist_group(game))  # one process compiles each game


@pytest.fixture
def is_compiled(request, game):
    return game.id not in left_as_python(request.config)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def nothing_declared():
    yield
    plugins.forget()


@pytest.fixture
def blank_pictures(monkeypatch):
    """Charts are still made, but not rendered, which is most of the time that a page takes."""
    monkeypatch.setattr("tapete.studies.core.charts.Chart.png", lambda chart: b"")
