"""The front page and its details: what stands out across games."""

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tapete.markup import Section
from tapete.questions.claims import RULEBOOK_KINDS
from tapete.report.game import GameSummary, gain, marked, ruling_note
from tapete.report.pages import Page, rendered
from tapete.report.results import GameResults
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.verdicts import Verdict
from tapete.studies.claims.text import is_under_ruling, quoted_figure
from tapete.studies.core.findings import Finding
from tapete.studies.core.grid import BASE
from tapete.studies.core.seats import Fairness, Seats
from tapete.studies.core.wording import Row, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_HEADLINES, _BEST_TIPS, _MOST_WRONG = 3, 5, 8


def front_pages(pages: Mapping[str, str], games: Sequence[GameResults], outdated: Iterable[str]) -> tuple[Page, Page]:
    """With its details. `pages` is each game's Markdown, which opens with its name and a paragraph about it."""
    openings = {game: markdown.removeprefix("# ").split("\n\n")[:2] for game, markdown in pages.items()}
    across = Across([GameSummary(game) for game in games])
    details = rendered("front_details.md", "front", across=across)
    if len(games) < 2:
        return rendered("list.md", "front", openings=openings), details
    others = {game: opening for game, opening in openings.items() if game not in [each.id for each in games]}
    old = [each.name for each in games if each.id in outdated]
    return rendered("front.md", "front", across=across, others=others, outdated=old), details


@dataclass(frozen=True)
class Across:
    summaries: Sequence[GameSummary]

    @property
    def games(self) -> list[GameResults]:
        return [summary.results for summary in self.summaries]

    @functools.cached_property
    def claims(self) -> list[Row]:
        """Each with its game's `name` and its `finding`."""
        return [
            row | {"name": game.name, "finding": game.claims.finding(row)}
            for game in self.games
            for row in game.claims.table.to_dicts()
        ]

    @functools.cached_property
    def headlines(self) -> list[tuple[GameResults, Finding]]:
        """Those marked as such; and, if they are few, other games' first findings."""
        found = [(each.results, finding) for each in self.summaries for finding in each.findings]
        places = {i: finding.writeup.headline for i, (_, finding) in enumerate(found) if finding.writeup}
        chosen = [found[i] for i in sorted(places, key=places.__getitem__) if places[i]]
        taken = [game.id for game, _ in chosen]
        firsts = [(each.results, each.findings[0]) for each in self.summaries if each.results.id not in taken]
        return [*chosen, *firsts][:_HEADLINES]

    @property
    def judged(self) -> list[Row]:
        """Of the rulebooks. Our own questions are nobody's advice, and nobody's errors."""
        return [row for row in self.claims if row["kind"] in RULEBOOK_KINDS and row["verdict"] != Verdict.UNTESTED]

    @property
    def right(self) -> list[Row]:
        return [row for row in self.judged if row["verdict"] in (Verdict.HELPS, Verdict.CONFIRMED)]

    @property
    def wrong(self) -> list[Row]:
        against = [row for row in self.judged if row["verdict"] in (Verdict.HURTS, Verdict.REFUTED)]
        return [row for row in against if not is_under_ruling(row)]

    @property
    def wrong_to_list(self) -> list[Row]:
        """Those with words of their own come first, and the headlines are not repeated."""
        shown = [str(finding) for _, finding in self.headlines]
        rows = [row for row in self.wrong if str(row["finding"]) not in shown]
        return sorted(rows, key=lambda row: not row["finding"].writeup)[:_MOST_WRONG]

    @property
    def best_tips(self) -> Section:
        """One a game. They are picked by their first figure and shown with their fresh one."""
        ranked = sorted((row for row in self.right if row["against"]), key=lambda row: -row["estimate"])
        best = [row for row in ranked if row is next(each for each in ranked if each["game"] == row["game"])]
        shown = sorted(best[:_BEST_TIPS], key=lambda row: -quoted_figure(row)["estimate"])
        rows = [
            {"game": row["name"], "tip": marked(row), "gain": gain(row), "instead of": row["against"]} for row in shown
        ]
        note = "A gain is extra wins in 100. Small gains add up, so tips look larger in games with long matches."
        return Section("", rows, note=note + ruling_note(shown))

    @property
    def open_claims(self) -> list[Row]:
        is_open = (Verdict.UNRESOLVED, Verdict.UNTESTED)
        return [row for row in self.claims if row["verdict"] in is_open and row["kind"] != "withdrawn"]

    def seats(self, *states: str) -> dict[str, Seats]:
        """Under the usual rules, by game. One whose seats say more about our players than about it is left out."""
        return {
            game.name: game.balance.tables[BASE]
            for game in self.games
            if game.balance.tables and not game.variants.seat_caveat and game.balance.tables[BASE].fairness in states
        }

    @property
    def unfair_tables(self) -> Section:
        rows = [
            {"game": game.name, "rules": game.balance.name_of(variant), "wins in 100, less an even share": seats.brief}
            for game in self.games
            for variant, seats in game.balance.tables.items()
            if seats.fairness is Fairness.UNFAIR and not game.variants.seat_caveat
        ]
        return Section("", rows)

    @property
    def deciding_intervals(self) -> int:
        claims = sum(part["low"] is not None for row in self.claims for part in (*row["parts"], row["always"]) if part)
        columns = [
            column
            for game in self.games
            for column in (game.balance.table["low"], game.variants.table["difference_low"])
        ]
        return claims + sum(column.count() for column in columns)

    @property
    def expected_misses(self) -> float:
        return self.deciding_intervals * math.erfc(Z_DECIDE / math.sqrt(2))

    def _measures(self) -> list[dict[str, Row]]:
        """Of each game under its base rules, the one that rewards skill most first."""
        found = [
            each.results.variants.measures(BASE) | {"search": each.search, "game": {"name": each.results.name}}
            for each in self.summaries
        ]
        return sorted(found, key=lambda measures: -(measures["skill_vs_novice"]["estimate"] or 0))

    @property
    def side_by_side(self) -> Section:
        headings = {
            "skill_vs_novice": "expert's edge over novices",
            "search": "search's edge over experts",
            "deals": "deals a match",
            "moves": "moves a match",
            "choices": "moves with a choice",
        }
        rows = [
            {"game": found["game"]["name"]} | {heading: with_interval(found[m]) for m, heading in headings.items()}
            for found in self._measures()
        ]
        return Section("", rows)

    def chart(self, name: str) -> "Chart":
        from tapete.report import charts

        if name == "skill_and_length":
            return charts.skill_and_length(self._measures())
        return charts.seats(self.seats(Fairness.UNFAIR))
