"""Deals and moves a second, beside OpenSpiel, and the time to start."""

import importlib.util
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tapete.batch.experiment import read_experiment
from tapete.bench.process import Row, cost_of, cost_of_run
from tapete.engine import loop
from tapete.engine.game import AnyGame
from tapete.engine.play import play, prepare

HEADLINE = {("hearts", "random"): 10_000_000, ("hearts", "expert"): 10_000_000}
_SECONDS_OF_PLAY = 5.0  # for the other rows: long enough that starting up is a small part
_SECONDS_OF_REFERENCE = 4.0
_SECONDS_OF_TRIAL = 0.1


@dataclass(frozen=True)
class Timing:
    deals: int
    moves: int
    seconds: float

    def row(self, game: str, players: str, reference: "Timing | None") -> Row:
        deals, moves = self.deals / self.seconds, self.moves / self.seconds
        return {
            "game": game,
            "players": players,
            "deals": self.deals,
            "seconds": self.seconds,
            "deals_per_second": deals,
            "moves_per_second": moves,
            "deals_ratio": deals * reference.seconds / reference.deals if reference else None,
            "moves_ratio": moves * reference.seconds / reference.moves if reference else None,
        }


def speed(
    games: Sequence[AnyGame],
    strategies: Sequence[str],
    n: int | None,
    workers: Sequence[int],
    say: Callable[[str], None],
) -> Iterator[Row]:
    """Single deals with match logs, beside OpenSpiel's Hearts when that is installed."""
    reference = None
    if importlib.util.find_spec("pyspiel"):
        say("Timing OpenSpiel's Hearts.")
        reference = _time_openspiel()
        yield reference.row("OpenSpiel hearts", "C++ random bots", reference)
    else:
        say("OpenSpiel is not installed (pip install open-spiel), so there are no ratios.")
    for game in games:
        for strategy in strategies:
            fitting = _deals_that_fill_the_time(game, strategy)  # which also fills the compile cache
            deals = n or HEADLINE.get((game.id, strategy), fitting) * max(workers)
            for count in workers:
                say(f"Timing {deals:,} {game.name} deals with {strategy}.")
                players = strategy if len(workers) == 1 else f"{strategy}, --workers {count}"
                yield _time_run(game, strategy, deals, count).row(game.id, players, reference)


def startup(games: Sequence[AnyGame]) -> Iterator[Row]:
    """Seconds for `tapete --help`, and for a run of one match with an empty compile cache and with a warm one."""
    yield {"what": "tapete --help", "seconds": cost_of(["--help"]).seconds}
    for game in games:
        with tempfile.TemporaryDirectory() as cache:
            for state in ("cold", "warm"):
                yield {
                    "what": f"{game.id}, {state} start",
                    "seconds": cost_of_run(game.id, "expert", 1, "", cache).seconds,
                }


def _time_openspiel() -> Timing:
    """Only its playing loop is timed, and moves are the players' alone, as ours are."""
    import pyspiel

    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    deals, began = 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < _SECONDS_OF_REFERENCE:
        for seed in range(deals, deals + 1000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        deals += 1000
    sample = [game.new_initial_state() for _ in range(1000)]
    for seed, state in enumerate(sample):
        pyspiel.evaluate_bots(state, bots, seed)
    moves = sum(step.player >= 0 for state in sample for step in state.full_history())
    return Timing(deals, moves * deals // len(sample), seconds)


def _deals_that_fill_the_time(game: AnyGame, strategy: str) -> int:
    setup = read_experiment(game.id, seats=strategy, stop_after=1).setup
    prepare(game, setup)
    deals, seconds = 1, 0.0
    while seconds < _SECONDS_OF_TRIAL:
        deals, began = deals * 4, time.perf_counter()
        play(game, setup, range(deals), loop.MATCHES)
        seconds = time.perf_counter() - began
    return max(1, int(float(f"{deals * _SECONDS_OF_PLAY / seconds:.1g}")))


def _time_run(game: AnyGame, strategy: str, deals: int, workers: int) -> Timing:
    cost = cost_of_run(game.id, strategy, deals, f"--stop-after 1 --log matches --workers {workers}")
    return Timing(deals, cost.moves, cost.seconds)
