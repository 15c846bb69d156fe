"""The results behind a game's report: playing for them, keeping them in a folder, and reading them back."""

import contextlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from tapete.engine.compiled import hand_address
from tapete.engine.game import AnyGame
from tapete.engine.players.trained import MASTER, trained_files
from tapete.files import require_writable, write_file
from tapete.games import claims_of
from tapete.inputs import InputError
from tapete.stats.estimator import LEAST_SUPPORT
from tapete.stats.verdicts import Safety, Verdict
from tapete.studies.balance.found import FoundResult
from tapete.studies.balance.result import BalanceResult
from tapete.studies.balance.search import FindStudy, allows_handicap
from tapete.studies.behaviour import Behaviour, behaviour_of, source_digest, studies_of
from tapete.studies.cards.result import CardsResult
from tapete.studies.cards.study import CardsStudy, NoHandsError
from tapete.studies.claims.result import ClaimsResult
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.grid import BASE
from tapete.studies.core.result import Result, read_saved
from tapete.studies.core.seats import Fairness
from tapete.studies.core.study import Study
from tapete.studies.core.wording import Row
from tapete.studies.depletion.result import DepletionResult
from tapete.studies.discovery.conditions import ConditionsStudy
from tapete.studies.discovery.result import ConditionsResult, TipsResult
from tapete.studies.discovery.study import TipsStudy
from tapete.studies.saved import open_result
from tapete.studies.tournament.result import TournamentResult
from tapete.studies.variants.result import VariantsResult

_ALL_CLAIMS = "claims.parquet"
_OPTIONAL = ("balance", "tips", "conditions", "cards", "fix")  # format 1 has none of these
_CHECKED, _CHECKED_FORMAT = "checked.json", 1


@dataclass(frozen=True)
class GameResults:
    claims: ClaimsResult
    variants: VariantsResult
    balance: BalanceResult
    depletion: DepletionResult
    ladder: TournamentResult
    tips: TipsResult | None = None
    conditions: ConditionsResult | None = None
    cards: CardsResult | None = None
    fix: FoundResult | None = None

    @classmethod
    def played(cls, game: AnyGame, context: StudyContext) -> Self:
        found = cls(*(study.run(context) for study in studies_of(game, claims_of(game), context.effort)))
        for name, study in found._further_studies(game, context.effort).items():
            with contextlib.suppress(NoHandsError):
                found = replace(found, **{name: study.run(context)})
        report = {"game": game.id, "about": game.about, "command": _command(game, context.effort)}
        for result in found.by_name().values():
            result.provenance["report"] = report | {"code": source_digest(game)}
        return found

    def _further_studies(self, game: AnyGame, effort: Effort) -> dict[str, Study[Any]]:
        """Tips are searched for at quick effort, and a fix only at full. Too few matches could confirm nothing."""
        if (effort.n or LEAST_SUPPORT) < LEAST_SUPPORT:
            return {}
        quick, tips = replace(effort, effort="quick", precision=None), self.claims.tips
        helpful = {row["id"] for row in tips if row["verdict"] == Verdict.HELPS}
        doubtful = {row["id"] for row in tips if row["verdict"] == Verdict.DEPENDS or _is_costly(row)}
        found: dict[str, Study[Any]] = {
            "tips": TipsStudy(game.id, None, None, "novice", MASTER in trained_files(game), quick, helpful),
            "conditions": ConditionsStudy(game.id, None, None, quick, doubtful),
        }
        if hand_address(game):
            found["cards"] = CardsStudy(game.id, None, None, "expert", effort)
        if effort.effort == "full" and self.has_unfair_seats:
            found["fix"] = FindStudy(game.id, None, None, None, "expert", effort, allows_handicap(game))
        return found

    @property
    def has_unfair_seats(self) -> bool:
        """Under the usual rules."""
        return bool(self.balance.tables) and self.balance.tables[BASE].fairness is Fairness.UNFAIR

    def by_name(self) -> dict[str, Result]:
        return {field.name: result for field in fields(self) if (result := getattr(self, field.name))}

    @property
    def report(self) -> dict[str, Any]:
        """The `game`, a line `about` it, the `command` that played it, and digests of its `code` and `behaviour`."""
        return dict(self.claims.provenance["report"])

    @property
    def id(self) -> str:
        return str(self.report["game"])

    @property
    def fairer_variants(self) -> list[str]:
        """Those for the usual number of seats whose seats are clearly fairer than under the usual rules."""
        tables, about = self.balance.tables, self.balance.provenance["variants"]
        return [
            variant
            for variant, seats in tables.items()
            if about[variant]["seats"] == about[BASE]["seats"] and seats.is_fairer_than(tables[BASE])
        ]

    @property
    def warnings(self) -> dict[str, str]:
        """About its players, once for each set of rules."""
        return {rules: text for each in self.by_name().values() for rules, text in each.doubts.items()}

    @property
    def name(self) -> str:
        return self.claims.game_name


