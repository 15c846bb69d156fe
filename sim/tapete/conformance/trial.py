"""A game under test: the rules and positions on which the checks try it."""

import itertools
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from tapete.batch.experiment import read_experiment
from tapete.batch.storage.folder import TABLES
from tapete.batch.storage.frames import frame
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.play import play
from tapete.engine.players.labels import read_seats
from tapete.engine.settings import Settings, spelled

Changes = Mapping[str, object]

STRATEGIES = ("random", "novice", "expert")
LAST_TURN = 400  # that is sampled in a match
_TRIES_A_MIX = 100


class NonconformityError(AssertionError):
    """A game fails a check."""


class NotTriedError(Exception):
    """A plugin does not say what a check needs to know."""


@dataclass(frozen=True)
class Trial:
    """A game, and what the checks need to know of it."""

    game: AnyGame
    values: Mapping[str, Sequence[object]] = field(default_factory=dict)  # to try, where a setting has many
    needs: Mapping[str, Changes] = field(default_factory=dict)  # the rules under which a setting matters
    cards_in: Callable[[Any], list[str]] | None = None  # every card of the deal, wherever it is
    nothing_hidden: Callable[[Any], bool] = lambda state: False
    hidden_from: Callable[[Match, Sequence[int], int], list[int]] | None = None  # see leaks.py
    moves_in_secret: Callable[[Any], bool] = lambda state: False  # the other seats do not see the next move
    asks_in_secret: Callable[[Any], bool] = lambda state: False  # nor that the mover is asked; its last move passes
    require_known_cards: Callable[[Any], None] = lambda state: None  # among those that a plugin lists
    swap_every: int = 1  # turns

    def values_of(self, settings: type[Settings], name: str) -> list[str]:
        found = self.values.get(name) or settings.values(name) or settings.others(name, settings().plain()[name])
        return list(map(spelled, found))

    def single_changes(self) -> Iterator[tuple[Changes, Changes]]:
        """For each value of each option that is not its default: the rules without it, and with it."""
        for name in self.game.options.model_fields:
            base = self.needs.get(name, {})
            for value in self.values_of(self.game.options, name):
                rules = {**base, name: value}
                if self.game.allows(rules) and self.game.read_rules(rules) != self.game.read_rules(base):
                    yield base, rules

    def rule_sets(self, mixes: int) -> list[Changes]:
        """The defaults, the presets, every single change, and some mixes."""
        rng = random.Random(self.game.id)
        values = {name: self.values_of(self.game.options, name) for name in self.game.options.model_fields}
        drawn = (
            {name: rng.choice(options) for name, options in values.items() if rng.random() < 0.6}
            for _ in range(_TRIES_A_MIX * mixes)
        )
        mixed = itertools.islice(filter(self.game.allows, drawn), mixes)
        return [{}, *self.game.presets.values(), *(rules for _, rules in self.single_changes()), *mixed]

    def positions(self, every: int) -> Iterator[Match]:
        for number, rules in enumerate(self.rule_sets(mixes=4)):
            turns = positions(self.game, rules, STRATEGIES[number % 3], number)
            yield from itertools.islice(turns, number % every, LAST_TURN, every)


def positions(game: AnyGame, rules: Changes, strategy: str, number: int, deals: int = 2) -> Iterator[Match]:
    """The same Match at each of its turns."""
    options = game.read_rules(rules)
    return Match(game, options, 11, number, deals).played_by(read_seats(game, strategy, options))


def logs(game: AnyGame, n: int, table: str = "moves", **experiment: Any) -> pl.DataFrame:
    """One table of a run, with no folder."""
    setup = read_experiment(game.id, **experiment).setup
    return frame(game, setup, play(game, setup, range(n), TABLES.index(table)), table)


def changes_a_match(game: AnyGame, first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    def rows(n: int, experiment: Mapping[str, Any]) -> pl.DataFrame:
        return logs(game, n, "matches", **experiment).drop("strategy")

    return any(not rows(n, first).equals(rows(n, second)) for n in (20, 300, 5000))


def require(holds: object, fault: str, match: Match | None = None) -> None:
    if not holds:
        rules = match and (", ".join(match.options.as_text()) or "the default rules")
        raise NonconformityError(f"{fault}. {match.place()}, with {rules}" if match else fault)
