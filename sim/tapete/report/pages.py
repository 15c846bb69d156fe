"""A game's page and the front page, from results alone."""

import base64
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import jinja2
from markupsafe import Markup

from tapete import markup
from tapete.engine.settings import spelled
from tapete.stats.verdicts import Verdict
from tapete.studies import claims_result
from tapete.studies.claims_result import ClaimsResult
from tapete.studies.depletion_result import DepletionResult
from tapete.studies.result import Result
from tapete.studies.tournament_result import TournamentResult
from tapete.studies.variants_result import VariantsResult
from tapete.studies.wording import listing

SIGNATURE = "Written by `tapete report`."
_FOLD = re.compile(r"^(<details><summary>The figures</summary>|</details>)$", re.MULTILINE)

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("tapete.report"),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.filters |= {"text": markup.escaped, "table": markup.markdown_table, "spelled": spelled}
_templates.globals |= {
    "details": claims_result.details,
    "sweep_chart": claims_result.sweep_chart,
    "signature": SIGNATURE,
}


@dataclass(frozen=True)
class Page:
    markdown: str
    figures: Mapping[str, bytes]  # by their paths in the Markdown


def game_page(
    game: str,
    about: str,
    claims: ClaimsResult,
    variants: VariantsResult,
    depletion: DepletionResult,
    ladder: TournamentResult,
    command: str,
) -> Page:
    figures: dict[str, bytes] = {}

    def figure(result: Result, name: str) -> str:
        if name not in result.charts:
            return ""
        chart, path = result.plot(name), f"figures/{game}/{name}.png"
        figures[path] = chart.png()
        return f"![{markup.escaped(chart.get_suptitle())}]({path})"

    counts = Counter(claims.table["verdict"])
    markdown = _templates.get_template("game.md").render(
        id=game,
        game=claims.provenance["games"][game],
        about=about,
        tally=listing([f"{counts[verdict]} `{verdict}`" for verdict in Verdict if counts[verdict]]),
        claims=claims,
        variants=variants,
        depletion=depletion,
        ladder=ladder,
        figure=figure,
        command=command,
    )
    return Page(re.sub(r"\n{3,}", "\n\n", markdown), figures)


def front_page(pages: Mapping[str, str], suffix: str) -> str:
    """`pages` is each game's Markdown, which opens with its name and a paragraph about it."""
    openings = {game: markdown.removeprefix("# ").split("\n\n")[:2] for game, markdown in pages.items()}
    return _templates.get_template("front.md").render(openings=openings, suffix=suffix)


def as_page(markdown: str, read_figure: Callable[[str], bytes]) -> str:
    """HTML that needs no other file and no network."""

    def embedded(path: str) -> str:
        return f"data:image/png;base64,{base64.b64encode(read_figure(path)).decode()}"

    parts = _FOLD.split(markdown)
    body = "".join(part if i % 2 else markup.as_html(part, embedded) for i, part in enumerate(parts))
    return _templates.get_template("page.html").render(
        title=re.sub(r"\\(.)", r"\1", markdown.partition("\n")[0].removeprefix("# ")), body=Markup(body)
    )