def _is_costly(tip: Row) -> bool:
    return bool(tip["always"]) and tip["always"]["verdict"] == Safety.COSTLY


def _command(game: AnyGame, effort: Effort) -> str:
    return effort.command("report", game.id)


@dataclass(frozen=True)
class ResultsFolder:
    """`games/GAME/` has a game's tables, and claims.parquet has the claims of all those games."""

    path: Path

    def _files(self, game: str) -> dict[str, Path]:
        return {field.name: self.path / "games" / game / f"{field.name}.parquet" for field in fields(GameResults)}

    def games(self) -> list[str]:
        folders = sorted(folder.name for folder in self.path.glob("games/*"))
        return [game for game in folders if all(file.is_file() for file in self._stored(game).values())]

    def _stored(self, game: str) -> dict[str, Path]:
        return {name: file for name, file in self._files(game).items() if name not in _OPTIONAL or file.exists()}

    def read(self, game: str) -> GameResults:
        if game not in self.games():
            raise InputError(f"{self.path} has no results for {game}; `tapete report {game} --save DIR` makes them")
        found: dict[str, Any] = {}
        kinds: dict[str, Any] = {field.name: field.type for field in fields(GameResults)}
        for name, file in self._stored(game).items():
            found[name] = result = open_result(file)
            if not isinstance(result, kinds[name]) or result.provenance.get("report", {}).get("game") != game:
                raise InputError(f"{file} is not the {name} table of a report on {game}")
        if "balance" not in found:
            found["balance"] = _balance_in(found["variants"])
        return GameResults(**found)

    def require_room(self, games: Iterable[AnyGame], effort: Effort) -> None:
        """Only the results of the same command are replaced."""
        files = {file: _command(game, effort) for game in games for file in self._files(game.id).values()}
        for file, command in (files | {self.path / _ALL_CLAIMS: ""}).items():
            require_writable(file.parent, f"results to {self.path}")
            if file.exists() and _saved_by(file) != command:
                raise InputError(f"{file} exists and is not a result of this same command; choose another folder")

    def checked(self) -> dict[str, Any]:
        """By game: a `code` that was probed after the tables were saved, and the `behaviour` that it showed."""
        try:
            found = json.loads((self.path / _CHECKED).read_bytes())
            return {game: dict(probed) for game, probed in found["games"].items() if found["format"] == _CHECKED_FORMAT}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):  # it only saves time
            return {}

    def note_checked(self, game: AnyGame, behaviour: Behaviour) -> None:
        games = self.checked() | {game.id: {"code": source_digest(game), "behaviour": behaviour}}
        text = json.dumps({"format": _CHECKED_FORMAT, "games": games}, indent=1, sort_keys=True)
        write_file(self.path / _CHECKED, text + "\n")

    def is_outdated(self, game: AnyGame, context: StudyContext) -> bool:
        """Probes the game, unless its source is one whose behaviour is already known."""
        reports = [read_saved(file)[1]["report"] for file in self._stored(game.id).values()]
        if all(report["code"] == source_digest(game) for report in reports):
            return False
        if not all("behaviour" in report for report in reports):
            return True
        known = self.checked().get(game.id, {})
        today = known.get("behaviour") if known.get("code") == source_digest(game) else behaviour_of(game, context)
        return any(report["behaviour"] != today for report in reports)

    def save(self, results: GameResults, behaviour: Behaviour) -> None:
        for name in self._files(results.id).keys() - results.by_name().keys():
            self._files(results.id)[name].unlink(missing_ok=True)  # of the same command, when it found otherwise
        for name, result in results.by_name().items():
            result.provenance["report"]["behaviour"] = behaviour
            result.write_over(self._files(results.id)[name])
        self.claims(self.games()).write_over(self.path / _ALL_CLAIMS)

    def claims(self, games: Iterable[str]) -> ClaimsResult:
        each = [read_saved(self._files(game)["claims"]) for game in games]
        reports = [provenance["report"]["command"] for _, provenance in each]
        seeds = {provenance["seed"] for _, provenance in each}
        provenance = each[-1][1] | {
            "command": " && ".join(reports),
            "seed": seeds.pop() if len(seeds) == 1 else None,
            "games": {game: about for _, found in each for game, about in found["games"].items()},
            "report": {"command": ""},  # it is made from the games' own tables, so any report may replace it
        }
        return ClaimsResult([row for rows, _ in each for row in rows], provenance)


def _balance_in(variants: VariantsResult) -> BalanceResult:
    rows = [
        edge | {"seat": seat}
        for variant in variants.provenance["variants"]
        for seat, edge in enumerate(variants.edges(variant))
    ]
    return BalanceResult(rows, {"seat_caveat": "", **variants.provenance, "study": BalanceResult.study})


def _saved_by(file: Path) -> str | None:
    try:
        return str(read_saved(file)[1]["report"]["command"])
    except (InputError, KeyError):
        return None
