"""Declaring a strategy, a tip, or two strategies to set against each other."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tapete import plugins
from tapete.declare.claims import declare_claim, read_claim_name
from tapete.engine.game import AnyGame
from tapete.engine.players.labels import read_player
from tapete.engine.players.player import Seating
from tapete.engine.players.search import Search
from tapete.engine.usercode.delegate import following
from tapete.engine.usercode.strategies import Declaration
from tapete.games import find_game
from tapete.inputs import InputError, fold, new_name, quoted, wording
from tapete.jit.records import fields_of
from tapete.limits import read_stop_after
from tapete.questions import Matchup, Tip
from tapete.questions.arms import SAME

F = TypeVar("F", bound=Callable[..., Any])


def strategy(
    game: str, *, name: str | None = None, compiled: bool = True, knobs: Mapping[str, object] | None = None
) -> Callable[[F], F]:
    """Declare `choose(view, moves, knobs, rng)`, which returns one of `moves`, as a strategy of this game.

    It is seated by its name, or as the function itself. With `compiled=False` it runs as ordinary, slow Python.
    `knobs` gives its own defaults for the game's knobs.
    """
    found = read_game(game, "@tapete.strategy('hearts')")
    found.knobs.read(f"{found.id} knob", knobs or {})

    def declare(function: F) -> F:
        called = read_name(function, name, "a strategy", "view, moves, knobs, rng")
        ours = {known: each for known, each in found.built_in.items() if not each.stand_in}
        if fold(called) in ours:
            raise InputError(f"{found.id} already has a strategy called {called!r}; choose another name")
        called = fold(called) if fold(called) in found.built_in else called
        about = wording((inspect.getdoc(function) or "Your own.").split("\n\n")[0], "a strategy's docstring")
        declared = Declaration(
            f"the strategy {called!r}", about, function, compiled, found.text.PACK, dict(knobs or {})
        )
        plugins.declare("strategy", found.id, called, declared)
        return function

    return declare


def tip(
    game: str,
    says: str,
    *,
    name: str | None = None,
    rules: Mapping[str, object] | None = None,
    stop_after: int | None = None,
    compiled: bool = True,
) -> Callable[[F], F]:
    """Declare `prefers(view, move)`, which is true of the moves that the tip favours, as the claim `GAME.NAME`.

    It is also a knob of every strategy, as in `expert:NAME=true`. `rules` and `stop_after` say where it is judged.
    """
    found, words = read_game(game, "@tapete.tip('hearts', 'What it says.')"), wording(says, "what a tip says")
    changes, deals = _changes(found, rules), read_stop_after(stop_after)

    def declare(function: F) -> F:
        called = read_claim_name(found, read_name(function, name, "a tip", "view, move"))
        if fold(called) in (*found.knobs.model_fields, *Search.model_fields, *fields_of(Seating)):
            raise InputError(f"{found.id} already has a knob called {called!r}; choose another name")
        against = {"false": "playing as usual", "contrary": "avoiding those moves"}
        plugins.declare(
            "tip",
            found.id,
            called,
            Declaration(f"the tip {called!r}", words, following(function), compiled, found.text.PACK),
        )
        declare_claim(found, Tip(called, words, against, kind="own", best="false", rules=changes, stop_after=deals))
        return function

    return declare


def matchup(
    game: str,
    name: str,
    says: str,
    *,
    on: str | Callable[..., Any],
    off: str | Callable[..., Any],
    rules: Mapping[str, object] | None = None,
    stop_after: int | None = None,
) -> None:
    """Declare the claim `GAME.NAME`, that the strategy `on` wins more than `off`. It is judged as a tip is.

    In both, `*` stands for `novice` and `expert` in turn, as in `*:stop_moon=true`.
    """
    found = read_game(game, "tapete.matchup('hearts', ...)")
    called, words = read_claim_name(found, name), wording(says, "what a matchup says")
    first, second = (_label(found, player) for player in (on, off))
    if first == second:
        raise InputError(f"on and off are the same player, {first!r}")
    setting: dict[str, Any] = {"rules": _changes(found, rules), "stop_after": read_stop_after(stop_after)}
    declare_claim(found, Matchup(called, words, {second: f"playing `{second}`"}, kind="own", on=first, **setting))


def _label(game: AnyGame, player: object) -> str:
    if isinstance(player, str) and player.partition(":")[0].strip() == SAME:
        read_player(game, player.replace(SAME, "expert", 1))
        return "".join(player.split())
    return read_player(game, player).label


def read_game(game: object, example: str) -> AnyGame:
    if not isinstance(game, str):
        raise InputError(f"name the game first, as in {example}")
    return find_game(game)


def _changes(game: AnyGame, rules: Mapping[str, object] | None) -> dict[str, object]:
    plain = game.read_rules(rules).plain()
    return {name: value for name, value in plain.items() if name in map(fold, rules or ())}


def read_name(function: object, name: str | None, what: str, parameters: str) -> str:
    plain = getattr(function, "py_func", function)
    if not inspect.isfunction(plain):
        raise InputError(f"{what} is a function written with def, not {quoted(function)}")
    if plain.__code__.co_argcount != len(parameters.split()):
        raise InputError(f"{plain.__name__} takes {inspect.signature(plain)}, but {what} takes ({parameters})")
    return new_name(plain.__name__ if name is None else name, what)
