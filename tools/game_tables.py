"""Rewrite the tables at the end of each page in docs/games/ from the code. Takes game ids; by default, all."""

import sys
from pathlib import Path

import tapete
from tapete.catalogue import sections_of, view_sections
from tapete.files import write_file
from tapete.markup import markdown_table

FOLDER = Path(__file__).parents[1] / "docs" / "games"
MARK = "<!-- `make docs` writes the rest of this page from the code. -->"
CHOICES = 5


def example_notes(game: str) -> str:
    """Of the first seat's choice after a few rounds."""
    table, choices = tapete.Table(game, seed=1), 0
    while (choices := choices + (table.seat == 0 and len(table.legal()) > 1)) < CHOICES:
        table.play(table.suggest("novice"))
    return table.notes(0)


def page_of(game: str) -> str:
    written = (FOLDER / f"{game}.md").read_text(encoding="utf-8").partition(MARK)[0].rstrip()
    sections = [*sections_of(game, shared_columns=False), *view_sections(game)]
    tables = [f"## {section.title}\n\n{markdown_table(section)}" for section in sections]
    notes = f"## Notes\n\nFor [`advise` and `review`](../advice.md#notes):\n\n```\n{example_notes(game)}```"
    return "\n\n".join([written, MARK, notes, *tables]) + "\n"


if __name__ == "__main__":
    for game in sys.argv[1:] or [row["id"] for row in tapete.list_games()]:
        write_file(FOLDER / f"{game}.md", page_of(game))
