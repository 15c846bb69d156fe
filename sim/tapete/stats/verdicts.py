"""From intervals to verdicts, and from several verdicts to one."""

from collections.abc import Iterable
from enum import StrEnum

from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.stats.readings import Reading


class Verdict(StrEnum):
    HELPS = "helps"
    HURTS = "hurts"
    NEGLIGIBLE = "negligible"
    CONFIRMED = "confirmed"
    REFUTED = "refuted"
    DEPENDS = "depends"
    UNRESOLVED = "unresolved"
    UNTESTED = "untested"


class Safety(StrEnum):
    SAFE = "safe"
    COSTLY = "costly"
    UNRESOLVED = "unresolved"


def of_effect(effect: Reading) -> Verdict:
    """Signed so that more is better. To help or hurt, it must be clear of 0 and its estimate past the margin."""
    interval = effect.interval(Z_DECIDE, for_verdict=True)
    if interval is None:
        return Verdict.UNRESOLVED
    low, high = interval
    if -effect.margin <= low and high <= effect.margin:
        return Verdict.NEGLIGIBLE
    if abs(effect.value) <= effect.margin or low <= 0 <= high:
        return Verdict.UNRESOLVED
    return Verdict.HELPS if low > 0 else Verdict.HURTS


def of_rule(effect: Reading) -> Safety:
    """Of always following a tip, against the best play that we have."""
    interval = effect.interval(Z_DECIDE, for_verdict=True)
    if interval and interval[0] >= -effect.margin:
        return Safety.SAFE
    return Safety.COSTLY if of_effect(effect) is Verdict.HURTS else Safety.UNRESOLVED


def of_threshold(figure: Reading, threshold: float, above: bool, inclusive: bool) -> Verdict:
    """The claim is that the figure is above (or below) the threshold; `inclusive` if equal to it will do."""
    interval = figure.interval(Z_DECIDE, for_verdict=True)
    if interval is None:
        return Verdict.UNRESOLVED
    holds = [inclusive if end == threshold else (end > threshold) == above for end in interval]
    return Verdict.CONFIRMED if all(holds) else Verdict.UNRESOLVED if any(holds) else Verdict.REFUTED


def of_direction(rise: Reading) -> Verdict:
    verdict, interval = of_effect(rise), rise.interval(Z_DECIDE, for_verdict=True)
    if interval and interval[1] < 0:
        return Verdict.REFUTED
    return {Verdict.HELPS: Verdict.CONFIRMED, Verdict.UNRESOLVED: verdict}.get(verdict, Verdict.REFUTED)


def of_sameness(difference: Reading) -> Verdict:
    verdict = of_effect(difference)
    return {Verdict.NEGLIGIBLE: Verdict.CONFIRMED, Verdict.UNRESOLVED: verdict}.get(verdict, Verdict.REFUTED)


def of_instances(rate: Reading, claimed: bool) -> Verdict:
    """`claimed` is True for "can happen" and False for "never". One instance decides, however few the matches."""
    found = rate.value > 0
    if not found and rate.support < LEAST_SUPPORT:
        return Verdict.UNRESOLVED
    return Verdict.CONFIRMED if found == claimed else Verdict.REFUTED


def of_parts(parts: Iterable[Verdict]) -> Verdict:
    seen = set(parts)
    if Verdict.REFUTED in seen:
        return Verdict.REFUTED
    return Verdict.CONFIRMED if seen == {Verdict.CONFIRMED} else Verdict.UNRESOLVED


def of_tables(tables: Iterable[Verdict]) -> Verdict:
    """A fact, across the players that it was tried with."""
    seen = set(tables)
    if {Verdict.CONFIRMED, Verdict.REFUTED} <= seen:
        return Verdict.DEPENDS
    return seen.pop() if len(seen) == 1 else Verdict.UNRESOLVED


def of_opinions(first: Verdict, second: Verdict) -> Verdict:
    """A second opinion overturns the first only by a clear verdict of its own."""
    is_open = Verdict.UNRESOLVED in (first, second) or second is Verdict.UNTESTED
    return first if first == second or is_open else Verdict.DEPENDS


def of_cells(cells: Iterable[Verdict]) -> Verdict:
    """A tip, across followers and rivals."""
    seen = set(cells)
    if {Verdict.HELPS, Verdict.HURTS} <= seen:
        return Verdict.DEPENDS
    order = (Verdict.HELPS, Verdict.HURTS, Verdict.UNRESOLVED, Verdict.NEGLIGIBLE)
    return next((verdict for verdict in order if verdict in seen), Verdict.UNTESTED)
