"""Results go to stdout, as a table, JSON or CSV; notes go to stderr."""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tapete.inputs import note
from tapete.markup import Section, as_csv

if TYPE_CHECKING:
    from tapete.studies.core.result import Result

Rows = Sequence[Mapping[str, Any]]

_UNWRAPPED = 10_000


def print_data(rows: Rows, format: str) -> None:
    sys.stdout.write(json.dumps(rows, indent=1, allow_nan=False) + "\n" if format == "json" else as_csv(rows))


def print_section(section: Section) -> None:
    """Cells are printed as they are, never as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def plain(text: str, style: str = "") -> Text:
        return Text(text.replace("`", ""), style)

    console = Console(width=None if sys.stdout.isatty() else _UNWRAPPED)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name in section.rows[0]:
        table.add_column(plain(name), justify="right" if name in section.numbers else "left", overflow="fold")
    for row in section.rows:
        table.add_row(*map(plain, row.values()))
    with console.capture() as captured:
        if section.title:
            console.print(plain(section.title, "bold"))
        console.print(table)
        if section.note:
            console.print(plain(section.note, "dim"), soft_wrap=True)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()), end="\n\n")


def print_result(result: "Result", format: str) -> None:
    if format != "table":
        print_data(result.table.to_dicts(), format)
        for warning in result.warnings():
            note(warning.replace("`", ""))
        return
    for section in result.sections():
        print_section(section)
    for finding in result.summary():
        print(finding.replace("`", ""))
