"""Declaring a fact: a measure of the logs, and a threshold."""

import math
import numbers
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import polars as pl

from tapete import plugins
from tapete.batch.storage.columns import hands_column, notes
from tapete.batch.storage.folder import TABLES
from tapete.engine.game import AnyGame
from tapete.games import find_game
from tapete.inputs import InputError, fold, nearest, new_name, one_of, quoted, unboxed, wording
from tapete.jit.records import dtype_of, fields_of
from tapete.questions import Above, Arm, AtLeast, AtMost, Below, Can, Claim, Fact, Never, Rows
from tapete.questions.claims import Test
from tapete.stats.frames import Value, read_expression

_THRESHOLDS: dict[str, type[Test]] = {"above": Above, "at_least": AtLeast, "below": Below, "at_most": AtMost}
_KINDS: dict[str, Any] = {"strategy": pl.String, "move": pl.String, "win": pl.Float64, "finished": pl.Boolean}


def fact(
    game: str,
    name: str,
    says: str,
    measure: Value,
    *,
    table: str = "deals",
    where: Value | None = None,
    per: str | None = None,
    above: float | None = None,
    at_least: float | None = None,
    below: float | None = None,
    at_most: float | None = None,
    happens: bool | None = None,
    label: str | None = None,
    rules: Mapping[str, object] | None = None,
) -> None:
    """Declare the claim `GAME.NAME`, that the mean of `measure` over the rows of a log table passes a threshold.

    `measure` and `where` are polars expressions or column names; a measure that is true or false gives a share. With
    `per`, "deal" or "match", it is an aggregate of each one's rows. Give one threshold, or `happens`: True for
    "it can happen" and False for "never". `label` names the figure, as "the share of deals with a moon".
    """
    found, level = find_game(game), one_of(table, TABLES, "table")
    called, words = read_claim_name(found, name), wording(says, "what a fact says")
    found.read_rules(rules)
    rows = Rows((Arm(dict(rules or {})),), level)
    condition = pl.lit(True) if where is None else read_expression(where, "where")
    rows = rows if where is None else rows.where(condition)
    value, unit = read_expression(measure, "measure"), None if per is None else one_of(per, ("deal", "match"), "per")
    rows = replace(rows, reads_hands=hands_column(found) in value.meta.root_names() + condition.meta.root_names())
    rows = {None: rows.add, "deal": rows.per_deal, "match": rows.per_match}[unit](_value=value)
    is_share = _is_share(found, rows) or value.meta.eq(pl.col("win"))
    rows = rows.add(_value=pl.col("_value").cast(pl.Float64).fill_nan(None))
    figure = rows.share("_value") if is_share else rows.mean("_value")
    counted = {None: f"rows of the {level} table", "deal": "deals", "match": "matches"}[unit]
    named = f"the share of {counted} in which it holds" if is_share else f"its mean over {counted}"
    named = named if label is None else wording(label, "a fact's label")

    tests = {"above": above, "at_least": at_least, "below": below, "at_most": at_most, "happens": happens}
    given = [(key, unboxed(threshold)) for key, threshold in tests.items() if threshold is not None]
    if len(given) != 1:
        raise InputError(f"the fact {called!r} needs exactly one of {', '.join(tests)}")
    [(key, threshold)] = given
    if key == "happens":
        if not (is_share and isinstance(threshold, bool)):
            raise InputError("happens is True or False, and needs a measure that is true or false")
        test: Test = (Can if threshold else Never)(named, figure)
    else:
        test = _THRESHOLDS[key](named, figure, _threshold(key, threshold, is_share))
    declare_claim(found, Fact(called, words, test, kind="own"))


def read_claim_name(game: AnyGame, name: object) -> str:
    called = new_name(name, "a claim")
    if any(fold(called) == claim.name for claim in game.claims):
        raise InputError(f"{game.id} already has a claim called {called!r}; choose another name")
    return called


def declare_claim(game: AnyGame, claim: Claim) -> None:
    plugins.declare("claim", game.id, claim.name, claim)


def _threshold(name: str, value: object, is_share: bool) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise InputError(f"{name} must be a number, not {quoted(value)}")
    if is_share and not 0 <= float(value) <= 1:
        raise InputError(f"this measure is a share, so {name} is from 0 to 1, not {value}; 5% is 0.05")
    return float(value)


def _is_share(game: AnyGame, rows: Rows) -> bool:
    """Tries the query on an empty table, so that a mistake in it is refused before anything is played."""
    own = fields_of(game.measures.Stats) | fields_of(game.measures.Gauges)
    kinds = _KINDS | {hands_column(game): pl.List(pl.String)}
    by_letter = {"b": pl.Boolean, "f": pl.Float64, "i": pl.Int64}
    schema = {
        name: by_letter[dtype_of(own[name]).kind] if name in own else kinds.get(name, pl.Int64)
        for name in (*notes(game)[rows.level], "position", "side")
    }
    try:
        kind = Rows(rows.arms, rows.level, lambda: pl.DataFrame(schema=schema), rows.steps).frame()["_value"].dtype
    except pl.exceptions.ColumnNotFoundError as error:
        wanted = str(error).split('"')[1] if '"' in str(error) else str(error).splitlines()[0]
        raise InputError(
            f"the {rows.level} table of {game.id} has no column {quoted(wanted)}; the nearest is "
            f"{nearest(wanted, notes(game)[rows.level])!r} (`tapete games {game.id}` lists them)"
        ) from None
    except pl.exceptions.PolarsError as error:
        raise InputError(f"polars cannot work out this fact: {str(error).splitlines()[0]}") from None
    if kind != pl.Boolean and not kind.is_numeric():
        advice = "; with per, use an aggregate such as .any() or .sum()" if kind == pl.List else ""
        raise InputError(f"a measure must be a number, or true or false, not {kind}{advice}")
    return kind == pl.Boolean
