"""A game's entry points, each compiled or loaded when it is first needed."""

import contextlib
import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

from numba import types

from tapete.engine import evaluating, following
from tapete.engine.contract import Choose, Deck, Moves, Scores
from tapete.engine.game import SEARCH, AnyGame
from tapete.engine.loop import DealRow, Job, MatchRow, MoveRow, match_loop
from tapete.engine.net.player import chooser, net_address
from tapete.engine.players.player import Player, Seating
from tapete.engine.players.search import Search, searcher
from tapete.engine.rng import Rng, draw
from tapete.engine.usercode import compiler, strategies
from tapete.inputs import InputError
from tapete.jit import kernel, maker
from tapete.jit.intrinsics import address_of
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.pointers import call
from tapete.jit.records import fields_of, new

T = TypeVar("T")


@functools.cache
def all_knobs(game: AnyGame) -> type:
    """One record for every strategy, as the loop calls them all alike."""
    engine = fields_of(Seating) | {"scratch": game.scratch}
    if taken := set(game.knobs.model_fields) & {*Search.model_fields, *engine}:
        raise TypeError(f"{game.id}: the knobs {sorted(taken)} are the engine's")
    return type("Knobs", (), {"__annotations__": fields_of(game.knobs) | engine})


def knobs(game: AnyGame, player: Player) -> Any:
    """The record that a player's strategy takes. All that it will call is compiled or loaded now."""
    record: Any = knobs(game, player.rollout) if player.rollout else new(all_knobs(game))
    for name, value in player.knobs:
        record[name] = value
    if player.search:
        record.search = player.search.record()
        record.rollout_player = record.address or address(game, player.without_search().strategy)
        record.checks_rollouts = bool(player.rollout and player.rollout.own)
    record.address = address(game, player.strategy)
    record.expert_player = record.expert_player or record.address
    if player.own:
        record.address = strategies.address(player.own, choose_signature(game))
    if player.net:
        record.net, record.net_player = net_address(game, player.net, rule_address), chooser()
        record.hint_player, record.address = record.address if player.net.header.hint else 0, _trained_address(game)
    if player.found:
        record.found_follower = record.address
        record.found_tips, record.address = game.terms.seat(game, player.found, player.adviser)
    if player.tip:
        record.tip_follower, record.goes_against = record.address, player.goes_against
        record.address = strategies.address(player.tip, choose_signature(game))
    return record


@functools.cache
def choose_signature(game: AnyGame) -> Any:
    return types.int64(*map(typeof, (game.view.View, Moves, all_knobs(game), Rng)))


