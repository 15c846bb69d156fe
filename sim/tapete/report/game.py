"""What a game's page shows, chosen from its results."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.engine.players.trained import MASTER
from tapete.games import errata_of, writeups_of
from tapete.markup import Section
from tapete.questions import Erratum
from tapete.questions.claims import RULEBOOK_KINDS
from tapete.report.results import GameResults
from tapete.stats.verdicts import Safety, Verdict
from tapete.studies.claims import text
from tapete.studies.claims.details import has_example
from tapete.studies.core.findings import Finding, Opinion
from tapete.studies.core.grid import BASE
from tapete.studies.core.measures import WON
from tapete.studies.core.positions import position
from tapete.studies.core.wording import Row, capital, in_100, listing, nth, rounded, signed_in_100, spelled_out

_FEWEST_FINDINGS, _MOST_FINDINGS = 3, 5
_LONGEST_LINE = 14  # cards in a line of a position, the first aside
_SLIGHT = 0.015  # a seat's edge
_WRONG_FIRST = (Verdict.REFUTED, Verdict.HURTS, Verdict.DEPENDS, Verdict.NEGLIGIBLE, Verdict.CONFIRMED)
_OPINIONS = {
    Opinion.HOLDS: "It bears out {}.",
    Opinion.DEPENDS: "The answer depends on the players in {}.",
    Opinion.OPEN: "It cannot tell for {}.",
    Opinion.NOT_ASKED: "It cannot test {}, as it cannot be told how to play.",
    Opinion.NOT_NEEDED: "Perfect play settles {}.",
}


@dataclass(frozen=True)
class GameSummary:
    results: GameResults

    @functools.cached_property
    def written(self) -> list[Finding]:
        """The game's writeups that these results bear out, in their order."""
        claims, balance, depletion = self.results.claims, self.results.balance, self.results.depletion
        every = [
            *map(claims.finding, claims.table.to_dicts()),
            *map(balance.finding, balance.tables),
            *(depletion.finding(row["variant"]) for row in depletion.shares),
        ]
        return [found for each in writeups_of(self.results.id) for found in every if found.writeup is each]

    @functools.cached_property
    def findings(self) -> list[Finding]:
        """Those that open the page. If few were written, whatever else stands out is added."""
        claims, balance, depletion = self.results.claims, self.results.balance, self.results.depletion
        leading = self.written[:_MOST_FINDINGS]
        others = [
            *map(claims.finding, [*claims.advice, *claims.errors]),
            *([balance.finding(BASE)] if balance.tables else []),
            *(claims.finding(row) for row in claims.facts if row["verdict"] == Verdict.CONFIRMED),
            depletion.finding(BASE),
        ]
        others = [found for found in others if str(found) not in map(str, leading)]
        return [*leading, *others][: max(len(leading), _FEWEST_FINDINGS)]

    @property
    def pictured(self) -> Finding | None:
        return next((found for found in self.findings if found.chart), None)

    def unless_shown(self, finding: Finding) -> str:
        """Its text, if the page does not open with it."""
        return "" if str(finding) in map(str, self.findings) else finding.text

    @property
    def helpful(self) -> list[Row]:
        return [row for row in self.results.claims.advice if row["verdict"] == Verdict.HELPS]

    @property
    def tips(self) -> Section:
        rows = [
            {
                "tip": marked(row),
                "gain": gain(row),
                "instead of": row["against"],
                "every time?": "; ".join(filter(None, [_every_time(row), self._when(row)])),
            }
            for row in self.helpful
        ]
        note = "A gain is extra wins in 100. “Every time?” asks whether a good player can follow the tip blindly."
        return Section("", rows, note=note + ruling_note(self.helpful))

    def _when(self, row: Row) -> str:
        """The condition under which a tip pays, if one was found."""
        found = self.results.conditions
        rows = found.table.filter(id=row["id"]).to_dicts() if found else []
        return found.pays(rows[0]) if found and rows and (rows[0]["condition"] or row["verdict"] in text.CLEAR) else ""

    @property
    def found(self) -> Section:
        tips = self.results.tips.table.to_dicts() if self.results.tips else []
        rows = [{"tip that a search found": row["says"], "gain": signed_in_100(row["estimate"])} for row in tips]
        return Section(
            "",
            rows,
            note="Each gain is for a beginner who follows those above it. Where two disagree, follow the later.",
        )

    @property
    def position(self) -> tuple[Row, Section] | None:
        """For the tip that gains most."""
        for row in filter(has_example, self.helpful):
            first, *others = position(row["example"]).rows
            short = [line for line in others if len(list(line.values())[1].split()) <= _LONGEST_LINE]
            return row, Section("", [first, *short])
        return None

    @property
    def seats(self) -> Finding:
        """Under the usual rules: in the usual words, if the page opens with those written for it."""
        found, seats = self.results.balance.finding(BASE), self.results.balance.tables[BASE]
        return found if self.unless_shown(found) else Finding(seats.title, seats.text)

    @property
    def other_sizes(self) -> str:
        """The tables of another size that have a clear edge."""
        balance = self.results.balance
        unfair = [
            f"{signed_in_100(seats.edge)} for {seats.who(seats.clearest)} of {spelled_out(size)}"
            for size, variant in balance.by_size().items()
            if variant != BASE and (seats := balance.tables[variant]).clearest is not None
        ]
        return f"Clear edges at other tables, in wins out of 100: {'; '.join(unfair)}." if unfair else ""

    @property
    def cures(self) -> list[str]:
        balance, fix = self.results.balance, self.results.fix
        if fix:
            return [*balance.remedies(), fix.advice]
        if balance.remedies() or not self.results.has_unfair_seats:
            return balance.remedies()
        even = [f"“{balance.name_of(variant)}”" for variant in self.results.fairer_variants]
        if even:
            return [f"The seats are fairer under {listing(even)}."]
        return ["No variant that we tried is clearly fairer, so change seats between matches."]

    @property
    def variants(self) -> Section:
        variants, seats = self.results.variants, self.results.balance.tables
        about = {label: found for label, found in variants.provenance["variants"].items() if label != BASE}
        rows = [
            {"variant": variants.name_of(label) + ("†" if found["caveat"] else "")}
            | {"length": variants.length(label), "skill": variants.skill(label)}
            | ({"seats": seats[label].brief} if label in seats else {"won": rounded(variants.measures(label)[WON])})
            for label, found in about.items()
        ]
        notes = ["Each is set against the usual rules."]
        edges = [abs(table.edge) for label, table in seats.items() if label in about and table.clearest is not None]
        notes += ["A seat's figure is its wins in 100, less an even share."] * bool(edges)
        notes += ["One near 1 may show in one row and not the next by chance."] * any(edge < _SLIGHT for edge in edges)
        notes += ["Skill is compared only between tables of one size."] * any(not row["skill"] for row in rows)
        notes += ["† The details give a ruling or a caveat."] * any(found["caveat"] for found in about.values())
        return Section("", rows, note=" ".join(notes))

    @property
    def packs(self) -> Section:
        """No rows unless a table chooses how many to use."""
        depletion = self.results.depletion
        if not (packs := depletion.provenance["packs"]):
            return Section("", [])
        shares: dict[int, dict[int, Row]] = {}
        for variant, about in depletion.provenance["variants"].items():
            if about["changes"].keys() - {"players"} == {packs["option"]}:
                share = depletion.figures(packs["shortage"])[variant]["runs_out"]
                shares.setdefault(about["seats"], {})[about["changes"][packs["option"]]] = share
        rows = [
            {"players": str(seats), "packs to use": _packs(shares[seats], packs["tolerated"])}
            for seats in sorted(shares)
        ]
        event = depletion.event(packs["shortage"])
        return Section(
            "", rows, note=f"The fewest with which {event} in clearly under {packs['tolerated']:.0%} of deals."
        )

    @property
    def rulebook(self) -> Section:
        """Its claims that were judged, but for the tips that help."""
        claims = [row for row in self.results.claims.table.to_dicts() if row["kind"] in RULEBOOK_KINDS]
        shown = [row for verdict in (*_WRONG_FIRST, Verdict.UNRESOLVED) for row in claims if row["verdict"] == verdict]
        rows = [{"the rulebook's claim, in our words": marked(row), "answer": self._answer(row)} for row in shown]
        return Section("", rows, note=ruling_note(shown).strip())

    def _answer(self, row: Row) -> str:
        is_plain = row["verdict"] in (Verdict.CONFIRMED, Verdict.NEGLIGIBLE, Verdict.UNRESOLVED)
        is_shown = is_plain or not self.unless_shown(self.results.claims.finding(row))
        return "; ".join(filter(None, [text.answer(row) if is_shown else text.brief(row), self._when(row)]))

    @property
    def errata(self) -> Sequence[Erratum]:
        return errata_of(self.results.id)

    @property
    def second_opinion(self) -> str:
        """On the findings that open the page; nothing if masters were not asked."""
        if MASTER not in self.results.claims.provenance.get("seated", ()):
            return ""
        places: dict[Opinion, list[str]] = {}
        for place, finding in enumerate(self.findings):
            places.setdefault(finding.opinion, []).append(nth(place))
        sentences = (
            words.format("all of them" if len(places) == 1 else f"the {listing(places[opinion])}")
            for opinion, words in _OPINIONS.items()
            if opinion in places
        )
        return " ".join(["We took the findings at the top to a stronger player, the master.", *sentences])

    @property
    def search(self) -> Row:
        """How `search`, at its largest budget, does against the expert."""
        searches = [row for row in self.results.ladder.table.to_dicts() if row["budget"]]
        meeting: Row = max(searches, key=lambda row: row["budget"])["rivals"][0]
        return meeting


