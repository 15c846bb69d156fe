"""The studies behind a report, and digests of all that decides their results: the source, and its behaviour."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from tapete.engine import cache
from tapete.engine.compiled import AnyGame
from tapete.questions import Claim, Fact
from tapete.studies.claims import ClaimsStudy
from tapete.studies.declared import claims_of, survey_of
from tapete.studies.depletion import DepletionStudy
from tapete.studies.effort import Effort, Means
from tapete.studies.probe import digest, made_up_readings, method_digest
from tapete.studies.study import Study
from tapete.studies.tournament import TournamentStudy
from tapete.studies.variants import VariantsStudy

Behaviour = dict[str, str]  # a digest each of the `play`, the `questions` and the `method`

_PACKAGE = Path(__file__).parents[1]
_ONLY_SHOW = tuple(_PACKAGE / folder for folder in ("bench", "cli", "report"))
_SOURCE = cache.digest([file for file in sorted(_PACKAGE.rglob("*.py")) if file.parent not in _ONLY_SHOW])


def studies_of(game: AnyGame, claims: Mapping[str, Claim], effort: Effort) -> list[Study[Any]]:
    rungs = replace(effort, n=effort.n and min(effort.n, survey_of(game).ladder.n), effort="quick", precision=None)
    return [
        ClaimsStudy({game: claims}, None, None, effort),
        VariantsStudy(game.id, None, None, None, "expert", effort),
        DepletionStudy(game.id, None, None, None, "expert", effort),
        TournamentStudy(game.id, None, None, None, None, rungs),
    ]


def source_digest(game: AnyGame) -> str:
    return cache.digest([], _SOURCE + game.fingerprint)


def behaviour_of(game: AnyGame, means: Means) -> Behaviour:
    """It is the same whatever effort and seed `means` has, and whatever claims a user has added to one of our games."""
    effort, played = replace(means.effort, n=None, effort="full", precision=None, seed=0, stop_after=None), set[str]()
    claims = {name: claim for name, claim in claims_of(game).items() if game.plugin or claim.kind != "own"}
    results = [study.run(replace(means, effort=effort, probed=played)) for study in studies_of(game, claims, effort)]
    rows = sorted(digest(row) for result in results for row in result._everything.to_dicts())
    judged = {
        name: [part.judge(each.scaled(1, part.threshold)) for part in claim.parts for each in made_up_readings()]
        for name, claim in claims.items()
        if isinstance(claim, Fact)
    }
    packs = survey_of(game).packs
    return {
        "play": digest([game.rules_version, sorted(played)]),
        "questions": digest([rows, judged, packs and packs.tolerated]),
        "method": method_digest(),
    }
