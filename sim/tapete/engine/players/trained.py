"""Finding trained players by name: each game's `master`, and those in the data folder."""

from pathlib import Path
from typing import Any, cast

from tapete.engine.game import AnyGame
from tapete.engine.net.inputs import KINDS, SUITS
from tapete.engine.net.player import sources
from tapete.engine.net.weights import SUFFIX, Weights, read_weights
from tapete.files import data_folder
from tapete.inputs import InputError

MASTER = "master"


def players_folder(game: AnyGame) -> Path:
    return data_folder() / "players" / game.id


def trained_files(game: AnyGame) -> dict[str, Path]:
    """By name. Ours comes first, and no file can take its name."""
    ours = game.folder / "players" / f"{MASTER}{SUFFIX}"
    shipped = {MASTER: ours} if not game.plugin and ours.exists() else {}
    return shipped | {file.stem: file for file in sorted(players_folder(game).glob(f"[!.]*{SUFFIX}"))} | shipped


def require_master(game: AnyGame) -> None:
    if MASTER not in trained_files(game):
        raise InputError(f"{game.id} has no `{MASTER}` to ask; make one with `tapete train {game.id} --name {MASTER}`")


def weights_for(game: AnyGame, file: Path) -> Weights:
    weights = read_weights(file)
    if weights.header.game != game.id:
        raise InputError(f"{file} is a player of {weights.header.game!r}, not of {game.id!r}")
    known = sources(game, cast(Any, game.view.View))
    for name, kind in weights.header.inputs.items():
        if name not in known or (KINDS.index(kind) > SUITS) != (known[name].kind > SUITS):
            raise InputError(f"{file} reads {name!r}, which the View of {game.id} no longer has; train it again")
    return weights
