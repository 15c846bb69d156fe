"""Answers questions about card games by playing millions of them.

What is exported here is the public API; the modules behind it may change. Each name loads on first use,
so that importing tapete is instant and compiles nothing.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tapete.batch.run import Run, open_run
    from tapete.batch.simulate import simulate
    from tapete.inputs import InputError
    from tapete.table import Table

__version__ = "0.1.0"
__all__ = ["InputError", "Run", "Table", "open_run", "simulate"]

_HOMES = {
    "InputError": "inputs",
    "Run": "batch.run",
    "Table": "table",
    "open_run": "batch.run",
    "simulate": "batch.simulate",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tapete' has no attribute {name!r}")
    return getattr(importlib.import_module(f"tapete.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
