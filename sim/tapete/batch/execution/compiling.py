"""A game's first use: other processes compile its players into the cache, while this one compiles its rules."""

import contextlib
import functools
from collections.abc import Callable, Iterable
from concurrent.futures import wait

from tapete.batch.execution.workers import Processes
from tapete.engine import compiled
from tapete.engine.game import AnyGame
from tapete.engine.players.player import Player
from tapete.games import find_game
from tapete.jit import cache
from tapete.jit.kernels import IS_COMPILED


def compile_in_parallel(game: AnyGame, players: Iterable[Player], processes: int, note: Callable[[str], None]) -> None:
    """It only saves time: whatever fails there is compiled here when it is needed."""
    names = sorted({player.strategy for player in players if not (player.is_random or player.own)})
    if processes < 2 or not names or game.plugin or not IS_COMPILED or not cache.is_empty(game.folder):
        return
    with contextlib.closing(Processes(min(processes - 1, len(names)))) as others:
        started = [others.submit(functools.partial(_compile, game.id, name)) for name in names]
        for name in names:
            note(f"Compiling the {name} player of {game.name}.")
        compiled.loop(game)
        wait(started)


def _compile(game: str, strategy: str) -> None:
    compiled.strategy(find_game(game), strategy)
