"""Reading players from their labels, such as `expert:stop_moon=false`: our strategies, and users' own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete import plugins
from tapete.engine.game import RANDOM, SEARCH, AnyGame, Strategy
from tapete.engine.players.player import Player
from tapete.engine.players.search import Rollout, Search
from tapete.engine.players.trained import MASTER, trained_files, weights_for
from tapete.engine.settings import Advice, Options, Plain, Settings, assigned, setting, spelled
from tapete.engine.usercode.strategies import Declaration
from tapete.inputs import InputError, MixError, assignments, fold, one_of, pick, quoted, unboxed

_TRAINED = "A net that learnt the game by playing it."


class _Tip(Settings):
    """A user's tip is a knob of every strategy."""

    tip: Advice = setting(Advice.OFF, "")


def strategies_of(game: AnyGame) -> dict[str, Strategy[Any]]:
    """Ours, those that were trained, and then the user's own, which may take a trained one's name."""
    declared = plugins.declared("strategy", game.id)
    own: dict[str, Strategy[Any]] = {name: Strategy(name, each.about, None) for name, each in declared.items()}
    taken = set(map(fold, game.built_in | own))
    trained = (name for name in trained_files(game) if fold(name) not in taken)
    nets: dict[str, Strategy[Any]] = {
        name: Strategy(name, _TRAINED, None, has_knobs=False, is_trained=True) for name in trained
    }
    return game.built_in | nets | own


def who_plays(game: AnyGame, label: str) -> str:
    """The label, or where `search` stands in for that player, words that say so."""
    found = strategies_of(game).get(label)
    return f"search (standing in for {label})" if found and found.stand_in else label


def default_knobs(game: AnyGame) -> dict[str, dict[str, Plain]]:
    """Those that each heuristic heeds, if it has any."""
    return {each.name: knobs_used(game, make_player(game, each.name, {})) for each in game.heuristics if each.has_knobs}


def knobs_used(game: AnyGame, player: Player) -> dict[str, Plain]:
    """Its knobs, less the expert's own if it is no expert and has none for its rollouts."""
    ignored = [] if player.without_search().strategy == "expert" else game.knobs.expert_only()
    return {name: value for name, value in player.plain_knobs().items() if name not in ignored}


def read_player(game: AnyGame, text: object) -> Player:
    """From `expert`, `expert:stop_moon=false:moon_alarm=6`, or a function that a user has declared."""
    name, *pairs = (text if isinstance(text, str) else _name_of(game, text)).split(":")
    try:
        strategy = pick(name, strategies_of(game), f"{game.id} strategy")
    except InputError as error:
        raise InputError(f"{error}; one of your own must be declared first, or loaded with --plugin") from None
    return make_player(game, strategy.name, assignments(pairs, "a knob"))


def _name_of(game: AnyGame, function: object) -> str:
    for name, declared in plugins.declared("strategy", game.id).items():
        if declared.choose is function:
            return name
    if callable(function):
        raise InputError(
            f"{getattr(function, '__name__', 'that function')} is not a strategy of {game.id}, or another has "
            f"since taken its name; declare it with @tapete.strategy({game.id!r})"
        )
    raise InputError(f"a strategy is a name such as 'expert', not {quoted(function)}")


def make_player(game: AnyGame, strategy: str, knobs: Mapping[str, object]) -> Player:
    """A strategy, by its exact name, with some knobs changed. A user's has the expert's knobs."""
    own: Declaration | None = plugins.declared("strategy", game.id).get(strategy)
    tips: dict[str, Declaration] = plugins.declared("tip", game.id)
    named = {tip: name for tip in tips for name in knobs if fold(name) == fold(tip)}
    ours = {name: value for name, value in knobs.items() if name not in named.values()}
    if own or strategy in game.built_in:
        player = _our_player(game, "expert" if own else strategy, ours, list(tips))
    else:
        player = _trained_player(game, strategy, ours)
    if own:
        player = replace(player, label=strategy + player.label.removeprefix("expert"), own=(code := own.now()))
        if player.search and not code.hands_over:  # a stand-in that is never asked need not be compiled
            player = replace(player, strategy=RANDOM.name, search=None)
    for tip, name in named.items():
        if advice := _Tip.read(f"{game.id} knob", {"tip": knobs[name]}).tip:
            if player.tip:
                raise InputError(f"a player can follow one tip of your own at a time, not {' and '.join(named)}")
            label = f"{player.label}:{tip}={spelled(advice.plain)}"
            player = replace(player, label=label, tip=tips[tip].now(), goes_against=advice is Advice.CONTRARY)
    return player


def _require_no_knobs(strategy: str, knobs: Mapping[str, object]) -> None:
    if knobs:
        raise InputError(f"the strategy {strategy!r} has no knobs, so it cannot take {quoted(next(iter(knobs)))}")


def _trained_player(game: AnyGame, name: str, knobs: Mapping[str, object]) -> Player:
    _require_no_knobs(name, knobs)
    weights = weights_for(game, pick(name, trained_files(game), f"{game.id} trained player"))
    label = weights.header.hint or RANDOM.name
    if label.partition(":")[0] not in game.built_in | plugins.declared("strategy", game.id):
        raise InputError(f"{name!r} is told the move of {quoted(label)}; declare that first, or load it with --plugin")
    return replace(read_player(game, label), label=name, net=weights)


def _our_player(game: AnyGame, strategy: str, knobs: Mapping[str, object], tips: Sequence[str]) -> Player:
    found, net, hint = game.built_in[strategy], None, ""
    if not found.has_knobs:
        _require_no_knobs(strategy, knobs)
        return Player(strategy, game.knobs(), strategy, found.stand_in)
    what, search, base, changes = f"{game.id} knob", None, found.knobs, {}
    for name in knobs:
        one_of(name, (*(Search.model_fields if found is SEARCH else ()), *game.knobs.model_fields, *tips), what)
    if found is SEARCH:
        own = {name: value for name, value in knobs.items() if fold(name) in Search.model_fields}
        knobs = {name: value for name, value in knobs.items() if name not in own}
        search = Search.read(what, game.searching.knobs, own)
        if game.plugin and search.rollout != Rollout.RANDOM:
            raise InputError("in a plugin's game the rollouts of `search` are random")
        if search.rollout == Rollout.MASTER:
            master = _trained_player(game, MASTER, {})
            base, net, hint = master.knobs.plain(), master.net, master.without_search().strategy
        else:
            base = game.built_in[search.rollout.name.lower()].knobs
        changes = search.changes(Search.read(what, game.searching.knobs))
    resolved = game.knobs.read(what, base, knobs)
    changes |= resolved.changes(game.knobs.read(what, base))
    label = ":".join([strategy, *assigned(changes)])
    return Player(strategy, resolved, label, search, net=net, rollout_hint=hint)


def read_seats(game: AnyGame, seats: object, options: Options) -> tuple[Player, ...]:
    """One strategy for all seats, or one a seat, as a list or separated by commas."""
    seats = unboxed(seats)
    if not (isinstance(seats, Sequence) or callable(seats)):
        raise InputError(f"seats takes a strategy name or a list of them, not {quoted(seats)}")
    texts = seats.split(",") if isinstance(seats, str) else list(seats) if isinstance(seats, Sequence) else [seats]
    if len(texts) not in (1, options.seats):
        raise MixError(
            f"{game.id} has {options.seats} seats with these rules, but {len(texts)} strategies were given; "
            f"give 1 for all seats, or {options.seats}"
        )
    return tuple(read_player(game, text) for text in texts) * (options.seats // len(texts))
