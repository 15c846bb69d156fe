"""Pyramid: whether a game can be won with the whole stock known, by a depth-first search over removals.

Four things keep it small, and none loses a win:
- a king on offer goes at once;
- a pair that strands a card is not made;
- a removal within the pyramid is made before any draw, as drawing first changes nothing about it;
- of two positions with the same cards left, the one earlier in the stock can draw on to the other, so the later one
  is lost if the earlier is. That fails only while `must_pair` forbids a draw.
"""

from typing import Annotated

from tapete.engine.contract import Moves, add
from tapete.engine.sets import below, count, highest, rest
from tapete.jit import Array, copier, kernel, large_kernel, maker
from tapete.jit.intrinsics import mix
from .layout import ALL_PLACES, PLACES, PYRAMID, TALON
from .players.stranding import is_stranded, strands
from .rules import (
    MOST_MOVES,
    add_moves,
    add_waste_removals,
    advance,
    can_turn,
    new_moves,
    places_of,
    to_clear,
    turn_of,
    waste_of,
)
from .view import Position, Public

LOST, WON, UNKNOWN = 0, 1, 2

FIRST_TRY = 24_000  # positions, which decide most games in a table that fits the stack and the processor's cache
_MOST_REMOVALS = 28


class _Frame(Position):
    """The cards left after some removals, at a point in the stock that moves on as the removals there are tried."""

    turns: int  # draws and recycles made
    most_turns: int  # once round the stock
    untried: int
    removals: Annotated[Array[int], MOST_MOVES]


class _Path:
    at: Annotated[Array[_Frame], _MOST_REMOVALS + 1]


class _Seen:
    at: Annotated[Array[int], 1 << 15]


_new_seen = maker(_Seen)
_new_path, _new_position, _copy_position = maker(_Path), maker(Position), copier(Position)


@large_kernel
def first_move_of_win(table: Public) -> tuple[int, int]:
    """For a player that has seen the whole stock: the outcome of a first try, and if that is WON, the move."""
    line = new_moves()
    outcome = find_win(table, _new_seen().at, FIRST_TRY, line)
    return outcome, line.at[0]


@large_kernel
def find_win(table: Public, seen: Array[int], limit: int, line: Moves) -> int:
    """WON, with the moves added to `line`; LOST; or UNKNOWN after `limit` positions.

    `seen` is all zeros, and its length a power of two that is well over the limit.
    """
    if is_stranded(table, table.now):
        return LOST
    path, moves, depth = _new_path().at, new_moves(), 0
    _copy_position(table.now, path[0])
    _open(table, path[0], moves)
    while depth >= 0:
        frame = path[depth]
        if not _has_removal(table, frame, moves):
            depth -= 1
            continue
        frame.untried -= 1
        removal, after = frame.removals[frame.untried], path[depth + 1]
        if rest(removal) and strands(table, frame, removal):
            continue
        _copy_position(frame, after)
        advance(table, after, removal)
        if not to_clear(table.rules, after):
            _write_line(table, path, depth + 1, line)
            return WON
        if _is_new(table, after, seen, moves):
            if limit == 0:
                return UNKNOWN
            limit -= 1
            _open(table, after, moves)
            depth += 1
    return LOST


@kernel
def _open(table: Public, frame: _Frame, moves: Moves) -> None:
    moves.n = frame.turns = 0
    add_moves(table, frame, moves)
    may_turn = moves.n > 0 and moves.at[moves.n - 1] < 0
    frame.most_turns = count(frame.left & TALON) + 1 if may_turn else 0
    moves.n -= 1 if may_turn else 0
    _offer(table, frame, moves)


@kernel
def _offer(table: Public, frame: _Frame, moves: Moves) -> None:
    """They are tried from the last, so a pair from the waste alone goes first in the list."""
    frame.untried = 0
    for i in range(moves.n):
        if not rest(moves.at[i]) and frame.turns == 0:
            frame.removals[0], frame.untried, frame.most_turns = moves.at[i], 1, 0
            return
    for in_pyramid in range(3):
        for i in range(moves.n):
            if count(places_of(table, moves.at[i]) & PYRAMID) == in_pyramid:
                frame.removals[frame.untried] = moves.at[i]
                frame.untried += 1


@kernel
def _has_removal(table: Public, frame: _Frame, moves: Moves) -> bool:
    """Turns the stock until one is on offer."""
    while not frame.untried:
        if frame.turns == frame.most_turns or not can_turn(table.rules, frame):
            return False
        advance(table, frame, turn_of(frame))
        frame.turns += 1
        moves.n = 0
        add_waste_removals(table, frame, moves)
        if moves.n:
            _offer(table, frame, moves)
    return True


@kernel
def _is_new(table: Public, position: Position, seen: Array[int], moves: Moves) -> bool:
    """An entry is the cards left, and above them how far the stock had got."""
    bound = table.rules.must_pair and _cannot_turn(table, position, moves)
    entry, slot = position.left | _lateness(table, position, bound) << ALL_PLACES, mix(position.left)
    while True:
        slot &= len(seen) - 1
        same_cards = seen[slot] & below(ALL_PLACES) == position.left
        if seen[slot] == entry or (same_cards and not bound and seen[slot] < entry):
            return False
        if not seen[slot] or (same_cards and not bound):
            seen[slot] = entry
            return True
        slot += 1


@kernel
def _cannot_turn(table: Public, position: Position, moves: Moves) -> bool:
    """The pyramid alone offers a removal."""
    moves.n = 0
    add_waste_removals(table, position, moves)
    from_waste, moves.n = moves.n, 0
    add_moves(table, position, moves)
    return moves.n > from_waste and moves.at[0] > 0


@kernel
def _lateness(table: Public, position: Position, bound: bool) -> int:
    """In 11 bits, as no removal takes more than one recycle. It is 0 with a pass to spare for every card."""
    spare = table.rules.passes - position.pass_no > count(position.left)
    if spare and not bound:
        return 0
    top = max(highest(waste_of(position)) + 1 - PLACES, 0)
    return ((position.pass_no - table.now.pass_no) * 32 + top) * 2 + (0 if position.fresh else 1)


@kernel
def _write_line(table: Public, path: Array[_Frame], removals: int, line: Moves) -> None:
    position = _new_position()
    _copy_position(table.now, position)
    for depth in range(removals):
        frame = path[depth]
        for turn in range(frame.turns + 1):
            move = turn_of(position) if turn < frame.turns else frame.removals[frame.untried]
            add(line, move)
            advance(table, position, move)
