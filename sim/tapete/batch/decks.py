"""Reading the decks that users stack: one from a list or a string, or many from a file."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tapete.engine.cards import Pack, words
from tapete.inputs import InputError, nearest, quoted
from tapete.limits import MAX_DECKS, MAX_DECKS_FILE

Deck = str | Sequence[str]

_WRAPPING = re.compile("[\"'“”‘’\\[\\]\u200b\ufeff\x1a]")


def read_deck(pack: Pack, needed: Sequence[int], deck: Deck) -> list[int]:
    """`needed` is the cards that it must have, in any order."""
    if not isinstance(deck, Sequence):
        raise InputError(f"deck takes a list of cards or one string of them, not {quoted(deck)}")
    wanted, cards = Counter(needed), []
    for word in words(deck) if isinstance(deck, str) else [str(name).strip() for name in deck]:
        card = pack.read(word)
        if card is None or card not in wanted:
            closest = nearest(word, map(pack.name, wanted))
            raise InputError(f"the deck's {quoted(word)} is no card of this game; the nearest is {closest!r}")
        cards.append(card)
    faults = {"has too many of": Counter(cards) - wanted, "lacks": wanted - Counter(cards)}
    found = [f"{fault} {' '.join(map(pack.name, odd.elements()))}" for fault, odd in faults.items() if odd]
    if found:
        raise InputError(f"the deck must be the {len(needed)} cards of this game, but it {' and '.join(found)}")
    return cards


def read_decks(pack: Pack, needed: Sequence[int], decks: Path | Sequence[Deck]) -> list[list[int]]:
    """All are checked before any is used."""
    if isinstance(decks, Path):
        places = [(f"{decks}, line {number}", line) for number, line in _lines_with_decks(pack, decks)]
    else:
        places = [(f"deck {number}", deck) for number, deck in enumerate(decks, start=1)]  # type: ignore[misc]
    if not 1 <= len(places) <= MAX_DECKS:
        source = decks if isinstance(decks, Path) else "the list"
        raise InputError(f"{source} has {len(places):,} decks; give from 1 to {MAX_DECKS:,}, one a line")
    found = []
    for place, deck in places:
        try:
            found.append(read_deck(pack, needed, deck))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    return found


def _lines_with_decks(pack: Pack, file: Path) -> Iterator[tuple[int, str]]:
    """Passes over empty rows, `#` comments, and any title or header before the first deck."""
    begun = False
    for number, line in enumerate(_text_of(file).splitlines(), start=1):
        names = words(_WRAPPING.sub(" ", line.partition("#")[0]).replace("|", " "))
        begun = begun or any(pack.read(name) is not None for name in names if len(name) > 1)
        if begun and names:
            yield number, " ".join(names)


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_DECKS_FILE + 1)
    except OSError as error:
        raise InputError(f"cannot read the decks in {file}: {error.strerror}") from None
    if len(data) > MAX_DECKS_FILE:
        raise InputError(f"{file} is over {MAX_DECKS_FILE // 10**6} MB, the limit for a file of decks")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data:
        raise InputError(f"{file} is not plain text; save it as text or CSV, one deck a line")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
