"""Comparing records, whose padding holds whatever was there before a copy."""

import functools

import numpy as np


@functools.cache
def _used(dtype):
    """Which of its bytes belong to a field."""
    if dtype.subdtype:
        return np.tile(_used(dtype.base), dtype.itemsize // dtype.base.itemsize)
    used = np.full(dtype.itemsize, dtype.fields is None)
    for field, offset in (dtype.fields or {}).values():
        used[offset : offset + field.itemsize] = _used(field)
    return used


def contents(record):
    return np.frombuffer(record.tobytes(), np.uint8)[_used(record.dtype)].tobytes()
