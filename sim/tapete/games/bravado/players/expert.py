"""Bravado: a good player, who knows the odds and plays known cards through in its head.

Every option is valued in cards: those shed, those wished on the next seat, and with two players those in 21s.
"""

import numpy as np

from tapete.games.common.seats import left_of
from tapete.jit import kernel, large_kernel, maker
from ..options import Knobs
from ..rules import CHICKEN_FROM, ORDINARY, RUN, plays_for_booty, stack_size, wins_by_running_out
from ..series import GOAL, NOTHING, acts_as, total_after
from ..view import View
from .memory import UNKNOWN, Chances, known_card, new_chances, size_up

WINNING = 60.0  # more than any gain short of it
RIVALS_CARDS = 0.9  # a card that a rival picks up, divided by the number of rivals
FORGETFUL_RUN = 5.6  # what starting a run is worth with no memory, in place of the knob
RIVALS_RUN = 2.6  # the cards that a rival's run from an empty table sheds, net of its busts
TOTAL_PER_CARD = 5.0  # how fast a run climbs
SAFE_UP_TO = 17  # the total to which it expects a run to go on
HURRY_WHEN_AHEAD, LINGER_WHEN_BEHIND = 0.25, -0.1  # for booty: a card shed, as running out ends the game
FRESH_RUNS_BOOTY = 1.5  # what starting a run is worth there
LOOK_AHEAD = 20  # known cards that it plays through
_BUSTS_PER_POINT, _MAKES_21 = 2 / 52, 4 / 52  # in a full pack, from a total above 11


class _Stakes:
    """What one card is worth: shed, picked up by the next seat, and in a series of 21, mine or the next seat's."""

    shed: float
    wished: float
    made: float
    lost: float
    fresh_run: float
    remembering: bool
    rival: Chances


class _Series:
    total: int
    acting: int
    n: int


_new_stakes, _new_series = maker(_Stakes), maker(_Series)


@kernel
def _weigh_stakes(view: View, knobs: Knobs, stakes: _Stakes) -> None:
    if plays_for_booty(view.rules):
        ahead = view.booty[view.seat] >= view.booty[1 - view.seat]
        stakes.shed, stakes.made, stakes.lost = HURRY_WHEN_AHEAD if ahead else LINGER_WHEN_BEHIND, 1.0, 1.0
        stakes.fresh_run = FRESH_RUNS_BOOTY
    else:
        stakes.shed, stakes.wished = 1.0, RIVALS_CARDS / (view.seats - 1)
        stakes.fresh_run = knobs.fresh_run / 10 if knobs.memory_pays else FORGETFUL_RUN
        stakes.made = stakes.wished if view.rules.pass_21_left else 0.0
        stakes.lost = 0.0 if not view.rules.pass_21_left else 1.0 if view.seats == 2 else -stakes.wished
    stakes.remembering = knobs.memory_pays
    size_up(view, left_of(view, view.seat), 0, knobs.memory_pays, stakes.rival)


@kernel
def would_flip(view: View, knobs: Knobs) -> bool:
    stakes, series = _new_stakes(), _new_series()
    _weigh_stakes(view, knobs, stakes)
    series.total, series.acting, series.n = view.total, view.acting, view.series.n
    if view.phase == ORDINARY:
        fresh = _new_series()
        fresh.acting = NOTHING
        cost = knobs.pickup_cost / 100 if knobs.memory_pays and not view.rules.shuffle_pickup else 1.0
        otherwise = _flipping(view, stakes, fresh, 2, True, series.n) - cost * stakes.shed * series.n
    else:
        otherwise = _leaving(view, stakes, series)
    return _flipping(view, stakes, series, 1, view.phase == RUN, 0) >= otherwise


