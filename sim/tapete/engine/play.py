"""Playing a range of matches on the compiled loop, into arrays of rows."""

import functools
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import numpy as np

from tapete.engine import compiled, loop
from tapete.engine.agents import scripted
from tapete.engine.contract import MAX_SEATS
from tapete.engine.game import AnyGame
from tapete.engine.hands import Placed, write_wanted
from tapete.engine.history import History
from tapete.engine.interrupt import interruptibly
from tapete.engine.match import Match, MeasuredMatch
from tapete.engine.players.player import Player
from tapete.engine.scoring import DEAL_CAP, MOVE_CAP
from tapete.engine.settings import Options
from tapete.engine.usercode.compiler import PlayError
from tapete.jit.records import new, zeros

Rows = np.ndarray[Any, Any]

_SECONDS_A_CALL = 0.1  # Ctrl-C waits for the kernel
_FIRST_ROOM = 4096
_ENDLESS = 3  # matches


@dataclass(frozen=True)
class Setup:
    """All that decides how a match number plays. It names its game, so that it can travel to a worker."""

    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int = 0
    stop_after: int | None = None
    probed: tuple[int, ...] = ()  # seats to ask again, counting the moves that differ,
    probes: tuple[Player, ...] = ()  # with the knobs of each of these
    hands: tuple[Placed, ...] = ()  # cards that each match's first deal must give

    @property
    def has_agent(self) -> bool:
        return any(player.agent for player in self.players)

    def match(self, game: AnyGame, number: int, kind: type[Match] = Match) -> Match:
        return kind(game, self.options, self.seed, number, self.stop_after, self.hands)

    def without_search(self) -> "Setup":
        """With its rollout player for each `search`, whose own matches may take minutes; and with no probes."""
        return replace(self, players=tuple(player.without_search() for player in self.players), probed=(), probes=())


@dataclass(frozen=True)
class Played:
    """One match row a seat, one deal row and Stats a deal and seat, one move row and Gauges a move."""

    numbers: range
    matches: Rows
    deals: Rows
    stats: Rows
    moves: Rows
    gauges: Rows
    has_hands: bool


def prepare(game: AnyGame, setup: Setup) -> None:
    """Compile or load all that `play` will need."""
    compiled.loop(game)
    _knobs(game, setup)
    if game.plugin or setup.options.added_options.house_rules:
        _require_an_end(game, setup.without_search())


@functools.lru_cache(1024)
def _require_an_end(game: AnyGame, setup: Setup) -> None:
    """A match now and then may go on for ever, and is logged as unfinished. If the first few all do, none will end."""
    for number in range(_ENDLESS):
        row = play(game, setup, range(number, number + 1), loop.MATCHES).matches[0]
        if row["finished"] or (row["moves"] < MOVE_CAP and row["deals"] < DEAL_CAP):
            return
    if house_rules := setup.options.added_options.house_rules:
        lasted = f"{DEAL_CAP:,} deals" if row["deals"] == DEAL_CAP else f"{MOVE_CAP:,} moves"
        cause = f"it was still going after {lasted} under {' and '.join(house_rules)}"
    elif row["deals"] == DEAL_CAP:
        cause = f"`is_over` was still false after {DEAL_CAP:,} deals"
    else:
        cause = f"a deal went on for {MOVE_CAP:,} moves, and `apply` never returned kit.DEAL_OVER"
    seats = ",".join(player.label for player in setup.players)
    raise PlayError(f"a match of {game.id} never ends: with {seats}, in each of the first {_ENDLESS}, {cause}")


def _is_random(setup: Setup, seat: int) -> bool:
    """The loop plays such a seat itself, and asks nobody."""
    return setup.players[seat].is_random and seat not in setup.probed


def _knobs(game: AnyGame, setup: Setup) -> Rows:
    """Each seat's, then the probes'."""
    knobs = zeros(compiled.all_knobs(game), MAX_SEATS + len(setup.probes))
    for place, player in (*enumerate(setup.players), *enumerate(setup.probes, MAX_SEATS)):
        if place >= MAX_SEATS or not _is_random(setup, place):
            knobs[place] = compiled.knobs(game, player)
    return knobs


