"""What every study returns: a table with its provenance, from which all its wording and charts are made."""

import contextlib
import io
import itertools
import json
import os
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import polars as pl

import tapete
from tapete import markup, plugins
from tapete.engine.game import AnyGame
from tapete.engine.players.labels import default_knobs, read_player, strategies_of
from tapete.engine.settings import Options
from tapete.files import read_path, require_writable, write_file
from tapete.forks import require_polars
from tapete.games import find_game, writeups_of
from tapete.inputs import InputError, one_of, pick
from tapete.markup import Section
from tapete.questions.findings import Writeup
from tapete.stats.stopping import Stopping
from tapete.studies.core.effort import Effort
from tapete.studies.core.grid import BASE
from tapete.studies.core.players import unaware_players, warning_about
from tapete.studies.core.seats import Seats
from tapete.studies.core.wording import Row

if TYPE_CHECKING:
    import pandas as pd

    from tapete.studies.core.charts import Chart

FORMAT = 2
W = TypeVar("W", bound=Writeup)

SUFFIXES = (".parquet", ".csv", ".json")
SECOND_OPINION = "--second-opinion"
_CHECKSUM = "rows_crc32"

FIGURE_SCHEMA: dict[str, Any] = {
    "estimate": pl.Float64,
    "low": pl.Float64,
    "high": pl.Float64,
    "unit": pl.String,
    "z": pl.Float64,
    "support": pl.Int64,
}


class Result:
    """`table` is a polars DataFrame; `provenance` says which command, code, players and seed gave it."""

    study: ClassVar[str]
    schema: ClassVar[Mapping[str, Any]]

    def __init__(self, rows: Sequence[Mapping[str, Any]], provenance: dict[str, Any]) -> None:
        self._everything = pl.DataFrame(rows, schema=dict(self.schema))
        self.provenance = provenance

    @property
    def table(self) -> pl.DataFrame:
        return self._everything

    @property
    def game_name(self) -> str:
        """Of its first game."""
        return str(next(iter(self.provenance["games"].values()))["name"])

    def name_of(self, variant: str) -> str:
        """In words. Results of format 1 have only a description."""
        about = self.provenance.get("variants", {}).get(variant, {})
        described = "The usual rules" if variant == BASE else about.get("about") or f"`{variant}`"
        return str(about.get("name") or described.removesuffix("."))

    def _seats_of(self, variant: str, edges: Sequence[Row]) -> Seats:
        in_pairs = len(edges) < self.provenance["variants"][variant].get("seats", 0)
        return Seats(edges, in_pairs, "deals" if self.provenance.get("by_deal") else "matches")

    def _writeups(self, kind: type[W], game: str | None = None) -> list[W]:
        """Those of a game, by default its first, if it was played as they assume: by its usual rules and players."""
        game = game or next(iter(self.provenance["games"]))
        found, command = writeups_of(game), self.provenance["command"]
        usual = not re.search("--stop-after|--adapt", command) and (
            "--seats" not in command or "--seats expert " in command
        )
        if not (found and usual and self.provenance["format"] > 1):
            return []
        is_base = self.provenance["games"][game]["rules"].items() <= find_game(game).read_rules().plain().items()
        return [writeup for writeup in found if is_base and isinstance(writeup, kind)]

    def to_pandas(self) -> "pd.DataFrame":
        return self.table.to_pandas()

    def findings(self) -> list[str]:
        """What stands out, in plain sentences. Any warning about its players comes first."""
        return [*self.warnings(), *self._findings()]

    def _findings(self) -> list[str]:
        raise NotImplementedError

    @property
    def doubts(self) -> dict[str, str]:
        """A warning for each variant under which the expert was not shown to beat the novice."""
        found = self.provenance.get("weak_players", {})
        return {variant: warning_about(self.name_of(variant), edge) for variant, edge in found.items()}

    def warnings(self) -> list[str]:
        """Why its figures may say more about the players than about the rules."""
        stand_ins = [
            f"{about['name']} declares no {' or '.join(names)}, so `search` stands in, and may be weak."
            for about in self.provenance["games"].values()
            if (names := [f"`{name}`" for name in self._stand_ins(about)])
        ]
        return [*self.doubts.values(), *stand_ins, *self.provenance.get("unaware", ())]

    def _stand_ins(self, game: Mapping[str, Any]) -> list[str]:
        """Those that played. Results that do not say who did may have used any."""
        seated = self.provenance.get("seated", game["strategies"])
        return [name for name, text in game["strategies"].items() if text.startswith("A stand-in") and name in seated]

    def summary(self) -> list[str]:
        """The findings that its sections do not already show."""
        return self.findings()

    def sections(self) -> list[Section]:
        """The table as people read it."""
        raise NotImplementedError

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        raise NotImplementedError

    @property
    def charts(self) -> list[str]:
        """The names that `plot` takes."""
        return list(self._charts())

    def plot(self, chart: str | None = None) -> "Chart":
        """A matplotlib Figure: the main chart, or one named in `charts`."""
        charts = self._charts()
        if not charts:
            raise InputError("this result has no figure to plot")
        return (next(iter(charts.values())) if chart is None else pick(chart, charts, "chart"))()

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write it with its provenance, as .parquet, .csv or .json. Only a result of the same command is replaced."""
        return self.write_over(require_free(path, self.provenance["command"]))

    def write_over(self, file: Path) -> Path:
        """As `save`, for a caller that has checked what it replaces."""
        write_file(file, self._as_file(file.suffix.lower()))
        return file

    def _as_file(self, suffix: str) -> str | bytes:
        rows = self._everything.to_dicts()
        if suffix == ".parquet":
            metadata = {"tapete": json.dumps(self.provenance), _CHECKSUM: _checksum(rows)}
            self._everything.write_parquet(data := io.BytesIO(), metadata=metadata)
            return data.getvalue()
        if suffix == ".json":
            return json.dumps(
                {"provenance": self.provenance, "rows": rows, _CHECKSUM: _checksum(rows)}, indent=1, ensure_ascii=False
            )
        return markup.as_csv([row | {"provenance": None if i else self.provenance} for i, row in enumerate(rows)])

    def __repr__(self) -> str:
        return "\n".join([f"<{self.provenance['command']}>", *self.findings()]).replace("`", "")

    def _repr_html_(self) -> str:
        blocks = [f"**{markup.escaped(part.title)}**\n\n{markup.markdown_table(part)}" for part in self.sections()]
        found = "\n".join(f"- {markup.escaped(finding)}" for finding in self.summary())
        return markup.for_notebook("\n\n".join([found, *blocks, f"From `{self.provenance['command']}`."]))


def provenance_of(
    study: str,
    command: str,
    games: Mapping[AnyGame, Options],
    effort: Effort,
    stopping: Stopping | None = None,
    players: Sequence[str] = (),
    tables: Iterable[tuple[Options, str]] | None = None,
) -> dict[str, Any]:
    """`players` are labels. `tables` pairs rules with those who play them, if it is not all of them under `games`'."""
    pairs = list(tables or itertools.product(games.values(), players))
    return unaware_players(next(iter(games)), pairs) | {
        "format": FORMAT,
        "study": study,
        "command": command,
        "version": tapete.__version__,
        "seed": effort.seed,
        "seated": list(dict.fromkeys(players)),
        "games": {
            game.id: {
                "name": game.name,
                "rules_version": game.rules_version,
                "fingerprint": game.fingerprint,
                "rules": options.plain(),
                "cap": (stopping or effort.stopping(game.survey)).cap,
                "strategies": {each.name: strategies_of(game)[each.name].about for each in game.heuristics},
                "players": default_knobs(game),
                **_own_code(game),
                **_weights(game, players),
            }
            for game, options in games.items()
        },
    }


