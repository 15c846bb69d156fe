"""The tournament: strategies against each other on the same cards, with seats rotated."""

import functools
import itertools
import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack

from tapete.engine.game import RANDOM, SEARCH, AnyGame
from tapete.engine.players.labels import read_player
from tapete.games import find_rules
from tapete.inputs import InputError, quoted, unboxed
from tapete.limits import MAX_ENTRANTS
from tapete.questions import Arm, Figure
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.stopping import Stopping
from tapete.studies.core.duels import Duel, compared, duel, pace
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.result import provenance_of
from tapete.studies.core.sampling import Question, Sample, Sampler, in_arms
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, figure_row
from tapete.studies.tournament.result import TournamentResult

_RUNGS = (16, 4, 1)  # a ladder divides the default budget by these
_LEAST_BUDGET = 8


def tournament(
    game: str,
    players: str | Sequence[Any] | None = None,
    *,
    against: str | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> TournamentResult:
    """Rank strategies by playing every pair on the same cards, or each of them `against` one field.

    With no `players`, it is the game's skill ladder. Also takes `n`, `effort`, `precision`, `seed`, `stop_after`,
    `workers`, `scheduler` and `progress`.
    """
    return TournamentStudy(game, players, against, rules, preset, read_effort(effort)).run_alone(out)


def ladder_players(game: AnyGame) -> list[str]:
    search = read_player(game, SEARCH.name).search
    assert search
    budgets = [search.budget // rung for rung in _RUNGS if search.budget // rung >= _LEAST_BUDGET]
    rungs = [f"{SEARCH.name}:budget={budget}" for budget in budgets]
    return [RANDOM.name, *(strategy.name for strategy in game.heuristics), *rungs]


class TournamentStudy(Study[TournamentResult]):
    name = "tournament"

    def __init__(
        self,
        game: str,
        players: str | Sequence[str] | None,
        against: str | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        effort: Effort,
    ) -> None:
        self._game, self._options = find_rules(game, rules, preset)
        if players is None:
            players, against, effort = ladder_players(self._game), against or "expert", self._as_ladder(effort)
        self._field = None if against is None else read_player(self._game, against).label
        self.effort, self._players = effort, self._read_players(unboxed(players))
        flags = ["--players", ",".join(self._players), *(["--against", self._field] if self._field else [])]
        self.command = effort.command(self.name, self._game.id, *self._options.flags(), *flags)
        self._arm = Arm(self._options.plain(), stop_after=effort.stop_after)
        pairs = [(player, rival) for player in self._players for rival in self._rivals(player)]
        self._duels = {pair: duel(self._options.sides, *pair) for pair in pairs}
        self._edges = {pair: self._edge(*pair) for pair in pairs}
        self._stopping, shard = pace(self._game, itertools.chain(*pairs), effort)
        figures = [figure for each in self._duels.values() for figure in (each.edge, each.wins, each.ahead) if figure]
        self._question = Question(in_arms(figures, [self._arm]), self._is_settled)
        self._sampler = Sampler(self._game, effort.seed, [self._question], shard)

    def _as_ladder(self, effort: Effort) -> Effort:
        ladder = self._game.survey.ladder
        fixed = ladder.n if effort.effort == "quick" and effort.precision is None else None
        return replace(effort, n=effort.n or fixed, stop_after=effort.stop_after or ladder.stop_after)

    def _read_players(self, players: str | Sequence[str]) -> list[str]:
        if not isinstance(players, Sequence):
            raise InputError(f"players takes a list of strategies, not {quoted(players)}")
        texts = players.split(",") if isinstance(players, str) else players
        least = 1 if self._field else 2
        if not least <= len(texts) <= MAX_ENTRANTS:
            raise InputError(f"this tournament takes from {least} to {MAX_ENTRANTS} players, not {len(texts)}")
        labels = [read_player(self._game, text).label for text in texts]
        if twice := next((label for label in labels if labels.count(label) > 1), None):
            raise InputError(f"the player {twice!r} is entered twice, with the same knobs")
        return labels

    def _rivals(self, player: str) -> list[str]:
        return [self._field] if self._field else [rival for rival in self._players if rival != player]

    def _edge(self, player: str, rival: str) -> Figure:
        """With over two sides, one among many is another game than many around one, so a pair plays both."""
        if self._field or self._options.sides <= 2:
            return self._duels[player, rival].edge
        return 0.5 * (self._duels[player, rival].edge - self._duels[rival, player].edge)

    def _is_settled(self, sample: Sample, stopping: Stopping) -> bool:
        return all(stopping.is_enough(sample.read(edge, self._arm), Z_DECIDE, 0) for edge in self._edges.values())

    def run(self, context: StudyContext) -> TournamentResult:
        sample = self._sampler.sample(context, "tournament", self._stopping)[self._question]
        rows = sorted((self._row(player, sample) for player in self._players), key=lambda row: -row["estimate"])
        ranked = [row | {"rank": 1 + sum(other["estimate"] > row["estimate"] for other in rows)} for row in rows]
        games, players = {self._game: self._options}, [*self._players, *filter(None, [self._field])]
        provenance = provenance_of(self.name, self.command, games, self.effort, self._stopping, players)
        setting = {"against": self._field, "sides": self._options.sides, "stop_after": self.effort.stop_after}
        return TournamentResult(ranked, provenance | setting)

    def _row(self, player: str, sample: Sample) -> Row:
        rivals, search = self._rivals(player), read_player(self._game, player).search
        mean_edge = 1 / len(rivals) * functools.reduce(operator.add, (self._edges[player, rival] for rival in rivals))
        overall = mean_edge if self._options.sides > 1 else self._duels[player, rivals[0]].wins
        return _bounded(figure_row(sample.read(overall, self._arm))) | {
            "player": player,
            "budget": search and search.budget,
            "n": sample.n,
            "rivals": [self._meeting(player, rival, self._duels[player, rival], sample) for rival in rivals],
        }

    def _meeting(self, player: str, rival: str, played: Duel, sample: Sample) -> Row:
        edge = sample.read(self._edges[player, rival], self._arm)
        return _bounded(figure_row(edge, decides=True)) | {
            "rival": rival,
            "verdict": "level" if player == rival else compared(edge),
            "wins": figure_row(sample.read(played.wins, self._arm)),
            "ahead": played.ahead and figure_row(sample.read(played.ahead, self._arm)),
        }


def _bounded(edge: Row) -> Row:
    """No edge lies beyond -1 or 1."""
    return edge if edge["low"] is None else edge | {"low": max(edge["low"], -1.0), "high": min(edge["high"], 1.0)}
