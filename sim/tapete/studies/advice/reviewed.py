"""A review: a row for each of a seat's choices, the costliest first; and its page."""

import functools
import html
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete import markup
from tapete.files import read_path, require_writable, write_file
from tapete.inputs import InputError
from tapete.markup import Section
from tapete.studies.advice import text
from tapete.studies.core.result import FIGURE_SCHEMA, Result
from tapete.studies.core.wording import Row, plural

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

PAGE = ".html"
_PICTURED = 5  # mistakes


def _signature(command: str) -> str:
    return f"<p>From <code>{html.escape(command)}</code>.</p>"


def require_free_page(file: Path, command: str) -> Path:
    require_writable(file.parent, str(file))
    if file.exists() and not (file.is_file() and _signature(command).encode() in file.read_bytes()):
        raise InputError(f"{file} exists and is not a page of this same command; choose another name")
    return file


class ReviewResult(Result):
    """`loss` is 0, and `best` the move played, unless another was clearly better.

    `estimate` is by how much `rival`, the best other move, led it. `ahead` is the seat's chance after its move.
    """

    study = "review"
    schema: ClassVar[Mapping[str, Any]] = {
        "turn": pl.Int64,
        "move": pl.String,
        "best": pl.String,
        "loss": pl.Float64,
        "choice": pl.Int64,
        "rival": pl.String,
        **FIGURE_SCHEMA,
        **dict.fromkeys(("ahead", "ahead_if_best"), pl.Float64),
        "is_exact": pl.Boolean,
        "drawn": pl.List(pl.String),
        "position": pl.List(pl.List(pl.String)),
    }

    @property
    def table(self) -> pl.DataFrame:
        return self._everything.drop("drawn", "position")

    def _mistakes(self) -> list[Row]:
        return self._everything.filter(pl.col("loss") > 0).to_dicts()

    def _findings(self) -> list[str]:
        mistakes, choices = self._mistakes(), plural(len(self.table), "choice")
        if not mistakes:
            return [f"No clear mistake in {choices}."]
        total = text.points(sum(row["loss"] for row in mistakes))
        worst = f"The worst was choice {mistakes[0]['choice']}: {self._sentence(mistakes[0])}"
        return [f"{plural(len(mistakes), 'mistake')} in {choices} cost about {total}.", worst]

    def _sentence(self, row: Row) -> str:
        played, better = row["drawn"]
        return f"{better} was better than {played}, by {'about ' * (not row['is_exact'])}{text.points(row['loss'])}."

    def sections(self) -> list[Section]:
        rows = [
            {"choice": str(row["choice"]), "played": row["drawn"][0], "verdict": _verdict(row)}
            | {"better": row["drawn"][1] if row["loss"] else "", "loss": f"{row['loss']:.3g}" if row["loss"] else ""}
            | {"ahead": f"{row['ahead']:.0%}"}
            for row in self._everything.to_dicts()
        ]
        note = (
            f"{text.meaning(self.provenance)} Each choice is judged by what the seat knew then: solved, or on "
            f"{text.played_by(self.provenance)}. Ahead is its chance of {text.outcome(self.provenance)} after the move."
        )
        return [Section(self._title, rows, ("loss", "ahead"), note)]

    @property
    def _title(self) -> str:
        return f"{self.game_name}: the choices of seat {self.provenance['seat']} in deal {self.provenance['deal']}"

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.advice import charts

        rows, outcome = self._everything.sort("choice").to_dicts(), text.outcome(self.provenance)
        return {"chances": functools.partial(charts.chances, self._findings()[0], outcome, rows)}

    def save(self, path: str | os.PathLike[str]) -> Path:
        """As any result; or as .html, one page with the cards drawn."""
        file = read_path(path, "the result's file")
        if file.suffix.lower() != PAGE:
            return super().save(file)
        from tapete import webpage

        require_free_page(file, command := self.provenance["command"])
        body = markup.as_html("\n\n".join(self._blocks()), lambda _: webpage.embedded(self.plot().png()))
        write_file(file, webpage.whole_page(self._title, body + _signature(command)))
        return file

    def _blocks(self) -> Iterator[str]:
        yield f"# {markup.escaped(self._title)}"
        yield markup.escaped(" ".join(self.findings()))
        yield "![How the chances moved](chances)"
        for row in self._mistakes()[:_PICTURED]:
            yield f"## Choice {row['choice']}"
            yield markup.labelled(row["position"])
            yield markup.escaped(self._sentence(row))
        yield "## Every choice"
        yield markup.markdown_table(self.sections()[0])


def _verdict(row: Row) -> str:
    if row["loss"]:
        return "mistake"
    return "best" if row["high"] < 0 else "as good as any" if row["is_exact"] else "too close to call"
