"""A stored example's cards, drawn small for a sheet. Of its words it keeps only the few that a catalogue has."""

import re
from collections.abc import Callable, Iterator

from markupsafe import Markup, escape

from tapete.engine.packs import FRENCH
from tapete.engine.spelling import SUIT_NAMES
from tapete.markup import cards_html
from tapete.studies.core.wording import Row

Translate = Callable[[str], str]

# By how a position's label begins. Any other row of ours is left out, and a plugin's keeps its own label.
CARD_ROWS = {
    "Hand": "Your hand", "The other hand": "Your rival's hand", "Trick": "On the table", "Table": "On the table",
    "Round": "On the table", "Move": "On the table", "Up-card": "Face up", "Course": "Face up", "Stock": "Face up",
    "Pass": "Passed so far", "Grid": "Your cards", "Drawn": "You drew", "Taken": "You took", "Discard": "The discard",
    "Pile": "The discard", "Series": "The series", "Waste": "The waste", "Rows?": "The layout",
}  # fmt: skip
WORD_ROWS = {"Trumps": "Trumps", "Contract": "Contract", "Scores": "You score", "Bids": "Your bug suit"}
SUITS = SUIT_NAMES[FRENCH] | {"oros": "coins", "copas": "cups", "espadas": "swords", "bastos": "batons"}
_LEFT_OUT = re.compile(r"Seat \d|Still out|Unseen|Known|Free|Rival|Own top")
_MOST_CARDS = 18  # in a line


def _kind(label: str, kinds: dict[str, str]) -> str | None:
    return next((name for start, name in kinds.items() if re.match(rf"{start}\b", label)), None)


def drawn_position(example: Row, _: Translate) -> list[tuple[str, Markup]]:
    blocks: dict[str, list[Markup]] = {}
    for row in example["position"]:
        label, text = row["label"], row["text"].replace("·", "`..`")
        if lines := [] if _LEFT_OUT.match(label) else list(_lines(text, _)):
            blocks.setdefault(_(_kind(label, CARD_ROWS) or label), []).extend(lines)
        elif (name := _kind(label, WORD_ROWS)) and (words := _words(label, text, example["seat"])):
            blocks[_(name)] = [escape(_(words))]
    return [(label, Markup("<br>").join(lines)) for label, lines in blocks.items()]


def _lines(text: str, _: Translate) -> Iterator[Markup]:
    for line in text.split(" / "):
        if cards := " ".join(re.findall("`([^`]+)`", line)).split()[-_MOST_CARDS:]:
            total = re.search(r"total (\d+)", line)
            yield Markup(cards_html(" ".join(cards), _)) + (f" = {total[1]}" if total else "")


def _words(label: str, text: str, seat: int) -> str:
    own = re.search(rf"seat {seat} (\w+)", text)
    words = (own[1] if own else "") if label == "Bids" else re.split("[,;]", text)[0]
    return "" if re.match(r"\d", words) else SUITS.get(words, words).replace("_", " ")


def drawn_move(text: str, _: Translate) -> Markup:
    """Its verb, then its cards. A number after a verb is a place, and is counted from 1."""
    verb = re.match(r"(?:[a-z_]+(?: |$))*", text)[0].strip()  # type: ignore[index]
    rest = text[len(verb) :].split()
    places = [int(word) + 1 for word in rest if verb and word.isdigit()]
    cards = " ".join(word for word in rest if not (verb and word.isdigit()))
    where = {1: _("at place {0}"), 2: _("in row {0}, column {1}")}.get(len(places), "").format(*places)
    words = " ".join(SUITS.get(word, word) for word in verb.replace("_", " ").split())
    return Markup(" ").join(filter(None, [words and _(words), cards and Markup(cards_html(cards, _)), where]))
