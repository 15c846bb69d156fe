"""write_report: get each game's results, by playing or from saved tables, and write its pages."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from tapete import plugins
from tapete.engine.game import AnyGame
from tapete.files import data_folder, read_path, write_file
from tapete.games import all_games, find_game
from tapete.inputs import InputError
from tapete.language import ENGLISH, read_language, translator
from tapete.report.folder import INDEX, require_ours, sheet_file, write_front, write_pages
from tapete.report.pages import game_pages
from tapete.report.published import AFRESH, ATLAS, WHAT_TO_PLAY
from tapete.report.results import GameResults, ResultsFolder
from tapete.report.sheet import Sheet
from tapete.studies.behaviour import behaviour_of
from tapete.studies.core.effort import EffortFlags, read_effort
from tapete.studies.core.wording import listing

Folder = str | os.PathLike[str] | None


def write_report(
    *games: str,
    out: Folder = None,
    save: Folder = None,
    results: Folder = None,
    lang: str = ENGLISH,
    **effort: Unpack[EffortFlags],
) -> Path:
    """Write each game's report (by default, every game's) into the folder `out`, and return its index.html.

    `save` is a folder in which to keep the result tables too. `results` is such a folder, to write the pages from
    without playing. Unless an argument says what to play, data/results is used, or else the published results.
    Each game also gets a sheet to print, in English and in `lang`; for one game in Spanish, that sheet is returned.
    Earlier reports in `out` are kept or brought up to date; no other file is replaced.
    Also takes `n`, `effort`, `precision`, `seed`, `stop_after`, `workers`, `scheduler` and `progress`.
    """
    asked = [name for name in (*WHAT_TO_PLAY, "save") if {**effort, "save": save}.get(name) is not None]
    if results is not None and asked:
        raise InputError(f"a report from saved results plays nothing, so it takes no {asked[0]}")
    languages = list(dict.fromkeys([ENGLISH, read_language(lang)]))
    amount = read_effort(effort if effort.get("seed") is not None else {**effort, "seed": 0})
    folder = Path("reports", "local") if out is None else read_path(out, "out")
    given = results if save is None else save
    tables = ResultsFolder(data_folder() / "results" if given is None else read_path(given, "the results' folder"))
    chosen = list(dict.fromkeys(map(find_game, games))) or (all_games() if results is None else _games_in(tables))
    require_ours(folder, [game.id for game in chosen], languages)
    if save is not None:
        tables.require_room(chosen, amount)
    others = [game for game in all_games() if game not in chosen and (folder / f"{game.id}.md").exists()]
    unasked = [] if asked else [game for game in chosen if not _has_own_claims(game)]
    sources = _sources([*others, *unasked], [tables, *[ATLAS] * (given is None)])
    sources |= dict.fromkeys(() if results is None else chosen, tables)
    found = {game: source.read(game.id) for game, source in sources.items()}
    with amount.started() as context:
        for path in dict.fromkeys(sources[game].path.resolve() for game in chosen if game in sources):
            whose = "published results" if path == ATLAS.path.resolve() else f"results in {tables.path}"
            context.progress.note(f"These are the {whose}. {AFRESH}")
        for game in (game for game in chosen if game not in found):
            found[game] = GameResults.played(game, context)
            if save is not None:
                tables.save(found[game], behaviour_of(game, context))
        outdated = [game for game, source in sources.items() if source.is_outdated(game, context)]
        for game in chosen:
            write_pages(folder / f"{game.id}.md", *game_pages(found[game], game in outdated))
            for language in languages:
                sheet = Sheet(found[game], language, translator(language))
                write_file(sheet_file(folder, game.id, language), sheet.html())
        write_front(folder, {game.id: each for game, each in found.items()}, [game.id for game in outdated])
        if names := [game.name for game in outdated if game in chosen]:
            context.progress.note(f"The results for {listing(names)} are older than the code, and their pages say so.")
    return sheet_file(folder, chosen[0].id, languages[-1]) if len(chosen) == 1 and languages[1:] else folder / INDEX


def _sources(games: Sequence[AnyGame], folders: Sequence[ResultsFolder]) -> dict[AnyGame, ResultsFolder]:
    """The first of the folders that has each game, if any has."""
    return {game: folder for folder in reversed(folders) for game in games if game.id in folder.games()}


def _games_in(tables: ResultsFolder) -> Sequence[AnyGame]:
    if not tables.games():
        raise InputError(f"{tables.path} has no saved results; `tapete report --save DIR` makes them")
    return [find_game(game) for game in tables.games()]


def _has_own_claims(game: AnyGame) -> bool:
    return bool(plugins.declared("claim", game.id))