def _at_random(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
    return moves.at[draw(rng, moves.n)]


def cacheable(game: AnyGame, name: str, choose: Callable[[Any, Any, Any, Any], int]) -> Choose[Any]:
    """The kernel is reached through a module, the one thing that a cached closure may hold (see loop.py)."""
    holder: Any = ModuleType(f"{__name__}.{name}_{game.folder.name}_{game.fingerprint}")
    holder.choose = choose
    sys.modules[holder.__name__] = holder

    def play(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
        return holder.choose(view, moves, knobs, rng)  # type: ignore[no-any-return]

    play.__qualname__ = name
    return play


def _search(game: AnyGame) -> Choose[Any]:
    return cacheable(game, "search", searcher(game.view, game.rules, game.lowest_wins, game.searching))


@functools.cache
def _trained_address(game: AnyGame) -> int:
    """All of a trained player that is compiled for each game: it only makes room to work in."""
    new_state, new_view = maker(game.view.State), maker(game.view.View)

    def choose(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
        world, trial, after = new_state(), new_state(), new_view()
        return call(knobs.net_player, knobs.net, knobs.hint_player, view, moves, knobs, rng, world, trial, after)

    choose.__qualname__ += f"_{game.folder.name}_{game.fingerprint}"
    return address_of(entry_point(cacheable(game, "trained", kernel(choose)), choose_signature(game), game.folder))


def _compiling(game: AnyGame) -> contextlib.AbstractContextManager[None]:
    return compiler.compiling(game.plugin, f"the rules of {game.id}") if game.plugin else contextlib.nullcontext()


@functools.cache
def strategy(game: AnyGame, name: str) -> Choose[Any]:
    """One of ours."""
    found = game.built_in[name]
    if found.stand_in:
        return strategy(game, SEARCH.name)
    choose = _search(game) if found is SEARCH else found.choose or _at_random
    with _compiling(game):
        return entry_point(choose, choose_signature(game), game.folder, f"the {name} player of {game.name}")


@functools.cache
def address(game: AnyGame, name: str) -> int:
    return address_of(strategy(game, name))


@functools.cache
def loop(game: AnyGame) -> Callable[..., int]:
    arrays = (all_knobs(game), game.view.State, game.view.View, MatchRow, DealRow, game.measures.Stats, MoveRow)
    signature = (typeof(Job), *(typeof(cls)[::1] for cls in (*arrays, game.measures.Gauges)))
    with _compiling(game):
        return entry_point(
            match_loop(game.view, game.rules, game.measures), signature, game.folder, f"the rules of {game.name}"
        )


@functools.cache
def follower(game: AnyGame) -> Callable[..., bool]:
    arrays = (game.view.State, game.view.View, following.Step, following.Write)
    signature = (typeof(following.Following), *(typeof(cls)[::1] for cls in arrays))
    return entry_point(following.follow, signature, game.folder)


@functools.cache
def roller(game: AnyGame) -> Callable[..., None]:
    arrays = (typeof(cls)[::1] for cls in (game.view.State, game.view.View, all_knobs(game)))
    signature = (typeof(evaluating.Evaluating), *arrays, types.int64, *[types.float64[:, ::1]] * 2)
    return entry_point(evaluating.roll_out, signature, game.folder)


@functools.cache
def minimax(game: AnyGame) -> Callable[..., float]:
    arrays = (typeof(cls)[::1] for cls in (game.view.State, evaluating.Node))
    signature = (typeof(evaluating.Evaluating), *arrays, types.int64, types.int64)
    return entry_point(evaluating.minimax, signature, game.folder)


@functools.cache
def worth_address(game: AnyGame) -> int:
    """0 if a deal is worth its lead in score."""
    worth, signature = game.searching.worth, types.float64(typeof(game.view.State), types.int64)
    return address_of(entry_point(worth, signature, game.folder)) if worth else 0


def job_for(game: AnyGame, kind: type[T]) -> T:
    """A record with the address of each rule that it has a field for."""
    job: Any = new(kind)
    for name in fields_of(kind).keys() & _arguments(game).keys():
        job[name] = rule_address(game, name)
    return cast(T, job)


def _rule_signature(game: AnyGame, name: str) -> tuple[Any, ...]:
    return tuple(map(typeof, _arguments(game)[name]))


def _arguments(game: AnyGame) -> dict[str, tuple[type, ...]]:
    state, view = game.view.State, game.view.View
    return {
        "pack": (state, Deck),
        "deal": (state, Deck),
        "list_hand": (state, int, Deck),
        "legal": (state, Moves),
        "apply": (state, int),
        "score": (state, int),
        "settle": (state, Scores),
        "standing": (state, int),
        "describe_move": (view, int),
        "observe": (state, int, view),
        "imagine": (view, Rng, state),
    }


@functools.cache
def rule_address(game: AnyGame, name: str) -> int:
    return address_of(rule(game, name), arguments=_rule_signature(game, name))


@functools.cache
def hand_address(game: AnyGame) -> int:
    """0 for a plugin whose `hand` works only as plain Python."""
    try:
        return rule_address(game, "list_hand") if hasattr(game.rules, "list_hand") else 0
    except InputError:
        return 0


@functools.cache
def rule(game: AnyGame, name: str) -> Callable[..., Any]:
    """One kernel of the game's rules, for playing a move at a time."""
    function = getattr(game.view if name in ("observe", "imagine") else game.rules, name)
    signature = _rule_signature(game, name)
    if not hasattr(function, "py_func"):
        return entry_point(function, signature, game.folder)  # type: ignore[no-any-return]
    with _compiling(game):  # a plugin's
        function.compile(signature)
    return function  # type: ignore[no-any-return]
