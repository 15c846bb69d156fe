"""What to do at the table: the tips that held, and the rules and packs to choose for each number of players."""

from collections.abc import Sequence

from tapete.markup import Section
from tapete.report.results import GameResults
from tapete.stats.verdicts import Verdict
from tapete.studies.claims.text import whom
from tapete.studies.core.grid import BASE
from tapete.studies.core.wording import Row, plural, value_of
from tapete.studies.variants.result import VariantsResult, fairness, seat_words, widest_edge

_VERBS = {Verdict.HELPS: "Do", Verdict.DEPENDS: "Maybe", Verdict.HURTS: "Skip"}


def tips(results: GameResults) -> list[tuple[str, Row, str]]:
    """Each tip with a clear effect, the most useful first: what to do about it, its row, and why."""
    return [(_VERBS[row["verdict"]], row, _why(row)) for row in results.claims.advice]


def _why(row: Row) -> str:
    helped, hurt = whom(row, Verdict.HELPS), whom(row, Verdict.HURTS)
    if not helped:
        return f"It hurts {hurt}; {row['against']} does better."
    return f"It helps {helped}" + (f", but hurts {hurt}." if hurt else ".")


def by_player_count(results: GameResults) -> Section:
    """No rows for a solitaire."""
    variants, packs = results.variants, results.depletion.provenance["packs"]
    about = variants.provenance["variants"]
    rows = []
    for seats in [] if variants.is_solitaire else sorted({found["seats"] for found in about.values()}):
        tried = sorted((v for v in about if about[v]["seats"] == seats), key=lambda v: len(about[v]["changes"]))
        choice, why = _fairest(variants, tried)
        rules = "The usual rules" if choice == tried[0] and len(about[choice]["changes"]) <= 1 else f"`{choice}`"
        words = f"{about[choice]['about'] if choice != tried[0] else ''} {why} {about[choice]['caveat']}".strip()
        rows.append(
            {"players": str(seats), "fairest rules": rules, "why": words}
            | ({"packs": _packs(results, seats)} if packs else {})
        )
    if not packs:
        return Section("", rows)
    event = results.depletion.event(packs["shortage"])
    note = f"The packs are the fewest with which {event} in clearly under {packs['tolerated']:.0%} of deals."
    return Section("", rows, note=note)


def _fairest(variants: VariantsResult, tried: Sequence[str]) -> tuple[str, str]:
    """The first, which is the plainest, unless its seats are unfair and another's are clearly less so."""
    plain, *others = tried
    seats = seat_words(variants.edges(plain))
    if variants.seat_caveat or fairness(variants.edges(plain)) != "unfair":
        return plain, f"{seats} {variants.seat_caveat}".rstrip()
    least = max(max(row["low"], -row["high"]) for row in variants.edges(plain))
    fairer = [other for other in others if widest_edge(variants.edges(other)) < least]
    if not fairer:
        return plain, f"{seats} {_none_fairer(variants, others)}".strip()
    best = min(fairer, key=lambda other: widest_edge(variants.edges(other)))
    usual = "the usual rules" if plain == BASE else f"`{plain}` alone"
    return best, f"{seat_words(variants.edges(best))} With {usual}, {seats[0].lower()}{seats[1:]}"


def _none_fairer(variants: VariantsResult, others: Sequence[str]) -> str:
    if not others:
        return ""
    hopeful = [other for other in others if fairness(variants.edges(other)) != "unfair"]
    best = min(hopeful, key=lambda other: widest_edge(variants.edges(other)), default=None)
    though = f", though `{best}` shows no clear edge" if best else ""
    return f"Of {plural(len(others), 'variant')} tried, none is clearly fairer{though}."


def _packs(results: GameResults, seats: int) -> str:
    packs, about = results.depletion.provenance["packs"], results.depletion.provenance["variants"]
    shares = {
        found["changes"][packs["option"]]: results.depletion.figures(packs["shortage"])[variant]["runs_out"]
        for variant, found in about.items()
        if found["seats"] == seats and found["changes"].keys() - {"players"} == {packs["option"]}
    }
    if not shares or any(share["high"] is None for share in shares.values()):
        return "not measured"
    enough = [count for count, share in shares.items() if share["high"] < packs["tolerated"]]
    if not enough:
        return f"Even with {max(shares)}, short in {value_of(shares[max(shares)])} of deals"
    fewer = min(enough) - 1
    return f"{min(enough)}" + (f" ({fewer}: short in {value_of(shares[fewer])} of deals)" if fewer in shares else "")
