"""A net's inputs: each is one item of a View or a State, read from the record's words as the seat to move sees it.

Seats count from that seat, and trumps are the first suit, so that what is learnt in one place serves in the others.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tapete.engine import fields
from tapete.engine.cards import card_of, whole_rank
from tapete.engine.contract import Sheet
from tapete.engine.fields import BY_CARD, By, Field, declared
from tapete.engine.sets import IN_A_SET, below, either, only
from tapete.jit import Array, kernel
from tapete.jit.pointers import call
from tapete.jit.records import dtype_of

MAX_INPUTS = 190

# How a word is read. The kinds from CARD on give a set of cards; SUITS is one that is mostly whole suits.
NUMBER, SEAT, SIDE, SEATS, SLOTS, CARD, CARDS, SUITS, RANK_COUNTS, CARD_COUNTS, COPIES = range(11)
KINDS = ("number", "seat", "side", "seats", "slots", "card", "cards", "suits", "rank counts", "card counts", "copies")

_OF_DECLARED = {
    "card": CARD,
    "set of cards": CARDS,
    "seat": SEAT,
    "side": SIDE,
    "set of seats": SEATS,
    "set of slots": SLOTS,
}
_LEFT_OUT = ("totals", "cut_short", "chance", "rules")  # a deal is played for its own score
_LAST_OF_A_LIST = 3
_MOST_ITEMS = 72  # in one field
_LONGEST_TABLE = 16  # an array of records
_WORD = 8


class Input:
    kind: int
    word: int
    mask: int  # a bool fills one byte of its word
    usual: int  # an option's default, which reads as 0
    seat: int  # in an array by seat or by side: how many places on from the reader,
    seat_step: int  # the words from one to the next,
    by_side: bool
    length_word: int  # in a list: where its length is,
    back: int  # and which item from the end, from 1
    item_step: int
    unpack: int  # in a packed word: the kernel's address,
    which: int  # and which item, or for counts how many


@dataclass(frozen=True)
class Source:
    """Where an input is found. Files of weights know it by its name, so a record's layout may change."""

    name: str
    kind: int
    word: int = 0
    mask: int = -1
    usual: int = 0
    seat: int = 0
    seat_step: int = 0
    by_side: bool = False
    length_word: int = 0
    back: int = 0
    item_step: int = 0
    unpack: Callable[[int, int], int] | None = None
    which: int = 0
    is_undeclared: bool = False


