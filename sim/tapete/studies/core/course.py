"""Training one player for a study: how long for, where it is kept, and going on after a stop."""

import contextlib
import io
import json
import math
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tapete.engine.game import RANDOM, AnyGame
from tapete.engine.net.weights import SUFFIX, Header, Weights, as_file
from tapete.engine.play import Setup, prepare
from tapete.engine.players.labels import read_player, require_no_agent
from tapete.engine.players.player import Player
from tapete.engine.players.trained import players_folder, trained_files, weights_for
from tapete.engine.settings import Options
from tapete.engine.usercode.compiler import PlayError, raised
from tapete.files import require_writable, write_file
from tapete.inputs import InputError, fold
from tapete.jit import cache
from tapete.jit.kernels import IS_COMPILED
from tapete.jit.records import dtype_of
from tapete.learn import FOLDER
from tapete.learn.pilot import pilot
from tapete.learn.trainer import BATCH, Plan, Trainer
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.store import key_of
from tapete.studies.core.wording import Row

_SECONDS = {"quick": 250, "full": 2000}  # of one core, by the estimate below
_ADAPTING = 1 / 8  # of that
_PYTHON_MICROSECONDS = 100
_MOST_ROUNDS = 8
_STEPS_A_ROUND = 50  # at least


def read_start(game: AnyGame, label: object) -> Player:
    start = read_player(game, label)
    require_no_agent(start, "give a net its hint")
    if start.tip or start.rollout or start.found:
        raise InputError(f"training cannot start from {start.label!r}: give one with no tip, and our own rollouts")
    return start


