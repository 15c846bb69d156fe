"""Opening a result that was saved."""

import os

import polars as pl

from tapete.files import read_path
from tapete.inputs import pick
from tapete.studies.advice.result import AdviceResult
from tapete.studies.advice.reviewed import ReviewResult
from tapete.studies.balance.found import FoundResult
from tapete.studies.balance.result import BalanceResult
from tapete.studies.cards.result import CardsResult
from tapete.studies.claims.result import ClaimsResult
from tapete.studies.core.result import Result, edited, read_saved
from tapete.studies.depletion.result import DepletionResult
from tapete.studies.discovery.result import ConditionsResult, TipsResult
from tapete.studies.solving.result import SolveResult
from tapete.studies.tournament.result import TournamentResult
from tapete.studies.training.result import TrainingResult
from tapete.studies.tuning.result import TuningResult
from tapete.studies.variants.result import VariantsResult

_KINDS: dict[str, type[Result]] = {
    kind.study: kind
    for kind in (
        AdviceResult,
        ReviewResult,
        BalanceResult,
        CardsResult,
        ClaimsResult,
        FoundResult,
        DepletionResult,
        TipsResult,
        ConditionsResult,
        SolveResult,
        TournamentResult,
        TrainingResult,
        TuningResult,
        VariantsResult,
    )
}


def open_result(path: str | os.PathLike[str]) -> Result:
    """A study's result from the .parquet or .json file that its `save` wrote. Nothing is played."""
    rows, provenance = read_saved(file := read_path(path, "a result"))
    kind = pick(provenance["study"], _KINDS, "study")
    try:
        result = kind(rows, provenance)
        result.sections(), result.findings()
    except (LookupError, TypeError, ValueError, pl.exceptions.PolarsError):
        raise edited(file, provenance) from None
    return result
