"""LLVM intrinsics: bit operations, stack allocation, copies and checksums of records, and calls by address.

Each has a Python body, which runs outside kernels and under NUMBA_DISABLE_JIT, and must give the same result.
"""

import ctypes
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from tapete.jit.kernels import typeof
from tapete.jit.records import dtype_of, fields_of, new

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., int])

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15
_SCRAMBLE = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1))
_WORD = ir.IntType(64)
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
AT_ADDRESS: dict[int, Callable[..., int]] = {}


def _compiled_as(emit: Callable[[Any, Any], Any]) -> Callable[[F], F]:
    """In kernels, replace a function from int64 to int64 by the LLVM that `emit` builds."""

    def register(function: F) -> F:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, context.cast(builder, arguments[0], signature.args[0], types.int64))

        type_callable(function)(lambda _: lambda x: types.int64 if isinstance(x, types.Integer) else None)
        lower_builtin(function, types.Integer)(lower)
        return function

    return register


@_compiled_as(lambda builder, x: builder.ctpop(x))
def count(members: int) -> int:
    """How many members a set has."""
    return int(members).bit_count()


@_compiled_as(lambda builder, x: builder.cttz(x, _ZERO_IS_DEFINED))
def lowest(members: int) -> int:
    """The lowest member of a set; 64 if it is empty."""
    return (int(members) & -int(members)).bit_length() - 1 if members else 64


@_compiled_as(lambda builder, x: builder.sub(_WORD(63), builder.ctlz(x, _ZERO_IS_DEFINED)))
def highest(members: int) -> int:
    """The highest member of a set; -1 if it is empty."""
    return int(members).bit_length() - 1


def _emit_mix(builder: Any, x: Any) -> Any:
    z = builder.mul(x, _WORD(_GOLDEN_GAMMA))
    for shift, factor in _SCRAMBLE:
        z = builder.mul(builder.xor(z, builder.lshr(z, _WORD(shift))), _WORD(factor))
    return builder.lshr(z, _WORD(2))


@_compiled_as(_emit_mix)
def mix(x: int) -> int:
    """SplitMix64's output number x, cut to 62 bits so that sums never overflow."""
    z = int(x) * _GOLDEN_GAMMA & _MASK
    for shift, factor in _SCRAMBLE:
        z = (z ^ z >> shift) * factor & _MASK
    return z >> 2


def member(members: int, place: int) -> int:
    """The member of a set that has this many lower ones."""
    for _ in range(place):
        members &= members - 1
    return lowest(members)


def _emit_member(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """One instruction where the processor has it; elsewhere by halves."""
    members, place = arguments
    if "+bmi2" in context.codegen().magic_tuple()[2]:
        deposit = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_WORD, [_WORD] * 2), "llvm.x86.bmi.pdep.64"
        )
        return builder.cttz(builder.call(deposit, [builder.shl(_WORD(1), place), members]), _ZERO_IS_DEFINED)
    found = _WORD(0)
    for step in (32, 16, 8, 4, 2, 1):
        further = builder.add(found, _WORD(step))
        passed = builder.ctpop(builder.and_(members, builder.sub(builder.shl(_WORD(1), further), _WORD(1))))
        found = builder.select(builder.icmp_signed("<=", passed, place), further, found)
    return found


type_callable(member)(lambda _: lambda members, place: types.int64)
lower_builtin(member, types.int64, types.int64)(_emit_member)


def either(condition: bool, this: int, that: int) -> int:
    """`this if condition else that`, with no branch: for a condition that the processor cannot guess."""
    return this if condition else that


