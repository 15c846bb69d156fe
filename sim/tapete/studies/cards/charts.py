"""The cards' values, suit by rank."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import FancyBboxPatch

from tapete.studies.core.charts import BLUE, GREY, INK, RED, Chart, new_chart, styled
from tapete.studies.core.wording import DESCRIBING, Row, number

_COLOURS = LinearSegmentedColormap.from_list("worth", [RED, "white", BLUE])
_MOST_COLUMNS = 16
_CELL = 0.58  # inches


@styled
def grid(title: str, note: str, cards: Sequence[Row], ranks: Sequence[str], suits: Sequence[str]) -> Chart:
    """A line for each suit, wrapped if it is long, and one for any other cards."""
    by_place = {(row["suit"], row["rank"]): row for row in cards}
    dealt = [rank for rank in ranks if any(row["rank"] == rank for row in cards)]
    lines = [[by_place.get((suit, rank)) for rank in dealt] for suit in suits or [None]]  # type: ignore[list-item]
    lines.append([row for row in sorted(cards, key=lambda row: row["card"]) if row["rank"] is None])
    columns = min(max(map(len, lines)), _MOST_COLUMNS)
    lines = [line[start : start + columns] for line in lines for start in range(0, len(line), columns)]
    reach = max(abs(row["estimate"]) for row in cards) or 1
    decimals = min(max(1 - math.floor(math.log10(reach / 3)), 0), 3)
    note += f" Blue is good and red bad; white cards are within their {DESCRIBING} interval (±) of 0."
    chart = new_chart(title, note, 0.68 * len(lines) + 0.1, max(_CELL * columns + 0.2, 5))
    axes = chart.subplots()
    for y, line in enumerate(lines):
        for x, row in enumerate(line):
            if row:
                _card(axes, x, y, row, row["estimate"] / reach, decimals)
    axes.set(xlim=(-0.5, columns - 0.5), ylim=(len(lines) - 0.5, -0.5))
    axes.set_axis_off()
    return chart


def _card(axes: Axes, x: int, y: int, row: Row, share: float, decimals: int) -> None:
    is_clear = row["low"] is not None and not row["low"] <= 0 <= row["high"]
    colour, ink = _COLOURS(0.5 + 0.5 * share * is_clear), "white" if is_clear and abs(share) > 0.7 else INK
    box = FancyBboxPatch((x - 0.42, y - 0.42), 0.84, 0.84, boxstyle="round,pad=0.04", fc=colour, ec=GREY, lw=0.6)
    axes.add_patch(box)
    spread = "" if row["low"] is None else f"±{(row['high'] - row['low']) / 2:.{decimals}f}"
    value = number(row["estimate"], row["unit"], decimals, signed=True)
    for text, offset, size in ((row["drawn"].strip("[]"), -0.24, 9), (value, 0.05, 8.5), (spread, 0.3, 6.5)):
        axes.text(
            x, y + offset, text, ha="center", va="center", size=size, color=ink, weight=700 if offset < 0 else 400
        )
