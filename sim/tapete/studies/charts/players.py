"""Charts of how well strategies and solvers do."""

from collections.abc import Mapping, Sequence

from tapete.stats.readings import Unit
from tapete.studies.charts.style import BLUE, GREY, INK, ORANGE, Chart, dot, name_rows, new_chart, styled
from tapete.studies.wording import Row, value_of

_MOST_TRIALS = 24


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