def _own_code(game: AnyGame) -> dict[str, dict[str, str]]:
    """A digest of each strategy, tip and house rule that the user has declared for it."""
    digests = {}
    for name in game.all_options.house_rules:
        with contextlib.suppress(InputError):
            [digests[name]] = game.read_rules({name: True}).added_options.digests
    for name, declared in (plugins.declared("strategy", game.id) | plugins.declared("tip", game.id)).items():
        with contextlib.suppress(InputError):  # one that cannot be seated played no part
            digests[name] = declared.now().digest
    return {"own_code": digests} if digests else {}


def _weights(game: AnyGame, labels: Sequence[str]) -> dict[str, dict[str, str]]:
    players = (player.rollout or player for player in (read_player(game, label) for label in labels))
    digests = {player.name: player.net.digest for player in players if player.net}
    return {"weights": digests} if digests else {}


def read_saved(file: Path) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """The rows and provenance in a .parquet or .json file that `save` wrote."""
    require_polars()
    try:
        if file.suffix.lower() == ".parquet":
            whole = pl.read_parquet_metadata(file)
            provenance, rows = json.loads(whole["tapete"]), pl.read_parquet(file, glob=False).to_dicts()
        else:
            whole = json.loads(file.read_bytes())
            provenance, rows = whole["provenance"], whole["rows"]
        newer = provenance["format"] > FORMAT
        provenance["study"], provenance["command"], provenance["games"]
    except (OSError, ValueError, KeyError, TypeError, pl.exceptions.PolarsError):
        cause = "it is not a .parquet or .json result of tapete's" if file.exists() else "there is no such file"
        raise InputError(f"cannot open {file}: {cause}") from None
    if newer:
        raise InputError(f"{file} is a result of format {provenance['format']}; upgrade tapete to read it")
    if whole.get(_CHECKSUM) not in (None, _checksum(rows)):
        raise edited(file, provenance)
    return rows, provenance


def _checksum(rows: Sequence[Mapping[str, Any]]) -> str:
    return f"{zlib.crc32(json.dumps(rows, default=str).encode()):08x}"


def edited(file: Path, provenance: Mapping[str, Any]) -> InputError:
    again = f"to make it again, run: {provenance['command']}"
    return InputError(f"cannot open {file}: it was edited after it was saved; {again}")


def require_free(path: object, command: str) -> Path:
    """A place to save the result of this command, where nothing else would be lost."""
    file = read_path(path, "the result's file")
    one_of(file.suffix, SUFFIXES, "kind of result file")
    require_writable(file.parent, str(file))
    if file.exists() and not _holds_result_of(file, command):
        raise InputError(f"{file} exists and is not a result of this same command; choose another name")
    return file


def _holds_result_of(file: Path, command: str) -> bool:
    if file.suffix.lower() == ".csv":
        cell = f'"command": {json.dumps(command, ensure_ascii=False)}'.replace('"', '""')
        return file.is_file() and cell.encode() in file.read_bytes()
    try:
        return bool(read_saved(file)[1]["command"] == command)
    except InputError:
        return False
