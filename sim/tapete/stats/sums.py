"""Sums by group of match numbers: all that a study keeps of the matches that it plays."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from tapete.stats.estimator import GROUPS, Floats, leave_one_out

Ints = np.ndarray[Any, np.dtype[np.int64]]

LAST_BIN = 2047  # it holds all larger values too


@dataclass(frozen=True)
class Sums:
    """Some columns of values, each perhaps spread over numbered bins, over match numbers 0 to n - 1."""

    n: int
    groups: Floats  # [group, column, bin]
    support: Ints  # [column, bin]: the match numbers whose own sum there is not 0
    present: int  # the match numbers that gave any row
    largest: Floats  # [column]
    example: Ints  # where the first column is first not 0; empty if nowhere
    unfinished: Floats  # [arm]: matches that hit a cap, in all its rotations

    @classmethod
    def of_nothing(cls, columns: int, arms: int = 1) -> Self:
        support = np.zeros((columns, 1), np.int64)
        nowhere = np.zeros(0, np.int64)
        return cls(0, np.zeros((GROUPS, columns, 1)), support, 0, np.full(columns, -np.inf), nowhere, np.zeros(arms))

    def with_rows(self, numbers: range, matches: Ints, values: Floats, bins: Ints | None = None) -> "Sums":
        """These sums and those of the next match numbers. `values` is [column, row].

        Each match is summed alone and then added in order, so the result does not depend on how rows are batched.
        """
        width = max(self.groups.shape[2], 1 if bins is None else int(bins.max(initial=0)) + 1)
        cells = (matches - numbers.start) * width + (0 if bins is None else bins)
        by_cell = [np.bincount(cells, column, len(numbers) * width).reshape(-1, width) for column in values]
        by_match, groups = np.stack(by_cell, axis=1), _widened(self.groups, width)
        for start in range(0, len(numbers), GROUPS):
            block = np.arange(numbers.start, numbers.stop)[start : start + GROUPS]
            groups[block % GROUPS] += by_match[start : start + GROUPS]
        return Sums(
            self.n + len(numbers),
            groups,
            _widened(self.support, width) + np.count_nonzero(by_match, axis=0),
            self.present + int(np.count_nonzero(np.bincount(matches - numbers.start))),
            np.maximum(self.largest, values.max(axis=1, initial=-np.inf)),
            self.example,
            self.unfinished,
        )

    def __add__(self, later: "Sums") -> "Sums":
        width = max(self.groups.shape[2], later.groups.shape[2])
        return Sums(
            self.n + later.n,
            _widened(self.groups, width) + _widened(later.groups, width),
            _widened(self.support, width) + _widened(later.support, width),
            self.present + later.present,
            np.maximum(self.largest, later.largest),
            self.example if len(self.example) else later.example,
            self.unfinished + later.unfinished,
        )

    def half(self, parity: int) -> "Sums":
        """Of the even match numbers (0) or the odd ones (1) alone."""
        groups = self.groups.copy()
        groups[1 - parity :: 2] = 0
        return replace(self, groups=groups, support=self.support // 2, present=self.present // 2)

    def replicates(self, bins: int = 0) -> Floats:
        """[column, bin, replicate]: the totals, then the totals without each group in turn. At least `bins` wide."""
        return np.moveaxis(leave_one_out(_widened(self.groups[: self.n], bins)), 0, -1)


def _widened(array: Any, bins: int) -> Any:
    """Always a copy."""
    return np.pad(array, [(0, 0)] * (array.ndim - 1) + [(0, max(0, bins - array.shape[-1]))])