def marked(row: Row) -> str:
    whose = {"extra": " (Our tip.)", "own": " (Your tip.)"}.get(row["kind"], "")
    return f"{row['says']}{'†' if row['ruling'] else ''}{whose}"


def ruling_note(rows: Sequence[Row]) -> str:
    return " † This rests on a ruling of ours, which the details give." * any(row["ruling"] for row in rows)


def gain(row: Row) -> str:
    unit = " deals" if row["counted"] == "deals" else ""
    return f"{signed_in_100(text.quoted_figure(row)['estimate'])}{unit} for {text.follower(row['cell'])}"


def _every_time(row: Row) -> str:
    if not row["always"]:
        return ""
    answers = {Safety.SAFE: "yes", Safety.COSTLY: f"no, that costs {in_100(row['always']['estimate'])}"}
    return answers.get(row["always"]["verdict"], "cannot tell yet")


def _packs(shares: dict[int, Row], tolerated: float) -> str:
    if any(share["high"] is None for share in shares.values()):
        return "Cannot tell yet"
    enough = [count for count, share in shares.items() if share["high"] < tolerated]
    if not enough:
        return f"Even with {spelled_out(max(shares))}, it runs out in {rounded(shares[max(shares)])}"
    fewer = min(enough) - 1
    short = f"; with {spelled_out(fewer)}, it runs out in {rounded(shares[fewer])}" if fewer in shares else ""
    return capital(spelled_out(min(enough))) + short
