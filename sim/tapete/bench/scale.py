"""What grows with a run, and what must not: memory at ten times the matches, and the load on the coordinator."""

from collections.abc import Callable, Iterator, Sequence

from tapete.batch.experiment import read_experiment
from tapete.batch.shards import pilot, shard_size
from tapete.batch.storage.folder import TABLES
from tapete.bench.process import Row, cost_of_run
from tapete.engine.game import AnyGame
from tapete.engine.play import prepare

LONG_RUN = 100_000_000  # matches, which in Hearts are over a billion deals
_GROWTH = 10


def memory(games: Sequence[AnyGame], strategy: str, n: int | None, say: Callable[[str], None]) -> Iterator[Row]:
    """Peak memory of one process that plays and summarises n matches, by default one whole shard, and ten times n."""
    for game in games:
        for log in TABLES:
            experiment = read_experiment(game.id, seats=strategy, log=log)
            fitting = shard_size(experiment, pilot(game, experiment.setup))  # which also fills the compile cache
            matches = n or fitting
            say(f"Measuring {matches:,} and {_GROWTH * matches:,} {game.name} matches with --log {log}.")
            small, large = (
                cost_of_run(game.id, strategy, count, f"--log {log} --workers 1").peak
                for count in (matches, _GROWTH * matches)
            )
            peaks = {"peak_mb": small, "peak_mb_at_10_times": large, "ratio": small and large and large / small}
            yield {"game": game.id, "log": log, "matches": matches, **peaks}


def long_run(
    games: Sequence[AnyGame], strategy: str, n: int | None, workers: Sequence[int], say: Callable[[str], None]
) -> Iterator[Row]:
    """Whole matches with match logs. One coordinator is busy all the time with `workers_fed` workers like these."""
    for game in games:
        prepare(game, read_experiment(game.id, seats=strategy).setup)
        first = None
        for count in workers:
            say(f"Playing {n or LONG_RUN:,} {game.name} matches with --workers {count}.")
            cost = cost_of_run(game.id, strategy, n or LONG_RUN, f"--log matches --workers {count}")
            first = first or cost.seconds
            yield {
                "game": game.id,
                "workers": count,
                "deals": cost.deals,
                "seconds": cost.seconds,
                "speed_ratio": first / cost.seconds,
                "peak_mb": cost.peak,
                "logs_mb": cost.written / 1e6,
                "coordinator_cpu_seconds": cost.own_cpu,
                "workers_fed": cost.workers_cpu / cost.own_cpu if cost.workers_cpu > cost.own_cpu else None,
            }
