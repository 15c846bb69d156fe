"""Cutting an experiment into shards by match number, and playing one into Parquet bytes."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import pyarrow as pa

from tapete.batch.execution.pool import require_same_code
from tapete.batch.experiment import Experiment
from tapete.batch.storage.columns import NOTES, Columns, columns
from tapete.batch.storage.folder import TABLES
from tapete.batch.storage.parts import PartWriter, arrow_of, label_of
from tapete.engine import loop
from tapete.engine.game import AnyGame
from tapete.engine.hands import PLANES
from tapete.engine.play import Rows, Setup, play, prepare
from tapete.jit.records import fields_of

LONGEST_TASK = 5.0  # seconds

_PILOT = range(8)
_SECONDS_TO_TIME = 0.005
_MOST_CELLS = 6_000_000  # rows x columns in a shard, which bounds a worker's memory
_MOST_RANDOM_MOVES = 40_000_000  # bounds the work that a kill can lose
_BLOCK = 20_000  # matches, whose rows then stay in the processor's cache until they are packed
_HEURISTIC_COST = 8  # a heuristic's move counts as this many random ones
_PYTHON_COST = 1000


@dataclass(frozen=True)
class Pilot:
    """What one match costs, from the first few. A rollout player stands in for `search`."""

    deals: float
    moves: float
    moves_a_move: float  # with those that `search` plays in its head, at most


def pilot(game: AnyGame, setup: Setup) -> Pilot:
    prepare(game, setup)
    rows = play(game, setup.without_search(), _PILOT, loop.MATCHES).matches
    return Pilot(float(rows["deals"].mean()), float(rows["moves"].mean()), _moves_a_move(setup, rows))


def _moves_a_move(setup: Setup, rows: Rows) -> float:
    rollouts = sum(player.search.budget for player in setup.players if player.search) / len(setup.players)
    return float(1 + rollouts * rows["moves"].mean() / rows["deals"].mean() / 2)


def seconds_a_match(game: AnyGame, setup: Setup) -> float:
    """Roughly, on this machine. It may decide how work is shared out, but never a result."""
    prepare(game, setup)
    for n in (1, 1, 8, 64, 512):  # the first call pays for set-up
        began = time.process_time()
        rows = play(game, setup.without_search(), range(n), loop.MATCHES).matches
        if (seconds := time.process_time() - began) > _SECONDS_TO_TIME * (4 if n == 1 else 1):
            break
    return max(seconds, 1e-6) / n * _moves_a_move(setup, rows)


def round_down(count: float) -> int:
    """To 1, 2 or 5 times a power of ten."""
    power = 10 ** (len(str(most := max(1, int(count)))) - 1)
    return int(max(step * power for step in (1, 2, 5) if step * power <= most))


def cells_in_a_match(game: AnyGame, setup: Setup, level: int, cost: Pilot) -> float:
    seats = len(setup.players)
    widths = [
        len(fields_of(row)) + len(fields_of(own))
        for row, own in ((loop.DealRow, game.measures.Stats), (loop.MoveRow, game.measures.Gauges))
    ]
    cells = [seats * len(NOTES["matches"]), seats * cost.deals * (widths[0] + PLANES), cost.moves * widths[1]]
    return sum(cells[: level + 1])


def matches_in_memory(game: AnyGame, setup: Setup, level: int, cost: Pilot) -> int:
    """How many matches' rows one process should hold at a time."""
    return max(1, int(_MOST_CELLS / cells_in_a_match(game, setup, level, cost)))


def shard_size(experiment: Experiment, cost: Pilot, seconds: float = 0.0) -> int:
    """A round number of matches. It depends on the experiment alone, unless at these `seconds` a match that is slow."""
    setup = experiment.setup
    thought = 1 if all(player.is_random for player in setup.players) else _HEURISTIC_COST
    if not all(own.compiled for player in setup.players for own in player.user_code):
        thought = _PYTHON_COST
    by_work = int(_MOST_RANDOM_MOVES / max(cost.moves * cost.moves_a_move * thought, 1))
    size = round_down(min(by_work, matches_in_memory(experiment.game, setup, experiment.level, cost)))
    return min(size, round_down(LONGEST_TASK / seconds)) if seconds else size


def cut(gaps: Iterable[range], size: int) -> Iterator[range]:
    """Cuts fall on multiples of `size`, so a slice, a resumed run and a whole one agree on them."""
    for gap in gaps:
        start = gap.start
        while start < gap.stop:
            stop = min(gap.stop, start - start % size + size)
            yield range(start, stop)
            start = stop


@dataclass(frozen=True)
class Shard:
    experiment: Experiment
    numbers: range

    @property
    def size(self) -> int:
        return len(self.numbers)

    @property
    def stays_here(self) -> bool:
        return self.experiment.setup.has_agent

    def __str__(self) -> str:
        return f"matches {self.numbers.start} to {self.numbers.stop - 1}"

    def __call__(self, advance: Callable[[int], None]) -> dict[str, bytes]:
        """A Parquet file for each table."""
        experiment, game = self.experiment, self.experiment.game
        require_same_code(game, experiment.fingerprint)
        parts = {table: PartWriter() for table in TABLES[: experiment.level + 1]}
        for start in range(0, self.size, _BLOCK):
            numbers = self.numbers[start : start + _BLOCK]
            played = play(game, experiment.setup, numbers, experiment.level, advance, logs_hands=True)
            for table, part in parts.items():
                part.add(_arrow(columns(game, experiment.setup, played, table)))
        return {
            table: part.sealed(label_of(experiment.identity(), table, self.numbers)) for table, part in parts.items()
        }


def _arrow(named: Columns) -> pa.Table:
    return pa.Table.from_arrays(list(map(arrow_of, named.values())), list(named))
