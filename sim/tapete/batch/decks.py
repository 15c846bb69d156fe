"""Reading the decks that users stack: one from a list or a string, or many from a file."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tapete.engine.packs import Pack, words
from tapete.engine.spelling import in_short
from tapete.files import note_title, read_text
from tapete.inputs import InputError, nearest, note, quoted, unboxed
from tapete.limits import MAX_DECKS, MAX_DECKS_FILE

Deck = str | Sequence[str]

_CARDS_IN_A_TITLE = 3
_WRAPPING = re.compile("[\"'“”‘’\\[\\]\u200b\ufeff\x1a]")


def read_cards(pack: Pack, known: Sequence[int], given: Deck, what: str) -> list[int]:
    """`what` is, say, "the deck"."""
    given, allowed, cards = unboxed(given), set(known), []
    if not isinstance(given, Sequence):
        raise InputError(f"{what} takes a list of cards or one string of them, not {quoted(given)}")
    for word in (
        words(in_short(pack, given)) if isinstance(given, str) else [in_short(pack, str(x).strip()) for x in given]
    ):
        card = pack.read(word)
        if card is None or card not in allowed:
            closest = nearest(word, map(pack.name, known))
            raise InputError(f"{what}'s {quoted(word)} is no card of this game; the nearest is {closest!r}")
        cards.append(card)
    return cards


def read_deck(pack: Pack, needed: Sequence[int], deck: Deck) -> list[int]:
    """`needed` is the cards that it must have, in any order."""
    wanted, cards = Counter(needed), read_cards(pack, needed, deck, "the deck")
    faults = {"has too many of": Counter(cards) - wanted, "lacks": wanted - Counter(cards)}
    found = [f"{fault} {' '.join(map(pack.name, odd.elements()))}" for fault, odd in faults.items() if odd]
    if found:
        raise InputError(f"the deck must be the {len(needed)} cards of this game, but it {' and '.join(found)}")
    return cards


def read_decks(pack: Pack, needed: Sequence[int], decks: Path | Sequence[Deck]) -> list[list[int]]:
    """All are checked before any is used."""
    if isinstance(decks, Path):
        places = [(f"{decks}, line {number}", line) for number, line in _lines_with_decks(pack, len(needed), decks)]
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


def _lines_with_decks(pack: Pack, size: int, file: Path) -> Iterator[tuple[int, str]]:
    """Passes over empty rows, `#` comments, any title or header before the first deck, and notes beside a deck."""
    begun, noted = False, []
    for number, line in enumerate(read_text(file, "a file of decks", MAX_DECKS_FILE).split("\n"), start=1):
        cells = [words(cell) for cell in re.split(r"[,;|\t]", _WRAPPING.sub(" ", line.partition("#")[0]))]
        names = list(itertools.chain(*cells))
        begun = begun or _is_meant_as_a_deck(pack, names)
        if names and not begun:
            note_title(file, number, line.strip())
        elif names:
            deck = names if len(names) <= size else _without_notes(pack, size, cells) or names
            noted += [number] * (deck != names)
            yield number, " ".join(deck)
    if noted:
        others = f" and {len(noted) - 1:,} more" if noted[1:] else ""
        note(f"{file}, line {noted[0]}{others}: skipped the words beside the deck, as notes.")


def _without_notes(pack: Pack, size: int, cells: list[list[str]]) -> list[str] | None:
    """The one stretch of cells, or else of words, that has as many cards as a deck and nothing else."""
    for units in (cells, [[name] for name in itertools.chain(*cells)]):
        runs = itertools.groupby(units, lambda unit: all(pack.read(name) is not None for name in unit))
        *others, longest = sorted([[], *(list(itertools.chain(*run)) for are_cards, run in runs if are_cards)], key=len)
        if len(longest) == size and sum(map(len, others)) <= _CARDS_IN_A_TITLE:
            return longest
    return None


def _is_meant_as_a_deck(pack: Pack, names: Sequence[str]) -> bool:
    """A title may have a word that is a card, as "as" is. A deck in another notation, such as `sQ`, must be refused."""
    cards = [name for name in names if len(name) > 1 and pack.read(name) is not None]
    backwards = {name[::-1].lower() for name in names if len(name) > 1 and pack.read(name[::-1]) is not None}
    return 2 * len(cards) > len(names) or len(cards) > _CARDS_IN_A_TITLE or 2 * len(backwards) > len(names)