def sources_of(record: type, defaults: Any) -> dict[str, Source]:
    """All that a net could be shown of a View or a State. `defaults` is the record of the game's usual options."""
    dtype: Any = dtype_of(record)
    rules, start = dtype.fields["rules"]
    found = [
        Source(f"rules.{name}", NUMBER, (start + offset) // _WORD, _mask(kind), int(defaults[name]))
        for name, (kind, offset) in rules.fields.items()
    ]
    for field in declared(record):
        if field.kind is not fields.RECORD and field.steps[0] not in _LEFT_OUT:
            items = list(itertools.islice(_items(field, field.steps, dtype, Source("", NUMBER)), _MOST_ITEMS + 1))
            found += items if len(items) <= _MOST_ITEMS else []
    return {each.name: replace(each, kind=NUMBER) if each.name == "seat" else each for each in found}


def _mask(dtype: Any) -> int:
    return 0xFF if dtype.kind == "b" else -1


def _items(field: Field, steps: tuple[str | By, ...], dtype: Any, at: Source) -> Iterator[Source]:
    if not steps:
        yield from unpacked(field, replace(at, mask=_mask(dtype))) if dtype.kind != "f" else ()
        return
    if steps == (BY_CARD,):  # read as the set of cards that have any
        yield replace(at, kind=COPIES)
        return
    step, *later = steps
    if isinstance(step, str):
        inner, offset = dtype.fields[step]
        used = later[0].used if later and isinstance(later[0], By) else ""
        length_word = at.word + dtype.fields[used][1] // _WORD if used else at.length_word
        name = f"{at.name}.{step}".removeprefix(".")
        at = replace(at, name=name, word=at.word + offset // _WORD, length_word=length_word)
        yield from _items(field, tuple(later), inner, at)
        return
    item = _item_of(dtype)
    if item.itemsize % _WORD == 0 and not (item.fields and step.length > _LONGEST_TABLE):
        for place in _places(step, item.itemsize // _WORD, at):
            yield from _items(field, tuple(later), item, place)


def _item_of(array: Any) -> Any:
    return np.dtype((array.base, array.shape[1:])) if len(array.shape) > 1 else array.base


def _places(by: By, words: int, at: Source) -> list[Source]:
    if by.index in ("seat", "side") and not at.seat_step:
        at = replace(at, seat_step=words, by_side=by.index == "side")
        return [replace(at, name=f"{at.name}[+{seat}]", seat=seat) for seat in range(by.length)]
    if by.used and not at.back:
        last = range(1, _LAST_OF_A_LIST + 1)
        return [replace(at, name=f"{at.name}[-{back}]", back=back, item_step=words) for back in last]
    return [replace(at, name=f"{at.name}[{i}]", word=at.word + i * words) for i in range(by.length)]


def unpacked(field: Field, at: Source) -> list[Source]:
    """Counts by rank or by card are read as one set of cards; any other packed word, item by item."""
    at = replace(at, kind=_OF_DECLARED.get(field.kind.name, NUMBER), is_undeclared=field.kind is fields.NUMBER)
    if not (packed := field.packed):
        return [at]
    if counts := {"rank": RANK_COUNTS, "card": CARD_COUNTS}.get(packed.by.index):
        return [replace(at, kind=counts, unpack=packed.unpack, which=packed.by.length)]
    return [replace(at, name=f"{at.name}[{i}]", unpack=packed.unpack, which=i) for i in range(packed.by.length)]


@kernel
def word_of(source: Input, table: Sheet, me: int, side: int) -> int:
    """Where it lies for this seat, or its list begins; -1 for a seat beyond the table's."""
    places = table.sides if source.by_side else table.seats
    place = (side if source.by_side else me) + source.seat
    return (
        -1 if source.seat >= places else source.word + (place if place < places else place - places) * source.seat_step
    )


@kernel
def read(source: Input, words: Array[int], word: int, table: Sheet, me: int, trumps: int) -> int:
    """0 for what is not there: such a seat, an item beyond a list's, no card or nobody."""
    if word < 0:
        return 0
    if source.kind == COPIES:
        cards = 0
        for card in range(IN_A_SET):
            cards |= either(words[word + card] > 0, only(card), 0)
        return trumps_first(cards, trumps)
    if source.back:
        length = words[word - source.word + source.length_word]
        word += (length - source.back) * source.item_step
        if length < source.back or word >= len(words):
            return 0
    return value_of(source, words[word] & source.mask ^ source.usual, table, me, trumps)


@kernel
def value_of(source: Input, value: int, table: Sheet, me: int, trumps: int) -> int:
    kind = source.kind
    if kind >= RANK_COUNTS:
        return _counted(source, value, trumps)
    if source.unpack:
        value = call(source.unpack, value, source.which)
    if kind == CARD:
        value = only(value) if 0 <= value < IN_A_SET else 0
    if kind >= CARD:
        return trumps_first(value, trumps)
    if kind in (SEAT, SIDE):
        return 0 if value < 0 else 1 + (value - me) % (table.seats if kind == SEAT else table.sides)
    if kind == SEATS:
        value &= below(table.seats)
        return (value >> me | value << table.seats - me) & below(table.seats)
    return value & below(IN_A_SET) if kind == SLOTS else value


@kernel
def _counted(source: Input, packed: int, trumps: int) -> int:
    """Three of a rank are that rank's cards in the first three suits."""
    cards = 0
    for item in range(source.which if packed else 0):
        copies = call(source.unpack, packed, item)
        if copies:
            cards |= only(item) if source.kind == CARD_COUNTS else _first_suits(item, copies)
    return trumps_first(cards, trumps)


@kernel
def _first_suits(rank: int, suits: int) -> int:
    return whole_rank(rank) & below(card_of(suits, 0)) if suits < 4 else whole_rank(rank)


@kernel
def trumps_first(cards: int, trumps: int) -> int:
    """The suit `trumps` changes places with suit 0."""
    differing = (cards >> card_of(trumps, 0) ^ cards) & 0x7FFF
    return (cards ^ differing ^ differing << card_of(trumps, 0)) & below(IN_A_SET)
