"""Mate: reading ahead by alpha-beta, to the end of the hand or as far as a player's sight.

A value is seat 0's points less seat 1's.
"""

from typing import Annotated

from tapete.engine.contract import DEAL_OVER, Moves
from tapete.engine.sets import count, highest, lowest, only, prefer
from tapete.jit import Array, copier, kernel, large_kernel, maker
from tapete.jit.intrinsics import mix
from ..options import Rules
from ..rules import FOREPLACE, HAND_SIZE, NO_CARD, PASS, advance, choices, mate_points
from ..view import Position
from .threats import best_mate, keeping, ranks_held

BEYOND = 10_000  # any value

_MOST_POINTS = 242  # an ace in move 10 after foreplacing, doubled
_PASSING = 62  # stands for PASS in a set of cards
_DEEPEST = 2 * HAND_SIZE + 3  # every card, two offers to foreplace, and the end
_MEMORIES, _FEW_MEMORIES = 1 << 14, 1 << 8
_OCCASIONS = FOREPLACE + 2 * (HAND_SIZE + 1)
_FLAGS = 5  # three bits from here are in no hand


class Judgement:
    """The first move that is not read, and the worth in points of what a player has when it comes."""

    horizon: int
    lead: int
    rank: int
    top: int


class Memory:
    """Bounds on the value of a position at a lead."""

    first: int
    second: int
    low: int
    high: int
    lead: int  # the one that did best, as a set


class _Killers:
    """The card that last did best, to be tried first: by the card led, or for a lead or an offer by the turn."""

    killers: Annotated[Array[int], _OCCASIONS]


class Memo(_Killers):
    at: Annotated[Array[Memory], _MEMORIES]


class SmallMemo(_Killers):
    at: Annotated[Array[Memory], _FEW_MEMORIES]


class _Frame(Position):
    untried: int
    favoured: int  # tried first
    low: int  # the window that it was asked about
    high: int
    best: int
    trying: int  # the card, as a set
    best_card: int


class _Path:
    at: Annotated[Array[_Frame], _DEEPEST]


new_judgement, new_memo, _new_small_memo = maker(Judgement), maker(Memo), maker(SmallMemo)
_new_path = maker(_Path, zeroed=False)
copy_position = copier(Position)


@kernel
def for_seat(seat: int, value: int) -> int:
    """From seat 0's point of view to this seat's, or back."""
    return -value if seat else value


@large_kernel
def value_after(
    rules: Rules, start: Position, move: int, low: int, high: int, judgement: Judgement, memo: Memo | SmallMemo
) -> int:
    """Exact if strictly between `low` and `high`, and otherwise a bound on that side."""
    path, depth = _new_path().at, 0
    copy_position(start, path[0])
    while True:
        frame = path[depth]
        advance(rules, frame, move)
        value = _known_value(rules, frame, low, high, judgement, memo)
        if value == BEYOND:
            _open(rules, frame, low, high, memo)
        else:
            while depth and _takes(path[depth - 1], value):
                depth -= 1
                value = path[depth].best
                _remember(path[depth], memo)
            if not depth:
                return value
            depth -= 1
            frame = path[depth]
        move = _next_move(frame)
        low = max(frame.low, frame.best) if frame.turn == 0 else frame.low
        high = min(frame.high, frame.best) if frame.turn == 1 else frame.high
        depth += 1
        copy_position(frame, path[depth])


@kernel
def _known_value(rules: Rules, at: Position, low: int, high: int, judgement: Judgement, memo: Memo | SmallMemo) -> int:
    """BEYOND if the position has to be read."""
    if at.turn == DEAL_OVER:
        return for_seat(at.leader, at.points)
    if not _is_lead(at):
        return BEYOND
    if at.number >= judgement.horizon:
        return _judged(rules, at, judgement)
    mate = best_mate(at)
    if mate != NO_CARD:
        value = for_seat(at.leader, mate_points(rules, at, mate))
        if value >= high if at.leader == 0 else value <= low:
            return value
    memory = _memory_of(at, memo)
    if _is_of(memory, at):
        if memory.low >= high or memory.low == memory.high:
            return memory.low
        if memory.high <= low:
            return memory.high
    return BEYOND


@kernel
def _judged(rules: Rules, at: Position, judgement: Judgement) -> int:
    mate = best_mate(at)
    if mate != NO_CARD:
        return for_seat(at.leader, mate_points(rules, at, mate))
    value = for_seat(at.leader, judgement.lead)
    for seat in range(2):
        spread = judgement.rank * ranks_held(at.hands[seat])
        value += for_seat(seat, spread + judgement.top * count(keeping(rules, at, seat)))
    return value


