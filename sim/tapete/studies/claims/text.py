"""Claims in plain sentences, made from the numbers in their rows."""

from typing import Any

from tapete.questions.claims import RULEBOOK_KINDS
from tapete.stats.verdicts import Safety, Verdict
from tapete.studies.core.wording import Row, capital, in_100, listing, plain_players, plural, rounded, why_no_interval

_ANSWERS = {
    Verdict.HELPS: "Good advice",
    Verdict.HURTS: "Bad advice",
    Verdict.NEGLIGIBLE: "Makes no real difference",
    Verdict.CONFIRMED: "True",
    Verdict.REFUTED: "False",
    Verdict.DEPENDS: "Depends on the players",
    Verdict.UNRESOLVED: "Cannot tell yet",
    Verdict.UNTESTED: "Not tested",
}
_FOLLOWERS = {"expert": "good player", "novice": "beginner"}
CLEAR = (Verdict.HELPS, Verdict.HURTS, Verdict.DEPENDS)


def is_tip(row: Row) -> bool:
    return row.get("against") is not None


def is_under_ruling(row: Row) -> bool:
    """It goes against the rulebook, but rests on a ruling of ours, and so is not the book's error."""
    against = row["verdict"] in (Verdict.REFUTED, Verdict.HURTS)
    return against and bool(row["ruling"]) and row["kind"] in RULEBOOK_KINDS


def answer(row: Row) -> str:
    """The verdict in a few words."""
    if row["kind"] == "withdrawn":
        return "Withdrawn"
    return "Not under our ruling" if is_under_ruling(row) else _ANSWERS[row["verdict"]]


def evidence(row: Row) -> str:
    """What the answer rests on."""
    if not row["cells"]:
        return str(row["note"] or row["reason"])
    if row["verdict"] in (Verdict.UNRESOLVED, Verdict.UNTESTED):
        return why_open(row)
    return f"{gain(row)} {as_a_rule(row)}".strip() if is_tip(row) else _fact_evidence(row)


def sentence(row: Row) -> str:
    return f"{answer(row)}. {evidence(row)}".strip()


def brief(row: Row) -> str:
    """For a claim that fails, or not for all players: as `sentence`, but in words alone where those will do."""
    if is_tip(row) or not row["cells"]:
        return sentence(row)
    holds, fails = (
        listing([plain_players(cell["cell"]) for cell in row["cells"] if cell["verdict"] == verdict])
        for verdict in (Verdict.CONFIRMED, Verdict.REFUTED)
    )
    if row["verdict"] == Verdict.DEPENDS:
        return f"True among {holds}, but not among {fails}."
    is_opposite = not row["by_instance"] and row["threshold"] == 0 and (row["high"] or 0) < 0
    return f"{answer(row)}. We find the opposite." if is_opposite else sentence(row)


def ruling(row: Row) -> str:
    return f"This rests on our ruling that {row['ruling']}." if row["ruling"] else ""


def fields(row: Row) -> dict[str, object]:
    """The figures that a writeup may quote."""
    if is_tip(row):
        gain = "novice_gain" if row["cell"].startswith("novice") else "gain"
        figures = {gain: quoted_figure(row), "always": row["always"]}
        return {name: in_100(figure["estimate"]) for name, figure in figures.items() if figure}
    tables: dict[str, dict[int, str]] = {}
    labels = list(dict.fromkeys(part["label"] for part in (*row["parts"], *row["also"])))
    for part in (*row["parts"], *row["also"]):
        if part["estimate"] is not None:
            tables.setdefault(part["cell"].split()[0], {})[labels.index(part["label"])] = rounded(part)
    return {**tables}


def among_masters(row: Row) -> Any:
    """The cell of the second opinion, if there is one."""
    return next((cell for cell in row["cells"] or () if cell["cell"].endswith("masters")), None)


