"""Charts that compare games."""

from collections.abc import Mapping, Sequence

from matplotlib.ticker import NullFormatter, StrMethodFormatter

from tapete.stats.verdicts import Verdict
from tapete.studies.core.charts import BLUE, INK, RED, Chart, dot, name_rows, new_chart, row_height, styled
from tapete.studies.core.wording import Row

_LABEL_CHARACTERS = 50


@styled
def tips(rows: Sequence[Row], title: str) -> Chart:
    note = (
        "Following each tip, against the best way of playing without it, for the players named in its finding. "
        "Lines are intervals at z = 3.5."
    )
    labels = [f"{row['name']}: {row['says']}" for row in rows]
    chart = new_chart(title, note, 0.75 + row_height(labels, _LABEL_CHARACTERS, 0.3) * len(rows))
    axes = chart.subplots()
    name_rows(axes, labels, _LABEL_CHARACTERS)
    axes.axvline(0, color=INK, linewidth=0.8)
    for y, row in enumerate(rows):
        dot(axes, row, y, *((BLUE, "o") if row["verdict"] == Verdict.HELPS else (RED, "s")))
    axes.set_xlabel("Change in wins, out of 100")
    return chart


@styled
def skill_and_length(games: Sequence[Mapping[str, Row]]) -> Chart:
    """`games` has each one's measures, and its name under `game`; the first rewards skill most."""
    names = [found["game"]["name"] for found in games]
    longest = max(games, key=lambda found: found["moves"]["estimate"])["game"]["name"]
    title = f"An expert gains most in {names[0]} and least in {names[-1]}; {longest} takes the most moves"
    note = "Whole matches under the base rules. Lines are 95% intervals, mostly narrower than their marks."
    chart = new_chart(title, note, 0.85 + 0.25 * len(games))
    skill, length = chart.subplots(1, 2, sharey=True)
    for axes, measure in ((skill, "skill_vs_novice"), (length, "moves")):
        name_rows(axes, names)
        for y, found in enumerate(games):
            dot(axes, found[measure] | {"unit": "number"}, y, BLUE)
    skill.set(xlabel="Expert's edge over novices\n(0 is none, 1 is always ahead)", xlim=(-0.03, 1.05))
    length.set(xlabel="Moves in a match\n(logarithmic scale)", xscale="log")
    length.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    length.xaxis.set_minor_formatter(NullFormatter())
    return chart
