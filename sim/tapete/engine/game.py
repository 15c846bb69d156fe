"""A game as the rest of the package sees it: its modules, options and strategies under one name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, cast

from tapete import plugins
from tapete.engine import cache
from tapete.engine.capture import Snapshot
from tapete.engine.contract import MAX_SEATS, Choose, MeasuresModule, Moves, RulesModule, S, TextModule, V
from tapete.engine.habits import Declared, Habit
from tapete.engine.records import fields_of, new
from tapete.engine.search import Rollout, Search, Searching
from tapete.engine.settings import Advice, Options, Plain, Settings, setting, spelled
from tapete.engine.solving import Solver
from tapete.inputs import InputError, assignments, fold, one_of, pick, quoted

EXPERTS_OWN = "Expert:"  # begins the description of a knob that a novice has no use for


@dataclass(frozen=True)
class Strategy(Generic[V]):
    name: str
    about: str
    choose: Choose[V] | None  # None for the engine's own
    knobs: Mapping[str, Plain] = field(default_factory=dict)  # where its defaults differ from the class's
    has_knobs: bool = True
    stand_in: Search | None = None  # where a game has no such player, `search` with these settings plays for it


RANDOM: Strategy[Any] = Strategy("random", "Any legal move, each as likely.", None, has_knobs=False)
SEARCH: Strategy[Any] = Strategy(
    "search", "Plays each move out on imagined deals that fit what it has seen, and takes the one that ends best.", None
)


class Seating:
    """What the engine adds to a game's knobs, in the record that a strategy gets. Players are addresses."""

    address: int
    search: Search
    rollout_player: int
    expert_player: int  # for a user's strategy to hand a decision to
    tip_follower: int
    goes_against: bool
    offered: Moves  # working space for handing over
    lent: Moves


class _Tip(Settings):
    """A user's tip is a knob of every strategy."""

    tip: Advice = setting(Advice.OFF, "")


