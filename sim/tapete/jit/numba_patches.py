"""Changes to numba's internals, which are why its version is bounded. Importing this module makes them."""

import hashlib
import zlib
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.runtime.nrt import rtsys
from numba.core.typing.arraydecl import RecordAttribute
from numba.np import arrayobj

_SUM_BYTES = 4

# numba puts a per-process counter for each record type in machine symbols, so code cached
# by two processes can share a symbol and one game runs the other's. Use the layout instead.
numba.types.Record.mangling_args = property(  # type: ignore[assignment]
    lambda record: ("Record" + hashlib.sha256(record.name.encode()).hexdigest()[:16], ())
)

# For a field that a record lacks numba raises a bare KeyError. Make it say which field, and on which line.
_resolve_field: Any = RecordAttribute.generic_resolve
RecordAttribute.generic_resolve = lambda self, record, attr: (  # type: ignore[method-assign]
    _resolve_field(self, record, attr) if attr in record.fields else None
)

# numba tests every index in case it counts from the end, which no kernel's does. All other code keeps the test.
_arrays: Any = arrayobj
_count_from_the_end = _arrays.fix_integer_index


def _fix_index(context: Any, builder: Any, kind: Any, index: Any, size: Any) -> Any:
    module = getattr(context.fndesc, "modname", None) or ""
    if module.startswith("tapete.") and not context.enable_nrt:  # users' functions have numba's runtime on
        return context.cast(builder, index, kind, numba.types.intp)
    return _count_from_the_end(context, builder, kind, index, size)


_arrays.fix_integer_index = _fix_index


def add_checksums(files: Any) -> None:
    """numba would run machine code with a byte changed. Pickle ignores what follows its end, so the sum goes there."""
    dump, load = files._dump, files._load_data

    def sealed(data: bytes) -> bytes:
        return data + zlib.crc32(data).to_bytes(_SUM_BYTES)

    def load_if_whole(name: str) -> Any:
        data = Path(files._data_path(name)).read_bytes()
        return load(name) if data == sealed(data[:-_SUM_BYTES]) else None

    files._dump, files._load_data = lambda code: sealed(dump(code)), load_if_whole


def load_without_the_compiler(cache: Any) -> None:
    """numba would first import all that it can compile. Cached code needs at most its runtime."""

    def load(signature: Any, context: Any) -> Any:
        cast(Any, rtsys).initialize(context)
        with cache._guard_against_spurious_io_errors():
            return cache._load_overload(signature, context)

    cache.load_overload = load
