"""Writing text so that it stays text in CSV, Markdown and HTML.

Our own wording is plain text in which backticks mark code and cards; nothing else in it is markup.
"""

import csv
import html
import io
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_CODE = re.compile(r"(`[^`\n]+`)")
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]<>|~&#$]|(?<![^\W_])_|_(?![^\W_])")
_CARDS = re.compile(r"(([2-9TJQKANX][♣♦♥♠oceb]?|\?\?|\.\.|\[[^\s\[\]]+\])( |$))+")
_FACE_DOWN, _GAP = "??", ".."
_SUITS = {"♦": "red", "♥": "red", "o": "coins", "c": "cups", "e": "swords", "b": "batons"}
_SPANISH_RANKS = {"J": "Jack", "N": "Knight", "K": "King", "A": "Ace"}

CARD_STYLE = """\
.card { display: inline-block; box-sizing: border-box; min-width: 2em; margin: 2px 0; padding: .3em .2em; color: #222;
  background: #fff; border: 1px solid #777; border-radius: .3em; font: 600 1em/1.1 system-ui, sans-serif;
  text-align: center; vertical-align: middle; white-space: nowrap; print-color-adjust: exact; }
td .card { min-height: 2.8em; }
td .card small { display: block; }
.card small { font-size: 1em; }
.card.red, .card.cups { color: #b3261e; }
.card.coins { color: #8a6100; }
.card.swords { color: #00598f; }
.card.batons { color: #1c6b32; }
.card:is(.coins, .cups, .swords, .batons) small { font-size: .62em; line-height: 1.8; }
.card.down { color: transparent; background: #0b5d3b; }
.card.gap { visibility: hidden; }"""
_NOTEBOOK_STYLE = f"""<style>
.tapete td, .tapete th {{vertical-align: top; max-width: 38em}}
.tapete td:not([style]), .tapete th:not([style]) {{text-align: left}}
{CARD_STYLE}
</style>"""


@dataclass(frozen=True)
class Section:
    """A titled table of text. Columns named in `numbers` align right."""

    title: str
    rows: Sequence[Mapping[str, str]]
    numbers: Sequence[str] = ()
    note: str = ""


def as_csv(rows: Sequence[Mapping[str, Any]]) -> str:
    """Nested values become JSON, and text that a spreadsheet would run gets a leading apostrophe."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerows([list(rows[0])] if rows else [])
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    return out.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def escaped(text: str) -> str:
    """As Markdown for one line or table cell."""
    parts = _CODE.split(" ".join(text.split()))
    return "".join(part if i % 2 else _MARKDOWN_SIGNS.sub(r"\\\g<0>", part) for i, part in enumerate(parts))


def markdown_table(section: Section) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", escaped(cell)) for cell in cells) + " |"

    if not section.rows:
        return ""
    names = list(section.rows[0])
    rule = "|" + "|".join("--:" if name in section.numbers else "---" for name in names) + "|"
    table = "\n".join([line(names), rule, *(line(list(row.values())) for row in section.rows)])
    return f"{table}\n\n{escaped(section.note)}" if section.note else table


def labelled(rows: Sequence[tuple[str, str]]) -> str:
    """As Markdown: a line for each label and its text."""
    return "\\\n".join(f"**{escaped(label)}** {escaped(text)}" for label, text in rows)


def for_notebook(markdown: str) -> str:
    return f'{_NOTEBOOK_STYLE}<div class="tapete">{as_html(markdown)}</div>'


def anchor(heading: str) -> str:
    """What follows # in a link to it, on GitHub and in our HTML."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def as_html(markdown: str, image_source: Callable[[str], str] = str) -> str:
    """Raw HTML in the Markdown stays text. Cards become spans of class `card`, and table cells carry their heading."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.add_render_rule("code_inline", lambda _, tokens, i, *__: cards_html(tokens[i].content))
    tokens, headings, column = parser.parse(markdown), [""], 0
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.type == "thead_open":
            headings = []
        elif token.type == "th_open" and following:
            headings.append("".join(child.content for child in following.children or ()))
        elif token.type == "td_open":
            token.attrSet("data-label", headings[column % len(headings)])
        elif token.type == "heading_open" and following:
            token.attrSet("id", anchor(following.content))
        column = column + 1 if token.type == "td_open" else 0 if token.type == "tr_open" else column
        for image in (child for child in token.children or () if child.type == "image"):
            image.attrSet("src", image_source(str(image.attrGet("src"))))
    return str(parser.renderer.render(tokens, parser.options, {}))


def cards_html(code: str, _: Callable[[str], str] = str) -> str:
    """As code, unless every word is a card. `_` translates the words on them."""
    if not _CARDS.fullmatch(code):
        return f"<code>{html.escape(code)}</code>"
    return " ".join(_card_html(card, _) for card in code.split())


def _card_html(card: str, _: Callable[[str], str]) -> str:
    if card in (_FACE_DOWN, _GAP):
        return f'<span class="card {"down" if card == _FACE_DOWN else "gap"}">{card}</span>'
    if card.startswith("["):  # of a designer's own pack
        return f'<span class="card">{html.escape(card[1:-1])}</span>'
    rank, suit = _("Joker") if card == "X" else card[0].replace("T", "10"), card[1:]
    if suit.isalpha() and rank in _SPANISH_RANKS:
        rank = _(_SPANISH_RANKS[rank])
    shown = f" {_(_SUITS[suit])}" if suit.isalpha() else suit
    classes = f"card {_SUITS.get(suit, '')}".strip()
    return f'<span class="{classes}">{rank}<small>{shown}</small></span>'
