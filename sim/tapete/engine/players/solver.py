"""What a game with an exact solver gives `tapete solve`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

DEFAULT_LIMIT = 5_000_000  # positions


@dataclass(frozen=True)
class Solution:
    result: bool | int | None  # None if the search met its limit
    line: list[int]  # the moves that bring the result about, if any do


@dataclass(frozen=True)
class Solver:
    solve: Callable[[Any, int], Solution]  # from a State, which it leaves as it is, and a limit
    column: str  # `solvable` for yes or no, `value` for points
    about: str
    clairvoyant: bool = False  # it sees cards that no player does
