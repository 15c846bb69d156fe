"""Finding what a game declares for the studies."""

import importlib
from collections.abc import Sequence
from typing import Any

from tapete import plugins
from tapete.engine.compiled import AnyGame
from tapete.questions import Claim, Survey


def _module(game: AnyGame, name: str) -> Any:
    rules: Any = game.rules
    return importlib.import_module(f"{rules.__package__}.{name}")


def claims_of(game: AnyGame) -> dict[str, Claim]:
    """Ours, and then the user's own."""
    ours: Sequence[Claim] = () if game.plugin else _module(game, "claims").CLAIMS
    return {f"{game.id}.{claim.name}": claim for claim in (*ours, *plugins.declared("claim", game.id).values())}


def survey_of(game: AnyGame) -> Survey:
    survey: Survey = plugins.declared("survey")[game.id] if game.plugin else _module(game, "survey").SURVEY
    return survey
