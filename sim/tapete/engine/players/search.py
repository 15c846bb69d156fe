"""`search`, one player for every game: it plays each move out on the same imagined deals, and takes the best.

It starts from the move that its rollout player would make, and leaves that only on evidence. Noise in a few rollouts
would otherwise cost more than thinking gains.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, cast

from tapete.engine.asking import ask_among, ask_for_listed
from tapete.engine.contract import (
    DEAL_OVER,
    MAX_MOVES,
    Choose,
    Moves,
    RulesModule,
    S,
    V,
    ViewModule,
    copy_moves,
    is_listed,
)
from tapete.engine.house import has_house_rules, rescored, strike_banned
from tapete.engine.rng import Rng, draw, fork, key_for_move, shuffle
from tapete.engine.scoring import MOVE_CAP
from tapete.engine.settings import Choice, Plain, Settings, number, setting
from tapete.jit import Array, copier, kernel, large_kernel, maker
from tapete.jit.intrinsics import ask

UNSOLVED = -(1 << 62)

_ROLLOUTS_A_RIVAL = 8  # with less budget than this for each other move, a random few of them are tried
_WORLDS_A_LOOK = 8
_FIRST_LOOK = 16
_HOPELESS = 1.5  # standard errors behind the usual move


class Rollout(Choice):
    RANDOM = 0
    NOVICE = 1
    EXPERT = 2
    MASTER = 3  # or any other trained player, or a user's strategy


class Search(Settings):
    budget: int = number(256, 2, 1_000_000, "The most rollouts for one move.")
    rollout: Rollout = setting(Rollout.EXPERT, "Who plays every seat in a rollout. It takes that player's knobs too.")
    evidence: int = number(
        10, 0, 50, "How far a move must lead the rollout player's own to replace it, in tenths of a standard error."
    )


@dataclass(frozen=True)
class SearchHints:
    """What a game may tell `search`. Both functions are kernels."""

    knobs: Mapping[str, Plain] = field(default_factory=dict)  # where its defaults differ
    worth: Callable[[Any, int], float] | None = None  # of a finished deal to a seat; by default its lead in score
    solved: Choose[Any] | None = None  # the best move where that can be worked out, else UNSOLVED


class Race:
    """The moves still in the running against the usual one, and how they have done against it."""

    usual: int
    n: int
    worlds: int
    move: Annotated[Array[int], MAX_MOVES]
    gain: Annotated[Array[float], MAX_MOVES]
    squares: Annotated[Array[float], MAX_MOVES]


_new_race, _new_moves, _new_rng = maker(Race), maker(Moves), maker(Rng)
_spare_moves = maker(Moves, zeroed=False)


def searcher(viewing: ViewModule[S, V], rules: RulesModule[S, V], lowest_wins: bool, hints: SearchHints) -> Choose[V]:
    """Its knobs are the game's, with the fields `search` and `rollout_player` (an address for `ask`)."""
    new_state, new_view, copy_state = maker(viewing.State), maker(viewing.View), copier(viewing.State)
    sign = -1 if lowest_wins else 1

    own_worth, solved, has_own_worth = hints.worth or _nothing, hints.solved or _unsolved, hints.worth is not None

    @kernel
    def worth(state: S, seat: int) -> float:
        """The lead in score. If the game says what a deal is worth: that, and what a scoring rule adds to it."""
        own = rivals = 0
        for side in range(state.sides):
            usual = rules.score(state, side)
            score = rescored(state, side, usual) - (usual if has_own_worth else 0)
            own, rivals = (score, rivals) if side == seat % state.sides else (own, rivals + score)
        return own_worth(state, seat) + sign * (own - rivals / max(state.sides - 1, 1))

    def of_this_game(function: Any) -> Any:
        """Machine symbols are made of the name, and two versions of a plugin's game may be loaded at once."""
        function.__qualname__ += f"_{cast(Any, rules).__name__.replace('.', '_')}"
        return function

    @large_kernel
    @of_this_game
    def play_out(world: S, move: int, knobs: Any, key: int, state: S, view: V, moves: Moves) -> float:
        """Every move of one world meets the same random streams, so that luck cancels between them."""
        copy_state(world, state)
        rng, lent = _new_rng(), _spare_moves()
        for turn in range(MOVE_CAP):
            state.seat = rules.apply(state, move)
            if state.seat == DEAL_OVER:
                break
            moves.n = 0
            rules.legal(state, moves)
            strike_banned(state, moves)
            move = moves.at[0]
            if moves.n > 1:
                key_for_move(rng, key, turn)
                if knobs.search.rollout == Rollout.RANDOM:
                    move = moves.at[draw(rng, moves.n)]
                else:
                    viewing.observe(state, state.seat, view)
                    if moves.banned or knobs.checks_rollouts:
                        move = ask_for_listed(knobs.rollout_player, view, moves, lent, knobs, rng)
                    else:
                        move = ask(knobs.rollout_player, view, moves, knobs, rng)
        return worth(state, world.seat)

    @kernel
    def choose(view: V, moves: Moves, knobs: Any, rng: Rng) -> int:
        best = UNSOLVED if has_house_rules(view) else solved(view, moves, knobs, rng)
        if best != UNSOLVED:
            return best
        race, scratch, stream = _new_race(), _new_moves(), _new_rng()
        state, seen, budget = new_state(), new_view(), knobs.search.budget
        offered, seal = _spare_moves(), knobs.seal
        copy_moves(knobs.offered, offered)  # a user's tip may have called, and a user's rollouts write there
        race.usual = ask_among(knobs.rollout_player, view, moves, scratch, knobs, rng)
        if (moves.banned or knobs.checks_rollouts) and not is_listed(race.usual, moves):
            return race.usual  # for the caller to refuse
        scratch.kept = scratch.banned = 0
        _enter(race, moves, budget, rng)
        entered, spent = race.n, 0
        while race.n and spent + race.n < budget:
            world = new_state()
            viewing.imagine(view, rng, world)
            fork(rng, stream)
            usual = play_out(world, race.usual, knobs, stream.counter, state, seen, scratch)
            for i in range(race.n):
                _note(race, i, play_out(world, race.move[i], knobs, stream.counter, state, seen, scratch) - usual)
            race.worlds += 1
            spent += race.n + 1
            _thin_out(race, _places(entered, spent / budget))
        copy_moves(offered, knobs.offered)
        knobs.seal = seal
        return _winner(race, 0 if knobs.search.rollout == Rollout.RANDOM else knobs.search.evidence / 10)

    return choose


