"""The finished parts of studies, kept so that a repeated or interrupted one plays only what is missing."""

import dataclasses
import functools
import hashlib
import inspect
import io
import sqlite3
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, Self

import numpy as np
import polars as pl

from tapete.engine.game import AnyGame
from tapete.engine.settings import Settings
from tapete.engine.usercode.snapshot import describe_code
from tapete.inputs import InputError
from tapete.jit import cache
from tapete.stats.sums import Sums

# The code that turns matches into sums.
_TALLYING = ("questions/rows", "stats/estimator", "stats/sums", "studies/core/lineups", "studies/core/tallying")
_TALLYING_CODE = cache.digest(
    [*cache.sources(cache.PACKAGE / "batch" / "storage"), *(cache.PACKAGE / f"{name}.py" for name in _TALLYING)]
)
_SECONDS_TO_WAIT = 60  # for another command that is writing


def key_of(thing: object) -> str:
    """The same in every process for the same experiment or query, and different once its code changes."""
    return hashlib.sha256(repr(_described(thing)).encode()).hexdigest()[:32]


def _described(thing: Any) -> object:
    if isinstance(thing, pl.Expr):
        return thing.meta.serialize()
    if isinstance(thing, Settings):
        return thing.plain()
    if dataclasses.is_dataclass(thing):
        return [_described(getattr(thing, field.name)) for field in dataclasses.fields(thing) if field.compare]
    if isinstance(thing, Mapping):
        return [(name, _described(value)) for name, value in thing.items()]
    if isinstance(thing, tuple | list):
        return [_described(item) for item in thing]
    if isinstance(thing, functools.partial):
        return _described((thing.func, thing.args, thing.keywords))
    if isinstance(thing, FunctionType):
        held = [cell.cell_contents for cell in thing.__closure__ or ()]
        return _described((thing.__code__, thing.__defaults__, held, _source_digest(inspect.getsourcefile(thing))))
    return describe_code(thing) if isinstance(thing, CodeType | frozenset) else thing


@functools.cache
def _source_digest(file: str | None) -> str:
    """A function's whole file, for the helpers and constants that it uses."""
    return cache.digest([Path(file)]) if file and Path(file).is_file() else ""


class Store:
    """One SQLite file for a game and its code. It only saves time, so it can be deleted whenever no study runs."""

    def __init__(self, folder: Path, game: AnyGame) -> None:
        self.file = folder / f"{game.id}-{key_of((game.fingerprint, _TALLYING_CODE))[:16]}.sqlite"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._open()
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:  # damaged
                self.file.unlink()
                self._open()
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"cannot keep studies in {folder} ({error}); set TAPETE_DATA to another folder") from None

    def _open(self) -> None:
        self._database = sqlite3.connect(self.file, timeout=_SECONDS_TO_WAIT)
        self._database.execute("PRAGMA synchronous = NORMAL")
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS sums (key, start, stop, data, PRIMARY KEY (key, start, stop))"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, _: object) -> None:
        self._database.close()
        if isinstance(error, sqlite3.Error):
            raise OSError(f"{self.file}: {error}. That file only saves time and can be deleted.") from error

    def has(self, key: str, numbers: range) -> bool:
        """A damaged part counts as missing, and so is played again."""
        try:
            return zipfile.ZipFile(self._part(key, numbers)).testzip() is None
        except (ValueError, EOFError, zipfile.BadZipFile, zlib.error):
            return False

    def get(self, key: str, numbers: range) -> Sums:
        with np.load(self._part(key, numbers)) as arrays:
            fields: dict[str, Any] = dict(arrays)
        fields.update(n=int(fields["n"]), present=int(fields["present"]))
        return Sums(**fields)

    def _part(self, key: str, numbers: range) -> io.BytesIO:
        query = "SELECT data FROM sums WHERE key = ? AND start = ? AND stop = ?"
        row = self._database.execute(query, (key, numbers.start, numbers.stop)).fetchone()
        return io.BytesIO(row[0] if row else b"")

    def put(self, found: Mapping[str, Sums], numbers: range) -> None:
        with self._database:
            for key, sums in found.items():
                data = io.BytesIO()
                np.savez_compressed(data, **vars(sums))
                row = (key, numbers.start, numbers.stop, data.getvalue())
                self._database.execute("INSERT OR REPLACE INTO sums VALUES (?, ?, ?, ?)", row)
