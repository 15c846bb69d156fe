"""Training a player by self-play, and measuring it against the best that there was."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Unpack

from tapete.engine.contract import MAX_SEATS
from tapete.engine.players.labels import read_player, strategies_of, who_plays
from tapete.engine.players.trained import MASTER, players_folder, trained_files
from tapete.engine.settings import Options
from tapete.games import find_rules
from tapete.inputs import InputError, fold, new_name
from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.stats.stopping import Stopping
from tapete.studies.core.course import Course, read_start
from tapete.studies.core.duels import Edge, compared, pace
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import read_grid
from tapete.studies.core.result import provenance_of
from tapete.studies.core.sampling import Sampler
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, figure_row, with_interval
from tapete.studies.training.result import CURVE, FINAL, TrainingResult

DEFAULT_SEED = 1  # studies default to 0, on which no player may be trained

_CURVE_SHARE = 8  # a point of the curve gets one match in so many of the last test's


def train(
    game: str,
    name: str,
    *,
    start: str | None = None,
    variants: bool = False,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> TrainingResult:
    """Train a player by self-play, keep it in the data folder, and measure it on fresh matches.

    It can then be seated as `name`. It starts from nothing, or from the player `start`. With `variants`, a third of its
    matches are under the game's presets, table sizes and listed variants. `n` trains on about that many matches.
    Also takes `effort`, `seed` (by default 1), `stop_after`, `workers` and `progress`; and for the measuring,
    `precision` and `scheduler`.
    """
    amount = read_effort({"seed": DEFAULT_SEED, **effort})
    return TrainingStudy(game, name, start, variants, rules, preset, amount).run_alone(out)


class TrainingStudy(Study[TrainingResult]):
    name = "train"

    def __init__(
        self,
        game: str,
        name: str,
        start: str | None,
        variants: bool,
        rules: Mapping[str, object] | None,
        preset: str | None,
        effort: Effort,
    ) -> None:
        (self._game, self._options), self.effort = find_rules(game, rules, preset), effort
        self._player = new_name(name, "a player")
        trained = trained_files(self._game)
        own_files = {name for name, file in trained.items() if file.parent == players_folder(self._game)}
        if fold(name) in map(fold, strategies_of(self._game).keys() - own_files):
            raise InputError(f"{self._game.id} keeps the name {name!r} for another player; choose another")
        first = None if start is None else read_start(self._game, start)
        flags = [*(["--start", first.label] if first else []), *(["--variants"] if variants else [])]
        self.command = effort.command(self.name, self._game.id, "--name", name, *self._options.flags(), *flags)
        self._course = Course(self._game, name, self._tables(variants), first, effort, self.command)
        self._course.finished()
        rivals = [
            "expert",
            *([MASTER] if MASTER in trained and fold(name) != MASTER else []),
            *([first.label] if first else []),
        ]
        self._rivals = list(dict.fromkeys(read_player(self._game, rival).label for rival in rivals))

    def _tables(self, variants: bool) -> list[Options]:
        sizes = [{"players": players} for players in range(1, MAX_SEATS + 1)]
        listed = [*self._game.presets.values(), *sizes, *(variant.rules for variant in self._game.survey.variants)]
        tables, with_presets = (
            list(read_grid(self._game, self._options, None, changes if variants else ()).variants.values())
            for changes in (listed, self._game.presets.values())
        )
        return tables + with_presets[1:] * (len(tables) - 2)  # a preset counts as all the others do

    def run(self, context: StudyContext) -> TrainingResult:
        weights = self._course.train(context, lambda label: self._point(label, context))
        context.progress.note(f"Trained: {trained_files(self._game)[self._called]}")
        rows = [point | {"stage": CURVE} for point in weights.header.curve]
        for rival in self._rivals:
            edge = self._edge(self._called, rival, self.effort.fresh_seed, self._stopping(self._called, rival), context)
            rows.append(edge | {"stage": FINAL, "matches": weights.header.matches})
        games, players = {self._game: self._options}, [self._called, *self._rivals]
        provenance = provenance_of(self.name, self.command, games, self.effort, players=players)
        about = {"player": self._called, "hint": weights.header.hint, "sides": self._options.sides}
        return TrainingResult(rows, provenance | about)

    @property
    def _called(self) -> str:
        return read_player(self._game, self._player).label

    def _stopping(self, *players: str) -> Stopping:
        """Always to the cap, as an edge that was stopped once it was clear would be too large."""
        if self.effort.precision:
            return self.effort.stopping(self._game.survey)
        cap = pace(self._game, players, replace(self.effort, n=None))[0].cap
        return Stopping(min(cap, self.effort.n or cap), fixed=True)

    def _point(self, label: str, context: StudyContext) -> Row:
        cap = min(self._stopping(label, "expert").cap, self._game.survey.quick)
        stopping = Stopping(min(cap, max(cap // _CURVE_SHARE, LEAST_SUPPORT)), fixed=True)
        point = self._edge(label, "expert", self.effort.seed, stopping, context, decides=False)
        context.progress.note(f"Edge over `{point['rival']}`: {with_interval(point, signed=True)}".replace("`", ""))
        return point

    def _edge(
        self, label: str, rival: str, seed: int, stopping: Stopping, context: StudyContext, decides: bool = True
    ) -> Row:
        edge = Edge(self._options, label, rival, self.effort.stop_after, lambda x, rule: rule.is_enough(x, Z_DECIDE))
        [sample] = Sampler(self._game, seed, [edge.question]).sample(context, f"against {rival}", stopping).values()
        reading = edge.read(sample)
        verdict = compared(reading) if decides else None
        return figure_row(reading, decides) | {"rival": who_plays(self._game, rival), "verdict": verdict, "n": sample.n}
