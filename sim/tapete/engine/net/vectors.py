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
Vector = Any  # a contiguous array of WIDE floats, or of 16-bit whole numbers

WIDE, NARROW = 64, 32

_CACHE_LINE = 64  # bytes
_WORD, _INT, _SHORT, _FLOAT = ir.IntType(64), ir.IntType(32), ir.IntType(16), ir.FloatType()


def zero_rows(dtype: Any, *shape: int) -> Any:
    """An array of rows, each of which begins a line of the processor's cache."""
    size = math.prod(shape) * WIDE * np.dtype(dtype).itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][:size].view(dtype).reshape(*shape, WIDE)


class _Vectors:
    """Builds the code for one call."""

    def __init__(self, context: Any, builder: Any, kinds: Any, values: Any) -> None:
        self.builder, self.values = builder, values
        self.is_float = isinstance(kinds[0].dtype, types.Float)
        self.zero = ir.Constant(ir.VectorType(_FLOAT if self.is_float else _SHORT, WIDE), None)
        self._arrays: Any = [
            context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else None
            for kind, value in zip(kinds, values, strict=True)
        ]

    def _place(self, argument: int, row: Any, kind: Any) -> Any:
        rows = self.builder.bitcast(self._arrays[argument].data, kind.as_pointer())
        return self.builder.gep(rows, [row or _WORD(0)])

    def load(self, argument: int, row: Any = None) -> Any:
        return self.builder.load(self._place(argument, row, self.zero.type), align=2)

    def widened(self, vector: Any) -> Any:
        return vector if self.is_float else self.builder.sext(vector, ir.VectorType(_INT, WIDE))

    def store(self, vector: Any, argument: int, row: Any = None) -> None:
        self.builder.store(vector, self._place(argument, row, vector.type), align=2)

    def add(self, a: Any, b: Any) -> Any:
        return self.builder.fadd(a, b, flags=["contract"]) if self.is_float else self.builder.add(a, b)

    def times(self, a: Any, b: Any) -> Any:
        return self.builder.fmul(a, b, flags=["contract"]) if self.is_float else self.builder.mul(a, b)

    def where_positive(self, test: Any, vector: Any) -> Any:
        compare = self.builder.fcmp_ordered if self.is_float else self.builder.icmp_signed
        return self.builder.select(compare(">", test, self.zero), vector, self.zero)

    def lanes(self, vector: Any, wanted: Any, following: Any = None) -> Any:
        places = ir.Constant(ir.VectorType(_INT, len(wanted)), list(wanted))
        return self.builder.shuffle_vector(vector, following or vector, places)

    def add_neighbours(self, vector: Any, following: Any = None) -> Any:
        n = vector.type.count * (2 if following else 1)
        return self.add(*(self.lanes(vector, range(start, n, 2), following) for start in (0, 1)))

    def length(self, argument: int) -> Any:
        return self._arrays[argument].nitems

    def listed(self, argument: int, place: Any) -> Any:
        return self.builder.sext(self.builder.load(self.builder.gep(self._arrays[argument].data, [place])), _WORD)


def _compiled_as(emit: Callable[[_Vectors], None]) -> Callable[[F], F]:
    def register(function: F) -> F:
        def typed(first: Any, second: Any, third: Any = None, fourth: Any = None) -> Any:
            return types.none

        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            emit(_Vectors(context, builder, signature.args, arguments))
            return context.get_dummy_value()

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


def _emit_dots(code: _Vectors) -> None:
    """Partial sums stay in whole vectors throughout: adding up each vector alone would take several times as long."""
    first, sums = code.widened(code.load(1)), []
    for row in range(NARROW):
        halved = code.add_neighbours(code.times(first, code.widened(code.load(2, _WORD(row)))))
        sums.append(code.add(code.lanes(halved, range(WIDE // 4)), code.lanes(halved, range(WIDE // 4, WIDE // 2))))
    while len(sums) * WIDE // 4 > NARROW:
        sums = [code.add_neighbours(*sums[i : i + 2]) for i in range(0, len(sums), 2)]
    for place, vector in enumerate(sums):
        code.store(vector, 0, _WORD(place))


@_compiled_as(_emit_dots)
def dots(out: Any, vector: Vector, rows: Any) -> None:
    """The vector's product with each of the first NARROW rows. Whole numbers are multiplied in 32 bits."""
    out[:] = (rows[:NARROW] * vector.astype(out.dtype)).sum(axis=1, dtype=out.dtype)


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
