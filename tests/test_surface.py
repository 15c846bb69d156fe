"""The public surface is pinned in surface.txt, so that it changes only on purpose.

A released line must stay, though a call may gain an optional argument. To add lines, run with WRITE_SURFACE=1.
"""

import importlib
import inspect
import os
import typing
from pathlib import Path

import typer

import tapete
from tapete.cli import app

TESTS = Path(__file__).parent


def described(name, thing):
    if inspect.isfunction(thing):
        parameters = inspect.signature(thing).parameters.values()
        bare = [each.replace(annotation=each.empty) for each in parameters]
        yield f"{name}{inspect.Signature(bare)}"
        for each in parameters:
            if typing.get_origin(each.annotation) is typing.Unpack:
                yield f"{name}(**{each.name}): {' '.join(typing.get_args(each.annotation)[0].__annotations__)}"
    else:
        yield f"{name} = {thing}" if isinstance(thing, int) else name


def with_members(name, thing):
    yield from described(name, thing)
    for member, found in inspect.getmembers(thing) if inspect.isclass(thing) else ():
        home = getattr(getattr(found, "fget", found), "__module__", None) or ""
        if home.startswith("tapete") and (member == "__init__" or not member.startswith("_")):
            yield from described(f"{name}.{member}", found)


def python_lines():
    for name in tapete.__all__:
        yield from with_members(f"tapete.{name}", getattr(tapete, name))
    for name in tapete.kit.__all__:
        yield from (with_members if name == "Pack" else described)(f"kit.{name}", getattr(tapete.kit, name))
    for file in TESTS.glob("studies/formats/*/*.parquet"):
        yield from with_members(f"{file.stem} result", type(tapete.open_result(file)))


def game_lines(game):
    kit = importlib.import_module(f"tapete.kit.{game.replace('-', '_')}")
    for name, thing in vars(kit).items():
        yield from described(f"{game} kit.{name}", thing) if not name.startswith("_") else ()
    for row in (*tapete.describe_game(game), *tapete.describe_game(game, view=True)):
        if row["kind"] not in ("moves", "helper"):
            yield f"{game} {row['kind']} {row['name']}"
    yield from (f"{game} claim {row['id']}" for row in tapete.list_claims(game))


def command_lines():
    for name, command in typer.main.get_command(app).commands.items():
        arguments = [each.name for each in command.params if not each.opts[0].startswith("-")]
        yield " ".join(["command", name, *arguments])
        yield from (f"command {name} {flag}" for each in command.params for flag in each.opts if flag.startswith("-"))


def surface():
    games = (line for game in tapete.list_games() for line in game_lines(game["id"]))
    return sorted({*python_lines(), *command_lines(), *games})


def test_the_public_surface_is_the_pinned_one():
    file, today = TESTS / "surface.txt", surface()
    assert sorted(set(file.read_text(encoding="utf-8").splitlines()) - set(today)) == [], "these are gone"
    if os.environ.get("WRITE_SURFACE"):
        file.write_text("\n".join(today) + "\n", encoding="utf-8")
    assert file.read_text(encoding="utf-8").splitlines() == today
