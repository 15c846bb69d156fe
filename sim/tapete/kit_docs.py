"""What a user's strategy can use in a game, read from where each field and helper is defined."""

import ast
import importlib
import inspect
import itertools
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from tapete.engine.fields import declared
from tapete.engine.game import AnyGame
from tapete.jit.records import fields_of

_RULES = "The options, each a field. One with named values is its place in their list, from 0."


def view_rows(game: AnyGame) -> Iterator[tuple[str, str, None, str | None, str]]:
    """The moves, the public fields of the view, and the helpers. A plugin has no helpers, and no private fields."""
    pack, kit = game.text.PACK, None if game.plugin else importlib.import_module(f"tapete.kit.{game.folder.name}")
    order = f"From 0, ranks go {' '.join(pack.ranks)}" + (f", and suits {' '.join(pack.suits)}" if pack.suits else "")
    order += f"; then come {' '.join(dict.fromkeys(pack.extras))}" if pack.extras else ""
    moves = f"{_doc(game.rules.describe_move)} {order}. The helpers are in `{kit.__name__}`." if kit else f"{order}."
    yield "moves", game.folder.name if kit else game.id, None, None, moves
    for field in declared(game.view.View):
        if (about := _RULES if field.steps == ("rules",) else field.about) or not (
            kit or field.steps[0] == "hidden_sizes"
        ):
            yield "field", f"view{field.name}", None, field.holds, about
    if kit:
        yield from (("helper", name, None, None, about) for name, about in _helpers(game, kit))


def _helpers(game: AnyGame, kit: ModuleType) -> Iterator[tuple[str, str]]:
    """What the kit re-exports. A constant's description is the string on the line after it."""
    first, second = kit.PACK.names(kit.PACK.cards)[:2]
    yield f'card("{first}")', "A card, by its name."
    yield from [(f'cards("{first} {second}")', "A set of cards.")] if hasattr(kit, "cards") else ()
    for source in ast.parse(inspect.getsource(kit)).body:
        if isinstance(source, ast.ImportFrom) and str(source.module).startswith("tapete.games"):
            home, exported = importlib.import_module(str(source.module)), {alias.name for alias in source.names}
            for node, after in itertools.pairwise([*ast.parse(inspect.getsource(home)).body, None]):
                if isinstance(node, ast.FunctionDef) and node.name in exported:
                    yield _call(game, getattr(home, node.name)), _doc(getattr(home, node.name))
                elif isinstance(node, ast.Assign) and isinstance(after, ast.Expr):
                    names = [name for name in ast.unparse(node.targets[0]).strip("()").split(", ") if name in exported]
                    yield from [(", ".join(names), ast.literal_eval(after.value))] if names else ()


def _call(game: AnyGame, function: Any) -> str:
    """As a strategy would write it: each record comes from its view."""
    records = {getattr(kind, "__origin__", kind): name for name, kind in fields_of(game.view.View).items()}

    def argument(name: str, kind: Any) -> str:
        if name == "view" or kind in game.view.View.__mro__:
            return "view"
        return f"view.{records[kind]}" if kind in records and kind not in (int, bool) else name

    parameters = inspect.signature(function).parameters.values()
    return f"{function.__name__}({', '.join(argument(each.name, each.annotation) for each in parameters)})"


def _doc(function: Any) -> str:
    return " ".join((function.__doc__ or "").split())
