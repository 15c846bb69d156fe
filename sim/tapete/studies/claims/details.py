"""The tables behind one claim's verdict."""

from tapete.markup import Section
from tapete.stats.readings import Unit
from tapete.studies.claims.text import is_tip
from tapete.studies.core.positions import position
from tapete.studies.core.wording import DECIDING, DESCRIBING, Row, capital, number, with_interval


def details(row: Row) -> list[Section]:
    sections = [_tip_cells(row), _other_answers(row), _tip_beside(row)] if is_tip(row) else _fact_figures(row)
    if has_example(row):
        sections.append(position(row["example"]) if is_tip(row) else _instance(row["example"]))
    return [section for section in sections if section.rows]


def has_example(row: Row) -> bool:
    return bool(row["example"] and row["example"]["match"] is not None)


def _wins(figure: Row) -> str:
    return with_interval(figure).replace(" points", "")


def _tip_cells(row: Row) -> Section:
    def cells(part: Row) -> dict[str, str]:
        rare = part["effect_per_changed_match"]
        changed = f"{part['changes_per_match']:.2f}, in {part['changed_share']:.0%} of matches"
        return {
            "follower": part["cell"],
            **({"instead of": part["against"]} if len(row["parts"]) > len(row["cells"]) else {}),
            "verdict": part["verdict"] + ("" if part in row["cells"] else " (does not decide)"),
            "wins, with and without": f"{part['on']:.1%}, {part['off']:.1%}",
            f"effect, in points ({DECIDING} interval)": _wins(part),
            "moves changed a match": changed,
            "per changed match": "n/a" if rare is None else number(rare, Unit.POINTS, 1),
            "n": f"{part['n']:,}",
        }

    return Section(f"`{row['id']}`: is the idea right?", [cells(part) for part in row["parts"]], ("n",), row["note"])


def _other_answers(row: Row) -> Section:
    always, again = row["always"], row["again"]
    found = {}
    if always:
        found[f"As an always-rule for an expert, against {always['against']}: {always['verdict']}"] = always
    if again:
        found[f"Again on fresh matches: {row['cell']}, against {row['against']}"] = again
    rows = [
        {"figure": label, f"effect, in points ({DECIDING} interval)": _wins(figure), "n": f"{figure['n']:,}"}
        for label, figure in found.items()
    ]
    return Section("As an always-rule, and on fresh matches", rows, ("n",))


def _by_label(figures: list[Row]) -> list[Row]:
    labels = [figure["label"] for figure in figures]
    return sorted(figures, key=lambda figure: labels.index(figure["label"]))


def _tip_beside(row: Row) -> Section:
    def arm(found: Row, name: str) -> str:
        unit = Unit.SHARE if found["unit"] == Unit.POINTS else found["unit"]
        return "n/a" if found[name] is None else number(found[name], unit, 1 if unit == Unit.SHARE else 2)

    rows = [
        {"figure": capital(found["label"]), "follower": found["cell"]}
        | {"with": arm(found, "on"), "without": arm(found, "off")}
        | {f"difference ({DESCRIBING} interval)": with_interval(found, signed=True)}
        for found in _by_label(row["also"])
    ]
    return Section("Beside the win share", rows, ("with", "without"))


def _fact_figures(row: Row) -> list[Section]:
    def figure(part: Row, level: str) -> dict[str, str]:
        judged = {name: part[name] for name in ("needs", "verdict") if name in part}
        about = {"figure": capital(part["label"]), "among": part["cell"]}
        return about | {f"value ({level} interval)": with_interval(part)} | judged | {"n": f"{part['n']:,}"}

    parts = [figure(part, DECIDING) for part in _by_label(row["parts"])]
    beside = [figure(part, DESCRIBING) for part in _by_label(row["also"])]
    return [Section(f"`{row['id']}`: the figures", parts, ("n",), row["note"]), Section("Beside them", beside, ("n",))]


def _instance(example: Row) -> Section:
    place = f"match {example['match']}" + ("" if example["deal"] is None else f", deal {example['deal']}")
    return Section(
        "A case to replay",
        [{"a case": f"{capital(place)}, among {example['cell']}", "to replay it": f"`{example['command']}`"}],
    )
