"""What there is to play: the games, and each one's options, presets, strategies, knobs and log columns."""

from collections.abc import Iterator
from typing import Any

from tapete.batch.storage.columns import NOTES, notes
from tapete.engine.game import SEARCH, AnyGame, Strategy
from tapete.engine.players.labels import default_knobs, strategies_of
from tapete.engine.players.search import Search
from tapete.engine.players.trained import trained_files, weights_for
from tapete.engine.settings import HANDICAP, Plain, assigned, spelled
from tapete.games import all_games, find_game
from tapete.inputs import InputError
from tapete.kit_docs import view_rows
from tapete.markup import Section

Row = dict[str, Any]

_SECTIONS = {
    "option": ("Options", {"name": "option", "default": "default", "values": "values", "about": "about"}),
    "preset": ("Presets", {"name": "preset", "values": "sets"}),
    "strategy": ("Strategies", {"name": "strategy", "about": "about"}),
    "knob": ("Knobs", {"name": "knob", "default": "default", "values": "values", "about": "about"}),
    "column": ("Log columns", {"values": "table", "name": "column", "about": "about"}),
}


def list_games() -> list[Row]:
    """A row for each game, as `tapete games` prints."""
    return [
        {
            "id": game.id,
            "name": game.name,
            "players": _players(game),
            "aliases": list(game.aliases),
            "about": game.about,
        }
        for game in all_games()
    ]


def _players(game: AnyGame) -> str:
    if "players" not in game.options.model_fields:
        return str(game.options().seats)
    sizes = _playable(game, "players")
    return game.options.allowed("players") if sizes == game.options.values("players") else _plainly(sizes)


def _playable(game: AnyGame, name: str) -> list[Plain] | None:
    """An option's values, if they are few, less any that neither a preset nor one other change makes valid."""
    options = game.options
    changes = [{other: value} for other, now in options().plain().items() for value in options.others(other, now)]
    bases = [{}, *game.presets.values(), *changes]
    return (values := options.values(name)) and [
        value for value in values if any(game.allows({**base, name: value}) for base in bases)
    ]


def describe_game(game: str, *, view: bool = False) -> list[Row]:
    """A row for each option, preset, strategy, knob and log column, as `tapete games GAME` prints.

    `values` is a list where they are few, and otherwise a range as text. With `view`, the rows are instead what a
    strategy of your own can use: the game's moves, the fields of its view with what each holds as its `values`,
    and its helpers.
    """
    rows = (view_rows if view else _rows)(find_game(game))
    return [dict(zip(("kind", "name", "default", "values", "about"), row, strict=True)) for row in rows]


def view_sections(game: str) -> list[Section]:
    moves, *rows = describe_game(game, view=True)
    fields = [
        {"field": f"`{row['name']}`", "holds": row["values"], "about": row["about"]}
        for row in rows
        if row["kind"] == "field"
    ]
    helpers = [{"helper": f"`{row['name']}`", "about": row["about"]} for row in rows if row["kind"] == "helper"]
    if not helpers:
        return [Section("The view", fields, note=moves["about"])]
    return [Section("The view", fields), Section("Moves and helpers", helpers, note=moves["about"])]


def _about(game: AnyGame, strategy: Strategy[Any]) -> str:
    """A trained player's file says what it uses."""
    if not strategy.is_trained:
        return strategy.about
    try:
        header = weights_for(game, trained_files(game)[strategy.name]).header
    except InputError as error:
        return f"It cannot be seated: {error}."
    hint = (
        f"It is told the move of `{header.hint}`, and may choose another." if header.hint else "It uses nothing else."
    )
    return f"{strategy.about} {hint} From `{header.command}`."


def _rows(game: AnyGame) -> Iterator[tuple[str, str, object, object, str]]:
    for name, default in game.options().plain().items():
        yield "option", name, default, _playable(game, name) or game.options.allowed(name), game.options.about(name)
    for name, default in game.all_options.added.items():
        yield "option", name, default, "A/B/..." if name == HANDICAP else [False, True], game.all_options.about(name)
    for name, changes in game.presets.items():
        yield "preset", name, None, ", ".join(assigned(changes)), ""
    for strategy in strategies_of(game).values():
        yield "strategy", strategy.name, None, None, _about(game, strategy)
    defaults = default_knobs(game)
    for name in game.knobs.model_fields:
        by_strategy = {strategy: knobs[name] for strategy, knobs in defaults.items() if name in knobs}
        yield "knob", name, by_strategy, game.knobs.values(name) or game.knobs.allowed(name), game.knobs.about(name)
    for name, default in Search.read("", game.searching.knobs).plain().items():
        yield "knob", name, {SEARCH.name: default}, Search.values(name) or Search.allowed(name), Search.about(name)
    for table, columns in notes(game).items():
        for name, about in columns.items():
            yield "column", name, None, table, about


def sections_of(game: str | None, shared_columns: bool = True) -> list[Section]:
    """The list of games, or one game's description, as people read it."""
    if game is None:
        return [Section("", [{name: _plainly(value) for name, value in row.items()} for row in list_games()])]
    rows = [
        row | {"name": f"`{row['name']}`"}
        for row in describe_game(game)
        if shared_columns or row["kind"] != "column" or row["about"] not in NOTES[row["values"]].values()
    ]
    return [
        Section(title, [{heading: _plainly(row[key]) for key, heading in headings.items()} for row in found])
        for kind, (title, headings) in _SECTIONS.items()
        if (found := [row for row in rows if row["kind"] == kind])
    ]


def _plainly(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_plainly(item)}" for name, item in value.items())
    return (
        ", ".join(map(_plainly, value))
        if isinstance(value, list)
        else spelled(value)
        if isinstance(value, bool)
        else str(value)
    )
