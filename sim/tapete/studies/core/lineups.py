"""From an arm to the tables that play it, and from their matches to its frames."""

import functools
from collections.abc import Callable, Iterator

import polars as pl

from tapete.batch.storage.frames import frame
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.play import Played, Setup, play
from tapete.engine.players.labels import read_player, read_seats
from tapete.questions import Arm

Lineup = tuple[Setup, ...]  # one table for each position of the follower; a single one if there is none


def lineup_of(game: AnyGame, arm: Arm, seed: int) -> Lineup:
    options = game.read_rules(arm.rules)
    players = read_seats(game, arm.players, options)
    if arm.follower is None:
        return (Setup(game.id, options, players, seed, arm.stop_after),)
    follower, probes = read_player(game, arm.follower), tuple(read_player(game, probe) for probe in arm.probes)
    tables = []
    for side in range(options.sides):
        seats = tuple(range(side, options.seats, options.sides))
        seated = tuple(follower if seat in seats else player for seat, player in enumerate(players))
        tables.append(Setup(game.id, options, seated, seed, arm.stop_after, seats if probes else (), probes))
    return tuple(tables)


class ArmLogs:
    """The Logs of some match numbers. Each frame is built when it is first read."""

    def __init__(self, game: AnyGame, lineup: Lineup, numbers: range, level: int, hands: bool = False) -> None:
        self._game, self._lineup, self._numbers = game, lineup, numbers
        self.played = {setup: play(game, setup, numbers, level, logs_hands=hands) for setup in dict.fromkeys(lineup)}

    @functools.cached_property
    def matches(self) -> pl.DataFrame:
        def build(setup: Setup, played: Played) -> pl.DataFrame:
            changes = {f"changes_{probe}": column.copy() for probe, column in enumerate(played.matches["changes"].T)}
            return frame(self._game, setup, played, "matches", ("decisions",)).hstack(pl.DataFrame(changes))

        return self._stacked(build)

    @functools.cached_property
    def deals(self) -> pl.DataFrame:
        extras = ("total", "standing", "capped")
        return self._stacked(lambda setup, played: frame(self._game, setup, played, "deals", extras))

    @functools.cached_property
    def standings(self) -> pl.DataFrame:
        names = ("match", "deal", "seat", "standing")
        rows = self._stacked(lambda _, played: pl.DataFrame({name: played.deals[name].copy() for name in names}))
        return rows.filter(pl.col("seat") == pl.col("side"))

    @functools.cached_property
    def moves(self) -> pl.DataFrame:
        return self._stacked(lambda setup, played: frame(self._game, setup, played, "moves"))

    def turns(self) -> Iterator[Match]:
        for setup in self.played:
            for number in self._numbers:
                yield from setup.match(self._game, number).played_by(setup.players)

    def unfinished(self) -> float:
        """Matches, at all its tables."""
        capped = sum(int((~self.played[setup].matches["finished"]).sum()) for setup in self._lineup)
        return capped / self._lineup[0].options.seats

    def _stacked(self, build: Callable[[Setup, Played], pl.DataFrame]) -> pl.DataFrame:
        built = {setup: build(setup, played) for setup, played in self.played.items()}
        rows = pl.concat(
            [built[setup].with_columns(position=pl.lit(at, pl.Int64)) for at, setup in enumerate(self._lineup)]
        )
        side = pl.col("seat") % self._lineup[0].options.sides
        return rows.with_columns(side=side, follower=side == pl.col("position"))
