"""Experiment files: the flags of `tapete run` as TOML keys, with the tables [rules] and [vary]."""

import contextlib
import functools
import itertools
import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tapete.batch.execution.pool import read_workers
from tapete.batch.experiment import read_experiment, read_log
from tapete.batch.hands import read_hands
from tapete.batch.run import Run
from tapete.batch.simulate import simulate
from tapete.batch.storage.folder import RunFolder
from tapete.batch.toml import Entry, read_entries
from tapete.engine.game import AnyGame
from tapete.engine.players.labels import read_seats
from tapete.engine.settings import Plain, assigned
from tapete.files import note_title, read_path, read_text
from tapete.games import find_game, find_rules
from tapete.inputs import InputError, assignments, fold, one_of, quoted, read_format
from tapete.limits import MAX_EXPERIMENT_FILE, MAX_VARIANTS, read_first, read_n, read_seed, read_stop_after
from tapete.plugins import load_plugin

_TABLES = ("rules", "vary")
_OF_THE_EXPERIMENT = ("preset", "seats", "seed", "first", "stop_after", "log", "hands")
_CHECKS: dict[str, Any] = {
    "n": read_n,
    "seed": read_seed,
    "first": read_first,
    "stop_after": read_stop_after,
    "log": read_log,
    "out": lambda value: read_path(value, "out"),
    "workers": read_workers,
    "format": read_format,
}
_KEYS = ("game", "preset", "set", "seats", "hand", *_CHECKS, "scheduler", "plugin")
_LONGEST_NAME = 120  # of a folder


@dataclass(frozen=True)
class Plan:
    """Every run of a file, checked. Each is the arguments of `simulate`, under the name of its variant."""

    runs: Mapping[str, dict[str, Any]]
    format: str | None

    def play(self, progress: bool | None) -> Iterator[tuple[str, Run]]:
        for variant, arguments in self.runs.items():
            yield variant, simulate(**arguments, progress=progress)


def run_experiment(path: str | os.PathLike[str], **changes: Any) -> list[Run]:
    """Play an experiment file, and return its runs: one, or with [vary] one for each combination.

    Keyword arguments are those of `simulate`, and replace the file's; `rules` adds to its rules.
    """
    progress = changes.pop("progress", None)
    return [run for _, run in read_plan(path, changes).play(progress)]


def read_plan(path: str | os.PathLike[str], changes: Mapping[str, Any]) -> Plan:
    file = _File(read_path(path, "an experiment file"))
    for name in changes:
        one_of(name, ("n", "rules", *_OF_THE_EXPERIMENT, "out", "workers", "scheduler"), "argument")
    flags = file.flags()
    if "workers" in changes or "scheduler" in changes:
        flags = {name: value for name, value in flags.items() if name not in ("workers", "scheduler")}
    flags |= changes
    format = flags.pop("format", None)
    with file.errors_at("game"):
        game = find_game(flags["game"])
    with file.errors_at("preset" if "preset" not in changes else None):
        find_rules(flags["game"], None, flags.get("preset"))
    grid, given = file.grid(game), _plain(game, flags.pop("rules", None) or {})
    if both := grid.keys() & given.keys():
        raise InputError(f"{file.path} varies {min(both)}, so it cannot also be set")
    base, runs = file.rules(game) | given, {}
    for values in itertools.product(*grid.values()):
        varied = dict(zip(grid, values, strict=True))
        name = ",".join(assigned(varied))
        runs[name] = flags | {"rules": base | varied}
        if varied and "out" in flags:
            short = name if len(name) <= _LONGEST_NAME else f"variant-{len(runs)}"
            runs[name]["out"] = _folder(read_path(flags["out"], "out"), short)
    for name, arguments in runs.items():
        _check(file, name, arguments, "seats" not in changes)
    return Plan(runs, format)


def _folder(out: Path, variant: str) -> Path:
    """DuckDB and others would take a folder `a=b` for a column of every row. One that exists is still used."""
    return out / (variant if os.path.lexists(out / variant) else variant.replace("=", "-").replace("/", "_"))


