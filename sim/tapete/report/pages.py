"""A game's page, from its results alone; and what every page needs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from markupsafe import Markup

from tapete import markup, webpage
from tapete.engine.settings import spelled
from tapete.report.game import GameSummary
from tapete.report.results import GameResults
from tapete.stats.verdicts import Verdict
from tapete.studies.claims import text
from tapete.studies.claims.details import details
from tapete.studies.claims.result import sweep_chart
from tapete.studies.core.result import Result
from tapete.studies.core.wording import DECIDING, DESCRIBING, listing

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

SIGNATURE = "Written by `tapete report`."
_FOLD = re.compile(r"^(<details><summary>The figures</summary>|</details>)$", re.MULTILINE)  # in pages of format 1
_LINK_TO_A_PAGE = re.compile(r'(?<= href=")((?:\.\./|details/)?)([\w-]+)\.md\b')


def tally(verdicts: Iterable[str]) -> str:
    counts = Counter(verdicts)
    return listing([f"{counts[verdict]} `{verdict}`" for verdict in Verdict if counts[verdict]])


templates = jinja2.Environment(
    loader=jinja2.PackageLoader("tapete.report"),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
templates.filters |= {
    "anchor": markup.anchor,
    "answer": text.answer,
    "evidence": text.evidence,
    "ruling": text.ruling,
    "listing": listing,
    "spelled": spelled,
    "table": markup.markdown_table,
    "tally": tally,
    "text": markup.escaped,
}
templates.globals |= {
    "card_style": Markup(markup.CARD_STYLE),
    "deciding": DECIDING,
    "describing": DESCRIBING,
    "details": details,
    "sweep_chart": sweep_chart,
    "signature": SIGNATURE,
}


@dataclass(frozen=True)
class Page:
    markdown: str
    figures: Mapping[str, bytes]  # by their paths in the Markdown


def rendered(template: str, figures_folder: str, **values: Any) -> Page:
    """A template shows a chart with `picture(name, chart)`, or one of a result's with `figure(result, name)`."""
    figures: dict[str, bytes] = {}

    def picture(name: str, chart: "Chart") -> str:
        path = f"figures/{figures_folder}/{name}.png"
        figures[path] = chart.png()
        return f"![{markup.escaped(chart.get_suptitle())}]({path})"

    def figure(result: Result, name: str) -> str:
        return picture(name, result.plot(name)) if name in result.charts else ""

    markdown = templates.get_template(template).render(picture=picture, figure=figure, **values)
    return Page(re.sub(r"\n{3,}", "\n\n", re.sub(r" +(?= |$)", "", markdown, flags=re.MULTILINE)), figures)


def game_pages(results: GameResults, is_outdated: bool) -> tuple[Page, Page]:
    """The page that people read, and its details."""
    values = {"results": results, "game": results.claims.provenance["games"][results.id], **results.by_name()}
    page = rendered("game.md", results.id, summary=GameSummary(results), is_outdated=is_outdated, **values)
    return page, rendered("game_details.md", results.id, is_outdated=is_outdated, **values)


def html_name(page: str) -> str:
    return "index.html" if page == "README" else f"{page}.html"


def as_html_page(markdown: str, folder: Path) -> str:
    """HTML that needs no network and has its figures inside it. Links to other pages lead to their HTML."""

    def embedded(path: str) -> str:
        return webpage.embedded((folder / path).read_bytes() if (folder / path).is_file() else b"")

    parts = _FOLD.split(markdown)
    body = "".join(part if i % 2 else markup.as_html(part, embedded) for i, part in enumerate(parts))
    title = re.sub(r"\\(.)", r"\1", markdown.partition("\n")[0].removeprefix("# "))
    body = _LINK_TO_A_PAGE.sub(lambda link: link[1] + html_name(link[2]), body)
    return webpage.whole_page(title, body)
