"""The discover study: add the tip that gains most in sampled play, sample again, and then measure on fresh matches."""

import itertools
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from tapete.engine.game import RANDOM
from tapete.engine.players.found import FoundTips, on_trial, write_found
from tapete.engine.players.labels import read_follower, read_player
from tapete.engine.players.player import Player
from tapete.engine.players.trained import MASTER, players_folder, require_master
from tapete.files import require_writable
from tapete.games import claims_of, find_rules
from tapete.inputs import InputError
from tapete.questions import Tip as WrittenTip
from tapete.questions import wins
from tapete.stats.readings import Unit
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.examples import CHANGES, clearest_change
from tapete.studies.core.lineups import lineup_of
from tapete.studies.core.result import SECOND_OPINION, provenance_of
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, figure_row
from tapete.studies.discovery.conditions import ConditionsStudy
from tapete.studies.discovery.finding import Finder, finding, lead_in_a_deal
from tapete.studies.discovery.result import ConditionsResult, TipsResult
from tapete.tips.sampling import Sample, Table
from tapete.tips.search import Search
from tapete.tips.vocabulary import Tip, sentence

_SEARCHED, _REPORTED = 8, 5  # tips
_ROUNDS_KEPT = 4
_TRIED = 4  # of a round's best tips, in play
_SLOW = 3  # microseconds a decision
_SECONDS_A_ROUND = 2  # it doubles after each that finds nothing
_SECONDS_TO_SEARCH, _SECONDS_TO_SCREEN, _SECONDS_TO_MEASURE = 80, 12, 24
_FINAL_STAGES = (3, 4)
_LEAST_GAIN = 0.0025  # in win share, for a tip to be worth its words
_WINS = wins()


