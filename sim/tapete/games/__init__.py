"""The games, one folder each. A folder whose package defines GAME is found here with no list to edit."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from tapete import plugins
from tapete.engine.game import AnyGame
from tapete.engine.settings import Options
from tapete.inputs import InputError, fold, nearest, quoted

if TYPE_CHECKING:
    from tapete.questions import Claim, Erratum
    from tapete.questions.findings import Writeup


@functools.cache
def _folders() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg and module.name != "common"]


def _load(folder: str) -> AnyGame:
    game: AnyGame = importlib.import_module(f"{__name__}.{folder}").GAME
    return game


def all_games() -> list[AnyGame]:
    """Ours, and then those of plugins."""
    return [*map(_load, _folders()), *plugins.declared("game").values()]


def is_ours(name: str) -> bool:
    return fold(name) in _folders()


def find_game(name: str) -> AnyGame:
    """By id, name or alias. An id loads only that game."""
    if is_ours(name):
        return _load(fold(name))
    for game in plugins.declared("game").values():
        if fold(game.id) == fold(name):
            return cast(AnyGame, game)
    known = {fold(alias): game for game in all_games() for alias in (game.id, game.name, *game.aliases)}
    if fold(name) not in known:
        closest = known[nearest(name, known)].id
        raise InputError(
            f"unknown game {quoted(name)}; the nearest is {closest!r} (`tapete games` lists ours; yours needs --plugin)"
        )
    return known[fold(name)]


def claims_of(game: AnyGame) -> dict[str, "Claim"]:
    """By id: the game's, and then the user's own."""
    return {f"{game.id}.{claim.name}": claim for claim in (*game.claims, *plugins.declared("claim", game.id).values())}


def writeups_of(game: str) -> Sequence["Writeup"]:
    """By the game's id. A plugin's game has none."""
    return importlib.import_module(f"{__name__}.{fold(game)}.findings").FINDINGS if is_ours(game) else ()


def errata_of(game: str) -> Sequence["Erratum"]:
    return importlib.import_module(f"{__name__}.{fold(game)}.findings").ERRATA if is_ours(game) else ()


def find_rules(name: str, rules: Mapping[str, object] | None, preset: str | None) -> tuple[AnyGame, Options]:
    """A game and its options. A name that is also one of the game's presets, such as Escoba, means that preset."""
    game = find_game(name)
    implied = next((known for known in game.presets if fold(known) == fold(name)), None)
    return game, game.read_rules(rules, implied if preset is None else preset)
