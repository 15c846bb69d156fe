"""A game as the rest of the package sees it: its modules, options and strategies under one name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, cast

from tapete.engine import cache
from tapete.engine.contract import Choose, MeasuresModule, RulesModule, S, TextModule, V
from tapete.engine.records import new
from tapete.engine.search import Search, Searching
from tapete.engine.settings import Options, Plain, Settings, spelled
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


RANDOM: Strategy[Any] = Strategy("random", "Any legal move, each as likely.", None, has_knobs=False)
SEARCH: Strategy[Any] = Strategy(
    "search", "Plays each move out on imagined deals that fit what it has seen, and takes the one that ends best.", None
)


@dataclass(frozen=True)
class Player:
    """A strategy with every knob resolved. `label` reads back as the same player."""

    strategy: str
    knobs: Settings
    label: str
    search: Search | None = None  # the knobs that only `search` has

    def plain_knobs(self) -> dict[str, Plain]:
        if self.strategy == RANDOM.name:
            return {}
        return (self.search.plain() if self.search else {}) | self.knobs.plain()

    def plain(self) -> dict[str, Any]:
        return {"strategy": self.strategy, "knobs": self.plain_knobs()}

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

    def __post_init__(self) -> None:
        if taken := set(self.knobs.model_fields) & {*Search.model_fields, "search", "rollout_player"}:
            raise TypeError(f"{self.id}: the knobs {sorted(taken)} are those of `search`")
        cache.fingerprint(self.folder)  # now, while the files are still those that were imported

    @property
    def folder(self) -> Path:
        return Path(cast(Any, self.rules).__file__).parent

    @property
    def fingerprint(self) -> str:
        return cache.fingerprint(self.folder)

    @property
    def strategies(self) -> dict[str, Strategy[V]]:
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
        return self.options.read(f"{self.id} option", base, {} if rules is None else rules)

    def read_player(self, text: str) -> Player:
        """From `expert` or `expert:stop_moon=false:moon_alarm=6`."""
        if not isinstance(text, str):
            raise InputError(f"a strategy is a name such as 'expert', not {quoted(text)}")
        name, *pairs = text.split(":")
        strategy = pick(name, self.strategies, f"{self.id} strategy")
        if pairs and not strategy.has_knobs:
            raise InputError(
                f"the strategy {strategy.name!r} has no knobs, so {quoted(text)} should be {strategy.name!r}"
            )
        return self.player(strategy.name, assignments(pairs, "a knob"))

    def player(self, strategy: str, knobs: Mapping[str, object]) -> Player:
        """A strategy, by its exact name, with some knobs changed."""
        what, search, base, changes = f"{self.id} knob", None, self.strategies[strategy].knobs, {}
        if strategy == SEARCH.name:
            for name in knobs:
                one_of(name, (*Search.model_fields, *self.knobs.model_fields), what)
            own = {name: value for name, value in knobs.items() if fold(name) in Search.model_fields}
            knobs = {name: value for name, value in knobs.items() if name not in own}
            search = Search.read(what, self.searching.knobs, own)
            base = self.strategies[search.rollout.name.lower()].knobs
            changes = search.changes(Search.read(what, self.searching.knobs))
        resolved = self.knobs.read(what, base, knobs)
        changes |= resolved.changes(self.knobs.read(what, base))
        label = ":".join([strategy, *(f"{knob}={spelled(value)}" for knob, value in changes.items())])
        return Player(strategy, resolved, label, search)

    def read_seats(self, seats: str | Sequence[str], options: Options) -> tuple[Player, ...]:
        """One strategy for all seats, or one a seat, as a list or separated by commas."""
        if not isinstance(seats, Sequence):
            raise InputError(f"seats takes a strategy name or a list of them, not {quoted(seats)}")
        texts = seats.split(",") if isinstance(seats, str) else list(seats)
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
