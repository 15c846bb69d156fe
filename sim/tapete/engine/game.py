"""A game as the rest of the package sees it: its modules, options and strategies under one name."""

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, cast, get_args

from tapete.engine.contract import (
    MAX_SEATS,
    Choose,
    MeasuresModule,
    MoveParts,
    RulesModule,
    S,
    TextModule,
    V,
    ViewModule,
)
from tapete.engine.fields import Field, declared
from tapete.engine.options import AllOptions
from tapete.engine.players.search import Search, SearchHints
from tapete.engine.players.solver import Solver
from tapete.engine.settings import Options, Plain, Settings
from tapete.engine.sight import Sight
from tapete.engine.usercode import house_rules
from tapete.engine.usercode.snapshot import Snapshot
from tapete.inputs import InputError, pick
from tapete.jit import cache
from tapete.jit.records import new

if TYPE_CHECKING:
    from tapete.questions import Claim, Survey
    from tapete.tips.vocabulary import Vocabulary


@dataclass(frozen=True)
class Strategy(Generic[V]):
    name: str
    about: str
    choose: Choose[V] | None  # None for the engine's own
    knobs: Mapping[str, Plain] = field(default_factory=dict)  # where its defaults differ from the class's
    has_knobs: bool = True
    stand_in: Search | None = None  # where a game has no such player, `search` with these settings plays for it
    is_trained: bool = False


RANDOM: Strategy[Any] = Strategy("random", "Any legal move, each as likely.", None, has_knobs=False)
SEARCH: Strategy[Any] = Strategy(
    "search", "Plays each move out on imagined deals that fit what it has seen, and takes the one that ends best.", None
)


@dataclass(frozen=True, eq=False)
class Game(Generic[S, V]):
    id: str
    name: str
    about: str
    aliases: Sequence[str]
    rules_version: int  # goes up whenever the golden transcript changes
    lowest_wins: bool
    options: type[Options]
    knobs: type[Settings]
    view: ViewModule[S, V]
    rules: RulesModule[S, V]
    measures: MeasuresModule[S, Any, Any]
    text: TextModule[S, V]
    heuristics: Sequence[Strategy[V]]
    presets: Mapping[str, Mapping[str, Plain]] = field(default_factory=dict)
    searching: SearchHints = field(default_factory=SearchHints)
    scratch: Any = int  # the record that each player gets as working space, through `scratch_of`
    solver: Solver | None = None
    move_numbers: int = 0  # if every move is from -2 up to this, so that each can have an action of its own
    has_totals: bool = True  # they run from deal to deal, so a handicap can start them
    plugin: Snapshot | None = None  # a plugin's rules

    def __post_init__(self) -> None:
        cache.fingerprint(self.folder)  # now, while the files are still those that were imported

    @property
    def folder(self) -> Path:
        return Path(cast(Any, self.rules).__file__).parent

    @property
    def fingerprint(self) -> str:
        return cache.fingerprint(self.folder)

    @property
    def built_in(self) -> dict[str, Strategy[V]]:
        return {strategy.name: strategy for strategy in (RANDOM, *self.heuristics, SEARCH)}

    @property
    def moved_cards(self) -> Field:
        """The kind of the cards that `describe_move` gives."""
        return next(declared(get_args(self.rules.describe_move.__annotations__.get("return", MoveParts))[1]))

    @property
    def claims(self) -> Sequence["Claim"]:
        """Its own, without any that a user has declared."""
        return self._questions("claims").CLAIMS  # type: ignore[no-any-return]

    @property
    def survey(self) -> "Survey":
        return self._questions("survey").SURVEY  # type: ignore[no-any-return]

    @property
    def sight(self) -> Sight:
        return self._questions("sight").SIGHT  # type: ignore[no-any-return]

    @property
    def terms(self) -> "Vocabulary":
        return self._questions("terms").TERMS  # type: ignore[no-any-return]

    def _questions(self, name: str) -> ModuleType:
        """Imported late, as playing does without them, and some load polars."""
        return importlib.import_module(f"{cast(Any, self.rules).__package__}.{name}")

    @property
    def all_options(self) -> AllOptions:
        return AllOptions(self.id, self.options, self.has_totals)

    def read_rules(self, rules: Mapping[str, object] | None = None, preset: str | None = None) -> Options:
        base = {} if preset is None else pick(preset, self.presets, f"{self.id} preset")
        options = self.all_options.read(base, {} if rules is None else rules)
        if not (isinstance(options.sides, int) and 1 <= options.sides <= options.seats <= MAX_SEATS):
            raise InputError(
                f"these rules have {options.seats} seats in {options.sides} sides; the limit is {MAX_SEATS}"
            )
        return options

    def allows(self, rules: Mapping[str, object]) -> bool:
        try:
            self.read_rules(rules)
        except InputError:
            return False
        return True

    def blank_state(self, options: Options) -> S:
        """The state from which every match starts."""
        state = new(self.view.State)
        state.seats, state.sides = options.seats, options.sides
        cast(Any, state).rules = options.record()
        handicap, house = options.added_options.handicap, state.house_rules
        for seat in range(options.seats if handicap else 0):
            state.totals[seat] = handicap[seat % options.sides]
        viewing: Any = self.view
        if ban := options.added_options.ban:
            house.ban = house_rules.address(ban, house_rules.as_ban, viewing, self.fingerprint)
        if scoring := options.added_options.scoring:
            house.scoring = house_rules.address(scoring, house_rules.as_scoring, viewing, self.fingerprint)
        return state


AnyGame = Game[Any, Any]
