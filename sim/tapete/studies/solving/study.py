"""Exact results for given or seeded deals, in the games that have a solver."""

import functools
import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from tapete.batch.decks import Deck, read_decks
from tapete.batch.execution.pool import require_same_code
from tapete.engine.match import Match, listed
from tapete.engine.players.solver import DEFAULT_LIMIT
from tapete.engine.settings import Options
from tapete.files import data_folder, read_path
from tapete.games import all_games, find_game, find_rules
from tapete.inputs import InputError, command_line, quoted, unboxed, whole_number
from tapete.limits import MAX_DECKS, MAX_POSITIONS, read_first
from tapete.studies.core.effort import Effort, StudyContext, read_effort
from tapete.studies.core.result import provenance_of
from tapete.studies.core.store import Store, key_of
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, listing
from tapete.studies.solving.result import SolveResult

_DEALS_A_TASK = 50
_SECONDS_A_DEAL = 0.005  # roughly


def solve(
    game: str,
    decks: str | os.PathLike[str] | Sequence[Deck] | None = None,
    *,
    n: int | float | str | None = None,
    seed: int | str = 0,
    first: int | str = 0,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    line: bool = False,
    limit: int | str = DEFAULT_LIMIT,
    workers: int | str | None = None,
    scheduler: object = None,
    progress: bool | None = None,
    out: Out = None,
) -> SolveResult:
    """The exact result of each deal: in Mate its `value`, in Pyramid whether it is `solvable` with the stock known.

    `decks` is a file with one deck a line, or a list of decks; or `n` takes the first deals of that many seeded
    matches. `line` adds the moves. A Pyramid search that meets `limit` positions gives null, never false.
    """
    effort = read_effort({"seed": seed, "workers": workers, "scheduler": scheduler, "progress": progress})
    return SolveStudy(game, decks, n, first, rules, preset, line, limit, effort).run_alone(out)


@dataclass(frozen=True)
class _Deal:
    deck: int  # from 1
    match: int | None
    cards: Sequence[int] | None


@dataclass(frozen=True)
class _SolveTask:
    game: str
    options: Options
    seed: int
    limit: int
    line: bool
    fingerprint: str
    deals: Sequence[_Deal]
    stays_here = False

    @property
    def size(self) -> int:
        return len(self.deals)

    @functools.cached_property
    def key(self) -> str:
        return key_of(self)

    def split(self, size: int) -> list["_SolveTask"]:
        return [replace(self, deals=self.deals[start : start + size]) for start in range(0, self.size, size)]

    def __str__(self) -> str:
        return f"decks {self.deals[0].deck} to {self.deals[-1].deck}"

    def __call__(self, advance: Callable[[int], None]) -> list[Row]:
        game, rows = find_game(self.game), []
        require_same_code(game, self.fingerprint)
        assert game.solver
        for deal in self.deals:
            match = Match(game, self.options, self.seed, deal.match or 0)
            match.start_deal(deal.cards)
            found = game.solver.solve(match.state, self.limit)
            rows.append(
                {
                    "deck": deal.deck,
                    "match": deal.match,
                    game.solver.column: found.result,
                    "clairvoyant": game.solver.clairvoyant,
                    "line": list(map(game.text.move_text, found.line)) if self.line and found.line else None,
                }
            )
            advance(1)
        return rows


class SolveStudy(Study[SolveResult]):
    name = "solve"

    def __init__(
        self,
        game: str,
        decks: str | os.PathLike[str] | Sequence[Deck] | None,
        n: object,
        first: object,
        rules: Mapping[str, object] | None,
        preset: str | None,
        line: bool,
        limit: object,
        effort: Effort,
    ) -> None:
        self._game, self._options = find_rules(game, rules, preset)
        if added := self._options.added_options.plain():
            raise InputError(f"the solvers know only a game's own options, so they cannot take {min(added)}")
        if self._game.solver is None:
            solvable = listing([each.id for each in all_games() if each.solver])
            raise InputError(f"{self._game.id} has no exact solver; {solvable} have one")
        if (decks is None) == (n is None):
            raise InputError("give either decks, for deals of your own, or n, for that many seeded deals")
        self._about, self._line = self._game.solver.about, bool(line)
        self._limit = whole_number(limit, "limit", 1, MAX_POSITIONS)
        self._deals, source = self._seeded(n, first) if decks is None else self._given(unboxed(decks))
        self.effort = replace(effort, n=len(self._deals))
        flags = [*source, *(["--seed", str(self.effort.seed)] if decks is None else [])]
        flags += [*(["--line"] if line else []), *([] if self._limit == DEFAULT_LIMIT else ["--limit", str(limit)])]
        self.command = command_line(["tapete", self.name, self._game.id, *self._options.flags(), *flags])

    @staticmethod
    def _seeded(n: object, first: object) -> tuple[list[_Deal], list[str]]:
        count, start = whole_number(n, "n", 1, MAX_DECKS), read_first(first)
        deals = [_Deal(i + 1, start + i, None) for i in range(count)]
        return deals, ["-n", str(count), *(["--first", str(start)] if start else [])]

    def _given(self, decks: str | os.PathLike[str] | Sequence[Deck]) -> tuple[list[_Deal], list[str]]:
        if not isinstance(decks, os.PathLike | Sequence):
            raise InputError(f"decks takes a file or a list of decks, not {quoted(decks)}")
        source = read_path(decks, "decks") if isinstance(decks, str | os.PathLike) else decks
        found = read_decks(self._game.text.PACK, listed(Match(self._game, self._options, 0, 0).pack()), source)
        name = f"list-{key_of(found)[:12]}" if isinstance(source, Sequence) else str(source)
        return [_Deal(i, None, cards) for i, cards in enumerate(found, start=1)], ["--decks", name]

    def run(self, context: StudyContext) -> SolveResult:
        shared = (self._game.id, self._options, self.effort.seed, self._limit, self._line, self._game.fingerprint)
        whole = _SolveTask(*shared, self._deals)
        if whole.size > _DEALS_A_TASK:
            rows = self._with_stored_parts(whole.split(_DEALS_A_TASK), context)
        else:
            context.progress.start(f"Solving {self._game.name}", whole.size)
            solved = context.pool.run(whole.split(1), context.progress.advance)
            rows = sorted((row for _, found in solved for row in found), key=lambda row: row["deck"])
        provenance = provenance_of(self.name, self.command, {self._game: self._options}, self.effort)
        return SolveResult(rows, provenance | {"about": self._about, "limit": self._limit})

    def _with_stored_parts(self, tasks: Sequence[_SolveTask], context: StudyContext) -> list[Row]:
        with Store(data_folder() / "studies", self._game) as store:
            missing = [task for task in tasks if not store.parts(task.key, range(task.size))]
            deals = sum(task.size for task in missing)
            replace(tasks[0], deals=self._deals[:1])(lambda _: None)  # so that workers find the cache warm
            context.progress.start(f"Solving {self._game.name}", deals)
            for task, rows in context.pool.run(missing, context.progress.advance, deals * _SECONDS_A_DEAL):
                store.put({task.key: {"rows": json.dumps(rows)}}, range(task.size))
            return [row for task in tasks for row in json.loads(store.get(task.key, range(task.size))["rows"])]
