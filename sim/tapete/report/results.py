"""The four results behind a game's report: playing for them, keeping them in a folder, and reading them back."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from tapete.engine import cache
from tapete.engine.compiled import AnyGame
from tapete.inputs import InputError
from tapete.studies.claims import ClaimsStudy, find_claims
from tapete.studies.claims_result import ClaimsResult
from tapete.studies.declared import survey_of
from tapete.studies.depletion import DepletionStudy
from tapete.studies.depletion_result import DepletionResult
from tapete.studies.effort import Effort, Means
from tapete.studies.result import Result, read_saved
from tapete.studies.saved import open_result
from tapete.studies.tournament import TournamentStudy
from tapete.studies.tournament_result import TournamentResult
from tapete.studies.variants import VariantsStudy
from tapete.studies.variants_result import VariantsResult

_PACKAGE = Path(__file__).parents[1]
_ALL_CLAIMS = "claims.parquet"
_METHOD = cache.digest(
    [
        source
        for layer in ("stats", "questions", "studies")
        for source in sorted((_PACKAGE / layer).glob("*.py"))
        if not source.stem.endswith("result")  # those only show figures
    ]
)


def _code_of(game: AnyGame) -> str:
    """A digest of all that decides a game's results: its play, the questions about it, and the method."""
    questions = [] if game.plugin else [game.folder / "claims.py", game.folder / "survey.py"]
    return cache.digest(questions, game.fingerprint + _METHOD)


@dataclass(frozen=True)
class GameResults:
    claims: ClaimsResult
    variants: VariantsResult
    depletion: DepletionResult
    ladder: TournamentResult

    @classmethod
    def played(cls, game: AnyGame, means: Means) -> Self:
        effort = means.effort
        rungs = replace(effort, n=effort.n and min(effort.n, survey_of(game).ladder.n), effort="quick", precision=None)
        found = cls(
            ClaimsStudy(find_claims([game.id]), None, None, effort).run(means),
            VariantsStudy(game.id, None, None, None, "expert", effort).run(means),
            DepletionStudy(game.id, None, None, None, "expert", effort).run(means),
            TournamentStudy(game.id, None, None, None, None, rungs).run(means),
        )
        report = {"game": game.id, "about": game.about, "command": _command(game, effort), "code": _code_of(game)}
        for result in found.by_name().values():
            result.provenance["report"] = report
        return found

    def by_name(self) -> dict[str, Result]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def report(self) -> dict[str, str]:
        """The `game`, a line `about` it, the `command` that played it and the digest of its `code`."""
        return dict(self.claims.provenance["report"])

    @property
    def id(self) -> str:
        return self.report["game"]

    @property
    def name(self) -> str:
        return self.claims.game_name

    def is_older_than(self, game: AnyGame) -> bool:
        return {result.provenance["report"]["code"] for result in self.by_name().values()} != {_code_of(game)}


def _command(game: AnyGame, effort: Effort) -> str:
    return effort.command("report", game.id)


@dataclass(frozen=True)
class ResultsFolder:
    """`games/GAME/` has a game's four tables, and claims.parquet has the claims of all those games."""

    path: Path

    def _files(self, game: str) -> dict[str, Path]:
        return {field.name: self.path / "games" / game / f"{field.name}.parquet" for field in fields(GameResults)}

    def games(self) -> list[str]:
        folders = sorted(folder.name for folder in self.path.glob("games/*"))
        return [game for game in folders if all(file.is_file() for file in self._files(game).values())]

    def read(self, game: str) -> GameResults:
        if game not in self.games():
            raise InputError(f"{self.path} has no results for {game}; `tapete report {game} --save DIR` makes them")
        found: dict[str, Any] = {}
        for field, file in zip(fields(GameResults), self._files(game).values(), strict=True):
            found[field.name] = result = open_result(file)
            if type(result) is not field.type or result.provenance.get("report", {}).get("game") != game:
                raise InputError(f"{file} is not the {field.name} table of a report on {game}")
        return GameResults(**found)

    def require_room(self, games: Iterable[AnyGame], effort: Effort) -> None:
        """Only the results of the same command are replaced."""
        files = {file: _command(game, effort) for game in games for file in self._files(game.id).values()}
        for file, command in (files | {self.path / _ALL_CLAIMS: ""}).items():
            if blocker := next((folder for folder in file.parents if folder.is_file()), None):
                raise InputError(f"cannot save results in {self.path}: {blocker} is a file")
            if file.exists() and _saved_by(file) != command:
                raise InputError(f"{file} exists and is not a result of this same command; choose another folder")

    def save(self, results: GameResults) -> None:
        for name, result in results.by_name().items():
            result.write_over(self._files(results.id)[name])
        each = [read_saved(self._files(game)["claims"]) for game in self.games()]
        reports = [provenance["report"]["command"] for _, provenance in each]
        seeds = {provenance["seed"] for _, provenance in each}
        provenance = results.claims.provenance | {
            "command": " && ".join(reports),
            "seed": seeds.pop() if len(seeds) == 1 else None,
            "games": {game: about for _, found in each for game, about in found["games"].items()},
            "report": {"command": ""},  # it is made from the games' own tables, so any report may replace it
        }
        ClaimsResult([row for rows, _ in each for row in rows], provenance).write_over(self.path / _ALL_CLAIMS)


def _saved_by(file: Path) -> str | None:
    try:
        return str(read_saved(file)[1]["report"]["command"])
    except (InputError, KeyError):
        return None
