"""A worker's part of a study: play some arms once, and return each tally's sums instead of rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from tapete.batch.execution.pool import require_same_code
from tapete.batch.shards import matches_in_memory, pilot
from tapete.batch.storage.folder import TABLES
from tapete.games import find_game
from tapete.inputs import InputError
from tapete.limits import MAX_N
from tapete.questions import Logs, Tally
from tapete.stats.sums import LAST_BIN, Sums
from tapete.studies.core.lineups import ArmLogs, Lineup

PLACE = ("match", "position", "deal", "turn")  # what `Sums.example` holds; -1 where the rows do not say
_MOST_AT_ONCE = 2000


@dataclass(frozen=True)
class TallyTask:
    lineups: tuple[Lineup, ...]
    tallies: Mapping[str, Tally]
    numbers: range
    fingerprint: str

    @property
    def size(self) -> int:
        return len(self.numbers) * self._tables

    @property
    def stays_here(self) -> bool:
        return any(setup.has_agent for lineup in self.lineups for setup in lineup)

    @property
    def _tables(self) -> int:
        return sum(len(set(lineup)) for lineup in self.lineups)

    @property
    def _reads_hands(self) -> bool:
        return any(tally.rows.reads_hands for tally in self.tallies.values())

    def __str__(self) -> str:
        seats = ",".join(player.label for player in self.lineups[0][0].players)
        return f"matches {self.numbers.start} to {self.numbers.stop - 1} of {seats}"

    def __call__(self, advance: Callable[[int], None]) -> dict[str, Sums]:
        first = self.lineups[0][0]
        game = find_game(first.game)
        require_same_code(game, self.fingerprint)
        level = max(TABLES.index(tally.rows.level) for tally in self.tallies.values())
        fitting = matches_in_memory(game, first, level, pilot(game, first)) if level else MAX_N
        step = max(1, min(fitting // sum(map(len, self.lineups)), _MOST_AT_ONCE))
        sums = {key: Sums.of_nothing(len(tally.columns)) for key, tally in self.tallies.items()}
        unfinished = np.zeros(len(self.lineups))
        for start in range(0, len(self.numbers), step):
            numbers = self.numbers[start : start + step]
            logs = [ArmLogs(game, lineup, numbers, level, self._reads_hands) for lineup in self.lineups]
            unfinished += [arm.unfinished() for arm in logs]
            sums = {key: tallied(sums[key], tally, numbers, logs) for key, tally in self.tallies.items()}
            advance(len(numbers) * self._tables)
        return {key: replace(found, unfinished=unfinished) for key, found in sums.items()}


def tallied(sums: Sums, tally: Tally, numbers: range, logs: Sequence[Logs]) -> Sums:
    """The sums so far, with those of the next match numbers added."""
    try:
        rows = tally.rows.frame(*logs)
    except pl.exceptions.PolarsError as error:  # a user's fact was tried only on an empty table
        raise InputError(f"polars cannot work out a fact on these matches: {str(error).splitlines()[0]}") from None
    columns = {f"_{i}": column.cast(pl.Float64).fill_null(0) for i, column in enumerate(tally.columns)}
    found = rows.select("match", **columns, **({} if tally.bins is None else {"_bin": tally.bins.cast(pl.Int64)}))
    values = np.array([found[name].to_numpy() for name in columns])
    bins = None if tally.bins is None else np.minimum(found["_bin"].to_numpy(), LAST_BIN)
    if bins is not None and not (bins >= 0).all():
        raise ValueError(f"{tally.bins} must be a whole number from 0")
    sums = sums.with_rows(numbers, found["match"].to_numpy(), values, bins)
    if len(sums.example) or not values[0].any():
        return sums
    hits = np.flatnonzero(values[0])
    first = rows.row(int(hits[found["match"].to_numpy()[hits].argmin()]), named=True)
    return replace(sums, example=np.array([first.get(name, -1) for name in PLACE]))
