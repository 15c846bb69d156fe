"""The atlas's results, which come with tapete, so that its answers can be shown with no play."""

from collections.abc import Sequence
from typing import Unpack

from tapete.jit.cache import PACKAGE
from tapete.report.results import ResultsFolder
from tapete.studies.claims.result import ClaimsResult
from tapete.studies.claims.study import find_claims
from tapete.studies.core.effort import EffortFlags, read_effort

_IN_A_WHEEL, _IN_A_CLONE = PACKAGE / "atlas", PACKAGE.parents[1] / "data" / "results"  # see setup.py
ATLAS = ResultsFolder(_IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CLONE)
WHAT_TO_PLAY = ("n", "effort", "precision", "seed", "stop_after")
AFRESH = "To play them afresh, add --effort quick or --effort full."


def published_claims(names: Sequence[str], **effort: Unpack[EffortFlags]) -> ClaimsResult | None:
    """None if the atlas lacks one of them, or today's code would give other figures."""
    chosen = find_claims(names)
    if any(game.plugin or game.id not in ATLAS.games() for game in chosen):
        return None
    wanted = [name for claims in chosen.values() for name in claims]
    found = ATLAS.claims([game.id for game in chosen])
    rows = {row["id"]: row for row in found.table.to_dicts()}
    if not rows.keys() >= set(wanted):
        return None
    with read_effort(effort).started() as context:
        if any(ATLAS.is_outdated(game, context) for game in chosen):
            context.progress.note("The published answers are older than the code, so they are played again.")
            return None
    return ClaimsResult([rows[name] for name in wanted], found.provenance)
