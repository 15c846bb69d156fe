"""One plain sentence for each claim, built from its numbers."""

from tapete.stats.verdicts import Verdict
from tapete.studies.core.wording import Row, listing, plural, why_no_interval, with_interval


def tip_sentence(row: Row, games: str) -> str:
    """`games` is what is won: matches or deals."""
    verdict, having = row["verdict"], {found: whom(row, found) for found in Verdict}
    if verdict == Verdict.UNTESTED:
        return f"It never changed a move in {plural(row['n'], 'match')}, so there is nothing to judge."
    if row["low"] is None:
        return f"{plural(row['n'], 'match')} are too few to judge it by."
    opening = {
        Verdict.HELPS: f"It helps {having[Verdict.HELPS]}",
        Verdict.HURTS: f"It hurts {having[Verdict.HURTS]}",
        Verdict.DEPENDS: f"It helps {having[Verdict.HELPS]} but hurts {having[Verdict.HURTS]}",
        Verdict.NEGLIGIBLE: "It makes no difference that matters",
        Verdict.UNRESOLVED: "More matches are needed to tell",
    }[verdict]
    unresolved = having[Verdict.UNRESOLVED]
    rest = f"; it is unresolved for {unresolved}" if unresolved and verdict != Verdict.UNRESOLVED else ""
    who = _with_article(row["cell"])
    opening = f"{opening}, who" if opening.endswith(f"s {who}") and " and " not in opening else f"{opening}: {who}"
    return f"{opening} {_gain(row, games)} than by {row['against']}{_other_way(row)}{rest}."


def _other_way(row: Row) -> str:
    """A tip that does not beat the best alternative may still beat its own opposite, and a reader should know."""
    beaten = [part for part in row["parts"] if part["cell"] == row["cell"] and part["verdict"] == Verdict.HELPS]
    if not beaten or any(part["against"] == row["against"] for part in beaten):
        return ""
    return f", though {100 * beaten[0]['estimate']:.1f} more than by {beaten[0]['against']}"


def _gain(row: Row, games: str) -> str:
    sign, word = (1, "more") if row["estimate"] >= 0 else (-1, "fewer")
    low, high = sorted(100 * sign * row[end] for end in ("low", "high"))
    size = 100 * sign * row["estimate"]
    digits = 2 if size < 0.05 or 0 < low < 0.05 else 1  # so that a clear effect never reads as 0.0
    figures = f"{size:z.{digits}f} {word} {games} in 100 ({low:z.{digits}f} to {high:z.{digits}f})"
    return f"wins {figures}".replace("-", "−")


def _with_article(cell: str) -> str:
    return f"{'an' if cell.startswith('e') else 'a'} {cell}"


def whom(row: Row, verdict: Verdict) -> str:
    """The followers for whom a tip has this verdict; empty if there are none."""
    cells = [cell["cell"] for cell in row["cells"] if cell["verdict"] == verdict]
    followers = [cell.split()[0] for cell in cells]
    if len(cells) == len(row["cells"]) and len(set(followers)) > 1:
        return "novices and experts alike"
    named = [
        f"{follower}s at any table" if followers.count(follower) > 1 else _with_article(cell)
        for cell, follower in zip(cells, followers, strict=True)
    ]
    return listing(list(dict.fromkeys(named)))


def fact_sentence(row: Row) -> str:
    parts = [part for part in row["parts"] if part["label"] == row["label"]]
    opening = {
        Verdict.CONFIRMED: "True",
        Verdict.REFUTED: "False",
        Verdict.DEPENDS: "It depends on the players",
        Verdict.UNRESOLVED: "Not settled",
    }[row["verdict"]]
    if all(part["estimate"] is None for part in parts):
        return f"{opening}: {row['label']} cannot be given, as {why_no_interval(row)}."
    if row["by_instance"] and not any(part["estimate"] for part in parts):
        tried = plural(sum(part["support"] for part in parts), "match")
        proof = ", which is strong evidence but no proof" if row["verdict"] != Verdict.UNRESOLVED else ""
        return (
            f"{opening}: {row['label']} is 0, with no case in {tried} among "
            f"{listing([part['cell'] for part in parts])}{proof}."
        )
    tables: dict[str, list[str]] = {}
    for part in (part for part in parts if part["estimate"] is not None):
        tables.setdefault(with_interval(part), []).append(part["cell"])
    values = [f"{value} among {listing(cells)}" for value, cells in tables.items()]
    return f"{opening}: {_subject(row)} is {listing(values)}, and the claim needs {row['needs']}{_other_parts(row)}."


def _subject(row: Row) -> str:
    """A label that has an aside closes it before the verb."""
    label: str = row["label"]
    return f"{label}," if label.count(", ") == 1 and not label.endswith(",") else label


def _other_parts(row: Row) -> str:
    others = {part["label"] for part in row["parts"]} - {row["label"]}
    failing = {part["label"] for part in row["parts"] if part["verdict"] != Verdict.CONFIRMED}
    holding = len(others - failing)
    if len(others) == 1:
        return "; its other part holds" if holding else "; its other part is not confirmed either"
    if holding == len(others):
        return "; its other parts all hold" if others else ""
    return f"; {holding or 'none'} of its {len(others)} other parts {'are' if holding > 1 else 'is'} confirmed"


def why_open(row: Row) -> str:
    """Why a claim that was played is `unresolved` or `untested`; empty if it is neither."""
    if row["verdict"] not in (Verdict.UNRESOLVED, Verdict.UNTESTED) or not row["n"]:
        return ""
    played = plural(row["n"], "match")
    if row["verdict"] == Verdict.UNTESTED:
        return f"It never changed a move in {played}."
    if "against" in row:
        if row["low"] is None:
            return f"{played} are too few."
        return (
            f"After {played}, its effect for {_with_article(row['cell'])} is {with_interval(row)}: it may be nothing, "
            f"or more than the {100 * row['margin']:.1f} that would matter."
        )
    settled = [f"{cell['verdict']} among {cell['cell']}" for cell in row["cells"] if cell["verdict"] != row["verdict"]]
    elsewhere = f" It is {listing(settled)}." if settled else ""
    if why_no_interval(row):
        return f"Among {row['cell']}, {why_no_interval(row)}.{elsewhere}"
    return (
        f"After {played} among {row['cell']}, {_subject(row)} is {with_interval(row)}, and the claim needs "
        f"{row['needs']}.{elsewhere}"
    )


def caveats(row: Row) -> str:
    """What a reader needs beside a claim's verdict."""
    ruling = f"This rests on our ruling that {row['ruling']}." if row["ruling"] else ""
    return f"{row['note']} {ruling}".strip()


def finding(row: Row) -> str:
    return f"{row['sentence']} {caveats(row)}".rstrip()
