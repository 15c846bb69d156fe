"""Run: a folder of logs, read back. Reading needs none of the code that played it."""

from __future__ import annotations

import copy
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tapete.batch.storage.folder import TABLES, RunFolder, gaps
from tapete.batch.summary import FIGURES, summarise
from tapete.files import read_path
from tapete.inputs import InputError, command_line, whole_number

if TYPE_CHECKING:  # `tapete run` starts sooner without it
    import polars as pl


class Replay(str):
    """A match as text. `reproduced` is False when today's code no longer gives the logged rows."""

    reproduced: bool

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


class Run:
    """The logs of a complete run. `simulate` and `open_run` make one."""

    def __init__(self, path: str | os.PathLike[str], n: int | None = None) -> None:
        self.path = path = read_path(path, "a run")
        self._folder = RunFolder(path.absolute())
        self._manifest = RunFolder(path).manifest()
        self.n: int = self._manifest["n"] if n is None else n
        self._numbers = range(self._manifest["first"], self._manifest["first"] + self.n)
        shards = self._folder.shards(self._manifest, or_edited=True)
        self._shards = [shard for shard in shards if shard.start < self._numbers.stop]
        if missing := sum(map(len, gaps(self._numbers, self._shards))):
            raise InputError(
                f"the run in {path} is incomplete: {missing:,} of its {self.n:,} matches are missing or damaged. "
                f"To finish it: {self._command}"
            )

    @property
    def info(self) -> dict[str, Any]:
        """The contents of run.json."""
        return copy.deepcopy(self._manifest)

    @property
    def matches(self) -> pl.LazyFrame:
        """A row for each match and seat."""
        return self._scan("matches", self._shards)

    @property
    def deals(self) -> pl.LazyFrame:
        """A row for each match, deal and seat."""
        return self._scan("deals", self._shards)

    @property
    def moves(self) -> pl.LazyFrame:
        """A row for each move."""
        return self._scan("moves", self._shards)

    def summary(self) -> pl.DataFrame:
        """A row for each seat: its win share and mean score, with 95% intervals from 200 matches up."""
        import polars as pl

        return pl.DataFrame(self._summary_rows(), schema_overrides=dict.fromkeys(FIGURES, pl.Float64))

    def _summary_rows(self) -> list[dict[str, Any]]:
        parts = list(zip(self._shards, self._parts("matches", self._shards), strict=True))
        return summarise(parts, self._numbers, len(self._manifest["seats"]))

    def replay(self, match: int | str) -> Replay:
        """One match, played again move by move, as text."""
        from tapete.batch.replay import replay  # loads the compiler, which reading logs does not need

        number = whole_number(match, "this run's match number", self._numbers[0], self._numbers[-1])
        shards = [shard for shard in self._shards if number in shard]
        logged = {
            table: self._scan(table, shards, or_edited=True).filter(match=number).collect() for table in self._tables
        }
        text, reproduced = replay(self._manifest, number, logged)
        result = Replay(text)
        result.reproduced = reproduced
        return result

    def decisions(self, first: int | None = None, n: int | None = None) -> pl.DataFrame:
        """For training: a row for each move that was a choice, with what its seat saw, could do and did.

        `first` and `n` say which matches; by default all. The run must have logged its moves.
        """
        import polars as pl

        from tapete.batch.decisions import decisions

        low, high = self._numbers[0], self._numbers[-1]
        start = low if first is None else whole_number(first, "first", low, high)
        last = high if n is None else start + whole_number(n, "n", 1, high + 1 - start) - 1
        return decisions(self._manifest, self.moves.filter(pl.col("match").is_between(start, last)))

    def __repr__(self) -> str:
        seats = ", ".join(self._manifest["seats"])
        return f"<Run of {self.n:,} {self._manifest['game']} matches ({seats}), seed {self._manifest['seed']}>"

    @property
    def _tables(self) -> tuple[str, ...]:
        return TABLES[: TABLES.index(self._manifest["log"]) + 1]

    @property
    def _command(self) -> str:
        return f"{self._manifest['command']} {command_line(['--out', str(self.path)])}"

    def _scan(self, table: str, shards: list[range], or_edited: bool = False) -> pl.LazyFrame:
        import polars as pl

        from tapete.forks import require_polars

        require_polars()
        rows = pl.scan_parquet(self._parts(table, shards, or_edited), glob=False, hive_partitioning=False)
        return rows.filter(pl.col("match") < self._numbers.stop) if shards[-1].stop > self._numbers.stop else rows

    def _parts(self, table: str, shards: list[range], or_edited: bool = False) -> list[Path]:
        """Only a replay, which checks every row that it reads, takes a part that another tool has saved."""
        if table not in self._tables:
            raise InputError(
                f"this run has no {table} table, as it logged {self._tables[-1]}; play it with log={table!r}"
            )
        parts = [self._folder.part(table, shard) for shard in shards]
        for shard, part in zip(shards, parts, strict=True):
            if not self._folder.has_whole(self._manifest, table, shard, or_edited):
                raise InputError(
                    f"{part} is damaged, or it or run.json was edited. To keep an edit, move it out of the "
                    f"run. To play that part again: {self._command}"
                )
        return parts


def open_run(path: str | os.PathLike[str]) -> Run:
    """Open a run folder. One that is incomplete is refused, with the command that finishes it."""
    return Run(path)
