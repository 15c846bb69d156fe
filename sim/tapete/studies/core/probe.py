"""A probe runs a study on a few fixed matches and digests what happens, to tell whether the code's behaviour changed.

The digests leave out all wording and every internal name, and do not depend on the order of the work.
"""

import functools
import hashlib
import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from tapete.engine import loop
from tapete.games import find_game
from tapete.stats import readings, verdicts
from tapete.stats.estimator import GROUPS, Z_DECIDE, Z_DESCRIBE, leave_one_out
from tapete.stats.stopping import Stopping
from tapete.stats.sums import Sums
from tapete.studies.core.lineups import ArmLogs
from tapete.studies.core.tallying import TallyTask, tallied

PROBE_MATCHES = 64
_WITH_SEARCH = 8  # matches
_PLAY = {"matches": ("score", "rank", "finished"), "deals": ("score", "total"), "moves": ("seat", "move", "choices")}
_NOT_WORDING = ("id", "verdict", "change", "unit")  # text columns of a result
_SCALE = 1e6 * math.e  # irrational, so that no simple fraction lies where processors could round it differently


def digest(thing: object) -> str:
    return hashlib.sha256(repr(_rounded(thing)).encode()).hexdigest()[:16]


def _rounded(thing: Any) -> object:
    if isinstance(thing, np.ndarray | np.generic):
        return _rounded(thing.tolist())
    if isinstance(thing, dict):
        kept = (item for item in thing.items() if item[0] in _NOT_WORDING or not isinstance(item[1], str | None))
        return sorted((name, _rounded(value)) for name, value in kept)
    if isinstance(thing, list | tuple):
        return list(map(_rounded, thing))
    if isinstance(thing, str):
        return str(thing)
    return round(thing * _SCALE) if isinstance(thing, float) and math.isfinite(thing) else thing


class ProbeTask(TallyTask):
    """Returns a digest of each table's moves and scores; and the sums, repeated until they give intervals."""

    def __call__(self, advance: Callable[[int], None]) -> Any:
        game, setups = find_game(self.lineups[0][0].game), list(itertools.chain(*self.lineups))
        numbers = range(_WITH_SEARCH) if any(p.search for setup in setups for p in setup.players) else self.numbers
        logs = [ArmLogs(game, lineup, numbers, loop.MOVES, self._reads_hands) for lineup in self.lineups]
        play = {
            hashlib.sha256(b"".join(getattr(rows, t)[name].tobytes() for t in _PLAY for name in _PLAY[t])).hexdigest()
            for arm in logs
            for rows in arm.played.values()
        }
        unfinished, times = np.array([arm.unfinished() for arm in logs]), GROUPS // len(numbers)
        sums, nowhere = {}, np.zeros(0, np.int64)  # with no example, a study replays nothing
        for key, tally in self.tallies.items():
            few = tallied(Sums.of_nothing(len(tally.columns)), tally, numbers, logs)
            groups = few.groups[np.arange(GROUPS) % len(numbers)]
            sums[key] = Sums(GROUPS, groups, few.support * times, few.present * times, few.largest, nowhere, unfinished)
        return play, sums


@functools.cache
def made_up_readings() -> list[readings.Reading]:
    """Of every kind, from far below 0 to far above it, and from exact to vague."""
    x, y = np.sin(np.arange(GROUPS) * [[1.0], [1.3]])
    count, found = leave_one_out(np.ones(GROUPS)), []
    for centre, spread, support in itertools.product(np.arange(-40, 41) / 397, (0, 0.05, 0.5), (150, 250, 50_000)):
        values = centre + spread * x
        total, squares = leave_one_out(values), leave_one_out(values**2)
        found += [readings.share(total + count / 2, count, support).scaled(1, -0.5)]
        found += [readings.mean(total, squares, count, support)] if spread else []
    moments = np.array([leave_one_out(values) for values in (x, x + y, x * x, (x + y) ** 2, x * (x + y), x * 0 + 1)])
    histogram = leave_one_out(np.eye(21)[np.rint(10 + 10 * x).astype(int)]).T
    others = [readings.mean_correlation(moments[:, None], GROUPS), readings.quantile(histogram, 0.5, GROUPS)]
    others += [readings.standard_deviation(moments[0], moments[2], count, GROUPS)]
    return [*found, *others, *(result for a, b in itertools.permutations(others, 2) for result in (a - b, a / b))]


def method_digest() -> str:
    """Of the intervals, verdicts and stopping that made-up figures get."""
    rules, mixes = (Stopping(), Stopping(precision=0.01)), list(itertools.product(verdicts.Verdict, repeat=2))
    of_readings = [
        (
            [each.value, each.margin, each.interval(Z_DESCRIBE)],
            replace(each, unfinished={0: 0.01}).interval(Z_DECIDE, for_verdict=True),
            [
                judge(each)
                for judge in (verdicts.of_effect, verdicts.of_rule, verdicts.of_direction, verdicts.of_sameness)
            ],
            [rule.is_enough(each, Z_DECIDE, against) for rule in rules for against in (None, 0)],
        )
        for each in made_up_readings()
    ]
    combined = [list(map(combine, mixes)) for combine in (verdicts.of_parts, verdicts.of_tables, verdicts.of_cells)]
    return digest([of_readings, combined, Stopping().looks()])
