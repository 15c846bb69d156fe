"""The estimator over any frame of log rows, for users' own queries."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from tapete.forks import require_polars
from tapete.inputs import InputError, nearest, note, quoted, unboxed
from tapete.stats import readings
from tapete.stats.estimator import GROUPS, LEAST_SUPPORT, Z_DESCRIBE, Floats, leave_one_out
from tapete.stats.readings import Reading, Unit

Value = pl.Expr | str

_COLUMNS = {"estimate": pl.Float64, "low": pl.Float64, "high": pl.Float64, "support": pl.Int64, "rows": pl.Int64}
_MOST_CELLS = 10_000


def estimate(
    rows: Any,
    value: Value,
    *,
    by: Value | Sequence[Value] = (),
    of: Value | None = None,
    minus: Any = None,
    z: float = Z_DESCRIBE,
) -> pl.DataFrame:
    """The mean of `value` over a polars or pandas frame of log rows, with an interval that is clustered by match.

    The frame needs its `match` column. A value that is true or false gives a share, and nulls and NaNs are left out.
    With `of` it is sum(value) / sum(of). `by` gives a row for each group. `minus` is a frame to subtract the same
    figure of, paired by match number. The default `z` gives 95% intervals.
    """
    require_polars()
    z, by = unboxed(z), unboxed(by)
    if isinstance(z, bool) or not isinstance(z, int | float) or not 0 < z <= 10:
        raise InputError(f"z is the interval's half-width in standard errors, such as 1.96, not {quoted(z)}")
    keys = [read_expression(key, "by") for key in (by if isinstance(by, list | tuple) else [by])]
    x, weight = read_expression(value, "value"), None if of is None else read_expression(of, "of")
    arms = [_sums(_lazy(frame), x, weight, keys) for frame in (rows, *([] if minus is None else [minus]))]
    names = arms[0][0].columns[: len(keys)]
    cells = arms[0][0].select(names).unique().sort(names) if keys else pl.DataFrame()
    if len(cells) > _MOST_CELLS:
        raise InputError(f"by makes {len(cells):,} groups, and the limit is {_MOST_CELLS:,}")
    parts = [
        (sums.partition_by(names, as_dict=True) if keys else {(): sums}, sums.clear(), kind) for sums, kind in arms
    ]
    figures = [
        _figure([(found.get(cell, empty), is_share) for found, empty, is_share in parts], z)
        for cell in (cells.rows() if keys else [()])
    ]
    table = pl.DataFrame(figures, schema=_COLUMNS, orient="row")
    return cells.hstack(table) if keys else table


def read_expression(value: object, what: str) -> pl.Expr:
    if not isinstance(value, pl.Expr | str):
        raise InputError(f"{what} takes a column's name or a polars expression, not {quoted(value)}")
    return pl.col(value) if isinstance(value, str) else value


def _lazy(frame: Any) -> pl.LazyFrame:
    if type(frame).__module__.startswith("pandas") and frame.ndim == 2:
        frame = _from_pandas(frame)
    if not isinstance(frame, pl.DataFrame | pl.LazyFrame):
        raise InputError(f"estimate takes a frame of log rows, such as run.deals, not {quoted(frame)}")
    if not frame.collect_schema().get("match", pl.Null).is_integer():
        raise InputError("the frame needs its `match` column, as the rows of one match are not independent")
    return frame.lazy()


def _from_pandas(frame: Any) -> pl.DataFrame:
    """The ranges of `pd.cut` become their names, in their order. Any other column of Python objects becomes text."""
    columns = {}
    for name, column in (frame.reset_index("match") if _is_indexed(frame) else frame).items():
        kinds = getattr(column.dtype, "categories", None)
        if kinds is not None and kinds.dtype.kind not in "biuf":
            names = pl.Series([*map(str, kinds), None], dtype=pl.Enum(list(map(str, kinds))))
            columns[str(name)] = names.gather(column.cat.codes.to_numpy().astype(int))
        elif column.dtype.kind == "O" and kinds is None and column.infer_objects().dtype.kind == "O":
            is_flag = column.dropna().map(type).isin([bool, np.bool_]).all()
            columns[str(name)] = pl.from_pandas(column.astype("boolean" if is_flag else "string"))
        else:
            columns[str(name)] = pl.from_pandas(column.infer_objects())
    return pl.DataFrame(columns)


def _is_indexed(frame: Any) -> bool:
    return "match" in frame.index.names and "match" not in frame.columns


def _sums(rows: pl.LazyFrame, x: pl.Expr, weight: pl.Expr | None, keys: list[pl.Expr]) -> tuple[pl.DataFrame, bool]:
    """By cell and group of match numbers; and whether the figure is a share."""
    try:
        chosen = rows.select(
            *keys, _match=pl.col("match").cast(pl.Int64), _x=x, _weight=pl.lit(1) if weight is None else weight
        )
        schema = chosen.collect_schema()
        if not all(schema[name].is_numeric() or schema[name] == pl.Boolean for name in ("_x", "_weight")):
            raise InputError(f"a value must be a number, or true or false, not {schema['_x']}")
        number, count = pl.col("_x").cast(pl.Float64), pl.col("_weight").cast(pl.Float64)
        cells = [pl.col(name).fill_nan(None) if schema[name].is_float() else name for name in schema][: len(keys)]
        sums = (
            chosen.drop_nulls(["_x", "_weight", "_match"])
            .group_by(*cells, _group=pl.col("_match") % GROUPS, _nan=number.is_nan() | count.is_nan())
            .agg(
                _total=number.sum(),
                _count=count.sum(),
                _matches=pl.col("_match").filter(count != 0).n_unique().cast(pl.Int64),
                _rows=pl.len().cast(pl.Int64),
            )
            .collect()
        )
    except pl.exceptions.ColumnNotFoundError:
        known = rows.collect_schema().names()
        used = [name for each in (x, *keys, *([] if weight is None else [weight])) for name in each.meta.root_names()]
        wanted = next((name for name in used if name not in known), "")
        raise InputError(
            f"the frame has no column {quoted(wanted)}; the nearest is {nearest(wanted, known)!r}"
        ) from None
    except pl.exceptions.PolarsError as error:
        raise InputError(f"polars cannot work this out: {str(error).splitlines()[0]}") from None
    if left_out := sums.filter("_nan")["_rows"].sum():
        note(f"Left out {left_out:,} of the rows, whose value is NaN.")
    return sums.remove("_nan"), weight is None and (schema["_x"] == pl.Boolean or x.meta.eq(pl.col("win")))


def _figure(arms: list[tuple[pl.DataFrame, bool]], z: float) -> tuple[float | None, ...]:
    used = np.unique(np.concatenate([sums["_group"].to_numpy() for sums, _ in arms]))
    first, *base = (_reading(sums, is_share, used) for sums, is_share in arms)
    reading = first - base[0] if base else first
    rows = int(arms[0][0]["_rows"].sum())
    if not np.isfinite(reading.value):
        return None, None, None, reading.support, rows
    # A filter on match numbers can leave many matches in few groups, whose spread would say nothing.
    interval = reading.interval(z) if len(used) >= LEAST_SUPPORT // 2 else None
    if interval and reading.unit is Unit.SHARE:
        interval = max(interval[0], 0.0), min(interval[1], 1.0)
    return reading.value, *(interval or (None, None)), reading.support, rows


@np.errstate(divide="ignore", invalid="ignore")
def _reading(sums: pl.DataFrame, is_share: bool, used: Any) -> Reading:
    groups: Floats = np.zeros((GROUPS, 2))
    groups[sums["_group"].to_numpy()] = sums.select("_total", "_count").to_numpy()
    total, count = leave_one_out(groups[used]).T
    return readings.smooth(total / count, int(sums["_matches"].sum()), Unit.SHARE if is_share else Unit.NUMBER, np.nan)
