"""An example from a real match, as a result stores it and as it is shown."""

import re

import polars as pl

from tapete.engine.packs import FRENCH
from tapete.engine.spelling import SUIT_NAMES
from tapete.markup import Section
from tapete.studies.core.wording import Row, capital, nth

_SEAT = re.compile(r"\b([Ss])eat (\d)\b")
_SIDE = re.compile(r"\bside (\d)\b")
_SUIT = re.compile(r"(?<=seat \d )[cdhs]\b")
_ROW = re.compile(r"^Row (\d)")
EXAMPLE = pl.Struct(
    {
        "cell": pl.String,
        "seed": pl.Int64,
        "match": pl.Int64,
        "deal": pl.Int64,
        "turn": pl.Int64,
        "seat": pl.Int64,
        "seats": pl.List(pl.String),
        "position": pl.List(pl.Struct({"label": pl.String, "text": pl.String})),
        "on": pl.String,
        "off": pl.String,
        "command": pl.String,
    }
)


def position(example: Row, title: str = "Where it changes a move") -> Section:
    """A real one, in which the tip changes the move. Seats and rows are named from the first, as players do."""

    def named(seat: re.Match[str]) -> str:
        name = "you" if int(seat[2]) == example["seat"] else f"{nth(int(seat[2]))} player"
        return capital(name) if seat[1] == "S" else name

    def in_words(text: str) -> str:
        text = _ROW.sub(lambda row: f"{capital(nth(int(row[1])))} row", text)
        text = _SIDE.sub(r"seat \1's side", _SUIT.sub(lambda suit: SUIT_NAMES[FRENCH][suit[0]], text)).replace("_", " ")
        return _SEAT.sub(named, text).replace("you's", "your")

    seen = {in_words(line["label"]): in_words(line["text"]) for line in example["position"]}
    seen |= {"With the tip": _move(example["on"]), "Without it": _move(example["off"])}
    rows = [{"position": label, f"as the {nth(example['seat'])} player sees it": text} for label, text in seen.items()]
    place = f"Match {example['match']}, deal {example['deal']}"
    return Section(title, rows, note=f"{place}. To replay it: `{example['command']}`")


def _move(text: str) -> str:
    """Each word is marked alone, so that cards are drawn. A number after a verb is a place, and no card."""
    has_verb = text.split()[0].islower() and text[0].isalpha()
    return " ".join(word if has_verb and word.isdigit() else f"`{word}`" for word in text.split())
