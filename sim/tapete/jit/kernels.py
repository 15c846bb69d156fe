"""Compiling kernels, and loading them from the cache."""

import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from numba.core.errors import NumbaError
from numba.extending import register_jitable

from tapete.jit import cache
from tapete.jit.numba_patches import add_checksums, load_without_the_compiler
from tapete.jit.pipelines import EntryPointPipeline, KernelPipeline
from tapete.jit.records import dtype_of

F = TypeVar("F", bound=Callable[..., Any])

# Without numba's runtime a kernel cannot allocate, and so pays for no reference counts.
SETTINGS: dict[str, Any] = {"error_model": "numpy", "nogil": True, "_nrt": False}

_KERNEL: dict[str, Any] = SETTINGS | {
    "pipeline_class": KernelPipeline,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}
_ENTRY_POINT: dict[str, Any] = SETTINGS | {"pipeline_class": EntryPointPipeline, "no_cfunc_wrapper": True}
_config: Any = numba.config
IS_COMPILED = not _config.DISABLE_JIT
_compiling = threading.RLock()
LISTENERS: list[Callable[[str], None]] = []  # the last is told what is being compiled


def kernel(function: F) -> F:
    """Plain Python when Python calls it; compiled into any entry point that calls it.

    Kernels do not recurse: one that is passed an integer literal works cold and crashes from the cache.
    """
    register_jitable(forceinline=True, **_KERNEL)(function)
    return function


def large_kernel(function: F) -> F:
    """A kernel that is not copied into each caller, where that would cost more compile time than it saves."""
    register_jitable(**_KERNEL)(function)
    return function


def typeof(cls: type) -> Any:
    """The numba type of a scalar or record class."""
    return numba.from_dtype(dtype_of(cls))


def entry_point(function: F, signature: Any, game_folder: Path, what: str = "") -> F:
    """A kernel that Python can call: compiled now for one signature, or loaded from the game's cache.

    Say `what` it is, if compiling it takes long enough to be worth a line.
    """
    if not IS_COMPILED:
        return function
    # numba names cache files and machine symbols after __qualname__, and one function may serve several games.
    named = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
    named.__qualname__ = f"{function.__qualname__}_{game_folder.name}_{cache.fingerprint(game_folder)}"
    folder = cache.folder_for(game_folder)
    try:
        return cast(F, _compile(named, signature, folder, what))
    except NumbaError:
        raise
    except Exception:
        if folder is None:
            raise
        shutil.rmtree(folder, ignore_errors=True)  # a damaged file, or no room for a new one
        return cast(F, _compile(named, signature, None, what))


def _compile(function: FunctionType, signature: Any, folder: Path | None, what: str) -> Any:
    with _compiling:  # a cluster's worker may have several threads
        users_folder, _config.CACHE_DIR = _config.CACHE_DIR, str(folder or "")  # numba reads it while decorating
        try:
            compiled: Any = numba.njit(cache=folder is not None, **_ENTRY_POINT)(function)
        finally:
            _config.CACHE_DIR = users_folder
        if folder is not None:
            add_checksums(compiled._cache._cache_file)
            load_without_the_compiler(compiled._cache)
        if what and LISTENERS and not (folder and compiled._cache._cache_file._load_index()):
            LISTENERS[-1](f"Compiling {what}.")
        compiled.compile(signature)
        compiled.disable_compile()
        return compiled
