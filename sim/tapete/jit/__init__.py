"""Compiling typed Python with numba. Knows no cards."""

from tapete.jit.intrinsics import copier, maker
from tapete.jit.kernels import kernel, large_kernel
from tapete.jit.records import Array

__all__ = ["Array", "copier", "kernel", "large_kernel", "maker"]
