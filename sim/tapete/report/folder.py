"""write_report: run each game's studies and write its pages into a folder."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from tapete.engine.compiled import AnyGame
from tapete.files import read_path
from tapete.games import all_games, find_game
from tapete.inputs import InputError
from tapete.report.pages import SIGNATURE, as_page, front_page, game_page
from tapete.studies.claims import ClaimsStudy, find_claims
from tapete.studies.declared import survey_of
from tapete.studies.depletion import DepletionStudy
from tapete.studies.effort import EffortFlags, Means, read_effort
from tapete.studies.tournament import TournamentStudy
from tapete.studies.variants import VariantsStudy

_FRONT_PAGES = ("README.md", "index.html")


def write_report(*games: str, out: str | os.PathLike[str] | None = None, **effort: Unpack[EffortFlags]) -> Path:
    """Write each game's report (by default, every game's) into the folder `out`, and return its index.html.

    Earlier reports there are kept or brought up to date; no other file is replaced.
    Also takes `n`, `effort`, `precision`, `seed`, `stop_after`, `workers`, `scheduler` and `progress`.
    """
    chosen, amount = list(dict.fromkeys(map(find_game, games))) or all_games(), read_effort(effort)
    folder = Path("reports", "local") if out is None else read_path(out, "out")
    _require_ours(folder, chosen)
    with amount.started() as means:
        for game in chosen:
            _write_game(folder, game, means)
            _write_front(folder)
    return folder / "index.html"


def _is_ours(file: Path) -> bool:
    return file.is_file() and any(
        sign.encode() in file.read_bytes() for sign in (SIGNATURE, "<code>tapete report</code>.</p>")
    )


def _is_game_page(file: Path) -> bool:
    """A plugin's game keeps its place in the index when the plugin is not loaded; a user's copy of a page gets none."""
    return _is_ours(file) and f"\ntapete report {file.stem} " in file.read_text(encoding="utf-8", errors="replace")


def _require_ours(folder: Path, games: list[AnyGame]) -> None:
    names = [*_FRONT_PAGES, *(f"{game.id}.{suffix}" for game in games for suffix in ("md", "html"))]
    strangers = [path for path in (folder / "figures", folder, *folder.parents) if path.is_file()]
    strangers += [folder / name for name in names if (folder / name).exists() and not _is_ours(folder / name)]
    strangers += [
        path
        for game in games
        if (path := folder / "figures" / game.id).exists() and not (folder / f"{game.id}.md").exists()
    ]
    if strangers:
        raise InputError(f"cannot write a report to {folder}: {strangers[0]} is not part of one; choose another folder")


def _write_game(folder: Path, game: AnyGame, means: Means) -> None:
    effort = means.effort
    claims = ClaimsStudy(find_claims([game.id]), None, None, effort).run(means)
    variants = VariantsStudy(game.id, None, None, None, "expert", effort).run(means)
    depletion = DepletionStudy(game.id, None, None, None, "expert", effort).run(means)
    rungs = replace(effort, n=effort.n and min(effort.n, survey_of(game).ladder.n), effort="quick", precision=None)
    ladder = TournamentStudy(game.id, None, None, None, None, rungs).run(means)
    page = game_page(game.id, game.about, claims, variants, depletion, ladder, effort.command("report", game.id))
    text, figures = folder / f"{game.id}.md", folder / "figures" / game.id
    outdated = text.read_text(encoding="utf-8") if text.exists() else ""
    folder.mkdir(parents=True, exist_ok=True)
    text.write_text(page.markdown, encoding="utf-8")
    figures.mkdir(parents=True, exist_ok=True)
    for file in figures.glob("*.png"):
        if f"(figures/{game.id}/{file.name})" in outdated:
            file.unlink()
    for path, picture in page.figures.items():
        (folder / path).write_bytes(picture)


def _write_front(folder: Path) -> None:
    """The HTML of every report in the folder, and pages that list them. With one game, the index is its page."""
    files = sorted(filter(_is_game_page, folder.glob("*.md")), key=lambda file: file.stem)
    pages = {file.stem: file.read_text(encoding="utf-8") for file in files}

    def write_html(name: str, markdown: str) -> None:
        if not (folder / name).exists() or _is_ours(folder / name):
            (folder / name).write_text(as_page(markdown, read_figure), encoding="utf-8")

    def read_figure(path: str) -> bytes:
        return (folder / path).read_bytes() if (folder / path).is_file() else b""

    for game, markdown in pages.items():
        write_html(f"{game}.html", markdown)
    (folder / "README.md").write_text(front_page(pages, "md"), encoding="utf-8")
    write_html("index.html", front_page(pages, "html") if len(pages) > 1 else next(iter(pages.values())))
