"""Users' scoring rules and bans, compiled for the addresses that engine/house.py calls."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numba

from tapete.engine.contract import Moves, ViewModule
from tapete.engine.packs import Pack
from tapete.engine.sets import IN_A_SET, only
from tapete.engine.usercode import compiler
from tapete.engine.usercode.delegate import whole
from tapete.engine.usercode.strategies import Declaration, UserStrategy
from tapete.jit import maker
from tapete.jit.intrinsics import address_of, checksum
from tapete.jit.kernels import IS_COMPILED, typeof

Rule = Callable[..., Any]

_CHANGED = "it changed what it was given to read; work on a copy of an array"
_PARTNERS = "it gave partners different scores; a side has one score, so test what either of them did"
_new_moves = maker(Moves, zeroed=False)


@dataclass(frozen=True)
class HouseRule:
    name: str
    about: str
    function: Rule
    is_ban: bool
    pack: Pack


def joined(rules: Sequence[HouseRule]) -> UserStrategy | None:
    """Some bans, or some scoring rules in their order, as one function as it stands now."""
    if not rules:
        return None
    functions = [rule.function for rule in rules]
    function = functools.reduce(_either, functions) if rules[0].is_ban else functools.reduce(_then, functions, _usual)
    what = f"the house rule {' or '.join(repr(rule.name) for rule in rules)}"
    return Declaration(what, "", function, True, rules[0].pack).now()


def _either(first: Rule, second: Rule) -> Rule:
    return lambda view, move: not (not first(view, move) and not second(view, move))


def _usual(table: Any, seat: int, score: int) -> int:
    return score


def _then(first: Rule, second: Rule) -> Rule:
    return lambda table, seat, score: whole(second(table, seat, first(table, seat, score)))


def as_ban(forbids: Rule, viewing: ViewModule[Any, Any]) -> Rule:
    observe, new_view = viewing.observe, maker(viewing.View)

    def strike(state: Any, moves: Moves) -> int:
        moves.kept = moves.banned = left = out = 0
        if moves.n < 2:
            return 0
        view, struck = new_view(), _new_moves()
        observe(state, state.seat, view)
        seal = checksum(view)
        for i in range(moves.n):
            moves.at[left] = struck.at[out] = moves.at[i]
            left, out = (left + 1, out) if not forbids(view, moves.at[i]) else (left, out + 1)
        if checksum(view) != seal:
            raise ValueError(_CHANGED)
        for i in range(out):
            moves.at[left + i] = struck.at[i]
        if left and out:
            moves.n, moves.banned = left, out
            for i in range(left):
                moves.kept |= only(moves.at[i]) if 0 <= moves.at[i] < IN_A_SET else 0
        return 0

    return strike


def as_scoring(rule: Rule, viewing: ViewModule[Any, Any]) -> Rule:
    def rescore(state: Any, seat: int, score: int) -> int:
        seal, found = checksum(state), 0
        for member in range(seat % state.sides, state.seats, state.sides):
            own = rule(state, member, score)
            if member >= state.sides and own != found:
                raise ValueError(_PARTNERS)
            found = own
        if checksum(state) != seal:
            raise ValueError(_CHANGED)
        return found

    return rescore


def as_python(own: UserStrategy, role: Rule, viewing: ViewModule[Any, Any]) -> Rule:
    """`role` is `as_ban` or `as_scoring`."""
    return role(own.snapshot.rebuilt()["choose"], viewing)  # type: ignore[no-any-return]


@functools.cache
def address(own: UserStrategy, role: Rule, viewing: Any, fingerprint: str) -> int:
    if not IS_COMPILED:
        return address_of(as_python(own, role, viewing))
    taken, arguments = own.snapshot, (viewing.State, Moves) if role is as_ban else (viewing.State, int, int)
    compiler.require_no_changes(taken, own.what)
    with compiler.compiling(taken, own.what):
        function = role(compiler.compiled(taken)["choose"], viewing)
        function.__qualname__ += f"_{own.digest}_{fingerprint}"
        return address_of(numba.njit(numba.int64(*map(typeof, arguments)), nogil=True)(function))
