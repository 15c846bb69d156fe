"""Finding what a game declares for the studies."""

from collections.abc import Sequence

from tapete import plugins
from tapete.engine.compiled import AnyGame
from tapete.games import questions_of
from tapete.questions import Claim, Survey


def claims_of(game: AnyGame) -> dict[str, Claim]:
    """Ours, and then the user's own."""
    ours: Sequence[Claim] = () if game.plugin else questions_of(game, "claims").CLAIMS
    return {f"{game.id}.{claim.name}": claim for claim in (*ours, *plugins.declared("claim", game.id).values())}


def survey_of(game: AnyGame) -> Survey:
    survey: Survey = plugins.declared("survey")[game.id] if game.plugin else questions_of(game, "survey").SURVEY
    return survey
