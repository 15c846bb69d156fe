"""A run's logged moves, played again to give what each mover saw and could do."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import polars as pl

from tapete.batch.encoding import Encoder
from tapete.batch.replay import setup_of
from tapete.engine.history import History
from tapete.games import find_game
from tapete.inputs import InputError

MOST_NUMBERS = 250_000_000  # in all the observations, which are held in memory

_SCHEMA: dict[str, Any] = dict.fromkeys(("match", "deal", "turn", "seat"), pl.Int64) | {
    "legal": pl.List(pl.String),
    "legal_actions": pl.List(pl.Int32),
    "move": pl.String,
    "action": pl.Int32,
}


def decisions(manifest: Mapping[str, Any], moves: pl.LazyFrame) -> pl.DataFrame:
    game, setup = find_game(manifest["game"]), setup_of(manifest)
    encoder, count = Encoder(game, setup.options.seats), moves.select((pl.col("choices") > 1).sum()).collect().item()
    if count > (most := MOST_NUMBERS // len(encoder.names)):
        raise InputError(f"that is {count:,} decisions, and {most:,} fit at once; ask for fewer with first= and n=")
    observations = np.zeros((count, len(encoder.names)), np.float32)

    def rows() -> Iterator[tuple[Any, ...]]:
        logged, places = moves.select("match", "deal", "turn", "seat", "move", "choices").collect(), itertools.count()
        for number, turns in itertools.groupby(logged.iter_rows(), lambda row: row[0]):
            history = History(setup.match(game, number))
            for *where, move, choices in turns:
                legal = history.match.legal_now()
                texts = list(map(game.text.move_text, legal))
                if move not in texts or choices != len(texts):
                    raise InputError(f"today's rules no longer give the moves logged for match {number}")
                if choices > 1:
                    observations[next(places)], actions = encoder.row(history.match.view()), encoder.actions_of(legal)
                    yield *where, texts, actions, move, actions[texts.index(move)]
                history.play(legal[texts.index(move)])

    found = pl.DataFrame(list(rows()), _SCHEMA, orient="row")
    return found.insert_column(4, pl.Series("observation", observations))
