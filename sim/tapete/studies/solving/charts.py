"""The deals' outcomes, as a chart."""

from collections.abc import Mapping

from tapete.studies.core.charts import BLUE, Chart, dot, name_rows, new_chart, styled
from tapete.studies.core.wording import Row, value_of


@styled
def outcomes(game: str, shares: Mapping[str, Row], clairvoyant: bool) -> Chart:
    words, first = next(iter(shares.items()))
    title = f"{game}: {value_of(first)} of deals {words}" + (" by a clairvoyant" if clairvoyant else "")
    note = "Each deal is solved exactly." + ("" if first["low"] is None else " Lines are 95% intervals.")
    chart = new_chart(title, note, 1.8)
    axes = chart.subplots()
    name_rows(axes, list(shares))
    for y, row in enumerate(shares.values()):
        dot(axes, row, y, BLUE)
    axes.set_xlim(-2, 102)
    axes.set_xlabel("Deals (%)")
    return chart
