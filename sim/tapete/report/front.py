"""The front page: what stands out across games."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tapete.markup import Section
from tapete.report.pages import Page, rendered
from tapete.report.results import GameResults
from tapete.stats.verdicts import Verdict
from tapete.studies.core.grid import BASE
from tapete.studies.core.wording import Row, with_interval
from tapete.studies.variants.result import clearest_edge

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

_BEST_TIPS = 12
_UNFAIR_VARIANTS, _EACH_GAME = 10, 3
_THE_RULEBOOKS = ("tip", "fact", "variant")
_SELDOM, _NEARLY_ALWAYS = 0.01, 0.99  # between these, whether a stock lasts is in doubt


def front_page(pages: Mapping[str, str], games: Sequence[GameResults], outdated: Iterable[str]) -> Page:
    """`pages` is each game's Markdown, which opens with its name and a paragraph about it."""
    openings = {game: markdown.removeprefix("# ").split("\n\n")[:2] for game, markdown in pages.items()}
    if len(games) < 2:
        return rendered("list.md", "front", openings=openings)
    others = {game: opening for game, opening in openings.items() if game not in [each.id for each in games]}
    old = [each.name for each in games if each.id in outdated]
    return rendered("front.md", "front", across=Across(games), others=others, outdated=old)


@dataclass(frozen=True)
class Across:
    """Rows of several games' results, each with its game's `name`."""

    games: Sequence[GameResults]

    @functools.cached_property
    def claims(self) -> list[Row]:
        return [row | {"name": game.name} for game in self.games for row in game.claims.table.to_dicts()]

    @property
    def of_the_rulebooks(self) -> list[Row]:
        """Our own questions are nobody's advice, and nobody's errors."""
        return [row for row in self.claims if row["kind"] in _THE_RULEBOOKS]

    @property
    def best_tips(self) -> list[Row]:
        return _tips(self.claims, Verdict.HELPS)[:_BEST_TIPS]

    @property
    def wrong_advice(self) -> list[Row]:
        return _tips(self.of_the_rulebooks, Verdict.HURTS)

    @property
    def mixed_advice(self) -> list[Row]:
        return _tips(self.of_the_rulebooks, Verdict.DEPENDS)

    @property
    def idle_advice(self) -> list[Row]:
        return _tips(self.of_the_rulebooks, Verdict.NEGLIGIBLE)

    @property
    def errors(self) -> list[Row]:
        return [row for row in self.of_the_rulebooks if row["verdict"] == Verdict.REFUTED]

    @property
    def open_claims(self) -> list[Row]:
        return [row for row in self.claims if row["verdict"] in (Verdict.UNRESOLVED, Verdict.UNTESTED)]

    def _clear_edges(self) -> list[Row]:
        """The largest clear seat edge of each game and variant that has one, the largest first."""
        edges = [
            edge | about | {"name": game.name, "game": game.id}
            for game in self.games
            for variant, about in game.variants.provenance["variants"].items()
            if not game.variants.seat_caveat and (edge := clearest_edge(game.variants.edges(variant)))
        ]
        return sorted(edges, key=lambda edge: -abs(edge["estimate"]))

    @property
    def unfair_games(self) -> list[Row]:
        return [edge for edge in self._clear_edges() if edge["variant"] == BASE]

    @property
    def unfair_variants(self) -> list[Row]:
        """A game shows only its worst few, so that it does not crowd out the others."""
        edges = [edge for edge in self._clear_edges() if edge["variant"] != BASE]
        worst = {game.id: [edge for edge in edges if edge["game"] == game.id][:_EACH_GAME] for game in self.games}
        return [edge for edge in edges if edge in worst[edge["game"]]][:_UNFAIR_VARIANTS]

    @staticmethod
    def seat_table(edges: Sequence[Row]) -> Section:
        rows = [
            {"game": edge["name"]}
            | ({} if edge["variant"] == BASE else {"variant": f"`{edge['variant']}` {edge['about']} {edge['caveat']}"})
            | {"seat": f"{edge['measure'].rpartition('_')[2]}, of {edge['seats']} players"}
            | {"its wins, less an even share": with_interval(edge)}
            for edge in edges
        ]
        return Section("", rows)

    def stocks(self, in_doubt: bool) -> list[GameResults]:
        """The games whose stock, under some rules, runs out only some of the time; or the rest."""

        def is_in_doubt(game: GameResults) -> bool:
            shares = [row["estimate"] or 0 for row in game.depletion.shares if "stock" in row["resource"]]
            return any(_SELDOM < share < _NEARLY_ALWAYS for share in shares)

        return [game for game in self.games if is_in_doubt(game) == in_doubt]

    def _measures(self) -> list[dict[str, Row]]:
        """Of each game under its base rules, the one that rewards skill most first."""
        found = [
            game.variants.measures(BASE) | {"search": _search_edge(game), "game": {"name": game.name}}
            for game in self.games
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
        if name == "best_tips":
            return charts.tips(self.best_tips, "The tips that help most")
        return charts.tips(self.wrong_advice[:_BEST_TIPS], "The rulebooks' tips that cost most")


def _tips(claims: Iterable[Row], verdict: Verdict) -> list[Row]:
    """The largest effect first."""
    tips = [row for row in claims if row["against"] and row["verdict"] == verdict]
    return sorted(tips, key=lambda row: -abs(row["estimate"]))


def _search_edge(game: GameResults) -> Row:
    """At its largest budget."""
    searches = [row for row in game.ladder.table.to_dicts() if row["budget"]]
    edge: Row = max(searches, key=lambda row: row["budget"])["rivals"][0]
    return edge
