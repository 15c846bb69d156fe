"""Pyramid: the rulebook's tips, for both players.

Each narrows the list of moves, never to nothing; the player's own judgement then picks among those left.
"""

from tapete.engine.cards import whole_rank
from tapete.engine.contract import Moves
from tapete.engine.rng import Rng
from tapete.engine.sets import count, lowest, rest, without
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_only, keep_promoted, promote
from tapete.jit import kernel, large_kernel
from tapete.jit.intrinsics import mix
from ..layout import PYRAMID, TALON, blocked_by, free_in, off_centre
from ..options import Knobs
from ..rules import KING, places_of, waste_of
from ..view import Position, Public
from .stranding import strands

_KINGS = whole_rank(KING)
_FREES_MOST, _NEAREST_SIDES, _NEAREST_CENTRE, _AT_RANDOM = range(4)
_LEAST_RATING = -1 << 62


@large_kernel
def advise(table: Public, position: Position, moves: Moves, knobs: Knobs, rng: Rng) -> None:
    if _settle_kings(table, position, moves, knobs.hold_kings):
        return
    if knobs.look_first == Advice.ON:
        _strand_nothing(table, position, moves)
    if knobs.unblock_two:
        _keep_best(table, position, moves, _FREES_MOST if knobs.unblock_two == Advice.ON else _AT_RANDOM, rng)
    if knobs.sides_first:
        _keep_best(table, position, moves, _NEAREST_SIDES if knobs.sides_first == Advice.ON else _NEAREST_CENTRE, rng)
    if knobs.look_first:
        _choose_partners(table, position, moves, knobs.look_first, rng)
    if not knobs.save_waste and has_pass_to_come(table, position):
        _spend_waste(table, moves)


@kernel
def has_pass_to_come(table: Public, position: Position) -> bool:
    return position.pass_no < table.rules.passes


@kernel
def freed_by(table: Public, position: Position, places: int) -> int:
    return without(free_in(table.rules, without(position.left, places)), position.free)


@kernel
def blocking(table: Public, position: Position, places: int) -> int:
    """How many cards each of these places keeps from being free, in all."""
    total = 0
    while places:
        total += count(blocked_by(table.rules, lowest(places)) & position.left)
        places = rest(places)
    return total


@kernel
def _settle_kings(table: Public, position: Position, moves: Moves, hold: bool) -> bool:
    """Remove a king at once, and say so; or drop from the list those that are to be held."""
    promoted = 0
    for i in range(moves.n):
        move = moves.at[i]
        if move < 0 or not move & _KINGS:
            promoted = promote(moves, i, promoted)
        elif not hold or _is_in_the_way(table, position, places_of(table, move)):
            keep_only(moves, move)
            return True
    if promoted == 0:
        moves.n = 1
    keep_promoted(moves, promoted)
    return promoted == 0


@kernel
def _is_in_the_way(table: Public, position: Position, king: int) -> bool:
    """It hides a waste card, or nothing but free kings covers some card under it."""
    if king & TALON:
        return rest(waste_of(position)) != 0
    return freed_by(table, position, position.free & table.of_rank[KING]) & blocked_by(table.rules, lowest(king)) != 0


@kernel
def _spend_waste(table: Public, moves: Moves) -> None:
    """Never draw past a waste card that can be used."""
    for i in range(moves.n):
        if moves.at[i] > 0 and places_of(table, moves.at[i]) & TALON:
            keep_removals(moves)
            return


@kernel
def keep_removals(moves: Moves) -> None:
    promoted = 0
    for i in range(moves.n):
        if moves.at[i] > 0:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _strand_nothing(table: Public, position: Position, moves: Moves) -> None:
    promoted = 0
    for i in range(moves.n):
        if moves.at[i] < 0 or not strands(table, position, moves.at[i]):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@large_kernel
def _keep_best(table: Public, position: Position, moves: Moves, by: int, rng: Rng) -> None:
    """Of the removals. A draw or recycle stays on the list, and a pair from the waste has no side to be judged by."""
    best = _LEAST_RATING
    for i in range(moves.n):
        if _is_rated(table, moves.at[i], by):
            best = max(best, _rating(table, position, moves.at[i], by, rng))
    promoted = 0
    for i in range(moves.n):
        if not _is_rated(table, moves.at[i], by) or _rating(table, position, moves.at[i], by, rng) == best:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _is_rated(table: Public, move: int, by: int) -> bool:
    return move > 0 and (by in (_FREES_MOST, _AT_RANDOM) or places_of(table, move) & PYRAMID != 0)


@large_kernel
def _rating(table: Public, position: Position, move: int, by: int, rng: Rng) -> int:
    places = places_of(table, move) & PYRAMID
    if by == _AT_RANDOM:
        return _lot(move, rng)
    if by == _FREES_MOST:
        return count(freed_by(table, position, places))
    twice_the_mean = 2 * off_centre(places) // count(places)
    return twice_the_mean if by == _NEAREST_SIDES else -twice_the_mean


@kernel
def _lot(move: int, rng: Rng) -> int:
    """A random number that stays the same for a move throughout one decision."""
    return mix(rng.counter + mix(move))


@kernel
def _choose_partners(table: Public, position: Position, moves: Moves, advice: Advice, rng: Rng) -> None:
    """Drop each pair that shares a card with a better one."""
    promoted = 0
    for i in range(moves.n):
        move, is_beaten = moves.at[i], False
        for j in range(moves.n if move > 0 else 0):
            other = moves.at[j]
            if other > 0 and other != move and other & move:
                if advice == Advice.ON:
                    mine, theirs = places_of(table, move), places_of(table, other)
                    is_beaten |= blocking(table, position, theirs) > blocking(table, position, mine)
                else:
                    is_beaten |= _lot(other, rng) > _lot(move, rng)
        if not is_beaten:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)
