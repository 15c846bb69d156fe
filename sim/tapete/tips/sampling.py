"""Positions from a follower's own play, with every move played out in the true deal on common random streams.

The gains are unbiased, so any tip can be scored on them with no more play.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from numba import types

from tapete.engine import compiled
from tapete.engine.asking import ask_among_some, ask_for_listed
from tapete.engine.contract import DEAL_OVER, MAX_SEATS, Deck, Moves, copy_moves
from tapete.engine.evaluating import MOVE_MICROSECONDS, Evaluating, list_moves, value_of
from tapete.engine.game import AnyGame
from tapete.engine.loop import deal_by_address, settle_by_address
from tapete.engine.players.player import Player
from tapete.engine.rng import deal_key, draw, key_for_move
from tapete.engine.sets import only
from tapete.engine.settings import Options as RuleOptions
from tapete.jit import Array, kernel, large_kernel
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.pointers import call
from tapete.jit.records import zeros
from tapete.tips.following import note_advice, with_adviser
from tapete.tips.reading import Option, Options, Reader, Terms, folder_of
from tapete.tips.terms import Role

_BLANK, _NOW, _TRIAL = range(3)
_FOLLOWER, _ADVISER, _RIVALS = range(3)  # their knobs
_MOST_MOVES = 48  # in a position that is sampled
_LONGEST_DEAL = 20_000
_ONE_IN = 2  # of the follower's choices
_ROOM = 150_000  # moves, for each second of work


class Position:
    situation: int
    first: int  # its moves among the options, as the follower ranks them
    stop: int


class Sampling(Evaluating):
    pack: int
    deal: int
    actions: int  # the tests for those: a position in which no move passes one is of no use
    stop_after: int
    match: int
    side: int  # the follower's, in this match,
    rival: int  # and the knobs of the others
    cost: Annotated[Array[float], MAX_SEATS]  # in microseconds, of a decision by each knobs' player
    work: float
    positions: int
    options: int
    deck: Deck
    left: Moves
    read: Options


@dataclass(frozen=True)
class Sample:
    positions: Any
    options: Any


@kernel
def _decide(job: Sampling, state: Any, view: Any, knobs: Any, player: int, key: int, turn: int) -> int:
    list_moves(job, state, job.moves)
    job.work += MOVE_MICROSECONDS
    if job.moves.n == 1:
        return job.moves.at[0]
    key_for_move(job.rng, key, turn)
    call(job.observe, state, state.seat, view)
    job.work += job.cost[player] * (0.6 + job.moves.n / 10)
    return ask_for_listed(knobs[player].address, view, job.moves, job.lent, knobs[player], job.rng)


@kernel
def _player_at(job: Sampling, state: Any) -> int:
    return _FOLLOWER if state.seat % state.sides == job.side else job.rival


@large_kernel
def _play_out(job: Sampling, states: Any, view: Any, knobs: Any, move: int, is_advised: bool, key: int) -> float:
    """An adviser's move is followed by its others in the same turn, such as the rest of a pass."""
    states[_TRIAL], state = states[_NOW], states[_TRIAL]
    seat = state.seat
    for turn in range(_LONGEST_DEAL):
        state.seat = call(job.apply, state, move)
        if state.seat == DEAL_OVER:
            break
        is_advised &= state.seat == seat and state.seats > 1
        move = _decide(job, state, view, knobs, _ADVISER if is_advised else _player_at(job, state), key, turn)
    return value_of(job, state, seat)


@kernel
def _rank_moves(job: Sampling, view: Any, knobs: Any, usual: int, advised: int) -> None:
    """Into `choices`: the follower's move, its choice among the others, and so on. Or just it and the adviser's."""
    copy_moves(job.moves, job.left)
    job.choices.n, move = 0, usual
    while True:
        job.choices.at[job.choices.n], job.choices.n = move, job.choices.n + 1
        for i in range(job.left.n):
            if job.left.at[i] == move:
                job.left.at[i], job.left.n = job.left.at[job.left.n - 1], job.left.n - 1
                break
        if job.left.n == 0 or (advised != usual and job.choices.n == 2):
            return
        move = advised if advised != usual else ask_among_some(knobs.address, view, job.left, job.lent, knobs, job.rng)
        job.work += job.cost[_FOLLOWER]


