"""What users have declared in this process, and the plugin files that declare it.

A plugin travels to workers as its text, so they need no copy of the file.
"""

import functools
import hashlib
import linecache
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, TypeVar

from tapete.files import read_path, read_text
from tapete.inputs import InputError, fold, quoted
from tapete.limits import MAX_PLUGIN_FILE

R = TypeVar("R")
Kind = Literal["game", "strategy", "tip", "claim", "house rule", "agent"]


@dataclass(frozen=True)
class Source:
    path: str  # as the user wrote it
    file: str
    text: str

    @property
    def module(self) -> str:
        return f"tapete_plugin_{hashlib.sha256(self.text.encode()).hexdigest()[:16]}"


_declared: dict[tuple[Kind, str, str], tuple[str, Any, Source | None]] = {}  # by kind, game and folded name
_loaded: dict[str, Source] = {}  # by file
_loading: list[Source] = []
_lock = threading.RLock()  # a cluster's worker may have several threads


def declare(kind: Kind, game: str, name: str, thing: object) -> None:
    """It replaces any of that name, as when a notebook's cell is run again."""
    key, source = (kind, game, fold(name)), being_loaded()
    if kind == "game" and key in _declared and (earlier := _declared[key][2]) and earlier != source:
        forget(earlier.file)  # its players and claims were written for other rules
    _declared[key] = name, thing, source


def declared(kind: Kind, game: str | None = None) -> dict[str, Any]:
    """By name; with no game, those of every game."""
    return {name: thing for key, (name, thing, _) in list(_declared.items()) if key[:2] == (kind, game or key[1])}


def being_loaded() -> Source | None:
    return _loading[-1] if _loading else None


def flags() -> list[str]:
    """What a command needs in order to know the same plugins."""
    return [word for source in _loaded.values() for word in ("--plugin", source.path)]


def forget(file: str | None = None) -> None:
    """All that one plugin declared; with no file, all that anything did."""
    for key, (_, _, source) in list(_declared.items()):
        if file is None or (source and source.file == file):
            del _declared[key]
    for name in [name for name in _loaded if file in (None, name)]:
        del _loaded[name]


def load_plugin(path: str | os.PathLike[str]) -> ModuleType:
    """Run a Python file that declares strategies, claims, house rules or a game, as `--plugin` does. Returns a module.

    Loading the file again replaces all that it declared.
    """
    file = read_path(path, "a plugin")
    if "`" in str(file) or not str(file).isprintable():
        raise InputError(
            f"a plugin's path goes into reports, so it cannot have a backtick or a line break: {quoted(path)}"
        )
    return _run(Source(str(file), str(file.absolute()), read_text(file, "a plugin", MAX_PLUGIN_FILE)))


def _run(source: Source) -> ModuleType:
    with _lock:
        forget(source.file)
        module = sys.modules[source.module] = ModuleType(source.module)
        module.__file__ = source.file
        linecache.cache[source.file] = len(source.text), None, source.text.splitlines(keepends=True), source.file
        _loading.append(source)
        try:
            exec(compile(source.text, source.file, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            forget(source.file)
            raise InputError(_why_not(source, error)) from None
        finally:
            _loading.pop()
        _loaded[source.file] = source
        return module


def fault_in_a_plugin(error: BaseException) -> str | None:
    """A message, if a plugin's own code raised it."""
    files = [frame.filename for frame in traceback.extract_tb(error.__traceback__) if frame.filename in _loaded]
    return _why_not(_loaded[files[-1]], error) if files else None


def _why_not(source: Source, error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == source.file]
    if isinstance(error, SyntaxError) and not lines:
        return f"{source.path}, line {error.lineno}: this is not Python ({error.msg})"
    cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
    return f"{source.path}{f', line {lines[-1]}' if lines else ''}: {cause}"


def with_its_plugins(call: Callable[[], R]) -> Callable[[], R]:
    """The same call, for a worker that must load the plugins that it names before it can even unpack it."""
    if not _loaded:
        return call
    import cloudpickle

    packed = cloudpickle.dumps(call)
    needed = [source for source in _loaded.values() if source.module.encode() in packed]
    return functools.partial(_unpack_and_call, needed, packed) if needed else call


def _unpack_and_call(sources: Sequence[Source], packed: bytes) -> Any:
    with _lock:
        for source in sources:
            if _loaded.get(source.file) != source:
                _run(source)
        call = pickle.loads(packed)
    return call()
