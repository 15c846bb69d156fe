"""A snapshot of users' functions, with every helper and constant that they use.

Its digest changes whenever any of those does, and it can be sent to a worker that has never seen the user's code.
Installed libraries are not copied: they count by name and version.
"""

import dis
import functools
import hashlib
import linecache
import marshal
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, cast

import cloudpickle
import numpy as np

from tapete.engine import numbering
from tapete.engine.packs import FRENCH, Pack
from tapete.inputs import InputError

_LIBRARIES = {"site-packages", "dist-packages"}
# These are copied too, so that they get bounds checks.
_COPIED = ("tapete.declare", "tapete.engine", "tapete.games", "tapete.jit", "tapete.kit")
_NEVER_COPIED = ("tapete.jit.intrinsics", "tapete.jit.pointers")
_CHANCE = ("random", "_random", "secrets", "numpy.random")
_DIGITS = 16
_BY_PACK: set[Callable[..., int]] = set()


@dataclass(frozen=True)
class Copied:
    """A function, with what it takes from outside itself."""

    marshalled: bytes  # a pickle of its code would lose the name of its file
    is_users: bool
    lines: dict[int, str]  # for messages from a worker, which cannot read a notebook's cell
    names: dict[str, Any]
    cells: list[Any]
    defaults: list[Any]

    @property
    def code(self) -> CodeType:
        return _unmarshalled(self.marshalled)


_unmarshalled: Callable[[bytes], CodeType] = functools.cache(marshal.loads)


@dataclass(frozen=True)
class _Call:
    function: int


@dataclass(frozen=True)
class _Module:
    names: dict[str, Any]


@dataclass(frozen=True)
class Snapshot:
    digest: str
    roots: Mapping[str, int] = field(compare=False, repr=False)
    functions: list[Copied] = field(compare=False, repr=False)
    recursive: int | None = field(compare=False, repr=False)  # a function that calls itself

    def rebuilt(self, wrap: Callable[[Any], Any] = lambda thing: thing) -> dict[str, Any]:
        """New functions by name. Each of them, and each constant, goes through `wrap`."""
        made = []
        for number, copied in enumerate(self.functions):
            cells = tuple(CellType() for _ in copied.cells)
            function = FunctionType(copied.code, {"__name__": __name__}, closure=cells)
            function.__qualname__ = f"own_{self.digest}_{number}"  # numba makes machine symbols of it
            made.append(function)
        wrapped = list(map(wrap, made))

        def value(thing: Any) -> Any:
            if isinstance(thing, _Call):
                return wrapped[thing.function]
            if isinstance(thing, _Module):
                module = ModuleType("own")
                vars(module).update(_each(thing.names, value))
                return module
            return wrap(_each(thing, value))

        for function, copied in zip(made, self.functions, strict=True):
            function.__globals__.update(_each(copied.names, value))
            function.__defaults__ = tuple(map(value, copied.defaults)) or None
            for cell, content in zip(function.__closure__ or (), copied.cells, strict=True):
                cell.cell_contents = value(content)
        return {name: wrapped[number] for name, number in self.roots.items()}

    def line(self, file: str, number: int) -> str:
        """The text of a line of the user's."""
        found = (copied.lines.get(number) for copied in self.functions if copied.code.co_filename == file)
        return next(filter(None, found), "")


def by_pack(name: str) -> Callable[..., int]:
    """A helper that depends on how cards are numbered. A snapshot puts that of its game's pack in its place.

    Plain Python names no game, so there it goes by the `PACK` of the file that calls it, if that has one.
    """

    @functools.wraps(numbering.USUAL[name])
    def helper(*arguments: int, **keywords: int) -> int:
        pack = sys._getframe(1).f_globals.get("PACK")
        return (pack if isinstance(pack, Pack) else FRENCH).helpers[name](*arguments, **keywords)

    _BY_PACK.add(helper)
    return helper


def snapshot(roots: Mapping[str, Callable[..., Any]], what: str, pack: Pack) -> Snapshot:
    """`what` begins a message: "the strategy 'mine'"."""
    walk = _Walk(what, pack)
    numbers = {name: walk.copy(cast(Any, getattr(root, "py_func", root))) for name, root in roots.items()}
    described = [
        (describe_code(copied.code), [(name, walk.described(name, thing)) for name, thing in _used_by(copied)])
        for copied in walk.functions
    ]
    digest = hashlib.sha256(repr((numbers, described)).encode()).hexdigest()[:_DIGITS]
    return Snapshot(digest, numbers, walk.functions, walk.recursive)


