"""Rule options and strategy knobs: frozen, validated classes that kernels get as records.

They are data, so no value causes a compile.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Self, TypeVar, cast

import pydantic

from tapete.engine.usercode.strategies import UserStrategy
from tapete.inputs import InputError, MixError, fold, one_of, pick, quoted, whole_number
from tapete.jit.records import new

T = TypeVar("T")
Plain = bool | int | str

UNSET = -1
HANDICAP, NO_HANDICAP = "handicap", "none"
_FEW = 11
_EXPERT_ONLY = "expert only"

_YES_AND_NO = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class Choice(IntEnum):
    """A setting with named values. Users write a member's name in lower case."""

    @property
    def plain(self) -> Plain:
        return self.name.lower()


class Advice(Choice):
    """A tip's knob, where playing without the idea is not the same as playing against it."""

    OFF = 0
    ON = 1
    CONTRARY = 2

    @property
    def plain(self) -> Plain:
        return self.name.lower() if self is Advice.CONTRARY else self is Advice.ON


@dataclass(frozen=True)
class _Range:
    low: int
    high: int
    word: str | None


def setting(default: T, about: str) -> T:
    """Declares a bool or a Choice."""
    return pydantic.Field(default, description=about)


def number(default: int, low: int, high: int, about: str, word: str | None = None) -> int:
    """Declares a whole number. With a `word`, such as "auto", that is a value too, which kernels see as UNSET."""
    field: Any = pydantic.Field(default, description=about)
    field.metadata.append(_Range(low, high, word))
    return cast(int, field)


def expert_only(declared: T) -> T:
    """Marks a knob that a novice has no use for."""
    cast(Any, declared).metadata.append(_EXPERT_ONLY)
    return declared


def spelled(value: object) -> str:
    """A plain value as the command line takes it."""
    return str(value).lower()


def assigned(values: Mapping[str, object]) -> list[str]:
    return [f"{name}={spelled(value)}" for name, value in values.items()]


