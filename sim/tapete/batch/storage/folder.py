"""A run on disk (format 1): run.json, and a folder of Parquet parts for each table.

Files are written under a temporary name and renamed, and run.json lists a shard only once all its parts
are in place. So a kill at any moment leaves whole shards, and perhaps strays that the next writer removes.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import filelock

from tapete.batch.storage.parts import is_readable, is_whole, label_of
from tapete.files import UNFINISHED, names_in, require_writable, write_file
from tapete.inputs import InputError

FORMAT = 1
TABLES = ("matches", "deals", "moves")

_MANIFEST, _LOCK = "run.json", ".lock"
_PART = re.compile(r"(\d+)-(\d+)\.parquet")
_DIGITS = 16
_FIELDS = {
    "game": str,
    "rules_version": int,
    "fingerprint": str,
    "rules": dict,
    "seats": list,
    "players": list,
    "seed": int,
    "first": int,
    "n": int,
    "stop_after": int | None,
    "log": str,
    "complete": list,
    "command": str,
}
_CODE = ("format", "rules_version", "fingerprint", "players")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked: set[tuple[bytes, int, int]] = set()

    def manifest(self) -> dict[str, Any]:
        file = self.path / _MANIFEST
        if not file.is_file():
            raise InputError(f"{self.path} is not a run: {self._why_not()}")
        try:
            manifest: dict[str, Any] = json.loads(file.read_bytes())
            if manifest["format"] > FORMAT:
                raise InputError(f"{self.path} is a run of format {manifest['format']}; upgrade tapete to read it")
            wrong = [name for name, kind in _FIELDS.items() if not isinstance(manifest[name], kind)]
            if wrong or manifest["log"] not in TABLES:
                raise ValueError(f"bad value for {', '.join(wrong) or 'log'}")
            listed_as_complete(manifest)
        except InputError:
            raise
        except (ValueError, TypeError, KeyError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{self.path} is not a run: its {_MANIFEST} is damaged or not ours ({cause})") from None
        return manifest

    def _why_not(self) -> str:
        if not self.path.is_dir():
            return "it is a file" if self.path.exists() else "there is no such folder"
        nearby = [self.path.parent / _MANIFEST, *sorted(self.path.glob(f"*/{_MANIFEST}"))]
        runs = [file.parent for file in nearby if file.is_file()]
        return f"it has no {_MANIFEST}" + (f"; the nearest run is {runs[0]}" if runs else "")

    def part(self, table: str, numbers: range) -> Path:
        return self.path / table / f"{numbers.start:0{_DIGITS}}-{numbers.stop - 1:0{_DIGITS}}.parquet"

    def shards(self, manifest: Mapping[str, Any], or_edited: bool = False) -> list[range]:
        """The shards, in order, that run.json lists and whose parts are all whole."""
        complete, tables = listed_as_complete(manifest), TABLES[: TABLES.index(manifest["log"]) + 1]
        found: list[range] = []
        for numbers in sorted(self._parts("matches"), key=lambda numbers: numbers.start):
            listed = any(numbers.start in done and numbers[-1] in done for done in complete)
            follows = not found or found[-1].stop <= numbers.start
            if listed and follows and all(self.has_whole(manifest, table, numbers, or_edited) for table in tables):
                found.append(numbers)
        return found

    def has_whole(self, manifest: Mapping[str, Any], table: str, numbers: range, or_edited: bool = False) -> bool:
        """A part is read again only if it has been written since."""
        part, label = self.part(table, numbers), label_of(manifest, table, numbers)
        try:
            stamp = label, part.stat().st_size, part.stat().st_mtime_ns
        except OSError:
            return False
        if stamp not in self._checked and is_whole(part, label):
            self._checked.add(stamp)
        return stamp in self._checked or (or_edited and is_readable(part))

    def _parts(self, table: str) -> list[range]:
        names = (_PART.fullmatch(file.name) for file in (self.path / table).glob("*.parquet"))
        return [numbers for name in names if name and (numbers := range(int(name[1]), int(name[2]) + 1))]

    def require_free_or_holding(self, identity: Mapping[str, Any]) -> dict[str, Any] | None:
        """The folder's manifest, or None if it is free. Anything else in it is refused."""
        if not os.path.lexists(self.path / _MANIFEST):
            require_writable(self.path, f"a run to {self.path}")
            if names_in(self.path) - {_LOCK}:
                raise InputError(f"{self.path} is not empty and is not a run; choose an empty or new folder")
            return None
        manifest = self.manifest()
        known = identity["rules"] if manifest["fingerprint"] != identity["fingerprint"] else {}  # it may add options
        there = manifest | {"rules": known | manifest["rules"]}
        differing = [key for key in (*identity, "hands") if there.get(key) != identity.get(key)]
        if settings := [key for key in differing if key not in _CODE]:
            difference = _difference(settings[0], there.get(settings[0]), identity.get(settings[0]))
            raise InputError(f"{self.path} holds a different experiment ({difference}); choose another folder")
        if differing:
            raise InputError(
                f"{self.path} was played by different code (fingerprint {manifest['fingerprint']}, now "
                f"{identity['fingerprint']}), so it can be read but not added to; choose another folder"
            )
        return manifest

    @contextmanager
    def locked(self) -> Iterator[None]:
        lock = filelock.FileLock(self.path / _LOCK, blocking=False)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            raise InputError(
                f"another command is writing to {self.path}; wait for it, or choose another folder"
            ) from None
        except OSError as error:
            raise InputError(f"cannot write a run to {self.path}: {error.strerror}") from None
        try:
            yield
        finally:
            lock.release()

    def reset_to(self, manifest: dict[str, Any], shards: list[range]) -> None:
        """Make these the complete shards, and remove the parts of any other."""
        self._save(manifest, shards)
        for unfinished in self.path.glob(f"{UNFINISHED}*"):
            unfinished.unlink(missing_ok=True)
        for table in TABLES:
            for stray in set(self._parts(table)) - set(shards):
                self.part(table, stray).unlink(missing_ok=True)

    def add(self, manifest: dict[str, Any], numbers: range, parts: Mapping[str, bytes]) -> None:
        for table, data in parts.items():
            self._write(self.part(table, numbers), data)
        self._save(manifest, [*listed_as_complete(manifest), numbers])

    def _save(self, manifest: dict[str, Any], shards: list[range]) -> None:
        manifest["complete"] = [[done.start, done.stop] for done in _merged(shards)]
        self._write(self.path / _MANIFEST, json.dumps(manifest, indent=2).encode() + b"\n")

    def _write(self, file: Path, data: bytes) -> None:
        write_file(file, data, staging=self.path)  # so that a table's folder only ever holds parts


def listed_as_complete(manifest: Mapping[str, Any]) -> list[range]:
    return [range(start, stop) for start, stop in manifest["complete"]]


def gaps(wanted: range, shards: Iterable[range]) -> list[range]:
    """The wanted match numbers that no shard has."""
    found, start = [], wanted.start
    for done in _merged(shards):
        found.append(range(start, min(done.start, wanted.stop)))
        start = max(start, done.stop)
    return [gap for gap in (*found, range(start, wanted.stop)) if gap]


def _merged(shards: Iterable[range]) -> list[range]:
    merged: list[range] = []
    for shard in sorted(shards, key=lambda shard: shard.start):
        joins = merged and merged[-1].stop == shard.start
        merged.append(range(merged.pop().start if joins else shard.start, shard.stop))
    return merged


def _difference(name: str, there: Any, here: Any) -> str:
    if isinstance(there, dict) and name == "rules":
        name = next(key for key in there | here if there.get(key) != here.get(key))
        there, here = there.get(name), here.get(name)
    return f"its {name} is {json.dumps(there)}, not {json.dumps(here)}"
