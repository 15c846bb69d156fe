"""The ranking, as a chart."""

from collections.abc import Mapping

from tapete.stats.readings import Unit
from tapete.studies.core.charts import BLUE, GREY, INK, Chart, dot, name_rows, new_chart, styled
from tapete.studies.core.wording import Row


@styled
def ranking(game: str, rows: Mapping[str, Row], field: str | None, played: str) -> Chart:
    """`rows` is best first. Against a field, the figure drawn is the one that its verdict used."""
    name, best = next(iter(rows.items()))
    alone, leads = best["unit"] == Unit.SHARE, all(met["verdict"] == "better" for met in best["rivals"])
    if field:
        title = f"{name} clearly beats {field}" if leads else f"no player clearly beats {field}"
        note = f"The same {played}. Lines are the intervals that decide a verdict; a filled mark differs clearly."
    else:
        title = f"{name} clearly beats every rival" if leads else f"{name} ranks first, but not clear of every rival"
        note = f"The same {played}. Lines are 95% intervals."
    chart = new_chart(f"{game}: {title}", note, 0.85 + 0.34 * len(rows))
    axes = chart.subplots()
    name_rows(axes, list(rows), 34)
    for y, row in enumerate(rows.values()):
        figure = row["rivals"][0] if field else row
        clear = not field or figure["verdict"] in ("better", "worse")
        dot(axes, figure, y, BLUE if clear else GREY, filled=clear)
    if field or not alone:
        axes.axvline(0, color=INK, linewidth=0.8, linestyle="--")
    if alone:
        axes.set_xlabel(f"Games won, less {field}'s (points)" if field else "Games won (%)")
    else:
        axes.set_xlabel(f"Edge over {field} (−1 to 1)" if field else "Mean edge over the others (−1 to 1)")
    return chart
