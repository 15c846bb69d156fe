"""Asking a player for its move. It gets a copy of the list, in `lent`, which it may reorder."""

from typing import Any

from tapete.engine.contract import Moves, add_each, copy_moves, is_listed
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import IN_A_SET, has, only
from tapete.jit import kernel, large_kernel
from tapete.jit.intrinsics import ask

NOT_LEGAL = -1


@kernel
def ask_among(player: int, view: Any, moves: Moves, lent: Moves, knobs: Any, rng: Rng) -> int:
    copy_moves(moves, lent)
    return instead_of_banned(ask(player, view, lent, knobs, rng), moves, rng)


@kernel
def instead_of_banned(move: int, moves: Moves, rng: Rng) -> int:
    """The move, or if it is banned another, at random."""
    for i in range(moves.n, moves.n + moves.banned):
        if moves.at[i] == move:
            return moves.at[draw(rng, moves.n)]
    return move


@kernel
def ask_for_listed(player: int, view: Any, moves: Moves, lent: Moves, knobs: Any, rng: Rng) -> int:
    move = ask_among(player, view, moves, lent, knobs, rng)
    if not is_listed(move, moves):
        raise ValueError("a player chose an illegal move")
    return move


@kernel
def ask_among_cards(player: int, view: Any, cards: int, lent: Moves, knobs: Any, rng: Rng) -> int:
    """Where the legal moves are a set, it is quicker to make no other list. Returns NOT_LEGAL for any other answer."""
    lent.n = lent.kept = lent.banned = 0
    add_each(lent, cards)
    move = ask(player, view, lent, knobs, rng)
    return move if 0 <= move < IN_A_SET and has(cards, move) else NOT_LEGAL


@large_kernel
def ask_among_some(player: int, view: Any, wanted: Moves, lent: Moves, knobs: Any, rng: Rng) -> int:
    """Of a player that is offered only these. One that will have none of them gets any."""
    if wanted.n == 1:
        return wanted.at[0]
    wanted.kept = wanted.banned = 0
    for i in range(wanted.n):
        wanted.kept |= only(wanted.at[i]) if 0 <= wanted.at[i] < IN_A_SET else 0
    copy_moves(wanted, lent)
    move = ask(player, view, lent, knobs, rng)
    return move if is_listed(move, wanted) else wanted.at[draw(rng, wanted.n)]
