"""From the loop's rows to named columns: the log's tables, and the extras that only studies read."""

from typing import Any

import numpy as np

from tapete.batch.storage.dealt import listed_cards
from tapete.batch.storage.parts import Column, Text
from tapete.engine.game import AnyGame
from tapete.engine.play import Played, Rows, Setup
from tapete.engine.sets import IN_A_SET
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
        "dealt": "The seat's cards as dealt, as a list of names.",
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


DEALT = "dealt"
_BLOCK = 4096

Columns = dict[str, Column]


def notes(game: AnyGame) -> dict[str, dict[str, str]]:
    """What each column of each of a game's tables means."""
    own = {"matches": {}, "deals": notes_of(game.measures.Stats), "moves": notes_of(game.measures.Gauges)}
    ours = NOTES | {"deals": {hands_column(game) if name == DEALT else name: n for name, n in NOTES["deals"].items()}}
    return {table: ours[table] | own[table] for table in NOTES}


def hands_column(game: AnyGame) -> str:
    """Scopa, Tien Len and perhaps a plugin had a measure called `dealt` first, which keeps its name."""
    return f"{DEALT}_cards" if DEALT in notes_of(game.measures.Stats) else DEALT


def columns(game: AnyGame, setup: Setup, played: Played, table: str, extras: tuple[str, ...] = ()) -> Columns:
    """One table of the log. `extras` are further fields of the loop's rows. It has `dealt` only if that was logged."""
    if table == "matches":
        return _matches(setup, played, extras)
    if table == "deals":
        return _deals(game, played, extras)
    moves: Columns = {**_fields(played.moves, NOTES[table]), **_fields(played.gauges, notes_of(game.measures.Gauges))}
    distinct = np.unique(played.moves["move"])
    moves["move"] = Text(
        np.searchsorted(distinct, played.moves["move"]), [game.text.move_text(int(m)) for m in distinct]
    )
    return moves


def _deals(game: AnyGame, played: Played, extras: tuple[str, ...]) -> Columns:
    present = slice(None) if played.deals["present"].all() else np.flatnonzero(played.deals["present"])
    found = _fields(played.deals, [name for name in (*NOTES["deals"], *extras) if name != DEALT])
    found |= _fields(played.stats, notes_of(game.measures.Stats))
    named: Columns = {name: values[present] for name, values in found.items()}
    if played.has_hands:
        ends, cards = listed_cards(played.deals[DEALT][present])
        names, codes = np.unique(list(map(game.text.PACK.name, range(IN_A_SET))), return_inverse=True)  # jokers repeat
        named[hands_column(game)] = Text(codes.astype(np.int8)[cards], names.tolist(), ends)
    return named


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
    """A block of rows at a time, which then stays in the processor's cache for all its fields."""
    fields = {name: rows[name] for name in names}
    copies = {name: np.empty_like(field, order="C") for name, field in fields.items()}
    for start in range(0, len(rows), _BLOCK):
        for name, field in fields.items():
            copies[name][start : start + _BLOCK] = field[start : start + _BLOCK]
    return copies
