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

from tapete.batch.execution.workers import WorkerError
from tapete.engine.game import AnyGame
from tapete.engine.settings import Options, Settings
from tapete.engine.usercode.snapshot import describe_code
from tapete.inputs import InputError
from tapete.jit import cache

# The code that turns matches into what is stored.
_TALLYING = (
    *("questions/rows", "stats/estimator", "stats/sums"),
    *("studies/core/lineups", "studies/core/tallying", "studies/solving/study"),
)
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
    if isinstance(thing, Options):
        return thing.plain(), thing.added_options.digests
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
                self._database.close()  # Windows deletes no open file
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
        if isinstance(error, KeyboardInterrupt | WorkerError):
            error.add_note("Finished parts are kept: the same command resumes.")
        if isinstance(error, sqlite3.Error):
            raise OSError(f"{self.file}: {error}. That file only saves time and can be deleted.") from error

    def parts(self, key: str, numbers: range) -> list[range]:
        """Those that lie within these numbers, in order. A damaged one counts as missing, and so is played again."""
        query = "SELECT start, stop, data FROM sums WHERE key = ? AND start BETWEEN ? AND ? AND stop <= ? ORDER BY 1, 2"
        rows = self._database.execute(query, (key, numbers.start, numbers.stop, numbers.stop))
        return [range(start, stop) for start, stop, data in rows if _is_whole(data)]

    def get(self, key: str, numbers: range) -> dict[str, Any]:
        query = "SELECT data FROM sums WHERE key = ? AND start = ? AND stop = ?"
        [data] = self._database.execute(query, (key, numbers.start, numbers.stop)).fetchone()
        with np.load(io.BytesIO(data)) as arrays:
            return {name: array if array.ndim else array.item() for name, array in arrays.items()}

    def put(self, found: Mapping[str, Mapping[str, Any]], numbers: range) -> None:
        """Under each key, some arrays, numbers or texts by name."""
        with self._database:
            for key, arrays in found.items():
                np.savez_compressed(data := io.BytesIO(), **arrays)
                row = (key, numbers.start, numbers.stop, data.getvalue())
                self._database.execute("INSERT OR REPLACE INTO sums VALUES (?, ?, ?, ?)", row)


def _is_whole(data: bytes) -> bool:
    try:
        return zipfile.ZipFile(io.BytesIO(data)).testzip() is None
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error):
        return False
