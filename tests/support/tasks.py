"""Tasks for a pool that play nothing."""

import os
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Counting:
    numbers: range
    size, stays_here = 1, False

    def __call__(self, advance):
        return len(self.numbers)


@dataclass(frozen=True)
class Fragile:
    """Kills its worker until it has done so this many times."""

    number: int
    deaths: int
    folder: Path
    size, stays_here = 1, False

    def __call__(self, advance):
        if (died := len(list(self.folder.glob(f"{self.number}-*")))) < self.deaths:
            (self.folder / f"{self.number}-{died}").touch()
            time.sleep(1)  # Dask gives up on a worker that dies as it starts
            os._exit(1)
        return self.number