def against_masters(row: Row) -> str:
    """For a clear tip, if masters for rivals rule its effect out, though they may show no clear one of their own."""
    masters, helps = among_masters(row), row["verdict"] == Verdict.HELPS
    if not masters or masters["low"] is None or row["verdict"] not in (Verdict.HELPS, Verdict.HURTS):
        return ""
    is_ruled_out = (masters["high"] if helps else -masters["low"]) < masters["margin"]
    outcome = "gains nothing" if helps else "costs nothing"
    return f"That depends on the players: against masters, it {outcome} that matters." if is_ruled_out else ""


def quoted_figure(row: Row) -> Row:
    """A tip's effect. The clear ones are ranked and featured, so they are quoted from fresh matches."""
    return row.get("again") or row


def follower(cell: str, in_full: bool = False) -> str:
    """As "a good player", for the cell "expert among experts"."""
    who, _, rivals = cell.partition(" among ")
    is_said = rivals and (in_full or rivals != f"{who}s")
    return f"a {_FOLLOWERS.get(who, who)}" + (f" against {plain_players(rivals)}" if is_said else "")


def gain(row: Row) -> str:
    """A tip's first answer: whether its idea is right."""
    if row["verdict"] not in CLEAR:
        return f"It wins as often as {row['against']}, to within 1 in 100."
    effect = quoted_figure(row)["estimate"]
    amount = f"about {in_100(effect)} {'more' if effect > 0 else 'fewer'} {row.get('counted') or 'matches'} in 100"
    opposed = [cell for cell in row["cells"] if cell["verdict"] in CLEAR and cell["estimate"] * row["estimate"] < 0]
    but = f" But it {opposed[0]['verdict']} {follower(opposed[0]['cell'])}." if opposed else ""
    if not but and (masters := among_masters(row)) and masters["verdict"] == Verdict.NEGLIGIBLE:
        but = " But against masters it makes no real difference."
    return f"{capital(follower(row['cell']))} wins {amount} with it than by {row['against']}.{but}"


def as_a_rule(row: Row) -> str:
    """Its second answer: whether a good player can follow it every time."""
    always = row.get("always")
    if not always or row["verdict"] == Verdict.HURTS or always["verdict"] == Safety.UNRESOLVED:
        return ""
    if always["verdict"] == Safety.SAFE:
        return "It is safe to follow every time."
    return f"Use judgement, though: following it every time costs a good player about {in_100(always['estimate'])}."


def _fact_evidence(row: Row) -> str:
    parts = [part for part in row["parts"] if part["label"] == row["label"]]
    if row["by_instance"] and not any(part["estimate"] for part in parts):
        return f"{capital(row['label'])} is 0, in {plural(sum(part['support'] for part in parts), 'match')}."
    shown = [part for part in parts if part["estimate"] is not None and part["cell"] != "random players"]
    shown = shown if any(part["estimate"] for part in shown) or not row["by_instance"] else [row]
    tables: dict[str, list[str]] = {}
    for part in shown:
        tables.setdefault(rounded(part), []).append(plain_players(part["cell"]))
    values = [f"{value} among {listing(cells)}" for value, cells in tables.items()]
    needs = "" if row["verdict"] == Verdict.CONFIRMED or row["by_instance"] else f" The claim needs {row['needs']}."
    label = row["label"].removesuffix(",")
    return f"{capital(label)}{',' if label.count(', ') == 1 else ''} is {listing(values)}.{needs}"


def why_open(row: Row) -> str:
    """Why a claim that was played is `unresolved` or `untested`; empty if it is neither."""
    if row["verdict"] not in (Verdict.UNRESOLVED, Verdict.UNTESTED) or not row["n"]:
        return ""
    played = plural(row["n"], "match")
    if row["verdict"] == Verdict.UNTESTED:
        return f"It never changed a move in {played}."
    if row["estimate"] is None:
        return f"In {played} among {plain_players(row['cell'])}, {why_no_interval(row)}."
    if needed := max(
        (cell.get("needed") or 0 for cell in row["cells"] if cell["verdict"] == row["verdict"]), default=0
    ):
        return f"About {needed:,} matches should tell: use `-n {needed}`."
    return f"After {played}, it is too close to call."
