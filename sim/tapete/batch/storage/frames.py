"""Played matches as polars frames, without going through a file."""

import polars as pl

from tapete.batch.storage.columns import Text, columns
from tapete.engine.game import AnyGame
from tapete.engine.play import Played, Setup


def frame(game: AnyGame, setup: Setup, played: Played, table: str, extras: tuple[str, ...] = ()) -> pl.DataFrame:
    return pl.DataFrame(
        {
            name: pl.Series(values.values, dtype=pl.String).gather(values.codes) if isinstance(values, Text) else values
            for name, values in columns(game, setup, played, table, extras).items()
        }
    )