def play(
    game: AnyGame,
    setup: Setup,
    numbers: range,
    level: int,
    advance: Callable[[int], None] = lambda _: None,
    logs_hands: bool = False,
) -> Played:
    """`advance` hears how many more matches are done, about ten times a second."""
    run, job, knobs = compiled.loop(game), _job(setup, numbers, level), _knobs(game, setup)
    if setup.hands or (logs_hands and level >= loop.DEALS):
        job.list_hand = compiled.hand_address(game)
        job.logs_hands = logs_hands and level >= loop.DEALS and job.list_hand != 0
    states, views = zeros(game.view.State, 2), zeros(game.view.View, MAX_SEATS)
    states[0] = game.blank_state(setup.options)
    matches = zeros(loop.MatchRow, len(numbers) * len(setup.players))
    deals = [zeros(cls, _FIRST_ROOM * (level >= loop.DEALS)) for cls in (loop.DealRow, game.measures.Stats)]
    moves = [zeros(cls, _FIRST_ROOM * (level >= loop.MOVES)) for cls in (loop.MoveRow, game.measures.Gauges)]

    stride, moves_made = 1, dict[int, list[int]]()
    has_users_rules = game.plugin or setup.options.added_options.house_rules
    may_be_slow = has_users_rules or any(each.search or each.user_code for each in (*setup.players, *setup.probes))
    while (start := int(job.match)) < numbers.stop:
        job.stop, began = min(start + stride, numbers.stop), time.perf_counter()
        if setup.has_agent:
            job.stop = start + 1
            moves_made[start] = moves_made.get(start) or _agents_moves(game, setup, start)
            address = scripted(moves_made[start], compiled.choose_signature(game), threading.get_ident())
            knobs["address"][[seat for seat, player in enumerate(setup.players) if player.agent]] = address
        call = functools.partial(run, job, knobs, states, views, matches, *deals, *moves)
        try:
            outcome = interruptibly(call, lambda: knobs["search"]["budget"].fill(0)) if may_be_slow else call()
        except (Exception, SystemExit) as error:
            _replay_for_error(game, setup, int(job.match), error)
        advance(int(job.match) - start)
        if outcome == loop.ILLEGAL_MOVE:
            _replay_for_error(game, setup, int(job.match), None)
        if outcome == loop.OUT_OF_ROOM:
            done = (int(job.match) - numbers.start) / len(numbers)
            deals, moves = _with_room(deals, job.deal_rows, done), _with_room(moves, job.move_rows, done)
        elif time.perf_counter() - began < _SECONDS_A_CALL / 4:
            stride *= 4
    deal_rows, stats = (rows[: job.deal_rows] for rows in deals)
    move_rows, gauges = (rows[: job.move_rows] for rows in moves)
    return Played(numbers, matches, deal_rows, stats, move_rows, gauges, bool(job.logs_hands))


def _agents_moves(game: AnyGame, setup: Setup, number: int) -> list[int]:
    history, made = History(setup.match(game, number)), []
    while not (match := history.match).over:
        agent = (player := setup.players[match.state.seat]).agent
        if agent and len(match.legal()) > 1:
            made.append(agent.decide(history))
            history.play(made[-1])
        else:
            history.play(match.choose(player))
    return made


def _replay_for_error(game: AnyGame, setup: Setup, number: int, error: BaseException | None) -> NoReturn:
    """Play the match again a move at a time, which raises an error that says where and why."""
    kind = MeasuredMatch if game.plugin else Match
    for match in setup.match(game, number, kind).played_by(setup.players):
        for probe in setup.probes if match.state.seat in setup.probed else ():
            match.choose(probe)
    fault = "had an illegal move" if error is None else f"raised {type(error).__name__}: {error}"
    seats = ",".join(player.label for player in setup.players)
    raise PlayError(f"match {number} of {game.id}, with {seats}, {fault}; the error did not recur on replay")


def _job(setup: Setup, numbers: range, level: int) -> loop.Job:
    job = new(loop.Job)
    job.seed, job.stop_after, job.level, job.match = setup.seed, setup.stop_after or 0, level, numbers.start
    job.at_random = sum(1 << seat for seat in range(len(setup.players)) if _is_random(setup, seat))
    job.probed, job.probes = sum(1 << seat for seat in setup.probed), len(setup.probes)
    write_wanted(setup.hands, job.wanted)
    return job


def _with_room(arrays: list[Rows], used: int, done: float) -> list[Rows]:
    """Longer copies, without the half-written match. Pages that are never written cost no memory."""
    length = max(int(1.25 * used / done) if done else 0, len(arrays[0]) * 3 // 2)
    longer = [np.zeros(length, rows.dtype) for rows in arrays]
    for copy, rows in zip(longer, arrays, strict=True):
        copy[:used].view(np.uint8)[:] = rows[:used].view(np.uint8)  # by bytes: numpy copies records field by field
    return longer
