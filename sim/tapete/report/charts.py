"""Charts that compare games."""

from collections.abc import Mapping, Sequence

from matplotlib.ticker import NullFormatter, StrMethodFormatter

from tapete.studies.core.charts import BLUE, RED, Bar, Chart, bars, dot, name_rows, new_chart, styled
from tapete.studies.core.seats import Seats
from tapete.studies.core.wording import Row, plural, signed_in_100


def seats(unfair: Mapping[str, Seats]) -> Chart:
    """Each game's clearest edge."""
    shown = []
    for game, table in sorted(unfair.items(), key=lambda item: -abs(item[1].edge)):
        assert table.clearest is not None
        figure = table.edges[table.clearest].get("again") or table.edges[table.clearest]
        label = f"{game}: {table.who(table.clearest)}" + (", in single deals" if table.counted == "deals" else "")
        shown.append(Bar(label, figure, signed_in_100(figure["estimate"]), BLUE if table.edge > 0 else RED))
    return bars(f"Where you sit matters in {plural(len(shown), 'game')}", "Wins in 100, less an even share.", shown)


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
