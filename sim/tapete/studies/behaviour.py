"""The studies behind a report, and digests of all that decides their results: the source, and its behaviour."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tapete.engine.game import AnyGame
from tapete.games import claims_of, writeups_of
from tapete.jit import cache
from tapete.questions import Claim, Fact, OnClaim, OnSeats, OnStock
from tapete.studies.balance.study import BalanceStudy
from tapete.studies.claims.study import ClaimsStudy
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.probe import digest, made_up_readings, method_digest
from tapete.studies.core.study import Study
from tapete.studies.depletion.study import DepletionStudy
from tapete.studies.tournament.study import TournamentStudy
from tapete.studies.variants.study import VariantsStudy

Behaviour = dict[str, str]  # a digest each of the `play`, the `questions` and the `method`

_SUBJECTS = (OnClaim, OnSeats, OnStock)
_ONLY_SHOW = cache.sources(*(cache.PACKAGE / folder for folder in ("bench", "cli", "report")))
_SOURCE = cache.digest([source for source in cache.sources(cache.PACKAGE) if source not in _ONLY_SHOW])


def studies_of(game: AnyGame, claims: Mapping[str, Claim], effort: Effort) -> list[Study[Any]]:
    """At full effort, masters give a second opinion on each finding that opens the game's page."""
    rungs = replace(effort, n=effort.n and min(effort.n, game.survey.ladder.n), effort="quick", precision=None)
    featured = writeups_of(game.id) if effort.effort == "full" else ()
    on_claims, on_seats, on_stock = (
        [each.subject for each in featured if isinstance(each, kind)] for kind in _SUBJECTS
    )
    depletion = DepletionStudy(game.id, None, None, None, "expert", effort)
    depletion.featured = on_stock
    return [
        ClaimsStudy({game: claims}, None, None, effort, featured=[f"{game.id}.{name}" for name in on_claims]),
        VariantsStudy(game.id, None, None, None, "expert", effort),
        BalanceStudy(game.id, None, None, None, "expert", effort, featured=on_seats),
        depletion,
        TournamentStudy(game.id, None, None, None, None, rungs),
    ]


def source_digest(game: AnyGame) -> str:
    return cache.digest([], _SOURCE + game.fingerprint)


def behaviour_of(game: AnyGame, context: StudyContext) -> Behaviour:
    """It depends neither on the effort and seed in `context`, nor on claims that a user has added to our games."""
    effort, played = replace(context.effort, n=None, effort="full", precision=None, seed=0, stop_after=None), set[str]()
    claims = {name: claim for name, claim in claims_of(game).items() if game.plugin or claim.kind != "own"}
    results = [study.run(replace(context, effort=effort, probed=played)) for study in studies_of(game, claims, effort)]
    rows = sorted(digest(row) for result in results for row in result._everything.to_dicts())
    judged = {
        name: [part.judge(each.scaled(1, part.threshold)) for part in claim.parts for each in made_up_readings()]
        for name, claim in claims.items()
        if isinstance(claim, Fact)
    }
    packs = game.survey.packs
    return {
        "play": digest([game.rules_version, sorted(played)]),
        "questions": digest([rows, judged, packs and packs.tolerated]),
        "method": method_digest(),
    }
