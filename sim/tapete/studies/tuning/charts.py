"""The knobs tried, as a chart."""

from collections.abc import Sequence

from tapete.studies.core.charts import GREY, INK, ORANGE, Chart, dot, name_rows, new_chart, styled
from tapete.studies.core.wording import Row, value_of

_MOST_TRIALS = 24


@styled
def trials(game: str, tried: Sequence[Row], test: Row | None) -> Chart:
    shown = tried[:_MOST_TRIALS]
    title = f"tuning gains {value_of(test)} of win share" if test and test["kept"] else "tuning finds no clear gain"
    note = "Hollow marks are on the tuning seed, with 95% intervals, and flatter the best. Only the fresh seed decides."
    left_out = f" The {len(tried) - len(shown)} worst trials are not drawn." if len(tried) > len(shown) else ""
    labels = [*(["the best, on a fresh seed"] if test else []), *(row["changes"] for row in shown)]
    chart = new_chart(f"{game}: {title}", note + left_out, 0.85 + sum(0.12 + 0.16 * (1 + len(x) // 44) for x in labels))
    axes = chart.subplots()
    name_rows(axes, labels, 48)
    if test:
        dot(axes, test, 0, ORANGE, "D")
    for y, row in enumerate(shown, start=len(labels) - len(shown)):
        dot(axes, row, y, GREY, filled=False)
    axes.axvline(0, color=INK, linewidth=0.8, linestyle="--")
    axes.set_xlabel("Gain in win share (points)")
    return chart