def discover(
    game: str,
    player: str = "novice",
    *,
    when: bool = False,
    second_opinion: bool = False,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> TipsResult | ConditionsResult:
    """Up to five short tips that most improve this player, each with its gain on fresh matches.

    `second_opinion` drops any that does not also gain against masters. With `when`, it finds instead the conditions
    under which each of the rulebook's tips pays.
    Also takes `n`, `effort`, `precision`, `seed`, `stop_after`, `workers`, `scheduler` and `progress`.
    """
    if not when:
        return TipsStudy(game, rules, preset, player, second_opinion, read_effort(effort)).run_alone(out)
    if second_opinion or player != "novice":
        raise InputError("`when` tries each tip for the expert and then the novice, so it takes no player or masters")
    return ConditionsStudy(game, rules, preset, read_effort(effort)).run_alone(out)


class TipsStudy(Study[TipsResult]):
    name = "discover"

    def __init__(
        self,
        game: str,
        rules: Mapping[str, object] | None,
        preset: str | None,
        player: str,
        second_opinion: bool,
        effort: Effort,
        helpful: Collection[str] = (),
    ) -> None:
        """The written tips whose ids are in `helpful` are measured too, for a player who follows the found ones."""
        (self._game, self._options), self.effort = find_rules(game, rules, preset), effort
        self._asked = read_player(self._game, player).label
        self._follower = read_follower(self._game, self._quick(self._asked)).label
        self._helpful = {name: tip for name, tip in claims_of(self._game).items() if name in helpful}
        self._asks_masters = second_opinion and self._options.sides > 1
        if self._asks_masters:
            require_master(self._game)
        flags = [*self._options.flags(), "--for", self._asked, *[SECOND_OPINION] * second_opinion]
        self.command = effort.command(self.name, self._game.id, *flags)
        require_writable(players_folder(self._game), "the tips that it finds")

    def _quick(self, label: str) -> str:
        """One that searches, as a plugin's stand-ins do, is too slow to play every move out with."""
        return RANDOM.name if read_player(self._game, label).search else label

    def _players(self, tips: Sequence[Tip]) -> list[FoundTips]:
        """Each follows one more of them."""
        texts = tuple(tip.as_json() for tip in tips)
        return [FoundTips(self._game.id, self._follower, texts[:count]) for count in range(1, len(tips) + 1)]

    def run(self, context: StudyContext) -> TipsResult:
        with finding(self._game, self._options, self.effort, context) as finder:
            tips = self._search(finder)
            screened = self._leads(finder, tips, self._follower, 1)
            tips = _best_first({tip: gain for tip, gain in screened.items() if _is_clear(gain)})
            among_masters = self._leads(finder, tips, MASTER, 2) if self._asks_masters else {}
            tips = [tip for tip in tips if tip not in among_masters or among_masters[tip]["estimate"] > 0]
            rows = self._confirmed(finder, tips[:_REPORTED])
            written = self._written(finder, [row["tip"] for row in rows])
        for row, found in zip(rows, self._players([row["tip"] for row in rows]), strict=True):
            write_found(self._game, found)
            row |= {"among_masters": among_masters.get(row["tip"]), "tip": row["tip"].as_json()}
        games = {self._game: self._options}
        provenance = provenance_of(self.name, self.command, games, self.effort, players=[self._follower])
        return TipsResult(rows, provenance | {"asked": self._asked, "follower": self._follower, "written": written})

    def _search(self, finder: Finder) -> list[Tip]:
        """Some of the rivals are experts, so that no tip rests on a beginner's faults alone."""
        search, tips, tried = Search(self._game, finder.threads.map), list[Tip](), set[Tip]()
        usual, expert = (read_player(self._game, label) for label in (self._follower, self._quick("expert")))
        rivals = [usual] * (1 if expert.microseconds(self._game) < _SLOW else 4) + [expert]
        rounds, seconds, spent = list[list[Sample]](), _SECONDS_A_ROUND, 0
        finder.context.progress.start(f"{self._game.name} tips", _SECONDS_TO_SEARCH, "steps")
        for number in itertools.count():
            seconds = min(seconds, (_SECONDS_TO_SEARCH - spent) // 2)
            if len(tips) == _SEARCHED or seconds < _SECONDS_A_ROUND:
                break
            table = Table(self._game, self._options, self.effort.stop_after, self._player(tips), rivals)
            rounds = [*rounds, finder.positions(search, table, number, seconds)][-_ROUNDS_KEPT:]
            candidates = search.best(samples := list(itertools.chain(*rounds)), tried)[:_TRIED]
            players = [self._player([*tips, tip]) for tip in candidates]
            winner = finder.best_in_play(table, players, number, seconds)
            tried |= set(candidates if winner is None else [candidates[winner]])
            finder.context.progress.advance(cost := seconds * (2 if candidates else 1))
            spent, seconds = spent + cost, seconds * (2 if winner is None else 1)
            if winner is not None:
                search.rerank(samples, candidates[winner])
                tips.append(candidates[winner])
        return tips

    def _player(self, tips: Sequence[Tip]) -> Player:
        with on_trial(players := self._players(tips)):
            return read_player(self._game, players[-1].name if players else self._follower)

    def _leads(self, finder: Finder, tips: Sequence[Tip], rivals: str, stage: int) -> dict[Tip, Row]:
        """What each adds to the follower's score in a deal."""
        if not tips:
            return {}
        with on_trial(players := self._players(tips)):
            lead = lead_in_a_deal(self._game) if self._options.sides > 1 else _WINS
            arms = [finder.arm(label, rivals) for label in (self._follower, *(player.name for player in players))]
            sample = finder.measure([lead], arms, stage, _SECONDS_TO_SCREEN)
        gains = (sample.read(lead, on) - sample.read(lead, off) for off, on in itertools.pairwise(arms))
        return dict(zip(tips, map(figure_row, gains), strict=True))

    def _confirmed(self, finder: Finder, tips: Sequence[Tip]) -> list[Row]:
        """One that does not clearly win more is dropped. If a later one does, they are all measured again."""
        for stage in _FINAL_STAGES:
            rows = self._measured(finder, tips, stage) if tips else []
            tips, confirmed = [row["tip"] for row in rows if _is_clear(row)], list(itertools.takewhile(_is_clear, rows))
            if len(confirmed) == len(tips):
                break
        return confirmed

    def _measured(self, finder: Finder, tips: Sequence[Tip], stage: int) -> list[Row]:
        with on_trial(players := self._players(tips)):
            labels, rows = [self._follower, *(player.name for player in players)], []
            arms = [finder.arm(*each) for each in zip(labels, itertools.repeat(self._follower), [None, *labels])]
            sample = finder.measure([_WINS, CHANGES[0]], arms, stage, _SECONDS_TO_MEASURE)
            won = [sample.read(_WINS, arm) for arm in arms]
            for tip, arm, (off, on) in zip(tips, arms[1:], itertools.pairwise(won), strict=True):
                phrases, [lineup] = self._game.terms.phrases(tip), sample.lineups(_WINS.tallies[0], arm)
                rows.append({"says": sentence(phrases), **figure_row(on - off), "player": arm.follower, "tip": tip})
                rows[-1] |= {"n": sample.n, "so_far": figure_row(on - won[0]), "phrases": json.dumps(phrases)}
                rows[-1]["changes_per_match"] = sample.read(CHANGES[0], arm).value
                rows[-1]["example"] = clearest_change(self._game, lineup[0]) if _is_clear(rows[-1]) else None
        return rows

    def _written(self, finder: Finder, tips: Sequence[Tip]) -> list[Row]:
        """Those that add to the found tips. One that only repeats a found tip adds nothing."""
        labels = {
            name: read_player(self._game, tip.follower(self._follower, tip.on)).label
            for name, tip in self._helpful.items()
            if type(tip) is WrittenTip and self._follower in tip.followers and not (tip.rules or tip.by_heart)
            if tip.kind != "own"
        }
        labels = {"": self._follower} | {name: label for name, label in labels.items() if label != self._follower}
        if len(labels) == 1:
            return []
        players = {name: replace(last, follower=labels[name]) for last in self._players(tips)[-1:] for name in labels}
        with on_trial(players.values()):
            seated, rows = labels | {name: player.name for name, player in players.items()}, []
            arms = {name: finder.arm(label, self._follower) for name, label in seated.items()}
            sample = finder.measure([_WINS], list(arms.values()), _FINAL_STAGES[-1] + 1, _SECONDS_TO_MEASURE)
            for name in list(arms)[1:]:
                if _is_clear(gain := figure_row(sample.read(_WINS, arms[name]) - sample.read(_WINS, arms[""]))):
                    [setup, *_] = lineup_of(self._game, replace(arms[name], probes=(seated[""],)), finder.seed(0))
                    about = {"id": name, "says": self._helpful[name].says, "kind": self._helpful[name].kind}
                    rows.append(about | gain | {"example": clearest_change(self._game, setup)})
        return rows


def _is_clear(row: Row) -> bool:
    return row["low"] is not None and row["low"] > 0 and (row["unit"] != Unit.POINTS or row["estimate"] > _LEAST_GAIN)


def _best_first(gains: Mapping[Tip, Row]) -> list[Tip]:
    """Those of one action keep their order, as a later one may be an exception to an earlier."""
    by_action = {tip.action: iter([other for other in gains if other.action == tip.action]) for tip in gains}
    return [next(by_action[tip.action]) for tip in sorted(gains, key=lambda tip: -gains[tip]["estimate"])]
