"""A game's entry points, each compiled or loaded when it is first needed."""

import functools
from collections.abc import Callable
from typing import Any

from numba import types

from tapete.engine.contract import MAX_SEATS, Choose, Deck, Moves
from tapete.engine.game import Game
from tapete.engine.kernel import entry_point, typeof
from tapete.engine.loop import DealRow, Job, MatchRow, MoveRow, match_loop
from tapete.engine.rng import Rng, draw

AnyGame = Game[Any, Any]


def choose_signature(game: AnyGame) -> Any:
    return types.int64(*map(typeof, (game.rules.View, Moves, game.knobs, Rng)))


def _at_random(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
    return moves.at[draw(rng, moves.n)]


@functools.cache
def strategy(game: AnyGame, name: str) -> Choose[Any]:
    return entry_point(game.strategies[name].choose or _at_random, choose_signature(game), game.folder)


@functools.cache
def loop(game: AnyGame) -> Callable[..., int]:
    players = types.UniTuple(types.FunctionType(choose_signature(game)), MAX_SEATS)
    arrays = (game.knobs, game.rules.State, game.rules.View, MatchRow, DealRow, game.measures.Stats, MoveRow)
    signature = (typeof(Job), players, *(typeof(cls)[::1] for cls in (*arrays, game.measures.Gauges)))
    run: Any = entry_point(match_loop(game.rules, game.measures), signature, game.folder)
    # Skip numba's typing of the arguments, which would warn at each call that function values are experimental.
    return run.get_overload(signature) if hasattr(run, "get_overload") else run  # type: ignore[no-any-return]


@functools.cache
def rule(game: AnyGame, name: str) -> Callable[..., Any]:
    """One kernel of the game's rules, for playing a move at a time."""
    state, view = game.rules.State, game.rules.View
    arguments = {
        "pack": (state, Deck),
        "deal": (state, Deck),
        "legal": (state, Moves),
        "apply": (state, int),
        "score": (state, int),
        "settle": (state,),
        "standing": (state, int),
        "observe": (state, view),
        "imagine": (view, Rng, state),
    }[name]
    return entry_point(getattr(game.rules, name), tuple(map(typeof, arguments)), game.folder)  # type: ignore[no-any-return]
