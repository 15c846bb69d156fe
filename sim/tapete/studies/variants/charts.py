"""Charts of a game's variants."""

from collections.abc import Mapping

from tapete.studies.core.charts import (
    BLUE,
    GREY,
    INK,
    MOST_ROWS,
    Chart,
    dot,
    first_rows,
    name_rows,
    new_chart,
    row_height,
    scale_of,
    styled,
)
from tapete.studies.core.grid import BASE
from tapete.studies.core.measures import WON
from tapete.studies.core.wording import Row, listing

_PANELS = {
    WON: ("wins", "Games won (%)"),
    "skill_vs_novice": ("skill", "Expert's edge over\nnovices (−1 to 1)"),
    "luck": ("luck", "Luck (correlation,\n−1 to 1)"),
    "comebacks": ("comebacks", "Half-time leads\nlost (%)"),
    "deals": ("length", "Deals a match"),
    "moves": ("length", "Moves a match"),
}


@styled
def balance(game: str, variants: Mapping[str, Mapping[str, Row]], names: Mapping[str, str]) -> Chart:
    measures = [m for m in _PANELS if any(rows.get(m, {}).get("estimate") is not None for rows in variants.values())]
    measures.remove("moves" if len({rows["deals"]["estimate"] for rows in variants.values()}) > 1 else "deals")
    changed = [
        _PANELS[m][0] for m in measures if any(rows[m]["change"] in ("higher", "lower") for rows in variants.values())
    ]
    title = (
        f"{game}: variants clearly change {listing(changed)}"
        if changed
        else f"{game}: no variant clearly changes skill, luck or length"
    )
    note = "Lines are 95% intervals. A filled mark differs clearly from the base rules, whose value is the dashed line."
    shown = dict(list(variants.items())[:MOST_ROWS])
    bands = (len(measures) + 1) // 2
    chart = new_chart(
        title if len(variants) > 1 else f"{game}: skill, luck and length",
        note + first_rows(len(variants)),
        bands * (0.75 + row_height(names.values(), 36, 0.25) * len(shown)),
    )
    panels = chart.subplots(bands, 2, sharey=True, squeeze=False).flatten()
    for axes, measure in zip(panels, measures, strict=False):
        name_rows(axes, [names[variant] for variant in shown], 36)
        base = shown[BASE][measure]
        if base["estimate"] is not None:
            axes.axvline(scale_of(base["unit"]) * base["estimate"], color=INK, linewidth=0.8, linestyle="--")
        for y, rows in enumerate(shown.values()):
            clear = rows[measure]["change"] in ("higher", "lower")
            dot(axes, rows[measure], y, BLUE if clear else GREY, filled=clear)
        in_points = measure.startswith("skill") and scale_of(base["unit"]) > 1
        axes.set_xlabel("Expert's wins less\nnovice's (points)" if in_points else _PANELS[measure][1])
    for unused in panels[len(measures) :]:
        unused.set_visible(False)
    return chart
