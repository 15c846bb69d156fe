"""What `advise` and `review` share: who plays the deals out, on how many, and how that is recorded."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar

from tapete import plugins
from tapete.engine.match import Match
from tapete.engine.players.labels import read_player
from tapete.inputs import InputError, command_line, quoted
from tapete.stats.estimator import Z_DESCRIBE
from tapete.stats.readings import Unit
from tapete.studies.core.effort import Effort
from tapete.studies.core.result import Result, provenance_of
from tapete.studies.core.study import Study
from tapete.studies.core.valuing import LEAST_DEALS, MOST_DEALS, Valuer, Values
from tapete.studies.core.wording import Row

R = TypeVar("R", bound=Result, covariant=True)

_FULL_EFFORT = 10  # times the quick one


class PositionStudy(Study[R]):
    def __init__(self, match: Match, words: Sequence[str], rollout: str | None, effort: Effort) -> None:
        self._game, self._options, self.effort = match.game, match.options, effort
        if effort.scheduler or effort.stop_after:
            raise InputError(f"{self.name} looks at one deal, in this process, so it takes no scheduler or stop_after")
        if rollout is not None and (not isinstance(rollout, str) or ":" in rollout):
            raise InputError(f"rollout is the name of a player, with no knobs, not {quoted(rollout)}")
        self._searcher = read_player(self._game, "search" if rollout is None else f"search:rollout={rollout}")
        self._deals = effort.n or (effort.precision and math.ceil((Z_DESCRIBE / 2 / effort.precision) ** 2)) or None
        if self._deals and self._deals > MOST_DEALS:
            raise InputError(f"that takes {self._deals:,} imagined deals for each move; the limit is {MOST_DEALS:,}")
        self._deals = self._deals and max(self._deals, LEAST_DEALS)
        amount = ["-n", str(self._deals)] if self._deals else ["--effort", "full"] * (effort.effort == "full")
        flags = [*(["--rollout", rollout] if rollout else []), *amount, "--seed", str(effort.seed), *plugins.flags()]
        self.command = command_line(["tapete", self.name, *words, *flags])

    def _valuer(self, match: Match) -> Valuer:
        return Valuer(match, self._searcher, self.effort.seed)

    def _played_out(self, valuer: Valuer, moves: Sequence[int], seconds: float) -> Values:
        return valuer.played_out(moves, seconds * (_FULL_EFFORT if self.effort.effort == "full" else 1), self._deals)

    def _provenance(self, match: Match, seat: int) -> dict[str, Any]:
        rollout = self._searcher.without_search().name
        found = provenance_of(self.name, self.command, {self._game: self._options}, self.effort, players=[rollout])
        about = {"seat": seat, "deal": int(match.state.deal), "sides": self._options.sides, "rollout": rollout}
        return found | about | {"has_own_worth": self._game.searching.worth is not None}


def figure(values: Values, column: Any, unit: Unit = Unit.NUMBER, z: float = Z_DESCRIBE) -> Row:
    estimate, low, high = values.mean(column, z)
    if unit is Unit.SHARE and not values.is_exact:  # padded as every share is
        low, high = max(low - z * z / len(column), 0.0), min(high + z * z / len(column), 1.0)
    ends = {"estimate": estimate + 0.0, "low": low + 0.0, "high": high + 0.0}
    return ends | {"unit": str(unit), "z": z, "support": len(column)}
