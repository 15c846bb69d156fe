"""Judging a fact: each of its parts against its threshold, at each kind of table."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tapete.engine.game import AnyGame
from tapete.engine.players.trained import MASTER
from tapete.questions import Arm, Fact, Figure
from tapete.questions.claims import RULEBOOK_KINDS, Instances, Test
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.verdicts import Verdict, of_opinions, of_parts, of_tables
from tapete.studies.core.examples import instance
from tapete.studies.core.sampling import Question, Sample, in_arms
from tapete.studies.core.wording import Row, amount, figure_row, players_called

_RANDOM = "random"


class FactPlan:
    """One instance at any table decides a part that says "never" or "can".

    Such parts are also tried with random players, but those alone never refute a rulebook.
    """

    def __init__(self, game: AnyGame, fact: Fact, table: Arm, second_opinion: bool = False) -> None:
        self._first, best = fact.players, "expert" if "expert" in fact.players else fact.players[0]
        asks_masters = second_opinion and MASTER not in fact.players
        if asks_masters := asks_masters and _suits_masters([test.figure for test in fact.parts], best):
            fact = replace(fact, players=(MASTER, *fact.players))
        self._game, self._fact = game, fact
        self._instances = [test for test in fact.parts if isinstance(test, Instances)]
        self._at_random = [test for test in self._instances if test.claimed or fact.kind not in RULEBOOK_KINDS]
        players = [*reversed(fact.players), *([_RANDOM] if self._at_random else [])]
        self._arms = {player: replace(table, players=player) for player in dict.fromkeys(players)}
        self._also = dict.fromkeys(fact.players, fact.also)
        if asks_masters:
            self._arms[MASTER] = replace(table, players=best, masters=True)
            self._also[MASTER] = {label: each for label, each in fact.also.items() if _suits_masters([each], best)}
        self._questions = {player: self._question(player) for player in self._arms}
        self.second_opinion = self._questions[MASTER] if asks_masters else None

    @property
    def questions(self) -> list[Question]:
        return list(self._questions.values())

    deciding = questions

    def _tests(self, player: str) -> Sequence[Test]:
        return self._fact.parts if player in self._fact.players else self._at_random

    def _question(self, player: str) -> Question:
        figures = [test.figure for test in self._tests(player)]
        figures += self._also.get(player, {}).values()
        return Question(in_arms(figures, [self._arms[player]]), functools.partial(self._is_settled, player))

    def _is_settled(self, player: str, sample: Sample, stopping: Stopping) -> bool:
        readings = [(test, sample.read(test.figure, self._arms[player])) for test in self._tests(player)]
        return all(stopping.is_enough(reading, Z_DECIDE, test.against(reading)) for test, reading in readings)

    def row(self, samples: Mapping[Question, Sample]) -> Row:
        found = {player: samples[question] for player, question in self._questions.items()}
        parts = {
            (player, test): self._part(player, test, sample)
            for player, sample in found.items()
            for test in self._tests(player)
        }
        shared: dict[Test, Verdict] = {
            test: self._across_tables(test, [part for (_, of), part in parts.items() if of is test])
            for test in self._instances
        }
        by_table = {player: [parts[player, test] for test in self._tests(player)] for player in found}
        verdicts = {
            player: of_parts(shared.get(test) or Verdict(parts[player, test]["verdict"]) for test in self._fact.parts)
            for player in self._fact.players
        }
        verdict = of_tables(verdicts[player] for player in self._first)
        verdict = of_opinions(verdict, verdicts.get(MASTER, verdict))
        cells = [_deciding(rows, of_parts(Verdict(row["verdict"]) for row in rows)) for rows in by_table.values()]
        return _deciding([*cells, *parts.values()], Verdict.REFUTED if verdict is Verdict.DEPENDS else verdict) | {
            "verdict": str(verdict),
            "cells": cells,
            "parts": list(parts.values()),
            "also": [
                figure_row(found[player].read(figure, arm))
                | {"cell": players_called(player), "label": label, "n": found[player].n}
                for label, figure in self._fact.also.items()
                for player, arm in self._arms.items()
                if label in self._also.get(player, ())
            ],
            "sweep": [],
            "example": self._example(found),
        }

    def _part(self, player: str, test: Test, sample: Sample) -> Row:
        reading = sample.read(test.figure, self._arms[player])
        return figure_row(reading, decides=True) | {
            "cell": players_called(player),
            "verdict": str(test.judge(reading)),
            "n": sample.n,
            "label": test.label,
            "margin": reading.margin if reading.margin >= 0 else None,
            "needed": matches_needed(reading, sample.n, test.against(reading)),
            "threshold": float(test.against(reading)),
            "needs": test.needs.format(amount(test.threshold, reading.unit)),
            "by_instance": isinstance(test, Instances),
        }

    @staticmethod
    def _across_tables(test: Instances, parts: Sequence[Row]) -> Verdict:
        if any(part["estimate"] for part in parts):
            return Verdict.CONFIRMED if test.claimed else Verdict.REFUTED
        return of_tables(Verdict(part["verdict"]) for part in parts)

    def _example(self, found: Mapping[str, Sample]) -> Row | None:
        for test in self._instances:
            for player, sample in found.items():
                tally, arm = test.figure.tallies[0], self._arms[player]
                if len(place := sample.sums(tally, arm).example):
                    setup = sample.lineups(tally, arm)[0][max(place[1], 0)]
                    return instance(self._game, setup, *map(int, place[[0, 2, 3]])) | {"cell": players_called(player)}
        return None


def _suits_masters(figures: Sequence[Figure], player: str) -> bool:
    """A master has no knobs. It needs a seat whose expert has none in any arm, and none whose expert has in some."""
    arms = [arm.within(Arm(players=player)) for each in figures for tally in each.tallies for arm in tally.rows.arms]
    roles = [{arm.players for arm in arms}, {arm.follower for arm in arms if arm.follower}]
    with_experts = [labels for labels in roles if "expert" in ",".join(labels).split(",")]
    return bool(with_experts) and not any(":" in label for labels in with_experts for label in labels)


def _deciding(parts: Sequence[Row], verdict: Verdict) -> Row:
    """Of the parts that have this verdict, the first; or, if they fail, the one that fails by most."""
    fitting = [part for part in parts if part["verdict"] == verdict] or parts[:1]
    return max(fitting, key=_shortfall) if verdict is Verdict.REFUTED else fitting[0]


def _shortfall(part: Row) -> float:
    """The least that it misses by, in margins. An instance keeps its order, so that the best players' is quoted."""
    if part["by_instance"] or None in (part["low"], part["high"]) or not part["margin"]:
        return 0
    return float(max(part["low"] - part["threshold"], part["threshold"] - part["high"]) / part["margin"])
