"""What a record's fields hold. A kind is an `Annotated` alias of int, so it changes no layout and costs no time.

A description makes a View's field public, as in `played: Annotated[BySeat[CardSet], "The cards that a seat played."]`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin

from tapete.engine.sets import IN_A_SET
from tapete.jit.records import Array, fields_of

T = TypeVar("T")


@dataclass(frozen=True)
class Kind:
    name: str
    choices: int = 0  # how many, for one of several named values


@dataclass(frozen=True)
class By:
    """An array's length, and what its index is: `Annotated[Array[Card], By("cell", 9)]`."""

    index: str
    length: int
    used: str = ""  # for a list: the field beside it that says how many items it has

    def __index__(self) -> int:
        return self.length


@dataclass(frozen=True)
class Packed:
    """An array within one number. The kernel `unpack(number, index)` gives each item, which is of the kind `item`."""

    by: By
    item: Any
    unpack: Callable[[int, int], int]


# A card, rank, suit, seat, side, slot or choice may be -1, for none. Golf, which packs its cards, has 63 for that.
Card = Annotated[int, Kind("card")]
CardSet = Annotated[int, Kind("set of cards")]
Rank = Annotated[int, Kind("rank")]
Suit = Annotated[int, Kind("suit")]
Seat = Annotated[int, Kind("seat")]
SeatSet = Annotated[int, Kind("set of seats")]
Side = Annotated[int, Kind("side")]
Slot = Annotated[int, Kind("slot")]  # a place in a grid, a layout or a list
SlotSet = Annotated[int, Kind("set of slots")]
Count = Annotated[int, Kind("count")]
Points = Annotated[int, Kind("points")]
BY_CARD = By("card", IN_A_SET)
CardCounts = Annotated[Array[Count], BY_CARD]
FLAG, NUMBER, RECORD = Kind("true or false"), Kind("number"), Kind("record")  # a number says nothing more


def choice(of: int) -> Kind:
    return Kind("choice", of)


@dataclass(frozen=True)
class Field:
    """A field of a record, or of a record within it."""

    steps: tuple[str | By, ...]  # the names and indexes that lead to it
    kind: Kind  # of each item, if it is an array or packed
    about: str  # empty unless it is public
    packed: Packed | None = None

    @property
    def name(self) -> str:
        """As code reads it, from the dot on: `.now.hands[seat]`."""
        return "".join(f"[{step.index}]" if isinstance(step, By) else f".{step}" for step in self.steps)

    @property
    def holds(self) -> str:
        return f"{self.kind.name} by {self.packed.by.index}, packed" if self.packed else self.kind.name

    def values(self, record: Any) -> list[Any]:
        """All its items, unpacked. An array by seat or by side gives only those of this table."""
        found = holders = [record]
        for step in self.steps:
            if isinstance(step, By):
                used = int(record[f"{step.index}s"]) if step.index in ("seat", "side") else step.length
                ends = [int(holder[step.used]) for holder in holders] if step.used else [used] * len(found)
                found = [item for array, end in zip(found, ends, strict=True) for item in array[:end]]
            else:
                holders, found = found, [each[step] for each in found]
        numbers = [each.item() for each in found]
        if self.packed:
            return [self.packed.unpack(number, index) for number in numbers for index in range(self.packed.by.length)]
        return numbers


def declared(hint: Any, steps: tuple[str | By, ...] = (), public: bool = True) -> Iterator[Field]:
    """A record's fields, inner ones too; or for any other type, the one field that it would make."""
    inner, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    about = next((note for note in reversed(notes) if isinstance(note, str) and public), "")
    if get_origin(inner) is Array:
        by = notes[0] if isinstance(notes[0], By) else By("place", notes[0])
        yield from declared(Annotated[get_args(inner)[0], about], (*steps, by), public)
    elif notes and isinstance(notes[0], Packed):
        yield Field(steps, next(declared(notes[0].item)).kind, about, notes[0])
    elif notes and isinstance(notes[0], Kind):
        yield Field(steps, notes[0], about)
    elif not isinstance(inner, type) or issubclass(inner, int | float):
        yield Field(steps, FLAG if inner is bool else NUMBER, about)
    else:
        if steps == ("house_rules",):  # the engine's own addresses
            return
        yield from [Field(steps, RECORD, about)] if steps else ()
        for name, field in fields_of(inner).items() if steps != ("rules",) else ():
            yield from declared(field, (*steps, name), bool(about) or not steps)
