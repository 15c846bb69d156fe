"""Starting a match at a later deal, with its totals and what the deal before carries over."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tapete.engine import compiled
from tapete.engine.contract import GOES_ON, Scores
from tapete.engine.fields import declared
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.packs import words
from tapete.engine.sets import IN_A_SET, members, only
from tapete.inputs import InputError, assignments, one_of, whole_number
from tapete.jit.records import clone, dtype_of, new

_LARGEST = 2**63 - 1


def resumed(like: Match, deal: int, totals: Sequence[int], carried: Mapping[str, Any], state: Any = None) -> Match:
    """A match of the same game and rules, about to be dealt. `totals` is by side."""
    match = Match(like.game, like.options, like.seed, like.number)
    match.state = match.state if state is None else clone(state)
    match.state.deal = deal
    for seat in range(match.state.seats):
        match.state.totals[seat] = totals[seat % match.state.sides]
    for name, value in carried.items():
        match.state[name] = value
    return match


def require_resumable(match: Match) -> None:
    """Our rules check no bounds, so they must never be dealt from a state that no match reaches."""
    game, state = match.game, match.state
    earlier = Match(game, match.options, 0, 0).state
    earlier.totals[:] = 0
    for deal in range(state.deal):
        earlier.deal = deal
        if compiled.rule(game, "settle")(clone(earlier), new(Scores)) != GOES_ON:
            raise InputError(f"a match under these rules is over after deal {deal}; deals count from 0")
    if not game.sight.can_resume(state):
        names = " and ".join(game.sight.carried)
        raise InputError(f"deal {state.deal} of {game.id} needs a `carried:` line that fits it, with {names}")
    if not match.pack().n:
        raise InputError(
            f"deal {state.deal} goes on with earlier cards; begin the notes at the deal that shuffled them"
        )


def _is_set(game: AnyGame, name: str) -> bool:
    field = next(each for each in declared(game.view.State) if each.steps[0] == name)
    return field.kind.name.startswith("set of") and len(field.steps) == 1


def carried_text(game: AnyGame, state: Any, names: Sequence[str]) -> str:
    """A set is written as its members, and an array as its items, with slashes between."""
    values = {
        name: members(state[name]) if _is_set(game, name) else np.ravel(state[name]).astype(int) for name in names
    }
    return " ".join(f"{name}={'/'.join(map(str, items))}" for name, items in values.items())


def read_carried(game: AnyGame, text: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for given, value in assignments(words(text), "carried").items():
        name = one_of(given, game.sight.carried, "carried field")
        low, high = (0, IN_A_SET - 1) if _is_set(game, name) else (-_LARGEST, _LARGEST)
        items = [whole_number(item, name, low, high) for item in value.split("/")]
        shape = dtype_of(game.view.State)[name].shape
        if not _is_set(game, name) and len(items) != np.prod(shape):
            raise InputError(f"carried {name} takes {int(np.prod(shape))} numbers, not {len(items)}")
        found[name] = sum(map(only, set(items))) if _is_set(game, name) else np.reshape(items, shape)
    return found
