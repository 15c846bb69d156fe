"""Users' strategies and tips as the loop calls them: by address, like any other, whether compiled or plain Python."""

import ctypes
import functools
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import cloudpickle
import numba
import numpy as np
from numba.np.numpy_support import as_dtype

from tapete.engine.contract import Choose, Moves, copy_moves
from tapete.engine.packs import Pack
from tapete.engine.rng import Rng
from tapete.engine.usercode import compiler
from tapete.engine.usercode.delegate import choice_among, require_seal, seal_of
from tapete.engine.usercode.snapshot import Snapshot, snapshot
from tapete.inputs import InputError
from tapete.jit.intrinsics import address_of
from tapete.jit.kernels import IS_COMPILED

NO_MOVE = -(1 << 63)

_AS_PYTHON = "To run it as ordinary Python, which is far slower, declare it with compiled=False."
# How numba calls a function: where to put its result, where to put an exception, and then the records.
_CALLED = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_int64), *[ctypes.c_void_p] * 5)


@dataclass(frozen=True)
class UserStrategy:
    """A user's strategy or tip as it stood when it was seated."""

    what: str  # "the strategy 'mine'"
    digest: str
    compiled: bool
    hands_over: bool
    packed: bytes = field(compare=False, repr=False)

    @property
    def snapshot(self) -> Snapshot:
        found: Snapshot = pickle.loads(self.packed)
        return found


@dataclass(frozen=True)
class Declaration:
    """`choose(view, moves, knobs, rng)` takes its moves as an array."""

    what: str
    about: str
    choose: Callable[..., Any]
    compiled: bool
    pack: Pack
    knobs: Mapping[str, object] = field(default_factory=dict)  # where its defaults differ

    def now(self) -> UserStrategy:
        """Python looks up a function's globals when it runs, so they are read now and not when it was declared."""
        taken = snapshot({"choose": self.choose}, self.what, self.pack)
        hands_over = any(copied.code == choice_among.__code__ for copied in taken.functions)
        return UserStrategy(self.what, taken.digest, self.compiled, hands_over, cloudpickle.dumps(taken))


class _Uncompiled:
    def __init__(self, own: UserStrategy) -> None:
        self._choose = own.snapshot.rebuilt()["choose"]

    def __call__(self, view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
        offered: Any = moves.at
        knobs.offered = moves
        seen = np.ndarray(1, view.dtype, np.asarray(view).reshape(1).view(np.uint8))
        seen.flags.writeable = False
        knobs.seal = seal = seal_of(view, knobs)
        with np.errstate(divide="raise"):  # as Python's own numbers and compiled code do
            move = self._choose(seen[0], offered[: moves.n].copy(), knobs, rng)
        require_seal(view, knobs, seal)
        is_number = isinstance(move, int | np.integer) and not isinstance(move, bool)
        return int(move) if is_number and abs(int(move)) < -NO_MOVE else NO_MOVE


def as_python(own: UserStrategy) -> Choose[Any]:
    return _Uncompiled(own)


@functools.cache
def strategy(own: UserStrategy, signature: Any) -> Choose[Any]:
    if not (own.compiled and IS_COMPILED):
        return as_python(own)
    taken, (view, _, knobs, rng) = own.snapshot, signature.args
    compiler.require_no_changes(taken, own.what)
    with compiler.compiling(taken, own.what, _AS_PYTHON):
        choose = compiler.compiled(taken)["choose"]
        choose.compile((view, numba.int64[::1], knobs, rng))
        returned = choose.nopython_signatures[0].return_type
        if not isinstance(getattr(returned, "type", returned), numba.types.Integer):
            raise InputError(f"InputError: it returns {returned}, and must return one of `moves`, which are numbers")

        def seated(view: Any, moves: Any, knobs: Any, rng: Rng) -> int:
            copy_moves(moves, knobs.offered)
            knobs.seal = seal = seal_of(view, knobs)
            move = choose(view, moves.at[: moves.n], knobs, rng)
            require_seal(view, knobs, seal)
            return NO_MOVE if move is None else move

        seated.__qualname__ = f"seated_{own.digest}"
        return numba.njit(signature, nogil=True)(seated)  # type: ignore[no-any-return]


@functools.cache
def address(own: UserStrategy, signature: Any) -> int:
    choose = strategy(own, signature)
    return address_of_python(choose, signature) if isinstance(choose, _Uncompiled) else address_of(choose)


def address_of_python(choose: Choose[Any], signature: Any) -> int:
    if not IS_COMPILED:
        return address_of(choose)
    kinds = [np.dtype((np.record, as_dtype(kind))) for kind in signature.args]

    def called(result: Any, _: int, *places: int) -> int:
        records = [
            np.frombuffer(memoryview((ctypes.c_char * kind.itemsize).from_address(place)), kind)[0]
            for kind, place in zip(kinds, places, strict=True)
        ]
        try:
            result[0] = choose(*records)
        except BaseException:  # it cannot pass through the loop, which stops at this move; a replay then says why
            result[0] = NO_MOVE
        return 0

    return address_of(choose, _CALLED(called))