@kernel
def _nothing(state: Any, seat: int) -> float:
    return 0.0


@kernel
def _unsolved(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
    return UNSOLVED


@kernel
def _enter(race: Race, moves: Moves, budget: int, rng: Rng) -> None:
    for i in range(moves.n):
        if moves.at[i] != race.usual:
            race.move[race.n] = moves.at[i]
            race.n += 1
    shuffle(race.move, race.n, rng)
    race.n = min(race.n, max(1, budget // _ROLLOUTS_A_RIVAL))


@kernel
def _note(race: Race, i: int, gain: float) -> None:
    race.gain[i] += gain
    race.squares[i] += gain * gain


@kernel
def _places(entered: int, spent: float) -> int:
    """The field halves at even steps through the budget, until one rival is left for the last."""
    halvings = 0
    while entered > 1 << halvings:
        halvings += 1
    return 1 + (entered - 1 >> int(spent * (halvings + 1)))


@kernel
def _thin_out(race: Race, places: int) -> None:
    """Drop the moves that are hopeless or never make a difference, and then the worst of any too many."""
    if race.worlds >= _FIRST_LOOK and race.worlds % _WORLDS_A_LOOK == 0:
        for i in range(race.n - 1, -1, -1):
            if race.gain[i] <= -_HOPELESS * math.sqrt(race.squares[i]):
                _drop(race, i)
    while race.n > places:
        worst = 0
        for i in range(race.n):
            if race.gain[i] < race.gain[worst]:
                worst = i
        _drop(race, worst)


@kernel
def _drop(race: Race, i: int) -> None:
    race.n -= 1
    race.move[i], race.gain[i], race.squares[i] = race.move[race.n], race.gain[race.n], race.squares[race.n]


@kernel
def _winner(race: Race, evidence: float) -> int:
    """The spread is taken about zero, so that a few rollouts that happen to agree prove little."""
    best, most = race.usual, 0.0
    for i in range(race.n):
        if race.gain[i] > max(most, evidence * math.sqrt(race.squares[i])):
            best, most = race.move[i], race.gain[i]
    return best
