"""What the studies have in common."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from tapete.engine.players.labels import who_plays
from tapete.engine.players.trained import MASTER, trained_files
from tapete.engine.settings import Options
from tapete.files import read_path
from tapete.games import find_rules
from tapete.questions import Arm, Variant
from tapete.studies.core.course import adapting, read_start
from tapete.studies.core.effort import Effort, StudyContext
from tapete.studies.core.grid import Changes, Vary, label_of, one_strategy, read_grid
from tapete.studies.core.players import check_players
from tapete.studies.core.result import Result, provenance_of, require_free
from tapete.studies.core.sampling import Question, Sampler
from tapete.studies.core.wording import capital, spelled_out

R = TypeVar("R", bound=Result, covariant=True)
Out = str | os.PathLike[str] | None


class Study(Generic[R]):
    """Making one checks all its input and plays nothing."""

    name: ClassVar[str]
    effort: Effort
    command: str

    def run(self, context: StudyContext) -> R:
        raise NotImplementedError

    def run_alone(self, out: Out = None) -> R:
        """`out` is a file or a folder in which to save the result; it is checked before anything is played."""
        file = None if out is None else self._file_for(read_path(out, "out"))
        with self.effort.started() as context:
            result = self.run(context)
            if file is not None:
                context.progress.note(f"Saved: {result.save(file)}")
        return result

    def _file_for(self, out: Path) -> Path:
        return require_free(out / f"{self.name}.parquet" if not out.suffix or out.is_dir() else out, self.command)


class Comparison(Study[R]):
    """A study of one game under its base rules and some variants, each an arm with the same players."""

    def __init__(
        self,
        game: str,
        vary: Vary | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        seats: str | None,
        effort: Effort,
        adapt: bool = False,
        own_flags: Sequence[str] = (),
    ) -> None:
        (self._game, self._base), self.effort = find_rules(game, rules, preset), effort
        usual = MASTER if adapt and MASTER in trained_files(self._game) else "expert"
        self._survey, self._players = self._game.survey, one_strategy(self._game, usual if seats is None else seats)
        self._grid = read_grid(self._game, self._base, vary, self._listed())
        flags = [*self._grid.flags, "--seats", self._players, *(["--adapt"] if adapt else []), *own_flags]
        self.command = effort.command(self.name, self._game.id, *flags)
        start = read_start(self._game, self._players) if adapt else None
        self._courses = {
            label: adapting(self._game, options, start, effort, self.command)
            for label, options in self._grid.variants.items()
            if start
        }
        self._seat({})

    def _seat(self, adapted: Mapping[str, str]) -> None:
        self._arms = {
            label: Arm(options.plain(), adapted.get(label, self._players), stop_after=self.effort.stop_after)
            for label, options in self._grid.variants.items()
        }
        self._sampler = Sampler(self._game, self.effort.seed, self._plan())

    def _adapt(self, context: StudyContext) -> None:
        """The base rules get as much training as each variant, so that none gains by having more."""
        for place, (label, course) in enumerate(self._courses.items(), 1):
            context.progress.note(f"Adapting {self._players} to {label} ({place} of {len(self._courses)}).")
            course.train(context)
        if self._courses:
            self._seat({label: course.name for label, course in self._courses.items()})

    def _listed(self) -> Iterable[Changes]:
        """The variants to compare when the user names none."""
        raise NotImplementedError

    def _plan(self) -> Iterable[Question]:
        raise NotImplementedError

    @property
    def _who(self) -> str:
        return f"all {who_plays(self._game, self._players)}" + (", adapted" if self._courses else "")

    def _weak_players(self, context: StudyContext) -> dict[str, Any]:
        return {} if self._courses else check_players(self._game, self._grid.variants, self._players, context)

    def _provenance(self, *other_players: str) -> dict[str, Any]:
        games, players = {self._game: self._grid.base}, [self._players, *other_players]
        tables = [
            (options, player)
            for label, options in self._grid.variants.items()
            for player in (self._arms[label].players, *other_players)
        ]
        found = provenance_of(self.name, self.command, games, self.effort, players=players, tables=tables)
        found |= {"adapted": {label: course.name for label, course in self._courses.items()}} if self._courses else {}
        return found | {"variants": {label: self._about(options) for label, options in self._grid.variants.items()}}

    def _about(self, options: Options) -> dict[str, Any]:
        changed = options.changes(self._grid.base)
        known = (*self._survey.variants, *self._survey.remedies, *self._survey.named_only)
        fitting = [v for v in known if v.rules.items() <= options.plain().items()]
        listed = [v for v in fitting if v.rules.keys() & changed]
        whole = [v for v in listed if v.rules.keys() >= changed.keys()][:1]
        about = [variant.about for variant in whole or listed] or list(map(self._game.all_options.about, changed))
        ignored = [self._survey.ignored[name] for name in changed if name in self._survey.ignored]
        caveats = dict.fromkeys([*(variant.ruling for variant in listed if variant.ruling), *ignored])
        words = {"name": self._name(options, fitting), "about": " ".join(about), "caveat": " ".join(caveats)}
        return words | {"seats": options.seats, "changes": changed}

    def _name(self, options: Options, fitting: Sequence[Variant]) -> str:
        """That of the listed variant that it is, with any other size and packs; or else its changes, as in flags."""
        changed = options.changes(self._grid.base)
        if not changed:
            return "The usual rules" if options == self._game.read_rules() else "The base rules"
        table = {"players": f"{spelled_out(options.seats)} players"}
        if (packs := self._survey.packs) and (count := changed.get(packs.option)):
            table[packs.option] = f"{spelled_out(int(count))} pack{'s' * (count != 1)}"
        if not (others := changed.keys() - table.keys()):
            return capital(", ".join(table.values()))
        for variant in sorted(fitting, key=lambda variant: len(variant.rules.keys() ^ changed.keys())):
            if variant.rules.keys() >= others:
                unsaid = [words for option, words in table.items() if option in changed.keys() - variant.rules.keys()]
                return capital(", ".join([variant.name or variant.about.removesuffix("."), *unsaid]))
        return f"`{label_of(changed)}`"
