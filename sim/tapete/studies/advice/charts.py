"""How a seat's chances moved through a deal."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from tapete.studies.core.charts import BLUE, RED, Chart, legend_below, new_chart, styled
from tapete.studies.core.wording import Row

_LABELLED = 3  # mistakes


@styled
def chances(title: str, outcome: str, rows: Sequence[Row]) -> Chart:
    note = f"The chance of {outcome} after each choice. It also moves with the cards and the others' play."
    chart = new_chart(title, note, 3)
    axes, mistakes = chart.subplots(), sorted((row for row in rows if row["loss"]), key=lambda row: -row["loss"])
    axes.plot(
        [row["choice"] for row in rows], [row["ahead"] for row in rows], "o-", color=BLUE, ms=4, label="as played"
    )
    for place, row in enumerate(mistakes):
        x, ends = row["choice"], (row["ahead"], row["ahead_if_best"])
        axes.plot([x, x], ends, color=RED)
        axes.plot(x, ends[1], "D", color=RED, ms=5, label="with the better move")
        if place < _LABELLED:
            better = row["drawn"][1].replace("`", "")
            axes.annotate(better, (x, max(ends)), (0, 6), textcoords="offset points", ha="center", color=RED, size=9)
    axes.set(xlabel="Choice", ylim=(-0.04, 1.1), yticks=[0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="y")
    legend_below(chart, 2)
    return chart
