"""Compiling users' functions, with every check on, and saying in a few lines what is wrong with them."""

import contextlib
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.core.errors import NumbaWarning, TypingError
from numba.extending import overload

from tapete.engine.packs import Pack, words
from tapete.engine.usercode.snapshot import Snapshot, instructions
from tapete.inputs import InputError, nearest, quoted
from tapete.jit.checked import CheckingPipeline, LineError

_SETTINGS: dict[str, Any] = {"boundscheck": True, "error_model": "python", "nogil": True, "_nrt": True}
_PLACE = re.compile(r'File "([^"]+)", line (\d+)')
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LONGEST_CAUSE = 200


class PlayError(RuntimeError):
    """A strategy, a tip or a plugin's rules raised an exception, or a strategy chose a move that was not offered."""


@dataclass(frozen=True)
class CardsByName:
    """`card("Qs")`, or with `several` the set `cards("Qs Ks")`. Compiled code works it out once."""

    pack: Pack
    several: bool = False

    def __call__(self, names: str) -> int:
        return sum({1 << self._card(name) for name in words(names)}) if self.several else self._card(names)

    def _card(self, name: str) -> int:
        card = self.pack.read(name)
        if card is None:
            closest = nearest(name, self.pack.names(self.pack.cards))
            raise InputError(f"{quoted(name)} is no card of this game; the nearest is {closest!r}")
        return card


def compiled(snapshot: Snapshot) -> dict[str, Any]:
    """Its functions, each compiled when it is first needed."""
    return snapshot.rebuilt(_for_numba)


def _for_numba(thing: Any) -> Any:
    if isinstance(thing, FunctionType) and thing.__qualname__.startswith("own_"):
        return numba.njit(pipeline_class=CheckingPipeline, **_SETTINGS)(thing)
    if isinstance(thing, Pack):
        return _as_module(thing)
    if isinstance(thing, list | set | frozenset):  # numba takes no other constant collection
        return tuple(thing if isinstance(thing, list) else sorted(thing))
    return _as_constant(thing) if isinstance(thing, CardsByName) else thing


def _as_module(pack: Pack) -> ModuleType:
    """All of it that makes sense in compiled code."""
    module = ModuleType("PACK")
    card, set_of = (_as_constant(CardsByName(pack, several)) for several in (False, True))
    vars(module).update(pack.helpers, cards=pack.cards, deck=np.array(pack.deck), card=card, set_of=set_of)
    return module


def _as_constant(naming: CardsByName) -> Callable[[str], int]:
    def named(names: str) -> int:
        return naming(names)

    def constant(names):  # type: ignore[no-untyped-def]  # numba compares the two signatures, annotations too
        try:
            value = naming(names.literal_value)
        except (InputError, AttributeError) as error:  # numba adds the line to its own errors only
            cause = error if isinstance(error, InputError) else "cards are named by text in quotes"
            raise TypingError(f"InputError: {cause}") from None

        def give(names):  # type: ignore[no-untyped-def]
            return value

        give.__qualname__ = f"constant_{value}"
        return give

    overload(named, prefer_literal=True)(constant)
    return named


@contextlib.contextmanager
def compiling(snapshot: Snapshot, what: str, otherwise: str = "") -> Iterator[None]:
    """Turns numba's pages into a message that points at the user's line. `otherwise` is what else they can do."""

    def refuse(cause: str, file: str, line: int) -> InputError:
        return InputError(f"{what} cannot be compiled: {cause}\n{_shown(snapshot, file, line)}\n{otherwise}".rstrip())

    if snapshot.recursive is not None:
        code = snapshot.functions[snapshot.recursive].code
        raise refuse(f"{code.co_name} calls itself; write a loop instead", code.co_filename, code.co_firstlineno)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", NumbaWarning)
            yield
    except Exception as error:
        raise refuse(_cause(str(error)), *_place(snapshot, str(error))) from None


