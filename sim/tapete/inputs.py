"""Reading what users type: names, counts, and the error that bad input raises."""

import difflib
import functools
import numbers
import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable, Iterator, KeysView, Mapping, ValuesView
from decimal import Decimal
from typing import Any, TypeVar

T = TypeVar("T")

_COUNT = re.compile(r"(?P<number>-?(\d{1,3}(,\d{3})+|\d+(_\d+)*)(\.\d+)?(e\+?\d{1,3})?)\s*(?P<unit>[kmb]?)", re.ASCII)
_AMBIGUOUS = re.compile(r"\d{1,3}(\.\d{3})+")
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_LISTED_CHOICES = 12
_QUOTED_CHARACTERS = 60
_NAME = re.compile(r"[^\W\d_][\w-]{0,59}")
_LONGEST_WORDING = 1000
_BARE_ON_WINDOWS = re.compile(r"[\w.:/\\=-]+")


class InputError(ValueError):
    """Bad input. The message names the cause and, where there is one, the nearest valid choice."""


class MixError(InputError):
    """Settings that are each valid, but not together."""


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def command_line(words: Iterable[str]) -> str:
    """Quoted so that it can be pasted into this system's shell."""
    if os.name == "nt":
        return " ".join(word if _BARE_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)
    return shlex.join(words)


def unboxed(value: Any) -> Any:
    """Plain lists and numbers for what numpy, pandas and polars hold, and a list for an iterator or a dict's keys."""
    value = value.to_numpy() if hasattr(value, "to_numpy") else value
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterator | KeysView | ValuesView) else value


def quoted(value: object) -> str:
    """A user's value, short and with control characters escaped, to go in a message."""
    text = repr(value)
    return text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "..."


def fold(name: object) -> str:
    """The form in which names are compared: no case, no accents, and one kind of separator."""
    return _folded(str(name))


@functools.lru_cache(4096)
def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[-_\s]+", "_", bare.strip())


def nearest(name: object, choices: Iterable[str]) -> str:
    folded = {fold(choice): choice for choice in choices}
    return folded[difflib.get_close_matches(fold(name)[:_QUOTED_CHARACTERS], folded, n=1, cutoff=0)[0]]


def pick(name: object, choices: Mapping[str, T], what: str) -> T:
    """The choice that `name` means. `what` completes "unknown ...", as in "hearts option"."""
    for choice, value in choices.items():
        if fold(choice) == fold(name):
            return value
    problem = f"unknown {what} {quoted(name)}"
    if not choices:
        raise InputError(f"{problem}: there are none")
    listed = f" (choices: {', '.join(choices)})" if 1 < len(choices) <= _LISTED_CHOICES else ""
    raise InputError(f"{problem}; the nearest is {nearest(name, choices)!r}{listed}")


def one_of(name: object, choices: Iterable[str], what: str) -> str:
    return pick(name, {choice: choice for choice in choices}, what)


def read_format(name: object) -> str:
    return one_of(name, ("table", "json", "csv"), "format")


def new_name(name: object, what: str) -> str:
    """A name that users give to something of theirs. It goes into commands, labels and the names of files."""
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        raise InputError(
            f"the name of {what} is a letter and then letters, digits, - or _, up to 60 in all; not {quoted(name)}"
        )
    return name


def wording(text: object, what: str) -> str:
    """Users' own words as one line, with nothing in it that a terminal would act on."""
    if not (isinstance(text, str) and text.strip() and len(text) <= _LONGEST_WORDING):
        raise InputError(f"{what} must be text of 1 to {_LONGEST_WORDING:,} characters, not {quoted(text)}")
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in " ".join(text.split()))


def whole_number(value: object, what: str, low: int, high: int) -> int:
    """A count from a number, or from text such as `1,000,000`, `1_000_000`, `1e6` or `1M`."""
    expected = f"{what} must be a whole number from {low:,} to {high:,}, not {quoted(value)}"
    if isinstance(value, str) and _AMBIGUOUS.fullmatch(value.strip()):
        raise InputError(f"{expected}; if the dots mark thousands, write {value.strip().replace('.', '')}")
    number = _decimal(value)
    if number is None or not number.is_finite():
        raise InputError(expected)
    closest = int(min(max(number, Decimal(low)), Decimal(high)).to_integral_value())
    if closest != number:
        raise InputError(f"{expected}; the nearest is {closest}")
    return closest


def _decimal(value: object) -> Decimal | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, numbers.Integral):
        return Decimal(int(value))
    if isinstance(value, numbers.Real):
        return Decimal(float(value))
    if isinstance(value, str) and (match := _COUNT.fullmatch(value.strip().lower())):
        return Decimal(match["number"].replace(",", "")) * _UNITS[match["unit"]]
    return None


def assignments(pairs: Iterable[str], what: str) -> dict[str, str]:
    """`["a=1", "b=2"]` as a dictionary."""
    values: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals and value):
            raise InputError(f"{what} takes NAME=VALUE, not {quoted(pair)}")
        if fold(name) in map(fold, values):
            raise InputError(f"{what} gives {quoted(name)} twice")
        values[name] = value
    return values
