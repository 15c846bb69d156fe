"""Pyramid: a careful player, who remembers the stock and plays each choice out in its head."""

from typing import Annotated

from tapete.engine.contract import Moves
from tapete.engine.rng import Rng
from tapete.engine.sets import count, highest, lowest
from tapete.engine.settings import Advice
from tapete.jit import Array, copier, kernel, large_kernel, maker
from ..layout import ALL_PLACES, PYRAMID
from ..options import Knobs
from ..rules import add_moves, advance, places_of, rank_in, show, to_clear
from ..view import Position, Public, State, View, imagine
from .tips import advise, blocking, has_pass_to_come

_PYRAMID_CARD = 100  # so that the cards blocked only break ties
_TURNING, _WASTEFUL = 0, -1  # the appeal of a draw or recycle, and of a waste pair that the pyramid may want
_GUESSES = 4  # orders of the undrawn cards that it tries
LOSING = 10  # what a lost game costs beyond its cards left
_DOUBT = 5  # cards, over all the guesses: a move must gain more to overrule the rule of thumb


class _Guesses:
    games: Annotated[Array[State], _GUESSES]
    rngs: Annotated[Array[Rng], _GUESSES]  # as each left it


_new_guesses, _new_position = maker(_Guesses, zeroed=False), maker(Position)
_new_moves = maker(Moves, zeroed=False)
_copy_position = copier(Position)


@kernel
def _appeal(table: Public, position: Position, move: int, knobs: Knobs) -> int:
    if move < 0:
        return _TURNING
    places = places_of(table, move)
    if places & PYRAMID:
        return _PYRAMID_CARD * count(places & PYRAMID) + (
            blocking(table, position, places) if knobs.look_first == Advice.ON else 0
        )
    return _WASTEFUL if _may_be_wanted(table, position, places) else _TURNING + 1


@kernel
def _may_be_wanted(table: Public, position: Position, places: int) -> bool:
    """The pyramid has cards for this pair from the waste. It goes anyway in the last pass, or with `clear_all`."""
    ranks = table.of_rank[rank_in(table, lowest(places))] | table.of_rank[rank_in(table, highest(places))]
    return not table.rules.clear_all and has_pass_to_come(table, position) and ranks & position.left & PYRAMID != 0


@large_kernel
def by_rule_of_thumb(table: Public, position: Position, moves: Moves, knobs: Knobs) -> int:
    """The move that takes most from the pyramid."""
    best, most = moves.at[0], _WASTEFUL - 1
    for i in range(moves.n):
        appeal = _appeal(table, position, moves.at[i], knobs)
        if appeal > most:
            best, most = moves.at[i], appeal
    return best


@kernel
def by_playing_ahead(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    """The move after which its rules of thumb end best. It guesses at the order of any cards still undrawn."""
    usual = by_rule_of_thumb(view, view.now, moves, knobs)
    if moves.n == 1:
        return usual
    guesses, n = _new_guesses(), _GUESSES if view.undrawn else 1
    for guess in range(n):
        _guess(view, rng, guesses.games[guess])
        guesses.rngs[guess].counter = rng.counter
    best, bar = usual, _cost_after(guesses, n, usual, knobs, 1 << 62) - (_DOUBT if view.undrawn else 0)
    for i in range(moves.n):
        cost = bar if moves.at[i] == usual else _cost_after(guesses, n, moves.at[i], knobs, bar)
        if cost < bar:
            best, bar = moves.at[i], cost
    return best


@large_kernel
def _cost_after(guesses: _Guesses, n: int, move: int, knobs: Knobs, too_much: int) -> int:
    """The cards left in all the guessed games, until they are too many for the move to matter."""
    cost = 0
    for guess in range(n):
        if cost >= too_much:
            break
        left = _cards_left_after(guesses.games[guess], move, knobs, guesses.rngs[guess])
        cost += left + (LOSING if left else 0)
    return cost


@kernel
def _guess(view: View, rng: Rng, world: State) -> None:
    """A game that fits the view, with its stock face up."""
    imagine(view, rng, world)
    for place in range(ALL_PLACES - count(view.undrawn), ALL_PLACES):
        show(world, place)


@kernel
def _cards_left_after(table: Public, move: int, knobs: Knobs, rng: Rng) -> int:
    position, moves = _new_position(), _new_moves()
    _copy_position(table.now, position)
    while True:
        advance(table, position, move)
        moves.n = 0
        add_moves(table, position, moves)
        if moves.n == 0 or not to_clear(table.rules, position):
            return count(to_clear(table.rules, position))
        move = moves.at[0]
        if moves.n > 1:
            advise(table, position, moves, knobs, rng)
            move = by_rule_of_thumb(table, position, moves, knobs)