def _emit_either(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    this, that = (context.cast(builder, arguments[i], signature.args[i], types.int64) for i in (1, 2))
    chosen = builder.select(arguments[0], this, that)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


type_callable(either)(lambda _: lambda condition, this, that: types.int64)
lower_builtin(either, types.Boolean, types.Integer, types.Integer)(_emit_either)


def maker(cls: type[T], zeroed: bool = True) -> Callable[[], T]:
    """A function that gives a kernel a record on its stack.

    The record dies with the kernel that made it, so never return it; a call inside a loop gives the same one again.
    """
    size = dtype_of(cls).itemsize

    def make() -> T:
        return new(cls)

    def lower(context: Any, builder: Any, signature: Any, _: Any) -> Any:
        # As a count of words: given an array type, numba would also clear it with one instruction for each.
        space = cgutils.alloca_once(builder, _WORD, -(-size // 8))
        cgutils.memset(builder, space, _WORD(size if zeroed else 0), 0)
        return builder.bitcast(space, context.get_value_type(signature.return_type))

    type_callable(make)(lambda _: lambda: typeof(cls))
    lower_builtin(make)(lower)
    return make


def copier(base: type[T]) -> Callable[[T, T], None]:
    """`copy(source, target)` for two records that extend `base`: copies the fields of `base` and no others."""
    names = list(fields_of(base))
    last, offset = cast(Any, dtype_of(base).fields)[names[-1]]
    size = offset + last.itemsize

    def copy(source: Any, target: Any) -> None:
        for name in names:
            target[name] = source[name]

    def extends(record: Any) -> bool:
        return isinstance(record, types.Record) and record.members[: len(names)] == typeof(base).members

    def lower(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        cgutils.raw_memcpy(builder, arguments[1], arguments[0], _WORD(size), 1)
        return context.get_dummy_value()

    type_callable(copy)(lambda _: lambda source, target: types.none if extends(source) and extends(target) else None)
    lower_builtin(copy, types.Record, types.Record)(lower)
    return copy


def checksum(record: Any) -> int:
    """It changes with any field of a record. If there is one called `seal`, that and those after it are left out."""
    words = np.asarray(record).reshape(1).view(np.uint8)[: _summed_bytes(record.dtype)].view(np.int64)
    return int(words @ np.arange(1, 2 * len(words), 2))


def _summed_bytes(dtype: Any) -> int:
    return int(dtype.fields["seal"][1] if "seal" in dtype.fields else dtype.itemsize)


def _emit_checksum(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A call that only reads. Where LLVM sees no write between two, it drops both, and the test that compares them."""
    n, kind = _summed_bytes(signature.args[0].dtype) // 8, ir.FunctionType(_WORD, [_WORD.as_pointer()])
    function = cgutils.get_or_insert_function(builder.module, kind, f"tapete_checksum_{n}")
    if function.is_declaration:
        function.linkage = "linkonce_odr"
        for attribute in ("noinline", "nounwind", "readonly", "argmemonly"):
            function.attributes.add(attribute)
        set.add(function.attributes, "willreturn")  # which llvmlite does not list
        body = ir.IRBuilder(function.append_basic_block())
        total = cgutils.alloca_once_value(body, _WORD(0))
        with cgutils.for_range(body, _WORD(n)) as loop:
            odd = body.or_(body.shl(loop.index, _WORD(1)), _WORD(1))
            term = body.mul(body.load(body.gep(function.args[0], [loop.index])), odd)
            body.store(body.add(body.load(total), term), total)
        body.ret(body.load(total))
    return builder.call(function, [builder.bitcast(arguments[0], _WORD.as_pointer())])


type_callable(checksum)(lambda _: lambda record: types.int64)
lower_builtin(checksum, types.Record)(_emit_checksum)


def address_of(strategy: Any, callback: Any = None, arguments: tuple[Any, ...] = ()) -> int:
    """For `ask`. It holds in this process only. Kernels reach a Python strategy through its ctypes `callback`.

    A function that was compiled for several types of `arguments` must be told which.
    """
    if callback:
        strategy.callback = callback  # which must live as long
        address = ctypes.cast(callback, ctypes.c_void_p).value or 0
    elif hasattr(strategy, "overloads"):
        [compiled] = [strategy.overloads[arguments]] if arguments else strategy.overloads.values()
        address = int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))
    else:
        address = id(strategy)
    AT_ADDRESS[address] = strategy
    return address


def ask(address: int, view: Any, moves: Any, knobs: Any, rng: Any) -> int:
    """Call a strategy that was compiled for these same types, without compiling it again into the caller."""
    return AT_ADDRESS[int(address)](view, moves, knobs, rng)


def _emit_ask(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    convention, kinds = context.call_conv, signature.args[1:]
    strategy = builder.inttoptr(arguments[0], convention.get_function_type(types.int64, kinds).as_pointer())
    status, move = convention.call_function(builder, strategy, types.int64, kinds, arguments[1:])
    with cgutils.if_unlikely(builder, status.is_error):
        convention.return_status_propagate(builder, status)
    return move


type_callable(ask)(lambda _: lambda address, view, moves, knobs, rng: types.int64)
lower_builtin(ask, types.int64, *[types.Record] * 4)(_emit_ask)
