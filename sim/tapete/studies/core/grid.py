"""The tables that a study compares: base rules and variants of them, all with one strategy."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.engine.game import AnyGame
from tapete.engine.players.labels import read_player
from tapete.engine.settings import Options, Plain, assigned, spelled
from tapete.inputs import InputError, MixError, quoted, unboxed
from tapete.limits import MAX_VARIANTS

BASE = "base"

Changes = Mapping[str, object]
Vary = Mapping[str, Iterable[object] | object] | Sequence[Changes]


def label_of(changes: Mapping[str, Plain]) -> str:
    return ", ".join(assigned(changes)) or BASE


def one_strategy(game: AnyGame, seats: str | Sequence[str]) -> str:
    """A study's tables are all of one strategy, or the seats' shares would measure the players and not the rules."""
    seats = unboxed(seats)
    names: Sequence[Any] = (
        seats.split(",") if isinstance(seats, str) else seats if isinstance(seats, list | tuple) else [seats]
    )
    labels = {read_player(game, name).label for name in names}
    if len(labels) != 1:
        raise InputError(f"this study seats one strategy all round the table, so give one, not {quoted(seats)}")
    return labels.pop()


@dataclass(frozen=True)
class Grid:
    variants: Mapping[str, Options]  # by label, the base first
    flags: Sequence[str]  # that give it on the command line

    @property
    def base(self) -> Options:
        return self.variants[BASE]


def read_grid(game: AnyGame, base: Options, vary: Vary | None, listed: Iterable[Changes]) -> Grid:
    """`vary` is values by option, for every combination, or a list of changes. None means the listed changes."""
    variants, flags, vary = {BASE: base}, base.flags(), unboxed(vary)
    if isinstance(vary, Mapping):
        vary = {name: _values(name, given) for name, given in vary.items()}
    for changes in listed if vary is None else _combinations(vary):
        try:
            options = game.all_options.read(base.plain(), changes)
        except InputError as error:
            if vary is None:  # a listed variant that does not go with this base
                continue
            mix = isinstance(changes, Mapping) and isinstance(error, MixError)
            raise InputError(f"in the variant {quoted(dict(changes))}: {error}" if mix else str(error)) from None
        variants[label_of(options.changes(base))] = options
    if isinstance(vary, Mapping):
        flags += [
            word
            for name, values in vary.items()
            for word in ("--vary", f"{name}={','.join(map(spelled, _values(name, values)))}")
        ]
    elif vary is not None:
        flags += [word for label in list(variants)[1:] or [BASE] for word in ("--variant", label.replace(" ", ""))]
    return Grid(variants, flags)


def _combinations(vary: Vary) -> Iterable[Changes]:
    if isinstance(vary, str) or not isinstance(vary, Mapping | Sequence):
        raise InputError(f"vary takes options and their values, as {{'target': [50, 100]}}, not {quoted(vary)}")
    values = {name: _values(name, given) for name, given in vary.items()} if isinstance(vary, Mapping) else {}
    count = math.prod(map(len, values.values())) if isinstance(vary, Mapping) else len(vary)
    if count > MAX_VARIANTS:
        raise InputError(
            f"that makes {count:,} variants, and the limit is {MAX_VARIANTS:,}; vary fewer options or values"
        )
    if not isinstance(vary, Mapping):
        return vary
    return [dict(zip(values, combination, strict=True)) for combination in itertools.product(*values.values())]


def _values(name: str, given: object) -> Sequence[object]:
    given = given if isinstance(given, Iterator) else unboxed(given)
    if isinstance(given, str):
        given = [value.strip() for value in given.split(",")]
    elif not isinstance(given, Sequence):
        given = list(itertools.islice(given, MAX_VARIANTS + 1)) if isinstance(given, Iterable) else [given]
    if not given:
        raise InputError(f"vary gives no value for {quoted(name)}")
    return given
