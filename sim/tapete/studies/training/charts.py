"""The learning curve, as a chart."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from tapete.studies.core.charts import BLUE, INK, ORANGE, Chart, legend_below, new_chart, scale_of, styled
from tapete.studies.core.wording import Row


@styled
def curve(title: str, points: Sequence[Row], last: Row) -> Chart:
    chart = new_chart(title, "Above the dashed line it is the better player. The upright lines are intervals.", 3.2)
    axes, scale = chart.subplots(), scale_of(last["unit"])
    for rows, colour, marker, label in (
        (points, BLUE, "o", "while learning"),
        ([last], ORANGE, "D", "on fresh matches"),
    ):
        x = [row["matches"] * (1.03 if row is last else 1) for row in rows]  # so that the two ends do not overlap
        axes.plot(x, [scale * row["estimate"] for row in rows], marker=marker, color=colour, label=label)
        for at, row in zip(x, rows, strict=True):
            if row["low"] is not None:
                axes.vlines(at, scale * row["low"], scale * row["high"], color=colour)
    axes.axhline(0, color=INK, linewidth=0.8, linestyle="--")
    axes.set(xlabel="Matches learnt from", ylabel=f"Edge over {last['rival'].partition(' ')[0]}", xlim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    legend_below(chart, 2)
    return chart
