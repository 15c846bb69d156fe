"""Finding what a game declares for the studies."""

import importlib
from collections.abc import Sequence
from typing import Any

from tapete.engine.compiled import AnyGame
from tapete.questions import Claim, Survey


def _module(game: AnyGame, name: str) -> Any:
    rules: Any = game.rules
    return importlib.import_module(f"{rules.__package__}.{name}")


def claims_of(game: AnyGame) -> dict[str, Claim]:
    claims: Sequence[Claim] = _module(game, "claims").CLAIMS
    return {f"{game.id}.{claim.name}": claim for claim in claims}


def survey_of(game: AnyGame) -> Survey:
    survey: Survey = _module(game, "survey").SURVEY
    return survey
