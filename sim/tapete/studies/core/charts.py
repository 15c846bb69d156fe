"""One look for every chart. The colours are Okabe and Ito's, and no two series differ by colour alone."""

import functools
import io
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ParamSpec, cast

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from tapete.stats.readings import Unit
from tapete.studies.core.wording import Row, level_of, listing

P = ParamSpec("P")

BLUE, ORANGE, GREEN, RED, PINK, SKY, GREY, INK = (
    "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#8C8C8C", "#222222",
)  # fmt: skip
PALE = "#E6E6E6"
COLOURS = (BLUE, ORANGE, GREEN, RED, PINK, SKY, GREY, INK)
MARKERS = "osD^vPX*"

WIDTH, NARROW = 6.6, 5.0  # inches; the narrow ones read on a phone
LINE = 0.16  # inches: one line of a label
MOST_ROWS = 40
_DOTS_AN_INCH = 140
_TITLE_CHARACTERS, _NOTE_CHARACTERS, _LABEL_CHARACTERS = 9.6, 14.5, 13  # to the inch
_ENDS = ("estimate", "low", "high")
_STYLE: Any = {
    "font.size": 10,
    "text.color": INK,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "grid.color": PALE,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "figure.facecolor": "white",
}


class Chart(Figure):
    """A matplotlib Figure that shows itself in Jupyter without pyplot."""

    def png(self) -> bytes:
        drawn, small = io.BytesIO(), io.BytesIO()
        self.savefig(drawn, format="png", dpi=_DOTS_AN_INCH)
        Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(small, "png", optimize=True)
        return small.getvalue()

    def show(self, warn: bool = True) -> None:
        """As `pyplot.show` does: in a window, which a script waits for."""
        from matplotlib import pyplot

        pyplot.figure(FigureClass=cast(Any, lambda *_, **__: self))
        pyplot.show()
        pyplot.close(self)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png(), {"width": round(100 * self.get_figwidth())}


def styled(draw: Callable[P, Chart]) -> Callable[P, Chart]:
    @functools.wraps(draw)
    def in_style(*arguments: P.args, **keywords: P.kwargs) -> Chart:
        with matplotlib.rc_context(_STYLE):
            return draw(*arguments, **keywords)

    return in_style


def new_chart(title: str, note: str, height: float, width: float = WIDTH) -> Chart:
    """`height` is for the plots; the title and the note under it add their own."""
    title = textwrap.fill(title.replace("`", "").removesuffix("."), int(width * _TITLE_CHARACTERS))
    note = textwrap.fill(note.replace("`", ""), int(width * _NOTE_CHARACTERS))
    title_height, note_height = 0.21 * (title.count("\n") + 1) + 0.1, 0.16 * (note.count("\n") + 1) + 0.06
    total = height + title_height + note_height
    chart = Chart((width, total), layout="constrained")
    chart.suptitle(title, x=0.012, y=1 - 0.07 / total, ha="left", va="top", fontsize=11.5, fontweight="bold")
    chart.text(0.012, 1 - (title_height + 0.01) / total, note, va="top", fontsize=9, color="#555555")
    chart.get_layout_engine().set(rect=(0.005, 0, 0.975, height / total))  # type: ignore[union-attr, call-arg]
    return chart


def scale_of(unit: str) -> int:
    return 100 if unit in (Unit.SHARE, Unit.POINTS) else 1


def dot(
    axes: Axes, row: Row, y: float, colour: str, marker: str = "o", filled: bool = True, label: str | None = None
) -> None:
    """An estimate and its interval along the x axis."""
    if row["estimate"] is None:
        return
    scale = scale_of(row["unit"])
    if row["low"] is not None and row["high"] is not None:
        axes.plot([scale * row["low"], scale * row["high"]], [y, y], color=colour, linewidth=1.5, solid_capstyle="butt")
    face = colour if filled else "white"
    axes.plot(scale * row["estimate"], y, marker, color=colour, markerfacecolor=face, markersize=5, label=label)


@dataclass(frozen=True)
class Bar:
    label: str
    figure: Row
    text: str  # its value, in words
    colour: str = BLUE


@styled
def bars(title: str, note: str, shown: Sequence[Bar], reach: float = 0) -> Chart:
    """Each under its label, so that the chart stays narrow. It spans at least `reach` on either side of 0."""
    labels = [textwrap.fill(bar.label.replace("`", ""), int(NARROW * _LABEL_CHARACTERS)) for bar in shown]
    heights = [LINE * (label.count("\n") + 1) + 0.32 for label in labels]
    levels = {level_of(bar.figure["z"]) for bar in shown if bar.figure.get("low") is not None}
    note += f" Lines are {listing(sorted(levels))} intervals." if levels else ""
    chart = new_chart(title, note, sum(heights) + 0.1, NARROW)
    axes, y = chart.subplots(), 0.0
    ends = [[scale_of(bar.figure["unit"]) * (bar.figure.get(end) or 0) for end in _ENDS] for bar in shown]
    left, right = min(-reach, *map(min, ends)), max(reach, *map(max, ends))
    room = 0.16 * (right - left or 1)
    for bar, label, height, (value, low, high) in zip(shown, labels, heights, ends, strict=True):
        y += height
        axes.text(0, y - 0.28, label, transform=axes.get_yaxis_transform(), va="bottom")
        axes.barh(y - 0.16, value, 0.18, color=bar.colour)
        axes.vlines(0, y - 0.27, y - 0.05, color=INK, linewidth=0.8)
        has_interval = None not in (bar.figure.get("low"), bar.figure.get("high"))
        if has_interval:
            axes.hlines(y - 0.16, low, high, color=INK, linewidth=1)
        end = max(value, 0, high if has_interval else 0)
        axes.text(end + room / 8, y - 0.15, bar.text, va="center", fontweight="bold")
    axes.set(xlim=(left - room / 20, right + room * 1.4), ylim=(y, 0))
    axes.set_axis_off()
    return chart


def lines_in(labels: Iterable[str], characters: int) -> int:
    """The most that any of them takes, once wrapped."""
    return max(len(textwrap.wrap(label, characters)) for label in labels)


def row_height(labels: Iterable[str], characters: int, least: float) -> float:
    """In inches, for `name_rows`."""
    return max(least, LINE * lines_in(labels, characters) + 0.05)


def name_rows(axes: Axes, labels: Sequence[str], characters: int = 30) -> None:
    """Rows 0, 1... from the top, on alternate bands."""
    axes.set_yticks(
        range(len(labels)), [textwrap.fill(label.replace("`", ""), characters) for label in labels], fontsize=9
    )
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
    for row in range(0, len(labels), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#F5F5F5", zorder=0, linewidth=0)


def legend_below(chart: Chart, columns: int) -> None:
    entries = {
        label: handle for axes in chart.axes for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    if entries:
        chart.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=columns)


def offsets(count: int, spread: float = 0.72) -> list[float]:
    """Where several series go within one row."""
    return [(i - (count - 1) / 2) * spread / count for i in range(count)]


def first_rows(count: int) -> str:
    return f" Only the first {MOST_ROWS} of {count} are drawn." if count > MOST_ROWS else ""