@kernel
def _open(rules: Rules, frame: _Frame, low: int, high: int, memo: Memo | SmallMemo) -> None:
    frame.low, frame.high, frame.best = low, high, for_seat(frame.turn, -BEYOND)
    frame.untried, frame.favoured, frame.best_card = choices(rules, frame), 0, memo.killers[_occasion(frame)]
    if frame.offers:
        frame.untried |= only(_PASSING)
    elif frame.led == NO_CARD:
        frame.favoured = keeping(rules, frame, frame.turn)
        memory = _memory_of(frame, memo)
        frame.best_card = memory.lead if _is_of(memory, frame) else frame.best_card


@kernel
def _next_move(frame: _Frame) -> int:
    cards = frame.untried & frame.best_card or prefer(frame.untried, frame.favoured)
    loses = frame.led != NO_CARD and highest(cards) <= frame.led
    card = lowest(cards) if loses else highest(cards)
    frame.trying = only(card)
    frame.untried ^= frame.trying
    return card if not frame.offers else PASS if card == _PASSING else FOREPLACE + card


@kernel
def _takes(frame: _Frame, value: int) -> bool:
    """Note the value of a move. Returns whether the frame now needs no more."""
    if for_seat(frame.turn, value - frame.best) > 0:
        frame.best, frame.best_card = value, frame.trying
    return not frame.untried or (frame.best >= frame.high if frame.turn == 0 else frame.best <= frame.low)


@kernel
def _occasion(at: Position) -> int:
    return at.led if at.led != NO_CARD else FOREPLACE + at.turn + 2 * (0 if at.offers else at.number)


@kernel
def _is_lead(at: Position) -> bool:
    return at.led == NO_CARD and not at.offers


@kernel
def _first_key(at: Position) -> int:
    return at.hands[0] | (at.foreplaced << 1 | at.leader) << _FLAGS


@kernel
def _second_key(at: Position) -> int:
    """With the first, it tells the number of the move too."""
    return at.hands[1] | (1 if at.free_move else 0) << _FLAGS


@kernel
def _memory_of(at: Position, memo: Memo | SmallMemo) -> Memory:
    return memo.at[mix(mix(_first_key(at)) + _second_key(at)) & len(memo.at) - 1]


@kernel
def _is_of(memory: Memory, at: Position) -> bool:
    return memory.first == _first_key(at) and memory.second == _second_key(at)


@kernel
def _remember(frame: _Frame, memo: Memo | SmallMemo) -> None:
    memo.killers[_occasion(frame)] = frame.best_card
    if not _is_lead(frame):
        return
    memory = _memory_of(frame, memo)
    if not _is_of(memory, frame):
        memory.first, memory.second, memory.low, memory.high = _first_key(frame), _second_key(frame), -BEYOND, BEYOND
    memory.lead = frame.best_card
    if frame.best > frame.low:
        memory.low = frame.best
    if frame.best < frame.high:
        memory.high = frame.best


@kernel
def _worth_of(
    rules: Rules, now: Position, move: int, above: int, under: int, judgement: Judgement, memo: Memo | SmallMemo
) -> int:
    """To the mover: exact if it is over `above` and under `under`, and else a bound."""
    low, high = (above, under) if now.turn == 0 else (-under, -above)
    return for_seat(now.turn, value_after(rules, now, move, low, high, judgement, memo))


@kernel
def better_than(rules: Rules, now: Position, moves: Moves, best: int, most: int, judgement: Judgement) -> int:
    """The best move that is worth over `most` to the mover, as far as the judgement sees; else `best`.

    Most moves need only be shown to be no better, which is quicker than to value them.
    """
    memo = _new_small_memo()
    for i in range(moves.n):
        if most == -BEYOND or _worth_of(rules, now, moves.at[i], most, most + 1, judgement, memo) > most:
            best, most = moves.at[i], _worth_of(rules, now, moves.at[i], most, BEYOND, judgement, memo)
    return best


@large_kernel
def solved(rules: Rules, now: Position, moves: Array[int], n: int, memo: Memo) -> tuple[int, int]:
    """The first of the best moves, and its exact worth to the mover.

    It halves the range of values with questions of yes or no, which cut off far more than one open question does.
    """
    judgement = new_judgement()
    judgement.horizon = HAND_SIZE + 1
    best, least, most = moves[0], -_MOST_POINTS, _MOST_POINTS
    while least < most:
        target, found = (least + most + 1) >> 1, -BEYOND
        low = target - 1 if now.turn == 0 else -target
        for i in range(n):
            found = max(found, for_seat(now.turn, value_after(rules, now, moves[i], low, low + 1, judgement, memo)))
            if found >= target:
                best, least = moves[i], found
                break
        most = most if found >= target else found
    return best, least
