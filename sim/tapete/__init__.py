"""Answers questions about card games by playing millions of them.

What is exported here is the public API; the modules behind it may change. Each name loads on first use,
so that importing tapete is instant and compiles nothing.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tapete.batch.experiment_file import run_experiment as run_experiment
    from tapete.batch.run import Run as Run
    from tapete.batch.run import open_run as open_run
    from tapete.batch.simulate import simulate as simulate
    from tapete.catalogue import describe_game as describe_game
    from tapete.catalogue import list_games as list_games
    from tapete.conformance import check_game as check_game
    from tapete.engine.usercode import PlayError as PlayError
    from tapete.inputs import InputError as InputError
    from tapete.own.claims import fact as fact
    from tapete.own.game import game as game
    from tapete.own.players import matchup as matchup
    from tapete.own.players import strategy as strategy
    from tapete.own.players import tip as tip
    from tapete.plugins import load_plugin as load_plugin
    from tapete.report.writing import write_report as write_report
    from tapete.stats.frames import estimate as estimate
    from tapete.studies.claims import check_claims as check_claims
    from tapete.studies.claims import list_claims as list_claims
    from tapete.studies.depletion import measure_depletion as measure_depletion
    from tapete.studies.saved import open_result as open_result
    from tapete.studies.solving import solve as solve
    from tapete.studies.tournament import tournament as tournament
    from tapete.studies.tuning import tune as tune
    from tapete.studies.variants import compare_variants as compare_variants
    from tapete.table import Table as Table

__version__ = "0.1.0"

_HOMES = {
    "InputError": "inputs",
    "PlayError": "engine.usercode",
    "Run": "batch.run",
    "Table": "table",
    "check_claims": "studies.claims",
    "check_game": "conformance",
    "compare_variants": "studies.variants",
    "describe_game": "catalogue",
    "estimate": "stats.frames",
    "fact": "own.claims",
    "game": "own.game",
    "list_claims": "studies.claims",
    "list_games": "catalogue",
    "load_plugin": "plugins",
    "matchup": "own.players",
    "measure_depletion": "studies.depletion",
    "open_result": "studies.saved",
    "open_run": "batch.run",
    "run_experiment": "batch.experiment_file",
    "simulate": "batch.simulate",
    "solve": "studies.solving",
    "strategy": "own.players",
    "tip": "own.players",
    "tournament": "studies.tournament",
    "tune": "studies.tuning",
    "write_report": "report.writing",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "kit":
        return importlib.import_module("tapete.kit")
    if name not in _HOMES:
        raise AttributeError(f"module 'tapete' has no attribute {name!r}")
    return getattr(importlib.import_module(f"tapete.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