class Settings(pydantic.BaseModel):
    """Refuse an invalid mix by raising ValueError from a `pydantic.model_validator`."""

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid", strict=True)

    @classmethod
    def read(cls, what: str, *layers: Mapping[str, object]) -> Self:
        """From users' values, later layers over earlier ones. `what` is, say, "hearts option"."""
        given = (item for layer in layers for item in cls.named(what, layer, cls.model_fields).items())
        values = {name: cls._read_value(name, value, what) for name, value in given}
        try:
            return cls(**values)
        except pydantic.ValidationError as error:
            raise MixError(f"invalid mix of {what}s: {error.errors()[0]['ctx']['error']}") from None

    @staticmethod
    def named(what: str, layer: object, known: Iterable[str]) -> dict[str, object]:
        """A user's values, under their exact names."""
        if not isinstance(layer, Mapping):
            raise InputError(f"give each {what} in a dictionary of names and values, not as {quoted(layer)}")
        names = [one_of(name, known, what) for name in layer]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"{what} {twice} is given twice")
        return dict(zip(names, layer.values(), strict=True))

    @classmethod
    def read_one(cls, what: str, name: str, value: object) -> tuple[str, Plain]:
        """One setting's exact name and plain value, whatever the others are."""
        exact = one_of(name, cls.model_fields, what)
        return exact, cls.model_construct(**cast(Any, {exact: cls._read_value(exact, value, what)}))._shown(exact)

    @classmethod
    def _read_value(cls, name: str, value: object, what: str) -> object:
        field = cls.model_fields[name]
        if field.annotation is int:
            limits = field.metadata[0]
            if limits.word and fold(value) == limits.word:
                return UNSET
            unless = f", if not {limits.word!r}," if limits.word else ""
            return whole_number(value, f"{what} {name}{unless}", limits.low, limits.high)
        choices = cls._choices(name)
        if "true" in choices and fold(value) in _YES_AND_NO:
            value = _YES_AND_NO[fold(value)]
        return pick(value, choices, f"{name} value")

    @classmethod
    def _choices(cls, name: str) -> dict[str, object]:
        kind: Any = cls.model_fields[name].annotation
        return {spelled(_plain(value)): value for value in ((False, True) if kind is bool else kind)}

    @classmethod
    def allowed(cls, name: str) -> str:
        field = cls.model_fields[name]
        if field.annotation is int:
            limits = field.metadata[0]
            return (f"{limits.word}, " if limits.word else "") + f"{limits.low}..{limits.high}"
        return ", ".join(cls._choices(name))

    @classmethod
    def values(cls, name: str) -> list[Plain] | None:
        """Every value, if they are few."""
        field = cls.model_fields[name]
        if field.annotation is not int:
            return [_plain(value) for value in cls._choices(name).values()]
        limits = field.metadata[0]
        numbers = range(limits.low, limits.high + 1)
        return [*filter(None, [limits.word]), *numbers] if len(numbers) <= _FEW else None

    @classmethod
    def others(cls, name: str, value: Plain) -> list[Plain]:
        """Values to try instead of this one: all, if they are few, and otherwise some near and far on each side."""
        found = cls.values(name)
        if found is None:
            limits = cls.model_fields[name].metadata[0]
            middle = value if isinstance(value, int) else (limits.low + limits.high) // 2
            reach = min((limits.high - limits.low) // 3, max(2 * abs(middle), _FEW))
            steps = (-reach, -max(reach // 3, 1), 0, max(reach // 3, 1), reach)
            found = [
                *filter(None, [limits.word]),
                *(min(max(middle + step, limits.low), limits.high) for step in steps),
            ]
        return [other for other in dict.fromkeys(found) if other != value]

    @classmethod
    def about(cls, name: str) -> str:
        return ("Expert: " if name in cls.expert_only() else "") + (cls.model_fields[name].description or "")

    @classmethod
    def expert_only(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if _EXPERT_ONLY in field.metadata]

    def plain(self) -> dict[str, Plain]:
        """Every value, as JSON holds it and `read` takes it."""
        return {name: self._shown(name) for name, _ in self}

    def changes(self, base: Self) -> dict[str, Plain]:
        return {name: self._shown(name) for name, value in self if value != getattr(base, name)}

    def _shown(self, name: str) -> Plain:
        value, field = getattr(self, name), type(self).model_fields[name]
        return (field.annotation is int and value == UNSET and field.metadata[0].word) or _plain(value)

    def record(self) -> Self:
        record: Any = new(type(self))
        for name, value in self:
            record[name] = value
        return cast(Self, record)


@dataclass(frozen=True)
class Added:
    """The options that tapete adds to a game's own. Each is named only where it is in force."""

    handicap: tuple[int, ...] = ()
    house_rules: tuple[str, ...] = ()
    ban: UserStrategy | None = None  # the code of all those that are bans,
    scoring: UserStrategy | None = None  # and of the others

    @property
    def digests(self) -> list[str]:
        return [code.digest for code in (self.ban, self.scoring) if code]

    def plain(self) -> dict[str, Plain]:
        handicap = {HANDICAP: "/".join(map(str, self.handicap))} if self.handicap else {}
        return {**handicap, **dict.fromkeys(self.house_rules, True)}


class Options(Settings):
    """A game's rule options. Without a `players` option, override `seats`; with partnerships, `sides`."""

    _added: Added = Added()

    @property
    def added_options(self) -> Added:
        return self._added

    def with_added(self, added: Added) -> Self:
        twin = self.model_copy()
        twin._added = added
        return twin

    def plain(self) -> dict[str, Plain]:
        return super().plain() | self._added.plain()

    def changes(self, base: Self) -> dict[str, Plain]:
        before = base._added.plain()
        now = {name: NO_HANDICAP if name == HANDICAP else False for name in before} | self._added.plain()
        return super().changes(base) | {name: value for name, value in now.items() if value != before.get(name)}

    @property
    def seats(self) -> int:
        return int(cast(Any, self).players)

    @property
    def sides(self) -> int:
        """Seat s plays for side s mod `sides`."""
        return self.seats

    def as_text(self) -> list[str]:
        """Those that differ from the defaults, each as NAME=VALUE."""
        return assigned(self.changes(type(self)()))

    def flags(self) -> list[str]:
        return [word for change in self.as_text() for word in ("--set", change)]


def _plain(value: object) -> Plain:
    return value.plain if isinstance(value, Choice) else cast(Plain, value)