def _check(file: "_File", variant: str, arguments: Mapping[str, Any], has_its_seats: bool) -> None:
    """So that the last combination cannot be refused after the first has been played."""
    with file.errors_at(None, variant):
        game, options = find_rules(arguments["game"], arguments["rules"], arguments.get("preset"))
    with file.errors_at("seats" if has_its_seats else None, variant):
        read_seats(game, arguments.get("seats", "expert"), options)
    with file.errors_at(None, variant):
        read_hands(game, options, arguments.get("hands"))
    named = {name: arguments[name] for name in ("game", "rules", *_OF_THE_EXPERIMENT) if name in arguments}
    if "out" in arguments:
        RunFolder(read_path(arguments["out"], "out")).require_free_or_holding(read_experiment(**named).identity())


def _plain(game: AnyGame, rules: Mapping[str, object]) -> dict[str, Plain]:
    """Each option by its exact name, checked alone."""
    return dict(game.all_options.read_one(name, value) for name, value in rules.items())


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries: dict[str, dict[str, Entry]] = {name: {} for name in ("", *_TABLES)}
        try:
            text = read_text(path, "an experiment file", MAX_EXPERIMENT_FILE)
            entries = read_entries(text, _KEYS, _TABLES, functools.partial(note_title, path))
        except SyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
        for entry in entries:
            self._entries[entry.table][fold(entry.key)] = entry
        if "game" not in self._entries[""]:
            raise InputError(f'{path} names no game; begin it with a line such as game = "hearts"')

    @contextlib.contextmanager
    def errors_at(self, key: str | Entry | None, variant: str = "") -> Iterator[None]:
        entry = self._entries[""].get(key) if isinstance(key, str) else key
        try:
            yield
        except InputError as error:
            place = f"{self.path}{f', line {entry.line}' if entry else ''}{f', with {variant}' if variant else ''}"
            raise InputError(f"{place}: {error}") from None

    def flags(self) -> dict[str, Any]:
        """Its plugins are loaded now. Their paths start from the file's folder."""
        flags = {}
        for key, entry in self._entries[""].items():
            with self.errors_at(entry):
                if key == "plugin":
                    for plugin in _listed(entry.value):
                        load_plugin(self.path.parent / read_path(plugin, "plugin"))
                elif key in _CHECKS:
                    flags[key] = _CHECKS[key](entry.value)
                elif key == "seats":
                    flags[key] = entry.value
                elif key == "hand":
                    flags["hands"] = assignments(map(str, _listed(entry.value)), "hand")
                elif key != "set":
                    if not isinstance(entry.value, str):
                        raise InputError(f"{key} takes one name, not {quoted(entry.value)}")
                    flags[key] = entry.value
        return flags

    def rules(self, game: AnyGame) -> dict[str, Plain]:
        found: dict[str, Plain] = {}
        for entry in [*self._entries["rules"].values(), *filter(None, [self._entries[""].get("set")])]:
            with self.errors_at(entry):
                given = {entry.key: entry.value} if entry.table else assignments(map(str, _listed(entry.value)), "set")
                for name, value in self._options(game, given).items():
                    if name in found or name in self._entries["vary"]:
                        raise InputError(f"the option {name} is given twice")
                    found[name] = value
        return found

    def grid(self, game: AnyGame) -> dict[str, list[Plain]]:
        grid: dict[str, list[Plain]] = {}
        for entry in self._entries["vary"].values():
            with self.errors_at(entry):
                given = entry.value.split(",") if isinstance(entry.value, str) else _listed(entry.value)
                if not given:
                    raise InputError(f"[vary] gives no value for {quoted(entry.key)}")
                if (count := len(given) * math.prod(map(len, grid.values()))) > MAX_VARIANTS:
                    raise InputError(f"that makes {count:,} runs or more, and the limit is {MAX_VARIANTS:,}")
                pairs = [pair for value in given for pair in self._options(game, {entry.key: value}).items()]
                grid[pairs[0][0]] = list(dict.fromkeys(value for _, value in pairs))
        return grid

    @staticmethod
    def _options(game: AnyGame, given: Mapping[str, object]) -> dict[str, Plain]:
        for name in given:
            if fold(name) in _KEYS and fold(name) not in game.all_options.names:
                raise InputError(f"{fold(name)} is no option of {game.id}; move it above the first [table]")
        return _plain(game, given)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
