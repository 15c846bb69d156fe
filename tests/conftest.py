"""Every test runs with bounds checks on, and writes only to temporary folders."""

import os

import pytest

os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["MPLBACKEND"] = "Agg"

from tapete import plugins
from tapete.games import all_games, find_game

GAME_OF_FOLDER = {game.folder.name: game.id for game in all_games()}


def pytest_addoption(parser):
    parser.addoption("--game", help="run only the tests of this game")


def pytest_generate_tests(metafunc):
    """A test that takes `game` runs on every game."""
    marked = any("game" in mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if "game" in metafunc.fixturenames and not marked:
        metafunc.parametrize("game", all_games(), ids=lambda game: game.id)


def game_of(item):
    game = getattr(item, "callspec", None) and item.callspec.params.get("game")
    return getattr(game, "id", game) or GAME_OF_FOLDER.get(item.path.parent.name)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if wanted := config.getoption("--game"):
        items[:] = [item for item in items if game_of(item) == find_game(wanted).id]
    for item in items:
        if game := game_of(item):
            item.add_marker(pytest.mark.xdist_group(game))  # one process compiles each game


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def nothing_declared():
    yield
    plugins.forget()
