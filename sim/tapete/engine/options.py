"""Reading all of a game's options: its own, and those that tapete adds, which are a handicap and users' house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tapete import plugins
from tapete.engine.settings import HANDICAP, NO_HANDICAP, Added, Options, Plain, Settings, setting
from tapete.engine.usercode.house_rules import HouseRule, joined
from tapete.inputs import InputError, MixError, assignments, fold, one_of, quoted, unboxed, whole_number

_ABOUT_HANDICAP = "Each side's total at the start, in order of play, as 0/2/-10."
_LARGEST_HANDICAP = 1_000_000


class _Switch(Settings):
    house_rule: bool = setting(False, "")


@dataclass(frozen=True)
class AllOptions:
    game: str
    own: type[Options]
    has_totals: bool

    @property
    def house_rules(self) -> dict[str, HouseRule]:
        return plugins.declared("house rule", self.game)

    @property
    def added(self) -> dict[str, Plain]:
        """With their defaults. A game's own option called `handicap` stays its own."""
        takes_handicap = self.has_totals and HANDICAP not in self.own.model_fields
        return ({HANDICAP: NO_HANDICAP} if takes_handicap else {}) | dict.fromkeys(self.house_rules, False)

    @property
    def names(self) -> list[str]:
        return [*self.own.model_fields, *self.added]

    @property
    def _what(self) -> str:
        return f"{self.game} option"

    def about(self, name: str) -> str:
        if name not in self.added:
            return self.own.about(name)
        return _ABOUT_HANDICAP if name == HANDICAP else self.house_rules[name].about

    def read_one(self, name: str, value: object) -> tuple[str, Plain]:
        """One option's exact name and plain value, whatever the others are."""
        exact = one_of(name, self.names, self._what)
        if exact not in self.added:
            return self.own.read_one(self._what, exact, value)
        if exact == HANDICAP:
            return exact, Added(_read_handicap(value)).plain().get(HANDICAP, NO_HANDICAP)
        return exact, _Switch.read_one(self._what, "house_rule", value)[1]

    def read(self, *layers: Any) -> Options:
        """Later layers go over earlier ones. Each is a dictionary, or a list of NAME=VALUE."""
        values: dict[str, Any] = {}
        for layer in layers:
            is_list = isinstance(layer, list) and all(isinstance(each, str) for each in layer)
            values |= self.own.named(self._what, assignments(layer, "rules") if is_list else layer, self.names)
        added = {name: values.pop(name) for name in self.added if name in values}
        options = self.own.read(self._what, values)
        return options.with_added(self._read_added(added, options.sides)) if added else options

    def _read_added(self, given: Mapping[str, object], sides: int) -> Added:
        handicap = _read_handicap(given.get(HANDICAP, NO_HANDICAP))
        if handicap and len(handicap) != sides:
            raise MixError(f"handicap has {len(handicap)} totals, and these rules have {sides} sides; give one a side")
        on = [rule for name, rule in self.house_rules.items() if self.read_one(name, given.get(name, False))[1]]
        ban, scoring = (joined([rule for rule in on if rule.is_ban == is_ban]) for is_ban in (True, False))
        return Added(handicap, tuple(rule.name for rule in on), ban, scoring)


def _read_handicap(value: object) -> tuple[int, ...]:
    """Empty for none."""
    value = unboxed(value)
    if fold(value) in (NO_HANDICAP, "0"):
        return ()
    parts = value.replace("−", "-").replace("+", "").split("/") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple):
        raise InputError(f"handicap takes a total for each side, as 0/2/-10, not {quoted(value)}")
    what = "each total of a handicap such as 0/2/-10"
    totals = tuple(whole_number(part, what, -_LARGEST_HANDICAP, _LARGEST_HANDICAP) for part in parts)
    return totals if any(totals) else ()
