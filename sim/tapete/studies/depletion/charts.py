"""Charts of what runs out."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from tapete.stats.readings import Unit
from tapete.studies.core.charts import (
    BLUE,
    COLOURS,
    INK,
    LINE,
    MARKERS,
    MOST_ROWS,
    ORANGE,
    PALE,
    PINK,
    Bar,
    Chart,
    bars,
    dot,
    first_rows,
    legend_below,
    lines_in,
    name_rows,
    new_chart,
    row_height,
    scale_of,
    styled,
)
from tapete.studies.core.grid import BASE
from tapete.studies.core.wording import Row, capital, number, rounded

_BANDS = {
    "ran_out": ("{what}", BLUE, None),
    "ended": ("the deal ended first", ORANGE, None),
    "capped": ("the deal was capped first", PINK, "///"),
    "going": ("not yet, and play goes on", PALE, None),
}
_MOST_PANELS = 12
_MARKS_A_LINE = 14
_PANEL_CHARACTERS, _LEGEND_CHARACTERS = 36, 84
_ALMOST_ALL = 0.999


def _first_variants(curves: pl.DataFrame, names: Mapping[str, str], most: int) -> tuple[dict[str, pl.DataFrame], str]:
    found = {
        names[str(variant)].replace("`", ""): rows
        for (variant,), rows in curves.group_by("variant", maintain_order=True)
    }
    note = f" Only the first {most} of {len(found)} variants are drawn." if len(found) > most else ""
    return dict(list(found.items())[:most]), note


@styled
def outcomes(curves: pl.DataFrame, names: Mapping[str, str], title: str, what: str, turn: str, counted: str) -> Chart:
    variants, cut = _first_variants(curves, names, _MOST_PANELS)
    columns = min(len(variants), 2)
    bands = -(-len(variants) // columns)
    note = f"All {counted}, split by what has happened by each {turn}. Whiskers are 95% intervals."
    band_height = 1.55 + LINE * (lines_in(variants, _PANEL_CHARACTERS) - 1)
    chart = new_chart(title, note + cut, 1.0 + band_height * bands + (0.6 if columns == 1 else 0))
    panels = chart.subplots(bands, columns, sharex=True, sharey=True, squeeze=False).flatten()
    last = (
        curves.filter(pl.col("measure") == "going", pl.col("estimate") > 1 - _ALMOST_ALL)["turn"]
        .to_numpy()
        .max(initial=0)
        + 1
    )
    for axes, (variant, rows) in zip(panels, variants.items(), strict=False):
        turns, floor = pl.DataFrame({"turn": range(1, last + 1)}), 0.0
        for series, (label, colour, hatch) in _BANDS.items():
            band = turns.join_asof(rows.filter(measure=series), on="turn")
            height = 100 * band["estimate"].to_numpy()
            if height.any():
                axes.bar(
                    band["turn"],
                    height,
                    1,
                    floor,
                    color=colour,
                    hatch=hatch,
                    label=label.format(what=what),
                    linewidth=0,
                    antialiased=False,
                )
            if series == "ran_out":
                marks = band.drop_nulls(["low"]).gather_every(max(1, last // _MARKS_A_LINE))
                axes.vlines(marks["turn"], 100 * marks["low"], 100 * marks["high"], color=INK, linewidth=1.2, zorder=3)
            floor = floor + height
        axes.set(title=textwrap.fill(variant, _PANEL_CHARACTERS), ylim=(0, 100), xlim=(0.5, last + 0.5))
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
    for i, axes in enumerate(panels):
        axes.set_visible(i < len(variants))
        if i >= len(variants) - columns:
            axes.set_xlabel(capital(turn))
            axes.tick_params(labelbottom=True)
        if i % columns == 0:
            axes.set_ylabel(f"{capital(counted)} (%)")
    legend_below(chart, 2)
    return chart


def _line(axes: Axes, rows: pl.DataFrame, index: int, label: str | None, dashed: bool = False) -> None:
    if rows.is_empty():
        return
    scale, colour = scale_of(rows["unit"][0]), COLOURS[index]
    marks: dict[str, Any] = (
        {} if dashed else {"marker": MARKERS[index], "markersize": 4, "markevery": max(1, len(rows) // _MARKS_A_LINE)}
    )
    axes.plot(
        rows["turn"],
        scale * rows["estimate"],
        "--" if dashed else "-",
        color=colour,
        linewidth=1.4,
        label=label,
        **marks,
    )
    axes.fill_between(rows["turn"], scale * rows["low"], scale * rows["high"], color=colour, alpha=0.25, linewidth=0)


@styled
def gauge(curves: pl.DataFrame, names: Mapping[str, str], name: str, turn: str, span: str) -> Chart:
    variants, cut = _first_variants(curves, names, len(COLOURS))
    means = (
        next(iter(variants.values())).filter(pl.col("measure") == "mean", pl.col("estimate").is_not_null()).to_dicts()
    )
    unit = means[0]["unit"]
    start, end = (
        f"{number(row['estimate'], unit, 0 if unit == Unit.SHARE else 1)} in {turn} {row['turn']}"
        for row in (means[0], means[-1])
    )
    note = (
        f"Among the {span} still going, while those are 5% or more. Shading is the 95% interval; the title is for the "
        "base rules."
    )
    if "mean_of_all" in curves["measure"]:
        note += " Dashed lines are the mean of all deals, ended ones keeping their last value."
    columns = min(3, max(1, _LEGEND_CHARACTERS // (max(map(len, variants)) + 5)))
    chart = new_chart(f"{capital(name)}: from {start} to {end}", note + cut, 3.6 + 0.2 * (len(variants) // columns))
    top, bottom = chart.subplots(2, sharex=True, height_ratios=(3, 1))
    for index, (variant, rows) in enumerate(variants.items()):
        _line(top, rows.filter(measure="mean"), index, variant if len(variants) > 1 else None)
        _line(top, rows.filter(measure="mean_of_all"), index, None, dashed=True)
        _line(bottom, rows.filter(measure="going"), index, None)
    top.set_ylabel(textwrap.fill(capital(name) + (" (%)" if unit == Unit.SHARE else ""), 26))
    top.set_ylim(bottom=min(0, top.get_ylim()[0]))
    bottom.set(xlabel=capital(turn), ylabel=f"{capital(span)} still\ngoing (%)", ylim=(0, 110))
    bottom.xaxis.set_major_locator(MaxNLocator(integer=True))
    for axes in (top, bottom):
        axes.grid(axis="y")
    legend_below(chart, columns)
    return chart


def shares(tables: Mapping[str, Row], title: str, what: str, counted: str) -> Chart:
    shown = [Bar(name, row, rounded(row)) for name, row in tables.items() if row["estimate"] is not None]
    return bars(title, f"{capital(counted)} in which {what}.", shown)


@styled
def by_variant(shares: Sequence[Row], names: Mapping[str, str], what: str, counted: str) -> Chart:
    least, most = (choose(row["estimate"] or 0 for row in shares) for choose in (min, max))
    title = f"{capital(what)} in {least:.0%} to {most:.0%} of {counted}, depending on the rules"
    shown = sorted(shares, key=lambda row: -(row["estimate"] or 0))[:MOST_ROWS]
    labels = [names[row["variant"]] for row in shown]
    height = 0.7 + row_height(labels, 52, 0.27) * len(shown)
    chart = new_chart(title, "Lines are 95% intervals." + first_rows(len(shares)), height)
    axes = chart.subplots()
    name_rows(axes, labels, 52)
    for y, row in enumerate(shown):
        dot(axes, row, y, INK if row["variant"] == BASE else BLUE)
    axes.set_xlabel(f"{capital(counted)} in which it does (%)")
    return chart