@functools.cache
def instructions(code: CodeType) -> list[dis.Instruction]:
    """With those of the lambdas and comprehensions inside it."""
    inner = (instructions(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return [*dis.get_instructions(code), *(instruction for found in inner for instruction in found)]


def _names_in(code: CodeType, *operations: str) -> list[str]:
    return sorted({step.argval for step in instructions(code) if step.opname in operations})


def _lines_of(code: CodeType) -> dict[int, str]:
    last = max((step.positions and step.positions.lineno) or 0 for step in instructions(code))
    return {line: linecache.getline(code.co_filename, line).strip() for line in range(code.co_firstlineno, last + 1)}


class _Walk:
    def __init__(self, what: str, pack: Pack) -> None:
        self._what, self._pack = what, pack
        self._numbers: dict[FunctionType, int] = {}
        self._under_way: list[FunctionType] = []
        self.functions: list[Copied] = []
        self.recursive: int | None = None

    def copy(self, function: FunctionType) -> int:
        if function in self._under_way:
            self.recursive = self._numbers[function]
        if function in self._numbers:
            return self._numbers[function]
        code, attributes = function.__code__, _names_in(function.__code__, "LOAD_ATTR", "LOAD_METHOD")
        self._numbers[function] = number = len(self.functions)
        self._under_way.append(function)
        is_users = _top(function.__module__) != "tapete"
        copied = Copied(marshal.dumps(code), is_users, _lines_of(code) if is_users else {}, {}, [], [])
        self.functions.append(copied)
        for name in _names_in(code, "LOAD_GLOBAL", "LOAD_NAME"):
            if name in function.__globals__:
                copied.names[name] = self._value(function.__globals__[name], attributes)
        copied.cells.extend(self._value(cell.cell_contents, attributes) for cell in function.__closure__ or ())
        copied.defaults.extend(self._value(default, attributes) for default in function.__defaults__ or ())
        self._under_way.pop()
        return number

    def _value(self, thing: Any, attributes: list[str], within: tuple[ModuleType, ...] = ()) -> Any:
        if _top(type(thing).__module__) == "numba":
            thing = getattr(thing, "py_func", thing)
        if _is_chance(thing) or (thing is np and "random" in attributes):
            raise InputError(
                f"{self._what} uses Python's or numpy's random numbers, so its matches could not be played again; "
                "use kit.draw(rng, n)"
            )
        if isinstance(thing, FunctionType) and thing in _BY_PACK:
            thing = self._pack.helpers[thing.__name__]
        if isinstance(thing, FunctionType) and _is_copied(thing.__module__):
            return _Call(self.copy(thing))
        if isinstance(thing, ModuleType) and (thing.__name__ == "tapete" or _is_copied(thing.__name__)):
            used = {name: getattr(thing, name) for name in attributes if hasattr(thing, name) and thing not in within}
            return _Module(_each(used, lambda inner: self._value(inner, attributes, (*within, thing))))
        return _each(thing, lambda inner: self._value(inner, attributes))

    def described(self, name: str, thing: Any) -> object:
        if isinstance(thing, _Module):
            return self.described(name, thing.names)
        if type(thing) in (tuple, list, dict):
            return repr(_each(thing, functools.partial(self.described, name)))
        if isinstance(thing, ModuleType | FunctionType):
            home = thing.__name__ if isinstance(thing, ModuleType) else thing.__module__
            return home, thing.__name__, str(getattr(sys.modules.get(_top(home)), "__version__", ""))
        if isinstance(thing, _Call | int | float | str | set | frozenset | None):
            return describe_code(thing)
        try:
            return hashlib.sha256(cloudpickle.dumps(thing)).hexdigest()
        except Exception as error:
            raise InputError(f"{self._what} uses {name!r}, which cannot be sent to a worker: {error}") from None


def _used_by(copied: Copied) -> Iterator[tuple[str, Any]]:
    yield from copied.names.items()
    yield from zip(copied.code.co_freevars, copied.cells, strict=True)
    yield "a default", copied.defaults


def _each(thing: Any, change: Callable[[Any], Any]) -> Any:
    """A plain container with every item changed; anything else as it is."""
    if type(thing) is dict:
        return {key: change(item) for key, item in thing.items()}
    return type(thing)(map(change, thing)) if type(thing) in (tuple, list) else thing


def describe_code(thing: object) -> object:
    """A code object or a constant, in a form to hash. Its place in its file plays no part."""
    if isinstance(thing, CodeType):
        parts = (thing.co_code, thing.co_names, thing.co_argcount, thing.co_exceptiontable)
        return parts, list(map(describe_code, thing.co_consts))
    return sorted(map(repr, thing)) if isinstance(thing, set | frozenset) else repr(thing)


def _top(module: str | None) -> str:
    return (module or "").partition(".")[0]


def _is_copied(module: str | None) -> bool:
    if module and _top(module) == "tapete":
        return module.startswith(_COPIED) and module not in _NEVER_COPIED
    if _top(module) in sys.stdlib_module_names:
        return False
    file = None if module == "__main__" else getattr(sys.modules.get(module or ""), "__file__", None)
    return not (file and _is_installed(Path(file), _top(module)))


@functools.cache
def _is_installed(file: Path, package: str) -> bool:
    """In any site folder, or by `pip install --target`."""
    homes = (folder.parent for folder in (file.with_suffix(""), *file.parents) if folder.name == package)
    return bool(_LIBRARIES & set(file.parts)) or any(any(home.glob(f"{package}-*.dist-info")) for home in homes)


def _is_chance(thing: object) -> bool:
    home = thing.__name__ if isinstance(thing, ModuleType) else type(getattr(thing, "__self__", thing)).__module__
    return any(home == name or home.startswith(f"{name}.") for name in _CHANCE)
