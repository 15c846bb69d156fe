"""Figures as table cells and as words."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE, Z_DESCRIBE
from tapete.stats.readings import Reading, Unit

Row = dict[str, Any]


def level_of(z: float) -> str:
    return f"{100 * math.erf(z / math.sqrt(2)):.4g}%"


DECIDING, DESCRIBING = level_of(Z_DECIDE), level_of(Z_DESCRIBE)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def figure_row(reading: Reading, decides: bool = False) -> Row:
    """The interval of a figure that decides a verdict is the one that the verdict used."""
    z = Z_DECIDE if decides else Z_DESCRIBE
    low, high = reading.interval(z, for_verdict=decides) or (math.nan, math.nan)
    if reading.unit is Unit.SHARE and not math.isnan(low):
        low, high = max(low, 0.0), min(high, 1.0)
    figures = {"estimate": reading.value, "low": low, "high": high}
    finite = {name: value + 0.0 if math.isfinite(value) else None for name, value in figures.items()}
    return finite | {"unit": str(reading.unit), "z": z, "support": reading.support}


def why_no_interval(row: Mapping[str, Any]) -> str:
    if row["estimate"] is None:
        return "it never varies, so it is undefined" if row["support"] else "no match had such a case"
    if row["support"] < LEAST_SUPPORT:
        return f"only {plural(row['support'], 'match')} had such a case, and an interval needs {LEAST_SUPPORT}"
    return ""


def number(value: float, unit: str, decimals: int | None = None, signed: bool = False) -> str:
    if unit in (Unit.SHARE, Unit.POINTS):
        value *= 100
    sign = "+" if signed or unit == Unit.POINTS else ""
    digits = f"{round(value, 2):{sign},g}" if decimals is None else f"{value:{sign}z,.{decimals}f}"
    return digits.replace("-", "−") + ("%" if unit == Unit.SHARE else "")


def amount(value: float, unit: str) -> str:
    """A threshold, with its unit."""
    return number(value, unit).lstrip("+") + (" points" if unit == Unit.POINTS else "") if value else "0"


def _decimals(row: Mapping[str, Any]) -> int:
    """Enough to show the interval's width, and no more."""
    values = [row[name] for name in ("estimate", "low", "high") if row[name] is not None]
    scale = 100 if row["unit"] in (Unit.SHARE, Unit.POINTS) else 1
    if scale == 1 and all(value == round(value) for value in values):
        return 0
    width, size = (max(values) - min(values)) * scale, abs(values[0]) * scale
    least = 0 if scale == 1 else 1
    for_width = math.ceil(-math.log10(width / 4)) if width else 2 - least
    for_a_rare_share = math.ceil(-math.log10(size)) if size and row["unit"] == Unit.SHARE else 0
    return min(3, max(least, for_width, for_a_rare_share))


def value_of(row: Mapping[str, Any], signed: bool = False) -> str:
    if row["estimate"] is None:
        return "n/a"
    text = number(row["estimate"], row["unit"], _decimals(row), signed)
    return f"{text} points" if row["unit"] == Unit.POINTS else text


def interval_of(row: Mapping[str, Any], signed: bool = False) -> str:
    """Empty if it has none."""
    if row["low"] is None:
        return ""
    low = number(row["low"], row["unit"], _decimals(row), signed)
    return (
        f"{low} or more"
        if row["high"] is None
        else f"{low} to {number(row['high'], row['unit'], _decimals(row), signed)}"
    )


def with_interval(row: Mapping[str, Any], signed: bool = False) -> str:
    if row["estimate"] is not None and row["support"] < LEAST_SUPPORT:
        return f"{value_of(row, signed)} (in {plural(row['support'], 'match')})"
    interval = "" if row["low"] == row["high"] else interval_of(row, signed)
    return f"{value_of(row, signed)} ({interval})" if interval else value_of(row, signed)


def in_100(share: float) -> str:
    """The size of a difference in wins, rounded for a sentence."""
    size = abs(100 * share)
    return f"{size:.{0 if size >= 2.5 else 1}f}"


def signed_in_100(share: float) -> str:
    return ("+" if share > 0 else "−" if share < 0 else "") + in_100(share)


def rounded(row: Mapping[str, Any]) -> str:
    """A figure for a sentence: about two digits, and never rounded to none or all."""
    value, unit = row["estimate"], row["unit"]
    if unit == Unit.POINTS:
        return f"{'−' if value < 0 else ''}{in_100(value)} in 100"
    if unit == Unit.SHARE:
        nearest_end = 100 * min(abs(value), abs(1 - value))
        return number(
            value, unit, 0 if nearest_end >= 2.5 or not nearest_end else max(1, -math.floor(math.log10(nearest_end)))
        )
    size = abs(value)
    return number(value, unit, 0 if size >= 15 or value == round(value) else 1 if size >= 1 else 2)


def spelled_out(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def nth(seat: int) -> str:
    return _PLACES[seat]


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("ch") else "s")


def listing(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    """A phrase that stands alone, without the comma that it may need inside a sentence."""
    return text[:1].upper() + text[1:].removesuffix(",")


def players_called(strategy: str) -> str:
    if strategy in ("novice", "expert", "master"):
        return f"{strategy}s"
    return f"{strategy} players" if strategy in ("random", "perfect") else f"`{strategy}` players"


def plain_players(called: str) -> str:
    """What a card player would call `players_called`."""
    return {"experts": "good players", "novices": "beginners"}.get(called, called)