@large_kernel
def _sample(job: Sampling, reader: Reader, states: Any, view: Any, knobs: Any, usual: int, key: int, out: Any) -> None:
    positions, options = out
    _rank_moves(job, view, knobs[_FOLLOWER], usual, reader.advised if reader.adviser else usual)
    position = positions[job.positions]
    position.situation = call(reader.read, reader, view, job.choices, job.read)
    position.first, position.stop, kinds = job.options, job.options + job.read.n, 0
    for i in range(job.read.n):
        kinds |= job.read.at[i].kinds
    if not kinds & job.actions:
        return
    for i in range(job.read.n):
        option = job.read.at[i]
        option.value = _play_out(job, states, view, knobs, option.move, reader.adviser != 0 and i == 1, key)
        options[job.options + i] = option
    job.positions, job.options = job.positions + 1, position.stop


def _play_deals(
    job: Sampling, reader: Reader, states: Any, views: Any, knobs: Any, positions: Any, options: Any, work: float
) -> None:
    """Until so much work is done, or there is no more room. The follower's side and its rivals change by match."""
    state, view, goes_on = states[_NOW], views[0], False
    while job.work < work and job.options + _MOST_MOVES <= len(options):
        if not goes_on:
            states[_NOW], job.match = states[_BLANK], job.match + 1
            job.side, job.rival = job.match % state.sides, _RIVALS + job.match // state.sides % (len(knobs) - _RIVALS)
        key, job.work = deal_key(job.seed, job.match, state.deal), job.work + 1
        deal_by_address(job.pack, job.deal, state, job.deck, key)
        for turn in range(_LONGEST_DEAL):
            if state.seat == DEAL_OVER:
                break
            move = _decide(job, state, view, knobs, _player_at(job, state), key, turn)
            has_room = job.work < work and job.options + _MOST_MOVES <= len(options)
            if has_room and _player_at(job, state) == _FOLLOWER and 1 < job.moves.n <= _MOST_MOVES:
                note_advice(reader, view, job.moves, job.lent, job.rng)
                if reader.advised != move if reader.adviser else draw(job.rng, _ONE_IN) == 0:
                    _sample(job, reader, states, view, knobs, move, key + 1 + turn, (positions, options))
            state.seat = call(job.apply, state, move)
        goes_on = settle_by_address(job.score, job.settle, state, job.scores, job.stop_after)


@functools.cache
def _sampler(game: AnyGame) -> Any:
    arrays = (game.view.State, game.view.View, compiled.all_knobs(game), Position, Option)
    signature = (typeof(Sampling), typeof(Reader), *(typeof(cls)[::1] for cls in arrays), types.float64)
    return entry_point(_play_deals, signature, folder_of(game), f"the search for tips in {game.name}")


@dataclass(frozen=True)
class Table:
    """With an `adviser`, only positions in which it differs from the follower are sampled, with those two moves."""

    game: AnyGame
    options: RuleOptions
    stop_after: int | None
    follower: Player
    rivals: Sequence[Player]
    adviser: Player | None = None

    def prepare(self) -> None:
        _sampler(self.game), compiled.job_for(self.game, Sampling), compiled.worth_address(self.game)
        for player in (self.follower, *self.rivals):
            compiled.knobs(self.game, player)

    def sample(self, terms: Terms, seed: int, part: int, seconds: float) -> Sample:
        """About so many seconds' worth, by a count of the work. Each `part` has its own matches."""
        game, players = self.game, [self.follower, self.adviser or self.follower, *self.rivals]
        job, reader = compiled.job_for(game, Sampling), np.array([terms.reader])[0]
        job.worth, job.sign, job.seed = compiled.worth_address(game), -1 if game.lowest_wins else 1, seed
        job.match, job.stop_after = part << 32, self.stop_after or 0
        job.actions = sum(only(place) for place, term in enumerate(terms.kinds) if term.role is Role.ACTION)
        states, views = zeros(game.view.State, 3), zeros(game.view.View, 1)
        states[_BLANK], knobs = game.blank_state(self.options), zeros(compiled.all_knobs(game), len(players))
        for place, player in enumerate(players):
            knobs[place], job.cost[place] = compiled.knobs(game, player), player.microseconds(game)
        kept, room = with_adviser(game, reader, self.adviser), int(_ROOM * seconds) + 2 * _MOST_MOVES
        positions, options = zeros(Position, room // 2), zeros(Option, room)
        _sampler(game)(job, reader, states, views, knobs, positions, options, seconds * 1e6)
        del kept
        return Sample(positions[: job.positions], options[: job.options])
