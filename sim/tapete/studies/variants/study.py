"""The variants study: every balance measure for each variant, paired against the base rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Unpack

from tapete.engine.players.labels import who_plays
from tapete.questions import Arm, Figure
from tapete.stats.estimator import Z_DECIDE, Z_DESCRIBE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping, matches_needed
from tapete.stats.verdicts import Verdict, of_effect
from tapete.studies.core.effort import EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import BASE, Changes, Vary
from tapete.studies.core.measures import LENGTHS, SEAT_EDGE, Scale, measures
from tapete.studies.core.players import weak_players
from tapete.studies.core.sampling import Question, Sample, in_arms
from tapete.studies.core.study import Comparison, Out
from tapete.studies.core.wording import Row, figure_row, why_no_interval
from tapete.studies.variants.result import VariantsResult

_CHANGES = {Verdict.HELPS: "higher", Verdict.HURTS: "lower"}


def compare_variants(
    game: str,
    vary: Vary | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str | None = None,
    adapt: bool = False,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> VariantsResult:
    """Seat edges, skill, luck, comebacks and length under each variant, and how they differ from the base rules.

    `vary` is values by option, for every combination (`{"target": [50, 100], "sun": [False, True]}`), or a
    list of changes (`[{"target": 50}, {"sun": True}]`); by default, the variants that the game lists. `rules`
    and `preset` set the base, and `out` saves the result. `seats` is `expert`; or with `adapt`, which first trains the
    player a little on each variant, `master`. Also takes `n`, `effort`, `precision`, `seed`,
    `stop_after`, `workers`, `scheduler` and `progress`.
    """
    return VariantsStudy(game, vary, rules, preset, seats, read_effort(effort), adapt).run_alone(out)


@dataclass(frozen=True)
class _Measure:
    """One measure in every variant that has it, all on the same match numbers."""

    name: str
    cases: Mapping[str, tuple[Figure, Arm]]

    def question(self) -> Question:
        return Question(
            [pair for figure, arm in self.cases.values() for pair in in_arms([figure], [arm])], self._settled
        )

    def _settled(self, sample: Sample, stopping: Stopping) -> bool:
        readings = [reading for case in self.cases.values() if (reading := sample.read(*case)).support]
        if self.name.startswith(SEAT_EDGE):
            return all(stopping.is_enough(edge, Z_DECIDE, against=0) for edge in readings)
        differences = [found for label in self.cases if (found := self.difference(sample, label)) and found.support]
        judged = all(stopping.is_enough(difference, Z_DECIDE, against=0) for difference in differences)
        return judged and all(stopping.is_enough(reading, Z_DESCRIBE) for reading in readings)

    def difference(self, sample: Sample, label: str) -> Reading | None:
        if label == BASE or BASE not in self.cases:
            return None
        return sample.read(*self.cases[label]) - sample.read(*self.cases[BASE])


class VariantsStudy(Comparison[VariantsResult]):
    name = "variants"

    def _listed(self) -> list[Changes]:
        return [variant.rules for variant in self._survey.variants]

    def _plan(self) -> list[Question]:
        cases: dict[str, dict[str, tuple[Figure, Arm]]] = {}
        for label, arm in self._arms.items():
            for name, figure in self._measures(label).items():
                if isinstance(figure, Figure):
                    cases.setdefault(name, {})[label] = figure, arm
        self._asked = {name: (measure := _Measure(name, found), measure.question()) for name, found in cases.items()}
        return [question for _, question in self._asked.values()]

    def _measures(self, label: str) -> dict[str, Figure | str]:
        return measures(Scale(self._grid.variants[label].sides, self._survey.by_deal, self._game.lowest_wins))

    def run(self, context: StudyContext) -> VariantsResult:
        self._adapt(context)
        samples = self._sampler.sample(context, self.name)
        rows = [row for label in self._grid.variants for row in self._rows(label, samples)]
        seats = {"by_deal": self._survey.by_deal, "seat_caveat": self._survey.seat_caveat}
        edges = {row["variant"]: row for row in rows if row["measure"] == "skill_vs_novice"}
        return VariantsResult(rows, self._provenance("expert", "novice") | seats | weak_players(edges))

    def _rows(self, label: str, samples: Mapping[Question, Sample]) -> Iterator[Row]:
        length, asked = self._asked["deals"]
        deals = samples[asked].read(*length.cases[label]).value
        for name, figure in self._measures(label).items():
            row: Row = {"variant": label, "measure": name, "players": self._players_of(name)}
            if isinstance(figure, str):
                yield row | {"note": figure}
                continue
            measure, question = self._asked[name]
            sample, is_edge = samples[question], name.startswith(SEAT_EDGE)
            reading = sample.read(*measure.cases[label])
            row |= figure_row(reading, decides=is_edge) | {
                "n": sample.n,
                "margin": reading.margin if reading.support else None,
            }
            row |= {"verdict": str(of_effect(reading)) if is_edge else None, "note": _note(name, row, reading, deals)}
            row["needed"] = matches_needed(reading, sample.n) if is_edge else None
            comparable = not is_edge or self._grid.variants[label].sides == self._grid.base.sides
            if comparable and (difference := measure.difference(sample, label)) and difference.support:
                shown, verdict = figure_row(difference, decides=True), of_effect(difference)
                row |= {
                    "difference": shown["estimate"],
                    "difference_low": shown["low"],
                    "difference_high": shown["high"],
                }
                row["change"] = _CHANGES.get(verdict, str(verdict))
            yield row

    def _players_of(self, measure: str) -> str:
        expert, novice = (who_plays(self._game, label) for label in ("expert", "novice"))
        others = {"skill_vs_novice": f"{expert} among {novice}", "skill_vs_random": f"{expert} among random"}
        return (others | {"luck": f"all {expert}, and all {novice}"}).get(measure, self._who)


def _note(measure: str, row: Row, reading: Reading, deals: float) -> str:
    if not reading.support and measure in ("comebacks", "lead_changes"):
        return "matches have one deal" if deals == 1 else "no match had a half-time leader"
    return why_no_interval(row) or ("at least" if measure in LENGTHS and any(reading.unfinished.values()) else "")
