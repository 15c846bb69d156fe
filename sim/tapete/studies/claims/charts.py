"""Charts of tips and facts."""

import textwrap
from collections import Counter
from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator, PercentFormatter

from tapete.stats.readings import Unit
from tapete.stats.verdicts import Verdict
from tapete.studies.claims.text import answer, follower, quoted_figure
from tapete.studies.core.charts import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    PINK,
    RED,
    Bar,
    Chart,
    bars,
    dot,
    legend_below,
    name_rows,
    new_chart,
    offsets,
    row_height,
    scale_of,
    styled,
)
from tapete.studies.core.wording import DECIDING, Row, capital, listing, plain_players, rounded, signed_in_100

_EFFECT = "Wins in 100 with the tip, less wins without it"
_TIP_WORDS = {
    Verdict.HELPS: ("helps", "help"),
    Verdict.HURTS: ("hurts", "hurt"),
    Verdict.DEPENDS: ("depends on the players", "depend on the players"),
    Verdict.NEGLIGIBLE: ("makes no difference", "make no difference"),
    Verdict.UNRESOLVED: ("needs more matches", "need more matches"),
    Verdict.UNTESTED: ("could not be tested", "could not be tested"),
}
_FACT_WORDS = _TIP_WORDS | {Verdict.CONFIRMED: ("holds", "hold"), Verdict.REFUTED: ("is false", "are false")}
_TABLES = {"experts": (BLUE, "o"), "novices": (ORANGE, "s"), "perfect players": (GREEN, "^"), "masters": (PINK, "P")}
_ANY_OTHER = (GREY, "D")


def _tally(rows: Sequence[Row], noun: str) -> str:
    counts = Counter(row["verdict"] for row in rows)
    if len(rows) == 1:
        return f"This {noun} {_FACT_WORDS[rows[0]['verdict']][0]}"
    found = [f"{counts[verdict]} {_FACT_WORDS[verdict][counts[verdict] > 1]}" for verdict in Verdict if counts[verdict]]
    return f"Of {len(rows)} {noun}s, {listing(found)}"


def one_tip(row: Row, title: str) -> Chart:
    """For each kind of player, against the way of playing that its sentence names."""
    parts = [part for part in row["parts"] if part["against"] == row["against"] and part["verdict"] != Verdict.UNTESTED]
    figures = [quoted_figure(row) if part["cell"] == row["cell"] else part for part in parts]
    shown = [
        Bar(
            capital(follower(part["cell"], in_full=True)),
            figure,
            signed_in_100(figure["estimate"]),
            {Verdict.HELPS: BLUE, Verdict.HURTS: RED}.get(part["verdict"], GREY),
        )
        for part, figure in zip(parts, figures, strict=True)
    ]
    return bars(title, f"“{row['says']}” Wins in 100 with it, less wins by {row['against']}.", shown)


def one_fact(row: Row, title: str) -> Chart:
    """The figures beside it, if they can be compared, as they are plainer than a difference; or else its own."""
    beside = [part for part in row["also"] if part["cell"] == row["cell"] and part["estimate"] is not None]
    if len(beside) > 1 and len({part["unit"] for part in beside}) == 1:
        shown = [Bar(capital(part["label"].removeprefix("the ")), part, rounded(part)) for part in beside]
        return bars(title, f"Among {plain_players(row['cell'])}.", shown)
    parts = [part for part in row["parts"] if part["label"] == row["label"] and part["estimate"] is not None]
    shown = [Bar(f"Among {plain_players(part['cell'])}", part, rounded(part)) for part in parts]
    return bars(title, f"{capital(row['label'])}.", shown)


