"""TOML as people type it, with the line of each key.

Values are read by tomllib. One that it refuses is taken as plain text, so `hearts`, `1M` and `yes` need no quotes.
"""

import difflib
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.inputs import InputError, fold, one_of, quoted

_STRAIGHTENED = str.maketrans("“”‘’\u00a0", "\"\"'' ", "\u200b\ufeff\x1a")
_UP_TO_A_COMMENT = re.compile(r"""(?:"[^"\n]*"|'[^'\n]*'|[^#])*""")
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
_PLAIN_VALUE = re.compile(r"true|false|yes|no|on|off|[\d,_.]+[kmb]?", re.IGNORECASE)
_HEADING = re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True)
class Entry:
    line: int
    table: str  # empty above the first
    key: str
    value: Any


def read_entries(
    text: str, keys: Sequence[str], tables: Sequence[str], skip: Callable[[int, str], None] = lambda *_: None
) -> list[Entry]:
    """`keys` are those allowed above the tables, and `skip` hears of titles. A fault is a SyntaxError with `lineno`."""
    found: dict[tuple[str, str], Entry] = {}
    table = ""
    for number, statement in _statements(text.translate(_STRAIGHTENED)):
        try:
            if heading := _HEADING.fullmatch(statement):
                table = one_of(_unquoted(heading[1]), tables, "table")
            elif not (found or table) and _is_title(statement, [*keys, *tables]):
                skip(number, statement)
            else:
                for entry in _entries(number, table, statement, keys, tables):
                    if earlier := found.get((entry.table, fold(entry.key))):
                        raise InputError(f"{quoted(entry.key)} is given twice, here and on line {earlier.line}")
                    found[entry.table, fold(entry.key)] = entry
        except InputError as error:
            raise SyntaxError(str(error), ("", number, 0, "")) from None
    return list(found.values())


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Without comments, and with the lines of a list joined."""
    first, depth, lines = 0, 0, list[str]()
    for number, line in enumerate(text.split("\n"), start=1):
        code = _UP_TO_A_COMMENT.match(line)[0].strip()  # type: ignore[index]
        if not code:
            continue
        first, bare = first if lines else number, _QUOTED.sub("", code)
        lines.append(code)
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        if depth <= 0 or "=" not in lines[0]:
            yield first, " ".join(lines)
            depth, lines = 0, []
    if lines:
        raise SyntaxError("a bracket here is never closed", ("", first, 0, ""))


def _is_title(statement: str, keys: Sequence[str]) -> bool:
    """A line above the first key, unless it could be a key and its value with no `=` between, or a table's heading."""
    key, *rest = re.split(r"[:\s]+", re.sub(r"\s*,\s*", ",", statement.lstrip("- ")))
    has_colon = statement.lstrip("- ").removeprefix(key).lstrip().startswith(":")
    is_key = bool(difflib.get_close_matches(fold(_unquoted(key)), keys, cutoff=0.8))
    is_setting = has_colon and len(rest) == 1 and (key.islower() or _PLAIN_VALUE.fullmatch(rest[0]))
    is_typed_as_a_key = has_colon or key.islower() or len(rest) == 1
    return not ("=" in statement or statement.startswith("[") or is_setting or (is_key and is_typed_as_a_key))


def _entries(line: int, table: str, statement: str, keys: Sequence[str], tables: Sequence[str]) -> Iterator[Entry]:
    name, equals, text = (part.strip() for part in statement.partition("="))
    if not (name and equals and text):
        raise InputError(f"expected KEY = VALUE, not {quoted(statement)}")
    key, value = _unquoted(name), _value(text)
    outer, dot, inner = key.partition(".")
    if table:
        yield Entry(line, table, key, value)
    elif fold(outer) not in tables:
        yield Entry(line, "", one_of(key, (*keys, *tables), "key"), value)
    elif dot or isinstance(value, dict):
        for option, setting in ({_unquoted(inner): value} if dot else value).items():
            yield Entry(line, fold(outer), option, setting)
    else:
        raise InputError(f"{outer} is a table: write [{fold(outer)}], and under it a line for each option")


def _value(text: str) -> Any:
    if _QUOTED.fullmatch(text) and re.search(r"(?<!\\)\\[^\\u]", text):
        return text[1:-1]  # a Windows path, whose \r or \n is no escape
    try:
        return tomllib.loads(f"value = {text}")["value"] if not re.fullmatch(r"\d+\.\d{3}", text) else text
    except (ValueError, RecursionError):
        pass
    if text.startswith("[") and text.endswith("]") and "[" not in text[1:]:
        return [_value(item.strip()) for item in text[1:-1].split(",") if item.strip()]
    if text.startswith("{") and text.endswith("}") and not re.search(r"[{\[]", text[1:]):
        pairs = [item.partition("=") for item in text[1:-1].split(",") if item.strip()]
        if len({fold(key) for key, _, _ in pairs}) == len(pairs):
            return {_unquoted(key): _value(value.strip()) for key, _, value in pairs}
    if re.search(r"""["\[\]{}]|^'""", text):
        raise InputError(f"cannot read the value {quoted(text)}; check its quotes and brackets")
    return text


def _unquoted(text: str) -> str:
    return text.strip().strip("\"'")