@large_kernel
def _flipping(view: View, stakes: _Stakes, series: _Series, owed: int, in_run: bool, picked_up: int) -> float:
    """Flip at least `owed` cards, and then stop where that is best: through the known cards, and one gamble more."""
    best, gained, booty = -np.inf, 0.0, view.booty[view.seat]
    for depth in range(LOOK_AHEAD):
        card = known_card(view, view.seat, depth) if stakes.remembering else UNKNOWN
        is_last = depth + 1 == stack_size(view, view.seat) + picked_up
        if card == UNKNOWN:
            return max(best, gained + _gamble(view, stakes, series, depth, in_run, is_last))
        series.acting = acts_as(view.rules, card, series.acting)
        series.total, series.n = total_after(series.total, series.acting), series.n + 1
        gained, owed = gained + stakes.shed, owed - 1
        if series.total > GOAL:
            return max(best, gained - stakes.shed * series.n)
        if series.total == GOAL:
            gained, booty = gained + stakes.made * series.n, booty + series.n
            series.total, series.acting, series.n, owed, in_run = 0, NOTHING, 0, 1, True
        if is_last:
            return max(best, WINNING if wins_by_running_out(view, view.seat, booty, series.n) else -WINNING)
        if owed <= 0:
            best = max(best, gained + _leaving(view, stakes, series))
            if not in_run:
                break
    return best


@kernel
def _gamble(view: View, stakes: _Stakes, series: _Series, depth: int, in_run: bool, is_last: bool) -> float:
    if series.n == 0 and not is_last:
        return stakes.fresh_run
    chances, worth, n = new_chances(), 0.0, series.n + 1
    size_up(view, view.seat, depth, stakes.remembering, chances)
    for i in range(chances.n):
        total = total_after(series.total, acts_as(view.rules, chances.cards[i], series.acting))
        if total > GOAL:
            outcome = -stakes.shed * n
        elif is_last:
            made = n if total == GOAL else 0
            outcome = (
                WINNING if wins_by_running_out(view, view.seat, view.booty[view.seat] + made, n - made) else -WINNING
            )
        elif total == GOAL:
            outcome = stakes.made * n + stakes.fresh_run
        else:
            outcome = _going_on(stakes, total, n) if in_run else _typical_leaving(stakes, total, n)
        worth += chances.weights[i] * outcome
    return stakes.shed + worth / chances.weight


@kernel
def _next_seats_fate(stakes: _Stakes, busts: float, makes_21: float, n: int) -> float:
    return busts * stakes.wished * n - makes_21 * (stakes.lost * n + stakes.wished * RIVALS_RUN)


@kernel
def _leaving(view: View, stakes: _Stakes, series: _Series) -> float:
    """What the next seat's flip on this series is worth, from what is known of its top card."""
    if series.total < CHICKEN_FROM:
        return 0.0
    rival, busts, makes_21 = stakes.rival, 0, 0
    for i in range(rival.n):
        total = total_after(series.total, acts_as(view.rules, rival.cards[i], series.acting))
        busts += rival.weights[i] if total > GOAL else 0
        makes_21 += rival.weights[i] if total == GOAL else 0
    return _next_seats_fate(stakes, busts / rival.weight, makes_21 / rival.weight, series.n + 1)


@kernel
def _typical_leaving(stakes: _Stakes, total: int, n: int) -> float:
    if total < CHICKEN_FROM:
        return 0.0
    return _next_seats_fate(stakes, _BUSTS_PER_POINT * (total - CHICKEN_FROM), _MAKES_21, n + 1)


@kernel
def _going_on(stakes: _Stakes, total: int, n: int) -> float:
    """The better of stopping there and a rough guess at the rest of the run."""
    busts = _BUSTS_PER_POINT * max(0, total - CHICKEN_FROM)
    further = stakes.shed * (1 + max(0, SAFE_UP_TO - total) / TOTAL_PER_CARD - busts * (n + 1))
    by_21 = _MAKES_21 * (stakes.made * (n + 1) + stakes.fresh_run)
    further += by_21 + (1 - busts) * _typical_leaving(stakes, SAFE_UP_TO, n + 1)
    return max(further, _typical_leaving(stakes, total, n))
