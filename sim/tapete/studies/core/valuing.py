"""The value of moves in one position, from what the mover knows: solved, or played out on imagined deals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tapete.engine import compiled
from tapete.engine.contract import add
from tapete.engine.evaluating import MOVE_MICROSECONDS, Evaluating, Node
from tapete.engine.house import has_house_rules
from tapete.engine.interrupt import interruptibly
from tapete.engine.match import Match
from tapete.engine.players.player import Player
from tapete.engine.rng import Rng
from tapete.jit.records import contents, new, zeros
from tapete.stats.estimator import Z_DESCRIBE, Floats

LEAST_DEALS, MOST_DEALS = 32, 1_000_000

_PILOT, _PLENTY = 8, 25_000  # deals; and deals for a second's work, however short they are
_SECONDS_A_CALL = 0.1
_SAME_DEALS = 200  # if so many imagined deals are all alike, nothing is hidden
_DEEPEST, _MOST_MOVES, _MOST_POSITIONS = 200, 4_000_000, 300_000  # for minimax, and for a game's own solver


@dataclass(frozen=True)
class Values:
    """A row for each imagined deal, and a column for each move. What was solved has one row."""

    scores: Floats
    ahead: Floats
    is_exact: bool = False

    def mean(self, column: Floats, z: float = Z_DESCRIBE) -> tuple[float, float, float]:
        """With the ends of its interval. The deals are independent, and widened as for Student's t."""
        n, centre = len(column), float(column.mean())
        if self.is_exact:
            return centre, centre, centre
        reach = (z + (z**3 + z) / (4 * (n - 1))) * float(column.std(ddof=1)) / math.sqrt(n)
        return centre, centre - reach, centre + reach


class Valuer:
    """It reads the mover's view alone, so no hidden card can sway it."""

    def __init__(self, match: Match, searcher: Player, seed: int) -> None:
        """`searcher` is a `search`, whose rollout player takes every seat."""
        game, self._match, self._searcher = match.game, match.copy(), searcher
        self._player, self._job = searcher.without_search(), compiled.job_for(game, Evaluating)
        self._job.worth, self._job.sign = compiled.worth_address(game), -1 if game.lowest_wins else 1
        self._job.seed, self._imagined = seed, 0
        self._states, self._views = zeros(game.view.State, 3), zeros(game.view.View, 2)
        self._knobs = zeros(compiled.all_knobs(game), 1)
        self._views[0], self._knobs[0] = match.view(), compiled.knobs(game, self._player)

    def played_out(self, moves: Sequence[int], seconds: float, deals: int | None = None) -> Values:
        """On so many deals, or else as many as take about that long. Each call imagines fresh ones."""
        job = self._job
        job.choices.n = job.moves_made = job.decisions = 0
        for move in moves:
            add(job.choices, move)
        parts = [self._roll(min(_PILOT, deals or _PILOT))]
        each = (
            (job.moves_made * MOVE_MICROSECONDS + job.decisions * self._player.microseconds(self._match.game) + 1)
            / _PILOT
            / 1e6
        )
        wanted = deals or int(min(max(seconds / each, LEAST_DEALS), _PLENTY * seconds))
        step = max(int(_SECONDS_A_CALL / each), 1)
        parts += [self._roll(min(step, wanted - done)) for done in range(len(parts[0][0]), wanted, step)]
        scores, ahead = map(np.concatenate, zip(*parts, strict=True))
        return Values(scores, ahead)

    def _roll(self, deals: int) -> tuple[Floats, Floats]:
        scores, ahead = np.zeros((2, deals, self._job.choices.n))
        roll, first = compiled.roller(self._match.game), self._imagined
        try:
            interruptibly(lambda: roll(self._job, self._states, self._views, self._knobs, first, scores, ahead))
        except Exception:
            self._match.choose(self._searcher)  # which tells a fault in a user's code, with its line
            raise
        self._imagined += deals
        return scores, ahead

    def solved(self, moves: Sequence[int]) -> Values | None:
        """Where the mover knows every card, and the rest of the deal is small enough to search."""
        known, game = self._known_position(), self._match.game
        if known is None:
            return None
        if game.solver and not has_house_rules(known.state):
            return self._by_solver(known, moves)
        return self._by_minimax(known, moves) if known.state.seats == 2 else None

    def _known_position(self) -> Match | None:
        rng = new(Rng)
        first = self._match.imagined(rng)
        alike = (contents(self._match.imagined(rng).state) == contents(first.state) for _ in range(_SAME_DEALS))
        return first if all(alike) else None

    def _by_minimax(self, known: Match, moves: Sequence[int]) -> Values | None:
        states, nodes = zeros(known.game.view.State, _DEEPEST), zeros(Node, _DEEPEST)
        states[0], self._job.moves_made = known.state, 0
        search = compiled.minimax(known.game)
        scores = np.array([[search(self._job, states, nodes, move, _MOST_MOVES) for move in moves]])
        return None if np.isnan(scores).any() else _exact(scores)

    def _by_solver(self, known: Match, moves: Sequence[int]) -> Values | None:
        """A solitaire's says only which moves win. The others keep the score that the rollout player reaches."""
        results = [_solution(known, move) for move in moves]
        if None in results:
            return None
        if known.state.seats > 1:
            return _exact(np.array([results], float))
        wins, usual = np.array([results], bool), self.played_out(moves, 0, LEAST_DEALS).scores.mean(axis=0)
        return Values(np.where(wins, 0.0, usual), wins.astype(float), is_exact=True)


def _exact(scores: Floats) -> Values:
    return Values(scores, (np.sign(scores) + 1) / 2, is_exact=True)


def _solution(known: Match, move: int) -> Any:
    """For the mover: whether a solitaire is won, or its lead in points."""
    me, after, solver = known.state.seat, known.copy(), known.game.solver
    assert solver
    after.apply(move)
    if not after.deal_over:
        result = solver.solve(after.state, _MOST_POSITIONS).result
        return -result if result and after.state.seat != me else result
    after.end_deal()
    scores: Any = after.deal_scores[-1]
    return after.results()[0][1] > 0 if len(scores) == 1 else scores[me] - scores[1 - me]