@styled
def tips(rows: Sequence[Row]) -> Chart:
    rows = sorted(rows, key=lambda row: -sum(cell["estimate"] for cell in row["cells"]))
    note = (
        f"Each tip against ignoring it or doing its opposite, whichever does better. Lines are {DECIDING} intervals; "
        "an effect inside the grey band is too small to matter."
    )
    labels = [f"{answer(row)}: {row['says']}" for row in rows]
    chart = new_chart(_tally(rows, "tip"), note, 1.1 + row_height(labels, 40, 0.62) * len(rows))
    axes = chart.subplots()
    name_rows(axes, labels, 40)
    margin = 100 * min(cell["margin"] for row in rows for cell in row["cells"])
    axes.axvspan(-margin, margin, color="#D9D9D9", zorder=0.5, linewidth=0)
    axes.axvline(0, color=INK, linewidth=0.8)
    for y, row in enumerate(rows):
        for offset, cell in zip(offsets(len(row["cells"])), row["cells"], strict=True):
            colour, marker = _TABLES.get(cell["cell"].split()[0] + "s", _ANY_OTHER)
            if cell["verdict"] != Verdict.UNTESTED:
                is_filled, marker = not cell["cell"].endswith("novices"), "P" if "masters" in cell["cell"] else marker
                dot(axes, cell, y + offset, colour, marker, is_filled, capital(follower(cell["cell"], in_full=True)))
    axes.set_xlabel(_EFFECT)
    legend_below(chart, 2)
    return chart


@styled
def facts(rows: Sequence[Row]) -> Chart:
    note = f"Each has its own scale. The dashed line is what the claim needs; solid ones are {DECIDING} intervals."
    labels = {row["id"]: f"{answer(row)}: {row['says']}" for row in rows}
    chart = new_chart(_tally(rows, "fact"), note, 0.4 + row_height(labels.values(), 36, 0.95) * len(rows))
    for axes, row in zip(chart.subplots(len(rows), squeeze=False)[:, 0], rows, strict=True):
        parts = [part for part in row["parts"] if part["label"] == row["label"]]
        for offset, part in zip(offsets(len(parts), 1), parts, strict=True):
            dot(
                axes, part, offset, *_TABLES.get(part["cell"], _ANY_OTHER), label=f"Among {plain_players(part['cell'])}"
            )
        axes.axvline(scale_of(row["unit"]) * row["threshold"], color=INK, linewidth=1, linestyle="--")
        name_rows(axes, [labels[row["id"]]], 36)
        axes.xaxis.set_major_locator(MaxNLocator(5))
        if row["unit"] == Unit.SHARE:
            axes.xaxis.set_major_formatter(PercentFormatter())
        axes.tick_params(axis="x", labelsize=8.5)
        label = capital(row["label"].replace("`", "").removeprefix("the ")) + (
            " (points)" if row["unit"] == Unit.POINTS else ""
        )
        axes.set_xlabel(textwrap.fill(label, 68), fontsize=8.5, labelpad=1)
    legend_below(chart, 3)
    return chart


@styled
def sweep(row: Row) -> Chart:
    points = row["sweep"]
    best, worst = (choose(points, key=lambda point: point["estimate"]) for choose in (max, min))
    differs = best["low"] is not None and best["low"] > worst["high"]
    title = (
        f"The setting matters: {best['value']} does better than {worst['value']}"
        if differs
        else "No setting of this tip is clearly better than another"
    )
    note = (
        f"“{row['says']}” For {follower(points[0]['cell'])}, with {DECIDING} intervals. The verdict is at the filled "
        "mark, which was chosen beforehand."
    )
    chart = new_chart(title, note, 2.5)
    axes = chart.subplots()
    axes.axhline(0, color=INK, linewidth=0.8)
    for point in points:
        if point["low"] is not None:
            axes.vlines(point["value"], 100 * point["low"], 100 * point["high"], color=BLUE)
        axes.plot(
            point["value"],
            100 * point["estimate"],
            "o",
            color=BLUE,
            markerfacecolor=BLUE if point["declared"] else "white",
        )
    axes.set(
        xticks=[point["value"] for point in points],
        xlabel=capital(points[0]["label"]),
        ylabel=_EFFECT.replace(", ", ",\n"),
    )
    axes.grid(axis="y", color=PALE)
    return chart
