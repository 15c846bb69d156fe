"""Played matches as polars frames, without going through a file."""

from typing import Any

import polars as pl
import pyarrow as pa

from tapete.batch.storage.columns import columns
from tapete.batch.storage.parts import Column, Text, arrow_of
from tapete.engine.game import AnyGame
from tapete.engine.play import Played, Setup


def frame(game: AnyGame, setup: Setup, played: Played, table: str, extras: tuple[str, ...] = ()) -> pl.DataFrame:
    return pl.DataFrame({name: _series(each) for name, each in columns(game, setup, played, table, extras).items()})


def _series(column: Column) -> Any:
    if not isinstance(column, Text):
        return column
    if column.ends is not None:
        return pl.Series(arrow_of(column).cast(pa.list_(pa.string())))
    return pl.Series(column.values, dtype=pl.String).gather(column.codes)
