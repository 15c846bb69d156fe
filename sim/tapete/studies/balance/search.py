"""`balance --find`: the smallest change that makes the seats fair. Only what fresh matches confirm is called fair."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from tapete.engine.game import AnyGame
from tapete.engine.players.trained import MASTER, require_master
from tapete.engine.settings import HANDICAP, Options, Plain, assigned
from tapete.inputs import InputError
from tapete.questions import Arm, Figure, matches
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.studies.balance.found import CONFIRMED, FAIR_WITHIN, SCREENED, FoundResult
from tapete.studies.balance.handicap import fit_handicap
from tapete.studies.balance.tables import SeatTable, measure_seats, until_precise
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.grid import BASE, Changes, Vary, label_of
from tapete.studies.core.measures import skill
from tapete.studies.core.result import SECOND_OPINION
from tapete.studies.core.sampling import Question, Sampler, in_arms
from tapete.studies.core.seats import Seats
from tapete.studies.core.study import Comparison
from tapete.studies.core.wording import Row, figure_row

_SCREENS = (2000, 4000, 8000, 16_000, 32_000)  # matches
_HOPELESS = 2.5  # standard errors past the bar
_FEW = 6  # more candidates than this are halved after each screen
_MOST_PAIRS, _MOST_CONFIRMED = 40, 3
_PRECISIONS = (0.005, 0.003)  # the second only if the first leaves it open


def allows_handicap(game: AnyGame) -> bool:
    return HANDICAP in game.all_options.added and not game.survey.by_deal


class FindStudy(Comparison[FoundResult]):
    name = "balance"

    def __init__(
        self,
        game: str,
        vary: Vary | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        seats: str | None,
        effort: Effort,
        handicap: bool = False,
        second_opinion: bool = False,
    ) -> None:
        flags = ["--find", *["--handicap"] * handicap, *[SECOND_OPINION] * second_opinion]
        super().__init__(game, vary, rules, preset, seats, effort, own_flags=flags)
        self._allows_handicap, self._combines = handicap, vary is None
        if self._base.sides == 1:
            raise InputError(f"{self._game.id} has one player, so there are no seats to make fair")
        if handicap and not allows_handicap(self._game):
            raise InputError(f"no handicap can even the seats of {self._game.id}, which are judged deal by deal")
        if second_opinion:
            require_master(self._game)
        self._others = next(each for each in (*[MASTER] * second_opinion, "novice", "expert") if each != self._players)
        self._variants = dict(self._grid.variants)
        self._screened: dict[str, list[Row]] = {}
        self._confirmed: dict[str, list[Row]] = {}

    def _listed(self) -> list[Changes]:
        """The rulebook's remedies and variants, and each option alone; but no other table size, and no other cap."""
        options, now = self._game.options, self._base.plain()
        singles = [{name: value} for name in options.model_fields for value in options.others(name, now[name])]
        every = [*(each.rules for each in (*self._survey.remedies, *self._survey.variants)), *singles]
        every += [{name: not now.get(name)} for name in self._game.all_options.house_rules]
        return [each for each in every if not any(name == "players" or name.startswith("max_") for name in each)]

    def _plan(self) -> list[Question]:
        asked = [self.effort.precision] if self.effort.precision else _PRECISIONS
        self._precisions = list(map(until_precise, asked))
        return []

    def run(self, context: StudyContext) -> FoundResult:
        self._context = context
        chosen = self._search()
        if chosen is None:
            nearest = min(self._screened, key=lambda label: self._furthest(label, 1))
            fair = [label for label, rows in self._confirmed.items() if Seats(rows).widest <= FAIR_WITHIN]
            chosen = fair[0] if fair else nearest
            self._confirm(chosen, [until_precise(self.effort.precision or FAIR_WITHIN)])
        if BASE not in self._confirmed:
            self._screened[BASE] = self._afresh(BASE, self._players, until_precise(FAIR_WITHIN))
        rows = [
            row
            | {"stage": CONFIRMED if label in (BASE, *self._confirmed) else SCREENED, "chosen": label == chosen}
            | {"rules": assigned(self._changes(label)), "players": self._who}
            for label in sorted(self._screened, key=self._size)
            for row in self._confirmed.get(label, self._screened[label])
        ]
        self._grid = replace(
            self._grid, variants={label: self._variants[label] for label in dict.fromkeys((BASE, chosen))}
        )
        about = {"study": FoundResult.study, "by_deal": self._survey.by_deal, "seat_caveat": self._survey.seat_caveat}
        about |= {"first": self._players, "others": self._others, "effects": self._effects(chosen)}
        self._seat({})
        found = self._provenance(self._others) | about | self._weak_players(context)
        return FoundResult(
            rows, found | {"variants": {each: self._about(self._variants[each]) for each in self._screened}}
        )

    def _search(self) -> str | None:
        for tier in self._tiers():
            for label in self._screen(tier)[: _MOST_CONFIRMED - len(self._confirmed)]:
                rows = self._confirm(label, self._precisions)
                if Seats(rows).widest <= FAIR_WITHIN and Seats([row["others"] for row in rows]).clearest is None:
                    return label
            if len(self._confirmed) == _MOST_CONFIRMED:
                break
        return None

    def _tiers(self) -> Iterator[list[str]]:
        """From the smallest changes up. A handicap comes first, as it leaves the play as it is."""
        listed = sorted(self._variants.keys() - {BASE}, key=lambda label: (self._size(label), label))
        yield [BASE]
        yield self._with_handicap(BASE)
        yield from (list(tier) for _, tier in itertools.groupby(listed, lambda label: len(self._changes(label))))
        nearest = sorted(listed, key=lambda label: self._furthest(label, 1))
        yield self._with_handicap(nearest[0]) if nearest else []
        singles = [self._changes(label) for label in nearest if self._combines and len(self._changes(label)) == 1]
        yield self._added(first | second for first, second in itertools.combinations(singles, 2))[:_MOST_PAIRS]

    def _changes(self, label: str) -> dict[str, Plain]:
        return self._variants[label].changes(self._base)

    def _size(self, label: str) -> tuple[int, float]:
        """How many options change, and then how far, each against its own size."""

        def distance(old: object, new: object) -> float:
            return abs(new - old) / max(abs(old), 1) if isinstance(old, int) and isinstance(new, int) else 1

        changes, before = self._changes(label), self._base.plain()
        return len(changes), sum(distance(before.get(name), new) for name, new in changes.items() if name != HANDICAP)

    def _added(self, candidates: Iterable[Changes]) -> list[str]:
        """The labels of those that are valid and new."""
        rules = ({**self._base.plain(), **changes} for changes in candidates)
        found = {
            label_of(each.changes(self._base)): each
            for each in map(self._game.read_rules, filter(self._game.allows, rules))
        }
        new = [label for label in found if label not in self._screened]
        self._variants |= found
        return new

    def _arm(self, options: Options) -> Arm:
        return Arm(options.plain(), self._players, stop_after=self.effort.stop_after)

    def _play(self, tables: Mapping[str, Options], n: int) -> dict[str, list[Row]]:
        stopping = Stopping(self.effort.n or n, fixed=True)
        asked = {label: SeatTable.of(self._game, self._arm(options), stopping) for label, options in tables.items()}
        return measure_seats(self._game, asked, self.effort.seed, self._context, "trying rules")

    def _furthest(self, label: str, errors: float = 0) -> float:
        """The largest edge, moved by so many standard errors."""
        rows = self._confirmed.get(label) or self._screened[label]
        spread = [0 if row["low"] is None else (row["high"] - row["low"]) / (2 * Z_DECIDE) for row in rows]
        return float(max(abs(row["estimate"]) + errors * each for row, each in zip(rows, spread, strict=True)))

    def _screen(self, labels: Sequence[str]) -> list[str]:
        """Those that look fair, the smallest first."""
        for n in _SCREENS:
            self._screened |= self._play({label: self._variants[label] for label in labels}, n)
            hopeful = [label for label in labels if self._furthest(label, -_HOPELESS) <= FAIR_WITHIN]
            labels = sorted(hopeful, key=self._furthest)[: max(_FEW, math.ceil(len(labels) / 2))]
        return sorted((label for label in labels if self._furthest(label) <= FAIR_WITHIN), key=self._size)

    def _with_handicap(self, label: str) -> list[str]:
        if not self._allows_handicap:
            return []
        options = self._variants[label]

        def edges(handicap: Sequence[int], n: int) -> Any:
            rules = self._game.read_rules(options.plain() | {HANDICAP: list(handicap)})
            return np.array([row["estimate"] for row in self._play({label: rules}, n)[label]])

        spread = self._read(matches().sd("score"), options, _SCREENS[0]).value
        return self._added([{**self._changes(label), HANDICAP: fit_handicap(edges, options.sides, spread)}])

    def _afresh(self, label: str, players: str, stopping: Stopping) -> list[Row]:
        stopping = Stopping(self.effort.n, fixed=True) if self.effort.n else stopping
        table = SeatTable.of(self._game, self._arm(self._variants[label]), stopping).seating(players)
        return measure_seats(self._game, {label: table}, self.effort.fresh_seed, self._context, "confirming")[label]

    def _confirm(self, label: str, precisions: Sequence[Stopping]) -> list[Row]:
        if label not in self._confirmed:
            for stopping in precisions:
                rows = self._confirmed[label] = self._afresh(label, self._players, stopping)
                if Seats(rows).widest <= FAIR_WITHIN or self._furthest(label) > FAIR_WITHIN - _PRECISIONS[-1]:
                    break
            for row, other in zip(rows, self._afresh(label, self._others, until_precise(FAIR_WITHIN)), strict=True):
                row["others"] = other
        return self._confirmed[label]

    def _read(self, figure: Figure, options: Options, n: int) -> Reading:
        question = Question(in_arms([figure], [arm := self._arm(options)]), lambda *_: False)
        sampler, stopping = Sampler(self._game, self.effort.seed, [question]), Stopping(self.effort.n or n, fixed=True)
        return sampler.sample(self._context, "length and skill", stopping)[question].read(figure, arm)

    def _effects(self, chosen: str) -> dict[str, dict[str, Row]]:
        """Under the base rules and the chosen ones."""
        effects: dict[str, dict[str, Row]] = {}
        for label in dict.fromkeys((BASE, chosen)) if chosen != BASE else ():
            options = self._variants[label]
            figures = {"moves": matches().mean("moves"), "skill": skill(options.sides, self._players, self._others)}
            effects[label] = {
                name: figure_row(self._read(each, options, self._survey.quick)) for name, each in figures.items()
            }
        return effects
