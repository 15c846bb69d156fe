"""A folder of reports: writing its pages, and never over a file that is not ours."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tapete.files import names_in, require_writable, write_file
from tapete.inputs import InputError
from tapete.report.front import front_pages
from tapete.report.pages import SIGNATURE, Page, as_html_page, html_name
from tapete.report.results import GameResults

INDEX = "index.html"
_FRONT, _DETAILS, _SHEETS = "README.md", "details", "sheets"


def _is_ours(file: Path) -> bool:
    return file.is_file() and any(
        sign.encode() in file.read_bytes() for sign in (SIGNATURE, "<code>tapete report</code>.</p>")
    )


def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""


def _is_game_page(file: Path) -> bool:
    """A plugin's game keeps its place in the index when the plugin is not loaded; a user's copy of a page gets none."""
    return _is_ours(file) and f"\ntapete report {file.stem} " in _text_of(file)


def sheet_file(folder: Path, game: str, language: str) -> Path:
    return folder / _SHEETS / f"{game}.{language}.html"


def require_ours(folder: Path, games: Sequence[str], languages: Sequence[str]) -> None:
    sheets = [sheet_file(folder, game, language) for game in games for language in languages]
    taken = [file for file in sheets if file.exists() and not _is_ours(file)]
    if strangers := [*_strangers(folder, games), *_strangers(folder / _DETAILS, games), *taken]:
        raise InputError(f"cannot write a report to {folder}: {strangers[0]} is not part of one; choose another folder")
    for each in (folder / "figures", folder / _DETAILS / "figures", folder / _SHEETS):
        require_writable(each, f"a report to {folder}")


def _strangers(folder: Path, games: Sequence[str]) -> list[Path]:
    pages = {_FRONT: "front"} | {f"{game}.md": game for game in games}
    names = [*pages, INDEX, *(f"{game}.html" for game in games)]
    strangers = [path for path in (folder / "figures", folder, *folder.parents) if path.is_file()]
    strangers += [folder / name for name in names if (folder / name).exists() and not _is_ours(folder / name)]
    strangers += [
        path
        for page, figures in pages.items()
        if (path := folder / "figures" / figures).exists() and not (folder / page).exists()
        if path.is_file() or names_in(path)
    ]
    return strangers


def write_pages(file: Path, page: Page, details: Page) -> None:
    _write_page(file, page)
    _write_page(file.parent / _DETAILS / file.name, details)


def _write_page(file: Path, page: Page) -> None:
    """With its figures, in place of those that it had."""
    folder, outdated = file.parent, _text_of(file)
    pictures = {folder / path: picture for path, picture in page.figures.items()}
    write_file(file, page.markdown)  # first, as it marks the figures as ours
    for figure in folder.glob("figures/*/*.png"):
        if f"]({figure.relative_to(folder).as_posix()})" in outdated and figure not in pictures:
            figure.unlink()
    for figure, picture in pictures.items():
        write_file(figure, picture)


def write_front(folder: Path, known: Mapping[str, GameResults], outdated: Iterable[str]) -> None:
    """The front page, and the HTML of every page in the folder. With one game, the index is its page.

    The front page lists every game that has a page, and compares those whose page shows results that are `known`.
    """
    files = sorted(filter(_is_game_page, folder.glob("*.md")), key=lambda file: file.stem)
    pages = {file.stem: _text_of(file) for file in files}
    shown = [known[game] for game in pages if game in known and f"\n{known[game].report['command']}\n" in pages[game]]
    write_pages(folder / _FRONT, *front_pages(pages, shown, outdated))
    details = filter(_is_ours, (folder / _DETAILS / f"{name}.md" for name in (*pages, "README")))
    sources = {file.with_name(html_name(file.stem)): file for file in (*files, *details)}
    sources[folder / INDEX] = folder / _FRONT if len(files) > 1 else files[0]
    for html, source in sources.items():
        if not html.exists() or _is_ours(html):
            write_file(html, as_html_page(_text_of(source), source.parent))
