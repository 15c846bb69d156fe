"""Charts of seat edges."""

import textwrap
from collections.abc import Mapping

from tapete.studies.core.charts import BLUE, GREY, INK, NARROW, PALE, RED, Bar, Chart, bars, new_chart, styled
from tapete.studies.core.seats import Fairness, Seats
from tapete.studies.core.wording import DECIDING, Row, capital, listing, signed_in_100

_MOST_PANELS = 30
_REACH = 3.0  # points, so that a fair table looks flat


def _colour(seats: Seats, edge: Row, otherwise: str) -> str:
    return (BLUE if edge["estimate"] > 0 else RED) if seats.is_clear(edge) else otherwise


def one_table(seats: Seats, name: str, title: str) -> Chart:
    rows = [row.get("again") or row for row in seats.edges]
    shown = [
        Bar(capital(seats.who(side)), row, signed_in_100(row["estimate"]), _colour(seats, first, GREY))
        for side, (row, first) in enumerate(zip(rows, seats.edges, strict=True))
    ]
    return bars(title, f"{name}: wins in 100 {seats.counted}, less an even share.", shown, _REACH)


def table_sizes(tables: Mapping[str, Seats]) -> Chart:
    """By the number of players, in words."""
    unfair = [size for size, seats in tables.items() if seats.fairness is Fairness.UNFAIR]
    if len(tables) == 1:
        [(size, seats)] = tables.items()
        return one_table(seats, f"{capital(size)} players", seats.title)
    title = "Where you sit matters " + (
        "at every table size" if len(unfair) == len(tables) else f"with {listing(unfair)} players"
    )
    named = {f"{capital(size)} players": seats for size, seats in tables.items()}
    return panels(title if unfair else capital(_none_unfair(tables)), named)


def variants(game: str, tables: Mapping[str, Seats]) -> Chart:
    if len(tables) == 1:
        [(name, seats)] = tables.items()
        return one_table(seats, name, f"{game}: {seats.title[0].lower()}{seats.title[1:]}")
    unfair = sum(seats.fairness is Fairness.UNFAIR for seats in tables.values())
    title = f"where you sit matters under {unfair} of {len(tables)} sets of rules" if unfair else _none_unfair(tables)
    return panels(f"{game}: {title}", tables)


def _none_unfair(tables: Mapping[str, Seats]) -> str:
    found = {seats.fairness for seats in tables.values()}
    if Fairness.DEPENDS in found:
        return "whether the seats are fair depends on the players"
    if Fairness.UNKNOWN in found:
        return "cannot tell yet whether the seats are fair"
    return (
        "the seats are fair at every table"
        if found == {Fairness.FAIR}
        else "the seats are close to even at every table"
    )


@styled
def panels(title: str, tables: Mapping[str, Seats]) -> Chart:
    shown, first = dict(list(tables.items())[:_MOST_PANELS]), next(iter(tables.values()))
    columns = 2 if len(shown) in (2, 4) else 3
    bands = -(-len(shown) // columns)
    names = [textwrap.fill(name.replace("`", ""), 60 // columns) for name in shown]
    note = (
        f"Each seat's wins in 100 {first.counted}, less an even share, in order of play. Coloured bars are clear "
        f"edges; lines are {DECIDING} intervals."
    ) + (f" Only the first {len(shown)} of {len(tables)} are drawn." if len(shown) < len(tables) else "")
    chart = new_chart(title, note, bands * (1.3 + 0.15 * max(name.count("\n") for name in names)) + 0.1, NARROW)
    plots = chart.subplots(bands, columns, sharey=True, squeeze=False).flatten()
    reach = _REACH
    for axes, name, seats in zip(plots, names, shown.values(), strict=False):
        for side, row in enumerate(seats.edges):
            axes.bar(side, 100 * row["estimate"], 0.75, color=_colour(seats, row, "#BDBDBD"))
            if row["low"] is not None:
                axes.vlines(side, 100 * row["low"], 100 * row["high"], color=INK, linewidth=1)
            reach = max(reach, 108 * max(abs(row[end] or 0) for end in ("estimate", "low", "high")))
        sides = range(len(seats.edges))
        axes.set_xticks(sides, [_place(side, len(sides)) for side in sides], fontsize=9)
        axes.set_title(name, fontsize=9.5)
        axes.axhline(0, color=INK, linewidth=0.8)
        axes.grid(axis="y", color=PALE)
        axes.tick_params(length=0)
        axes.spines[["left", "bottom"]].set_visible(False)
    plots[0].set_ylim(-reach, reach)
    plots[0].yaxis.set_major_formatter(lambda value, _: f"{value:+g}".replace("-", "−") if value else "even")
    for unused in plots[len(shown) :]:
        unused.set_visible(False)
    return chart


def _place(side: int, sides: int) -> str:
    """Only the ends are named where there is no room for all."""
    if sides > 4 and 0 < side < sides - 1:
        return ""
    return f"{side + 1}{('st', 'nd', 'rd', 'th')[min(side, 3)]}"