@dataclass(frozen=True)
class Course:
    game: AnyGame
    name: str
    tables: Sequence[Options]
    start: Player | None
    effort: Effort
    command: str
    share: float = 1  # of the usual length

    @property
    def recipe(self) -> str:
        amount = self.effort.n or self.effort.effort, self.share, self.effort.seed, self.effort.stop_after
        return key_of((self.game.fingerprint, cache.fingerprint(FOLDER), self.tables, self.start, amount))[:16]

    def finished(self) -> Weights | None:
        """The player, if this very course has trained it. Refuses a name that any other has."""
        if not IS_COMPILED:
            raise InputError("training needs compiled code: unset NUMBA_DISABLE_JIT")
        for name, file in trained_files(self.game).items():
            if fold(name) == fold(self.name):
                if (weights := weights_for(self.game, file)).header.recipe == self.recipe:
                    return weights
                raise InputError(
                    f"{file} was trained by another command or other code; choose another name, or delete it"
                )
        require_writable(players_folder(self.game), f"a player to {players_folder(self.game)}")
        return None

    def train(self, context: StudyContext, measure: Callable[[str], Row] | None = None) -> Weights:
        """`measure` gives a point of the learning curve, for the player of that label."""
        if weights := self.finished():
            return weights
        folder, plan = players_folder(self.game), self._plan()
        checkpoint, so_far = folder / f".{self.name}-{self.recipe}.zip", folder / f"{self.name}.so-far{SUFFIX}"
        trainer, curve = Trainer(plan), []
        with contextlib.suppress(FileNotFoundError, zipfile.BadZipFile), zipfile.ZipFile(checkpoint) as kept:
            points, nets = kept.read("curve"), kept.read("nets")
            curve = json.loads(points)
            trainer.resume(nets)
        try:
            while trainer.rounds < plan.rounds:
                left = BATCH * (plan.steps - trainer.steps_after(trainer.rounds))
                context.progress.start(f"Training, round {trainer.rounds + 1} of {plan.rounds}", left, "decisions")
                self._train_a_round(trainer, context)
                if measure:
                    write_file(so_far, self._as_file(plan, trainer, []))
                    curve.append(measure(so_far.stem) | {"matches": trainer.matches})
                write_file(checkpoint, _zipped(curve=json.dumps(curve), nets=trainer.checkpoint()))
        except KeyboardInterrupt as stop:
            if not hasattr(stop, "__notes__"):
                stop.add_note("Finished rounds are kept: the same command resumes.")
            raise
        finally:
            so_far.unlink(missing_ok=True)
        self.finished()  # another command may have taken the name meanwhile
        write_file(file := folder / f"{self.name}{SUFFIX}", self._as_file(plan, trainer, curve))
        checkpoint.unlink(missing_ok=True)
        return weights_for(self.game, file)

    def _train_a_round(self, trainer: Trainer, context: StudyContext) -> None:
        try:
            trainer.train_a_round(self.effort.workers, context.progress.advance)
        except Exception as error:
            added = self.tables[0].added_options
            own = (added.ban, added.scoring, self.start and self.start.own)
            codes = [self.game.plugin, *(code.snapshot for code in own if code)]
            if not (code := next(filter(None, codes), None)):
                raise
            advice = "`tapete check`, or a run of many matches, should find the position."
            raise PlayError(f"in training, your code raised {raised(code, error, lambda: None)}\n{advice}") from None

    def _plan(self) -> Plan:
        game, stop_after = self.game, self.effort.stop_after
        players = [read_player(game, "expert").without_search(), read_player(game, RANDOM.name)]
        for player in players if game.plugin or self.tables[0].added_options.house_rules else ():
            prepare(game, Setup(game.id, self.tables[0], (player,) * self.tables[0].seats, stop_after=stop_after))
        found = pilot(game, self.tables, players, stop_after)
        if not found.choices:
            raise InputError(f"no seat ever has a choice of moves in {game.id}, so there is nothing to learn")
        plan = Plan(game, self.tables, self.start, found, 1, 1, self.effort.seed, stop_after)
        affordable = self.share * _SECONDS[self.effort.effort or "quick"] / _seconds_a_decision(plan)
        decisions = self.effort.n * found.decisions if self.effort.n else affordable
        steps = math.ceil((decisions if self.share == 1 else min(decisions, affordable)) / BATCH)
        return replace(plan, steps=steps, rounds=min(max(steps // _STEPS_A_ROUND, 1), _MOST_ROUNDS))

    def _as_file(self, plan: Plan, trainer: Trainer, curve: list[Row]) -> bytes:
        about: Row = {"command": self.command, "recipe": self.recipe, "matches": trainer.matches, "curve": curve}
        hint = plan.hint.label if plan.hint else None
        about["house_rules"] = sorted({name for table in self.tables for name in table.added_options.house_rules})
        header = Header(game=self.game.id, inputs=plan.inputs, scores_early=plan.scores_early, hint=hint, **about)
        return as_file(header, trainer.whole_rows())


def adapting(game: AnyGame, options: Options, start: Player, effort: Effort, command: str) -> Course:
    """A short course under one set of rules."""
    course = Course(game, "", [options], start, effort, command, _ADAPTING)
    course = replace(course, name=f"{start.label.partition(':')[0]}.{course.recipe[:8]}")
    course.finished()
    return course


def _zipped(**parts: str | bytes) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return data.getvalue()


def _seconds_a_decision(plan: Plan) -> float:
    """On one core. It is estimated from counts, as a clock would give another player each time."""
    game, found, hint = plan.game, plan.pilot, plan.hint
    a_move = 0.35 + 0.02 * len(plan.inputs) + dtype_of(game.view.State).itemsize / 20_000 + 0.3 * bool(game.plugin)
    a_hint = 0.0 if hint is None else game.survey.expert_microseconds
    if hint and hint.own and not hint.own.compiled:
        a_hint = _PYTHON_MICROSECONDS
    if hint and hint.search:
        a_hint += game.survey.expert_microseconds * hint.search.budget * found.decisions / found.deals / 2
    asked = 2 * plan.tables[0].sides / (plan.tables[0].sides + 1)  # it has other seats too
    return (3 + 0.04 * len(found.state) + (found.choices + 1) * a_move + asked * a_hint) / 1e6
