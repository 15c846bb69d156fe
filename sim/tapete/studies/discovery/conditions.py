"""When a rulebook's tip is right: the plain condition under which following it pays, confirmed on fresh matches."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tapete.engine.players.found import FoundTips, on_trial, write_found
from tapete.engine.players.labels import read_player
from tapete.games import claims_of, find_rules
from tapete.questions import Matchup, Tip, wins
from tapete.stats.verdicts import Verdict, of_effect
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.result import provenance_of
from tapete.studies.core.study import Study
from tapete.studies.core.wording import Row, figure_row
from tapete.studies.discovery.finding import Finder, finding
from tapete.studies.discovery.result import ConditionsResult, pays_as_a_rule
from tapete.tips import vocabulary
from tapete.tips.sampling import Table
from tapete.tips.search import Search

_SECONDS_TO_SEARCH, _SECONDS_TO_MEASURE = 6, 12
_HEDGE = re.compile(r"\b(can|may|sometimes|usually|often)\b")
_WINS = wins()


class ConditionsStudy(Study[ConditionsResult]):
    name = "discover"

    def __init__(
        self,
        game: str,
        rules: Mapping[str, object] | None,
        preset: str | None,
        effort: Effort,
        only: set[str] | None = None,
    ) -> None:
        """By default every tip of the rulebook. If `only` names those in doubt, then they, and any that is hedged."""
        (self._game, self._options), self.effort = find_rules(game, rules, preset), effort
        self.command = effort.command(self.name, self._game.id, *self._options.flags(), "--when")
        self._tips = {
            name: tip
            for name, tip in claims_of(self._game).items()
            if isinstance(tip, Tip) and not isinstance(tip, Matchup) and tip.kind == "tip" and not tip.rules
            if only is None or name in only or tip.always or _HEDGE.search(tip.says)
        }

    def run(self, context: StudyContext) -> ConditionsResult:
        with finding(self._game, self._options, self.effort, context) as finder:
            rows = [{"id": name, "says": tip.says} | self._first_found(finder, tip) for name, tip in self._tips.items()]
        provenance = provenance_of(
            "conditions", self.command, {self._game: self._options}, self.effort, players=["expert"]
        )
        return ConditionsResult(rows, provenance)

    def _first_found(self, finder: Finder, tip: Tip) -> Row:
        """For an expert; or else for a novice, whose own judgement may do less of what the tip does."""
        rows = []
        for follower in tip.followers:
            rows.append(self._row(finder, tip, follower))
            if "condition" in rows[-1]:
                return rows[-1]
        return next((row for row in rows if pays_as_a_rule(row)), rows[0])

    def _row(self, finder: Finder, tip: Tip, player: str) -> Row:
        """It is set against the play that decided its verdict, and against following it every time."""
        control = next(iter(tip.controls(player)), tip.best)
        never, always = (read_player(self._game, tip.follower(player, v)) for v in (control, tip.always or tip.on))
        search, rival = Search(self._game, finder.threads.map, is_advised=True), read_player(self._game, player)
        table = Table(self._game, self._options, self.effort.stop_after, never, [rival], always)
        best = search.best(finder.positions(search, table, 0, _SECONDS_TO_SEARCH))
        found = next((each for each in best if each.conditions), None)
        players = [FoundTips(self._game.id, never.label, (found.as_json(),), always.label)] if found else []
        with on_trial(players):
            arms = [finder.arm(label, player) for label in (never.label, always.label, *(p.name for p in players))]
            sample = finder.measure([_WINS], arms, 1, _SECONDS_TO_MEASURE)
            off, on, *sometimes = (sample.read(_WINS, arm) for arm in arms)
        row: Row = {"follower": player, "against": tip.against[control], "n": sample.n}
        row["always"] = figure_row(on - off, decides=True)
        if not found:
            return row
        gain, over_always = sometimes[0] - off, figure_row(sometimes[0] - on)
        if of_effect(gain) is not Verdict.HELPS or over_always["low"] <= 0:
            return row
        write_found(self._game, players[0])
        more = {"condition": self._words(found), "over_always": over_always, "player": players[0].name}
        return row | more | figure_row(gain, decides=True)

    def _words(self, tip: vocabulary.Tip) -> str:
        """They complete "It pays"."""
        phrases = self._game.terms.phrases(replace(tip, order=None))
        when = vocabulary.listed([text.replace("{n}", number) for text, number in phrases["when"]])
        return ", ".join([*[f"with {vocabulary.cards_in(phrases)}"] * bool(tip.kinds), *[f"when {when}"] * bool(when)])
