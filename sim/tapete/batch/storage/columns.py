"""From the loop's rows to named columns: the log's tables, and the extras that only studies read."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from tapete.engine.game import AnyGame
from tapete.engine.play import Played, Rows, Setup
from tapete.jit.records import notes_of

NOTES = {
    "matches": {
        "match": "The match number.",
        "seat": "The seat, from 0, in order of play.",
        "side": "The seat's side; partners share one.",
        "strategy": "The strategy in that seat, with any knobs that differ from its defaults.",
        "score": "The final total.",
        "rank": "1 plus the number of sides that finished ahead.",
        "win": "The side's win share: 1, 1/t when t sides tie for first, or 0.",
        "deals": "Deals in the match.",
        "moves": "Moves in the match, by all seats.",
        "finished": "False if a cap ended the match.",
    },
    "deals": {
        "match": "The match number.",
        "deal": "The deal, from 0.",
        "seat": "The seat. One that sits a deal out has no row.",
        "score": "The seat's score for the deal.",
    },
    "moves": {
        "match": "The match number.",
        "deal": "The deal, from 0.",
        "turn": "The move's number in its deal, from 0.",
        "seat": "The seat that moved.",
        "move": "The move, as text.",
        "choices": "How many moves were legal.",
    },
}


@dataclass(frozen=True)
class Text:
    """A text column as indices into its distinct values."""

    codes: Rows
    values: list[str]


Columns = dict[str, Rows | Text]


def notes(game: AnyGame) -> dict[str, dict[str, str]]:
    """What each column of each of a game's tables means."""
    own = {"matches": {}, "deals": notes_of(game.measures.Stats), "moves": notes_of(game.measures.Gauges)}
    return {table: NOTES[table] | own[table] for table in NOTES}


def columns(game: AnyGame, setup: Setup, played: Played, table: str, extras: tuple[str, ...] = ()) -> Columns:
    """One table of the log. `extras` are further fields of the loop's rows."""
    if table == "matches":
        return _matches(setup, played, extras)
    if table == "deals":
        found = _fields(played.deals, (*NOTES[table], *extras)) | _fields(played.stats, notes_of(game.measures.Stats))
        present = played.deals["present"]
        return dict(found) if present.all() else {name: values[present] for name, values in found.items()}
    moves: Columns = {**_fields(played.moves, NOTES[table]), **_fields(played.gauges, notes_of(game.measures.Gauges))}
    distinct = np.unique(played.moves["move"])
    moves["move"] = Text(
        np.searchsorted(distinct, played.moves["move"]), [game.text.move_text(int(m)) for m in distinct]
    )
    return moves


def _matches(setup: Setup, played: Played, extras: tuple[str, ...]) -> Columns:
    seats, n = np.arange(len(setup.players)), len(played.numbers)
    labels, codes = np.unique([player.label for player in setup.players], return_inverse=True)
    keys: Columns = {
        "match": np.arange(played.numbers.start, played.numbers.stop).repeat(len(seats)),
        "seat": np.tile(seats, n),
        "side": np.tile(seats % setup.options.sides, n),
        "strategy": Text(np.tile(codes.astype(np.int32), n), labels.tolist()),
    }
    return keys | _fields(played.matches, [name for name in (*NOTES["matches"], *extras) if name not in keys])


def _fields(rows: Rows, names: Any) -> dict[str, Rows]:
    return {name: np.ascontiguousarray(rows[name]) for name in names}