@dataclass(frozen=True)
class Player:
    """A strategy with every knob resolved. `label` reads back as the same player.

    With `own`, a user's strategy plays, and `strategy` is the player that it hands decisions to.
    """

    strategy: str
    knobs: Settings
    label: str
    search: Search | None = None  # the knobs that only `search` has
    own: Habit | None = None
    tip: Habit | None = None  # a user's tip that it follows,
    goes_against: bool = False  # or does the contrary of

    @property
    def habits(self) -> list[Habit]:
        return [habit for habit in (self.own, self.tip) if habit]

    @property
    def is_random(self) -> bool:
        return self.strategy == RANDOM.name and not self.habits

    def plain_knobs(self) -> dict[str, Plain]:
        if self.strategy == RANDOM.name:
            return {}
        return (self.search.plain() if self.search else {}) | self.knobs.plain()

    def plain(self) -> dict[str, Any]:
        own = {"own_code": [habit.digest for habit in self.habits]} if self.habits else {}
        return {"strategy": self.label.partition(":")[0], "knobs": self.plain_knobs(), **own}

    def unaided(self) -> "Player":
        """For `search`, its rollout player."""
        name = self.search and self.search.rollout.name.lower()
        return Player(name, self.knobs, name) if name else self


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
    rules: RulesModule[S, V]
    measures: MeasuresModule[S, Any, Any]
    text: TextModule[S, V]
    heuristics: Sequence[Strategy[V]]
    presets: Mapping[str, Mapping[str, Plain]] = field(default_factory=dict)
    searching: Searching = field(default_factory=Searching)
    solver: Solver | None = None
    plugin: Snapshot | None = None  # a plugin's rules

    def __post_init__(self) -> None:
        if taken := set(self.knobs.model_fields) & {*Search.model_fields, *fields_of(Seating)}:
            raise TypeError(f"{self.id}: the knobs {sorted(taken)} are the engine's")
        cache.fingerprint(self.folder)  # now, while the files are still those that were imported

    @property
    def folder(self) -> Path:
        return Path(cast(Any, self.rules).__file__).parent

    @property
    def fingerprint(self) -> str:
        return cache.fingerprint(self.folder)

    @property
    def strategies(self) -> dict[str, Strategy[V]]:
        """Ours, and then the user's own."""
        own = plugins.declared("strategy", self.id)
        return self.built_in | {name: Strategy(name, declared.about, None) for name, declared in own.items()}

    @property
    def built_in(self) -> dict[str, Strategy[V]]:
        return {strategy.name: strategy for strategy in (RANDOM, *self.heuristics, SEARCH)}

    @property
    def default_knobs(self) -> dict[str, dict[str, Plain]]:
        """Those that each heuristic heeds, if it has any."""
        return {each.name: self.heeded(self.player(each.name, {})) for each in self.heuristics if each.has_knobs}

    def heeded(self, player: Player) -> dict[str, Plain]:
        """Its knobs, less the expert's own if it is no expert and has none for its rollouts."""
        own = {name for name in self.knobs.model_fields if self.knobs.about(name).startswith(EXPERTS_OWN)}
        ignored = () if player.unaided().strategy == "expert" else own
        return {name: value for name, value in player.plain_knobs().items() if name not in ignored}

    def read_rules(self, rules: Mapping[str, object] | None = None, preset: str | None = None) -> Options:
        base = {} if preset is None else pick(preset, self.presets, f"{self.id} preset")
        options = self.options.read(f"{self.id} option", base, {} if rules is None else rules)
        if not 1 <= options.sides <= options.seats <= MAX_SEATS:
            raise InputError(
                f"these rules have {options.seats} seats in {options.sides} sides; the limit is {MAX_SEATS}"
            )
        return options

    def read_player(self, text: object) -> Player:
        """From `expert`, `expert:stop_moon=false:moon_alarm=6`, or a function that a user has declared."""
        name, *pairs = (text if isinstance(text, str) else self._name_of(text)).split(":")
        try:
            strategy = pick(name, self.strategies, f"{self.id} strategy")
        except InputError as error:
            raise InputError(f"{error}; one of your own must be declared first, or loaded with --plugin") from None
        return self.player(strategy.name, assignments(pairs, "a knob"))

    def _name_of(self, function: object) -> str:
        for name, declared in plugins.declared("strategy", self.id).items():
            if declared.choose is function:
                return name
        if callable(function):
            raise InputError(
                f"{getattr(function, '__name__', 'that function')} is not a strategy of {self.id}, or another has "
                f"since taken its name; declare it with @tapete.strategy({self.id!r})"
            )
        raise InputError(f"a strategy is a name such as 'expert', not {quoted(function)}")

    def player(self, strategy: str, knobs: Mapping[str, object]) -> Player:
        """A strategy, by its exact name, with some knobs changed. A user's has the expert's knobs."""
        own: Declared | None = plugins.declared("strategy", self.id).get(strategy)
        tips: dict[str, Declared] = plugins.declared("tip", self.id)
        named = {tip: name for tip in tips for name in knobs if fold(name) == fold(tip)}
        ours = {name: value for name, value in knobs.items() if name not in named.values()}
        player = self._our_player("expert" if own else strategy, ours, list(tips))
        if own:
            player = replace(player, label=strategy + player.label.removeprefix("expert"), own=(habit := own.now()))
            if player.search and not habit.hands_over:  # a stand-in that is never asked need not be compiled
                player = replace(player, strategy=RANDOM.name, search=None)
        for tip, name in named.items():
            if advice := _Tip.read(f"{self.id} knob", {"tip": knobs[name]}).tip:
                if player.tip:
                    raise InputError(f"a player can follow one tip of your own at a time, not {' and '.join(named)}")
                label = f"{player.label}:{tip}={spelled(advice.plain)}"
                player = replace(player, label=label, tip=tips[tip].now(), goes_against=advice is Advice.CONTRARY)
        return player

    def _our_player(self, strategy: str, knobs: Mapping[str, object], tips: Sequence[str]) -> Player:
        found = self.built_in[strategy]
        if not found.has_knobs:
            if knobs:
                raise InputError(
                    f"the strategy {strategy!r} has no knobs, so it cannot take {quoted(next(iter(knobs)))}"
                )
            return Player(strategy, self.knobs(), strategy, found.stand_in)
        what, search, base, changes = f"{self.id} knob", None, found.knobs, {}
        for name in knobs:
            one_of(name, (*(Search.model_fields if found is SEARCH else ()), *self.knobs.model_fields, *tips), what)
        if found is SEARCH:
            own = {name: value for name, value in knobs.items() if fold(name) in Search.model_fields}
            knobs = {name: value for name, value in knobs.items() if name not in own}
            search = Search.read(what, self.searching.knobs, own)
            if self.plugin and search.rollout != Rollout.RANDOM:
                raise InputError("in a plugin's game the rollouts of `search` are random")
            base = self.built_in[search.rollout.name.lower()].knobs
            changes = search.changes(Search.read(what, self.searching.knobs))
        resolved = self.knobs.read(what, base, knobs)
        changes |= resolved.changes(self.knobs.read(what, base))
        label = ":".join([strategy, *(f"{knob}={spelled(value)}" for knob, value in changes.items())])
        return Player(strategy, resolved, label, search)

    def read_seats(self, seats: object, options: Options) -> tuple[Player, ...]:
        """One strategy for all seats, or one a seat, as a list or separated by commas."""
        if not (isinstance(seats, Sequence) or callable(seats)):
            raise InputError(f"seats takes a strategy name or a list of them, not {quoted(seats)}")
        texts = seats.split(",") if isinstance(seats, str) else list(seats) if isinstance(seats, Sequence) else [seats]
        if len(texts) not in (1, options.seats):
            raise InputError(
                f"{self.id} has {options.seats} seats with these rules, but {len(texts)} strategies were given; "
                f"give 1 for all seats, or {options.seats}"
            )
        return tuple(map(self.read_player, texts)) * (options.seats // len(texts))

    def blank_state(self, options: Options) -> S:
        """The state from which every match starts."""
        state = new(self.rules.State)
        state.seats, state.sides = options.seats, options.sides
        cast(Any, state).rules = options.record()
        return state
