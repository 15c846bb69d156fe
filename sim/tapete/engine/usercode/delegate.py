"""Handing a decision from users' code to another player. These functions are compiled along with that code."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from tapete.engine.asking import ask_among_some
from tapete.engine.contract import add, copy_moves
from tapete.engine.rng import Rng
from tapete.jit import kernel
from tapete.jit.checked import FRACTION
from tapete.jit.intrinsics import ask, checksum


def whole(number: Any) -> int:
    if number != int(number):
        raise ValueError(FRACTION)
    return np.int64(number)  # type: ignore[return-value]  # code that calls by address takes all 64 bits


@kernel
def seal_of(view: Any, knobs: Any) -> int:
    return checksum(view) ^ checksum(knobs)


@kernel
def require_seal(view: Any, knobs: Any, seal: int) -> None:
    """Our own players check no bounds, and trust their view, so they must never be handed one that was changed."""
    if seal_of(view, knobs) != seal:
        raise ValueError("it changed its view or knobs, which are only lent to it; work on a copy of an array")


def choice_among(player: int, view: Any, moves: Sequence[int], knobs: Any, rng: Rng) -> int:
    """The player's usual move, if that is one of these or none of them is legal. Else its choice among them."""
    require_seal(view, knobs, knobs.seal)
    lent, offered = knobs.lent, knobs.offered.at[: knobs.offered.n]
    copy_moves(knobs.offered, lent)
    usual = ask(player, view, lent, knobs, rng)
    if usual in moves:
        return usual
    wanted = knobs.wanted_moves
    wanted.n = 0
    for move in offered:
        if move in moves:
            add(wanted, move)
    return ask_among_some(player, view, wanted, lent, knobs, rng) if wanted.n else usual


def following(prefers: Callable[[Any, int], object]) -> Callable[..., int]:
    """A tip, as a strategy."""

    def follow(view: Any, moves: Sequence[int], knobs: Any, rng: Rng) -> int:
        wanted = [move for move in moves if (not prefers(view, move)) == knobs.goes_against]
        return choice_among(knobs.tip_follower, view, wanted, knobs, rng)

    return follow
