"""House rules in play. A position has the addresses of those in force, so views and imagined deals carry them too."""

from typing import Any

from tapete.engine.contract import Moves, Sheet, copy_moves, is_listed
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import has
from tapete.jit import kernel
from tapete.jit.intrinsics import ask
from tapete.jit.pointers import call


@kernel
def has_house_rules(table: Sheet) -> bool:
    return table.house_rules.ban != 0 or table.house_rules.scoring != 0


@kernel
def strike_banned(state: Sheet, moves: Moves) -> None:
    """Call it after the game's `legal`."""
    if state.house_rules.ban:
        call(state.house_rules.ban, state, moves)


@kernel
def rescored(state: Sheet, seat: int, score: int) -> int:
    """The game's `score`, after any scoring rule."""
    if state.house_rules.scoring and not has(state.absent, seat):
        return call(state.house_rules.scoring, state, seat, score + 0)
    return score


@kernel
def ask_among(player: int, view: Any, moves: Moves, lent: Moves, knobs: Any, rng: Rng) -> int:
    """It gets a copy of the list, which it may reorder."""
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
