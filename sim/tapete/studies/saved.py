"""Opening a result that was saved."""

import os

from tapete.batch.folder import read_path
from tapete.inputs import pick
from tapete.studies.claims_result import ClaimsResult
from tapete.studies.depletion_result import DepletionResult
from tapete.studies.result import Result, read_saved
from tapete.studies.variants_result import VariantsResult

_KINDS: dict[str, type[Result]] = {kind.study: kind for kind in (ClaimsResult, DepletionResult, VariantsResult)}


def open_result(path: str | os.PathLike[str]) -> Result:
    """A study's result from the .parquet or .json file that its `save` wrote. Nothing is played."""
    rows, provenance = read_saved(read_path(path, "a result"))
    return pick(provenance["study"], _KINDS, "study")(rows, provenance)