def require_no_changes(snapshot: Snapshot, what: str) -> None:
    """Refuses at once what can be seen in the code. Any other write is caught as it plays: see delegate.py."""
    for copied in snapshot.functions:
        for step in instructions(copied.code) if copied.is_users else ():
            if step.opname in ("STORE_ATTR", "STORE_GLOBAL"):
                place = _shown(snapshot, copied.code.co_filename, (step.positions and step.positions.lineno) or 0)
                raise InputError(f"{what} sets {step.argval!r}, but it may keep no memory and change no view\n{place}")


def raised(snapshot: Snapshot, error: BaseException, again: Callable[[], object]) -> str:
    """What was raised. Compiled code has no traceback, so `again` runs the same as Python, to find the line."""
    if isinstance(error, LineError):
        cause, file, line = error.args
        return f"ValueError: {cause}\n{_shown(snapshot, file, line)}"
    place = line_of_fault(set(_users_files(snapshot).values()), again)
    return f"{type(error).__name__}: {error}" + (f"\n{_shown(snapshot, *place)}" if place else "")


def line_of_fault(files: set[str], call: Callable[[], object]) -> tuple[str, int] | None:
    """The line of these files at which a call raises; if it raises elsewhere, the last one to return a value."""
    place, profiler = None, sys.getprofile()

    def note_return(frame: FrameType, event: str, _: object) -> None:
        nonlocal place
        if event == "return" and frame.f_code.co_filename in files:
            place = frame.f_code.co_filename, frame.f_lineno

    sys.setprofile(note_return)
    try:
        with np.errstate(divide="raise"):
            call()
    except (Exception, SystemExit) as error:
        theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
        return (theirs[-1].filename, theirs[-1].lineno or 0) if theirs else place
    finally:
        sys.setprofile(profiler)
    return None


def _users_files(snapshot: Snapshot) -> dict[str, str]:
    """By their last part, as numba shortens paths."""
    files = [copied.code.co_filename for copied in snapshot.functions if copied.is_users]
    return {Path(file).name: file for file in files}


def _place(snapshot: Snapshot, message: str) -> tuple[str, int]:
    """The first line of the user's that numba names, which is the innermost; else the start of their function."""
    files = _users_files(snapshot)
    named = [*_PLACE.findall(message), *re.findall(r"Raised from (.+) \((\d+)\)", message)]
    for file, line in named:
        if Path(file).name in files:
            return files[Path(file).name], int(line)
    first = next((copied for copied in snapshot.functions if copied.is_users), snapshot.functions[0]).code
    return first.co_filename, first.co_firstlineno


def _shown(snapshot: Snapshot, file: str, line: int) -> str:
    in_cell = "ipykernel" in file or file.startswith("<ipython")
    place = f"line {line} of its cell" if in_cell else f"{Path(file).name}, line {line}"
    return f"  {place}: {snapshot.line(file, line)}".rstrip(": ")


def _cause(message: str) -> str:
    message = _COLOUR.sub("", message)
    if ours := re.search(r"InputError: (.*)", message):
        return ours[1]
    if missing := re.search(r"Unknown attribute '(\w+)' of type Record\((.*)", message):
        fields = [name for name in re.findall(r"(\w+)\[type=", missing[2]) if name != missing[1]]
        return f"there is no field {missing[1]!r} here; the nearest is {nearest(missing[1], fields)!r}"
    if unknown := re.search(r"Untyped global name '(\w+)'", message):
        return f"compiled code cannot use {unknown[1]!r}"
    lines = [line.strip() for line in message.splitlines() if line.strip() and not line.startswith("Failed in")]
    if lines and lines[0].startswith("No implementation of") and len(lines) > 1:
        lines[0] = f"compiled code cannot do {lines[1].removeprefix('>>> ')}"
    return re.sub(r"Record\(.*", "a record", lines[0] if lines else "numba gives no reason")[:_LONGEST_CAUSE]
