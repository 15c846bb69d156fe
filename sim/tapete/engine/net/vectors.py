"""Arithmetic on rows of WIDE numbers, as LLVM vectors. The Python bodies give the same results."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

F = TypeVar("F", bound=Callable[..., Any])
Vector = Any  # a contiguous array of WIDE floats, or of whole numbers

WIDE = 64

_CACHE_LINE = 64  # bytes
_WORD, _INT, _FLOAT = ir.IntType(64), ir.IntType(32), ir.FloatType()


def zero_rows(dtype: Any, *shape: int) -> Any:
    """An array of rows, each of which begins a line of the processor's cache."""
    size = math.prod(shape) * WIDE * np.dtype(dtype).itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][:size].view(dtype).reshape(*shape, WIDE)


class _Vectors:
    """Builds the code for one call. Whole numbers are added and multiplied in 32 bits."""

    def __init__(self, context: Any, builder: Any, kinds: Any, values: Any) -> None:
        self.builder, self.values = builder, values
        self.is_float = isinstance(kinds[0].dtype, types.Float)
        self.zero = ir.Constant(ir.VectorType(_FLOAT if self.is_float else _INT, WIDE), None)
        self._arrays: Any = [
            context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else None
            for kind, value in zip(kinds, values, strict=True)
        ]

    def _place(self, argument: int, row: Any) -> Any:
        data = self._arrays[argument].data
        rows = self.builder.bitcast(data, ir.VectorType(data.type.pointee, WIDE).as_pointer())
        return self.builder.gep(rows, [row or _WORD(0)])

    def load(self, argument: int, row: Any = None) -> Any:
        loaded = self.builder.load(self._place(argument, row), align=2)
        return loaded if loaded.type == self.zero.type else self.builder.sext(loaded, self.zero.type)

    def store(self, vector: Any, argument: int, row: Any = None) -> None:
        self.builder.store(vector, self._place(argument, row), align=2)

    def add(self, a: Any, b: Any) -> Any:
        return self.builder.fadd(a, b, flags=["contract"]) if self.is_float else self.builder.add(a, b)

    def times(self, a: Any, b: Any) -> Any:
        return self.builder.fmul(a, b, flags=["contract"]) if self.is_float else self.builder.mul(a, b)

    def where_positive(self, test: Any, vector: Any) -> Any:
        compare = self.builder.fcmp_ordered if self.is_float else self.builder.icmp_signed
        return self.builder.select(compare(">", test, self.zero), vector, self.zero)

    def lanes(self, vector: Any, wanted: Any) -> Any:
        return self.builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT, len(wanted)), list(wanted)))

    def length(self, argument: int) -> Any:
        return self._arrays[argument].nitems

    def listed(self, argument: int, place: Any) -> Any:
        return self.builder.sext(self.builder.load(self.builder.gep(self._arrays[argument].data, [place])), _WORD)


def _compiled_as(emit: Callable[[_Vectors], Any], gives_number: bool = False) -> Callable[[F], F]:
    def register(function: F) -> F:
        def typed(first: Any, second: Any, third: Any = None, fourth: Any = None) -> Any:
            number = types.float32 if isinstance(first.dtype, types.Float) else types.int64
            return number if gives_number else types.none

        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(_Vectors(context, builder, signature.args, arguments)) or context.get_dummy_value()

        type_callable(function)(lambda _: typed)
        lower_builtin(function, types.Array, types.VarArg(types.Any))(lower)
        return function

    return register


def _emit_sum_rows(code: _Vectors) -> None:
    total = cgutils.alloca_once(code.builder, code.zero.type)
    code.builder.store(code.load(1), total)
    with cgutils.for_range(code.builder, code.length(3)) as loop:
        code.builder.store(code.add(code.builder.load(total), code.load(2, code.listed(3, loop.index))), total)
    code.store(code.builder.load(total), 0)


@_compiled_as(_emit_sum_rows)
def sum_rows(total: Vector, start: Vector, rows: Any, chosen: Any) -> None:
    """`total` becomes `start` plus the chosen rows."""
    total[:] = start + rows[chosen].sum(axis=0, dtype=total.dtype)


def _emit_add_to_rows(code: _Vectors) -> None:
    added = code.load(0)
    with cgutils.for_range(code.builder, code.length(2)) as loop:
        row = code.listed(2, loop.index)
        code.store(code.add(code.load(1, row), added), 1, row)


@_compiled_as(_emit_add_to_rows)
def add_to_rows(added: Vector, rows: Any, chosen: Any) -> None:
    np.add.at(rows, chosen, added)


def _emit_dot(code: _Vectors) -> Any:
    sums, n = code.times(code.load(0), code.load(1)), WIDE
    while n := n // 2:
        sums = code.add(code.lanes(sums, range(n)), code.lanes(sums, range(n, 2 * n)))
    total = code.builder.extract_element(sums, _INT(0))
    return total if code.is_float else code.builder.sext(total, _WORD)


@_compiled_as(_emit_dot, gives_number=True)
def dot(a: Vector, b: Vector) -> Any:
    return (a * b).sum(dtype=a.dtype).item()


def _emit_add_scaled(code: _Vectors) -> None:
    factor = code.lanes(code.builder.insert_element(code.zero, code.values[2], _INT(0)), [0] * WIDE)
    code.store(code.add(code.load(0), code.times(code.load(1), factor)), 0)


@_compiled_as(_emit_add_scaled)
def add_scaled(total: Vector, added: Vector, factor: np.float32) -> None:
    total += added * factor


@_compiled_as(lambda code: code.store(code.where_positive(code.load(1), code.load(0)), 0))
def keep_where_positive(kept: Vector, test: Vector) -> None:
    """The other numbers of `kept` become 0."""
    kept[test <= 0] = 0
