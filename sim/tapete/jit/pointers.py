"""Intrinsics for code that is compiled once for all games: calls by address, and arrays at an address.

Each has a Python body, which runs outside kernels and under NUMBA_DISABLE_JIT, and must give the same result.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, type_callable
from numba.np.arrayobj import populate_array

from tapete.jit.intrinsics import AT_ADDRESS


def _caller(returned: Any, may_raise: bool = True) -> Callable[..., Any]:
    """`call(address, *arguments)`. A record is passed as a pointer, so one may stand for any that begins as it does."""

    def call(address: int, *arguments: Any) -> Any:
        try:
            return AT_ADDRESS[int(address)](*arguments)
        except Exception:
            if may_raise:
                raise
            return 0

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        convention, kinds = context.call_conv, signature.args[1:]
        function = builder.inttoptr(arguments[0], convention.get_function_type(returned, kinds).as_pointer())
        status, result = convention.call_function(builder, function, returned, kinds, arguments[1:])
        if not may_raise:
            return builder.select(status.is_error, result.type(0), result)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return result

    def typed(_: Any, arguments: Any, keywords: Any) -> Any:
        return returned(*map(types.unliteral, arguments))

    infer_global(call, types.Function(type("Call", (AbstractTemplate,), {"key": staticmethod(call), "generic": typed})))
    lower_builtin(call, types.int64, types.VarArg(types.Any))(lower)
    return call


call: Callable[..., int] = _caller(types.int64)
call_or_zero: Callable[..., int] = _caller(types.int64, may_raise=False)
call_for_float: Callable[..., float] = _caller(types.float64)
call_for_three: Callable[..., tuple[int, int, int]] = _caller(types.UniTuple(types.int64, 3))


def array_at(dtype: Any, width: int = 0) -> Callable[[Any, int], Any]:
    """`at(place, n)` gives n items, or n rows of this width, at an address or in a record's own memory."""
    dtype, row = np.dtype(dtype), [width] if width else []
    kind = types.Array(numba.from_dtype(dtype), 1 + len(row), "C")

    def at(place: Any, n: int) -> Any:
        size = int(n) * dtype.itemsize * (width or 1)
        if isinstance(place, np.void):
            memory = np.asarray(place).reshape(1).view(np.uint8)[:size]
        else:
            memory = np.frombuffer(memoryview((ctypes.c_char * size).from_address(int(place))), np.uint8)
        return memory.view(dtype).reshape(int(n), *row)

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, word = context.make_array(kind)(context, builder), context.get_value_type(types.intp)
        cast = builder.bitcast if isinstance(signature.args[0], types.Record) else builder.inttoptr
        strides = [word(dtype.itemsize * each) for each in (*row, 1)]
        shape = [arguments[1], *map(word, row)]
        populate_array(array, cast(arguments[0], array.data.type), shape, strides, strides[-1], None)
        return array._getvalue()

    type_callable(at)(lambda _: lambda place, n: kind)
    lower_builtin(at, types.Any, types.Integer)(lower)
    return at


words_of = array_at(np.int64)


def address_of_array(array: np.ndarray[Any, Any]) -> int:
    """It holds in this process, for as long as the array is kept."""
    return int(array.ctypes.data)
