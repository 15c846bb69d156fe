"""An experiment: all that decides a run's rows, however many matches it has."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tapete import plugins
from tapete.batch.hands import Hands, as_text, read_hands
from tapete.batch.storage.folder import FORMAT, TABLES
from tapete.engine.game import AnyGame
from tapete.engine.play import Setup
from tapete.engine.players.labels import read_seats
from tapete.files import data_folder
from tapete.games import find_game, find_rules
from tapete.inputs import command_line, one_of
from tapete.jit import cache
from tapete.limits import read_first, read_seed, read_stop_after

Seats = str | Callable[..., Any] | Sequence[str | Callable[..., Any]]


def fingerprint_of(game_code: str, setup: Setup) -> str:
    """The game's fingerprint, with any strategies, tips and house rules of the user's, and any nets."""
    own = sorted({*setup.options.added_options.digests, *(each for player in setup.players for each in player.digests)})
    return cache.digest([], " ".join([game_code, *own])) if own else game_code


@dataclass(frozen=True)
class Experiment:
    setup: Setup
    first: int
    log: str
    fingerprint: str  # the game's

    @property
    def game(self) -> AnyGame:
        return find_game(self.setup.game)

    @property
    def level(self) -> int:
        return TABLES.index(self.log)

    @property
    def whole_fingerprint(self) -> str:
        return fingerprint_of(self.fingerprint, self.setup)

    def identity(self) -> dict[str, Any]:
        """The part of run.json that must match for a run to be resumed."""
        return {
            "format": FORMAT,
            "game": self.setup.game,
            "rules": self.setup.options.plain(),
            "seats": [player.label for player in self.setup.players],
            "seed": self.setup.seed,
            "first": self.first,
            "stop_after": self.setup.stop_after,
            **({"hands": as_text(self.game, self.setup.hands)} if self.setup.hands else {}),
            "log": self.log,
            "rules_version": self.game.rules_version,
            "fingerprint": self.whole_fingerprint,
            "players": [player.plain() for player in self.setup.players],
        }

    def default_folder(self) -> Path:
        key = hashlib.sha256(json.dumps(self.identity()).encode()).hexdigest()
        return data_folder() / "runs" / f"{self.setup.game}-{key[:10]}-{self.whole_fingerprint[:8]}"

    def command(self, n: int) -> str:
        """The command that plays it, but for `--out`."""
        setup, labels = self.setup, [player.label for player in self.setup.players]
        seats = ",".join(labels[:1] if len(set(labels)) == 1 else labels)
        words = ["tapete", "run", setup.game, "-n", str(n), "--seats", seats, *setup.options.flags()]
        for flag, number in {"--seed": setup.seed, "--first": self.first, "--stop-after": setup.stop_after}.items():
            words += [flag, str(number)] if number else []
        for seat, cards in as_text(self.game, setup.hands).items():
            words += ["--hand", f"{seat}={cards}"]
        return command_line([*words, "--log", self.log, *plugins.flags()])


def read_log(level: object) -> str:
    return one_of(level, TABLES, "log level")


def read_experiment(
    game: str,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: Seats = "expert",
    seed: object = 0,
    first: object = 0,
    stop_after: object = None,
    log: str = "deals",
    hands: Hands | None = None,
) -> Experiment:
    found, options = find_rules(game, rules, preset)
    setup = Setup(found.id, options, read_seats(found, seats, options), read_seed(seed), read_stop_after(stop_after))
    setup = replace(setup, hands=read_hands(found, options, hands))
    return Experiment(setup, read_first(first), read_log(log), found.fingerprint)
