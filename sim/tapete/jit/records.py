"""Annotated classes as fixed-size records.

mypy checks kernels against the class; at run time they get a numpy record with the same fields.
Records are references: `a[i], a[j] = a[j], a[i]` does not swap two of them.
"""

import functools
import itertools
import operator
from enum import IntEnum
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

T = TypeVar("T")

# Narrower numbers would wrap round when the JIT is off, and give other games.
_SCALARS: dict[object, type] = {int: np.int64, float: np.float64, bool: np.bool_}
_WORD = 8


class Array(Protocol[T]):
    """All that kernels may do with an array. Declare a field as `Annotated[Array[int], 4]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...


def fields_of(cls: type) -> dict[str, Any]:
    """Field types by name, inherited ones first."""
    if hasattr(cls, "model_fields"):
        return {name: field.annotation for name, field in cls.model_fields.items()}
    return get_type_hints(cls, include_extras=True)


def dtype_of(hint: Any) -> np.dtype[Any]:
    return _dtype_of(hint)


@functools.cache
def _dtype_of(hint: Any) -> np.dtype[Any]:
    if hint in _SCALARS or isinstance(hint, TypeVar):  # an array that does not say what it holds has ints
        return np.dtype(_SCALARS.get(hint, np.int64))
    if get_origin(hint) is Annotated:
        inner, note = get_args(hint)[:2]
        if get_origin(inner) is not Array:
            return dtype_of(inner)
        item = dtype_of(get_args(inner)[0])
        return np.dtype((item.base, (operator.index(note), *item.shape)))  # numba refuses an array of arrays
    if issubclass(hint, IntEnum):
        return dtype_of(int)
    fields = fields_of(hint)
    if not fields:
        raise TypeError(f"{hint.__name__}: a field is an int, a float, a bool, an Array or a record with fields")
    if taken := [name for name in fields if hasattr(np.record, name)]:
        raise TypeError(f"{hint.__name__}: numpy hides the fields {taken} when the JIT is off")
    formats = list(map(dtype_of, fields.values()))
    # Each field starts on a word. numba cannot nest the records that numpy's own `align` makes.
    *offsets, size = itertools.accumulate((-(-kind.itemsize // _WORD) * _WORD for kind in formats), initial=0)
    layout: Any = {"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype((np.record, layout))


def zeros(cls: type, length: int) -> np.ndarray[Any, Any]:
    return np.zeros(length, dtype_of(cls))


def new(cls: type[T]) -> T:
    """One record, all zero. For Python; kernels use `maker`."""
    return cast(T, zeros(cls, 1)[0])


def clone(record: T) -> T:
    return cast(T, cast(Any, record).copy())


def word_at(cls: type, *path: str) -> int:
    """Where a field begins, or a field of that one, in words from the record's start."""
    dtype, offset = cast(Any, dtype_of(cls)), 0
    for name in path:
        dtype, offset = dtype[name].base, offset + dtype.fields[name][1]
    return offset // _WORD


def notes_of(cls: type) -> dict[str, str]:
    """What each field means, where it is declared as `Annotated[int, "what it means"]`."""
    notes = {name: get_args(hint)[-1] for name, hint in fields_of(cls).items() if get_origin(hint) is Annotated}
    return {name: note for name, note in notes.items() if isinstance(note, str)}


def contents(record: Any) -> bytes:
    """For comparing records, whose padding holds whatever was there before a copy."""
    return np.frombuffer(record.tobytes(), np.uint8)[_used(record.dtype)].tobytes()  # type: ignore[no-any-return]


@functools.cache
def _used(dtype: Any) -> Any:
    """Which of its bytes belong to a field."""
    if dtype.subdtype:
        return np.tile(_used(dtype.base), dtype.itemsize // dtype.base.itemsize)
    used = np.full(dtype.itemsize, dtype.fields is None)
    for field, offset in (dtype.fields or {}).values():
        used[offset : offset + field.itemsize] = _used(field)
    return used
