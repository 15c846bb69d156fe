"""Playing a logged match again, and checking that today's code still gives the logged rows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import polars as pl

from tapete.batch.experiment import fingerprint_of
from tapete.batch.hands import read_hands
from tapete.batch.record import record
from tapete.batch.storage.folder import TABLES
from tapete.batch.storage.frames import frame
from tapete.engine.game import AnyGame
from tapete.engine.play import Setup, play
from tapete.engine.players.labels import make_player, read_player
from tapete.engine.players.player import Player
from tapete.games import find_game
from tapete.inputs import InputError

_COMPARED = {
    "matches": ("seat", "score", "rank", "win", "deals", "moves", "finished"),
    "deals": ("deal", "seat", "score"),
    "moves": ("deal", "turn", "seat", "move", "choices"),
}


def setup_of(manifest: Mapping[str, Any]) -> Setup:
    """All of it but the players."""
    game = find_game(manifest["game"])
    if missing := manifest["rules"].keys() - set(game.all_options.names):
        raise InputError(f"this run has the house rule {min(missing)!r}; declare it first, or load it with --plugin")
    options = game.read_rules(manifest["rules"])
    hands = read_hands(game, options, manifest.get("hands"))
    return Setup(game.id, options, (), manifest["seed"], manifest["stop_after"], hands=hands)


def replay(manifest: Mapping[str, Any], number: int, logged: Mapping[str, pl.DataFrame]) -> tuple[str, bool]:
    """The record, and whether it is the logged match."""
    game = find_game(manifest["game"])
    if any("agent" in player for player in manifest["players"]):
        raise InputError("an outside agent played in this run, and cannot be asked again; its moves table has the play")
    seats = zip(manifest["seats"], manifest["players"], strict=True)
    setup = replace(setup_of(manifest), players=tuple(_player(game, *seat) for seat in seats))
    played = play(game, setup, range(number, number + 1), TABLES.index(manifest["log"]))
    differing = [
        table
        for table, rows in logged.items()
        if not set(_COMPARED[table]) <= set(rows.columns)
        or rows.select(_COMPARED[table]).rows() != frame(game, setup, played, table).select(_COMPARED[table]).rows()
    ]
    text, same_code = record(game, setup, number), manifest["fingerprint"] == fingerprint_of(game.fingerprint, setup)
    if not differing:
        note = (
            ""
            if same_code
            else "\nThe code has changed since this run, but it still gives the rows logged for this match."
        )
        return text + note, True
    cause = "although the code is the same, so the log may have been edited" if same_code else "as the code has changed"
    warning = (
        f"WARNING: today's code no longer reproduces this match, {cause}. It differs from the log's "
        f"{' and '.join(differing)}. The log has totals {' '.join(map(str, logged['matches']['score']))}; "
        "this record shows what today's code plays."
    )
    return f"{warning}\n\n{text}\n\n{warning}", False


def _player(game: AnyGame, label: str, logged: Mapping[str, Any]) -> Player:
    """With the knobs as logged, whatever the defaults have since become."""
    today = read_player(game, label if "own_code" in logged else logged["strategy"])
    if "own_code" in logged or today.net or today.found or game.built_in[today.strategy].stand_in:
        return today
    knobs = {name: value for name, value in logged["knobs"].items() if name in today.plain_knobs()}
    return replace(make_player(game, today.strategy, knobs), label=label)
