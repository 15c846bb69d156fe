"""Reading which position a user means: a Table, notes, or a game with a hand and the moves so far."""

import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tapete.games import find_game, find_rules
from tapete.inputs import InputError, quoted, unboxed
from tapete.notes.text import NotesError
from tapete.table import Table

Source = Table | str | os.PathLike[str]
Items = str | Sequence[object] | None


@dataclass(frozen=True)
class Position:
    table: Table
    words: Sequence[str]  # that name it in a command


def from_source(source: Source) -> Position:
    """One that is in no file is named by a checksum, so that its result never replaces another's."""
    if isinstance(source, Table):
        return Position(source, [f"table-{zlib.crc32(repr(source.__getstate__()).encode()):08x}"])
    if isinstance(source, str) and "\n" in source:
        return Position(Table.from_notes(source), [f"notes-{zlib.crc32(source.encode(errors='replace')):08x}"])
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a position is a Table, or notes as a file or as text; not {quoted(source)}")
    if isinstance(source, str) and _is_game(source):
        raise InputError(f"{source} is a game; give a file of notes, or to `advise` the game with a --hand")
    return Position(Table.from_notes(source), [os.fspath(source)])


def _is_game(name: str) -> bool:
    try:
        return bool(find_game(name)) and not Path(name).is_file()
    except InputError:
        return False


def from_parts(
    name: object, rules: Mapping[str, object] | None, preset: str | None, parts: Mapping[str, Items | int]
) -> Position:
    """`parts` are lines of notes, by their labels, which are also their flags."""
    if not isinstance(name, str) or Path(name).suffix or "\n" in name:
        raise InputError("notes and tables have their own cards, moves and rules; name a game instead, or give no more")
    game, options = find_rules(name, rules, preset)
    given = {label: _one_line(label, value) for label, value in parts.items() if value is not None}
    lines = {"game": game.id, "rules": " ".join(options.as_text())} | given
    try:
        table = Table.from_notes("".join(f"{label}: {text}\n" for label, text in lines.items()))
    except NotesError as error:
        flag = list(lines)[error.line - 1]
        raise InputError(f"--{flag}: {error.reason}" if flag in given and error.line else error.reason) from None
    flags = [word for label, text in given.items() for word in (f"--{label}", text)]
    return Position(table, [game.id, *options.flags(), *flags])


def _one_line(label: str, value: object) -> str:
    items = value.splitlines() if isinstance(value := unboxed(value), str) else value
    return (", " if label == "moves" else " ").join(map(str, items if isinstance(items, Sequence) else [items]))
