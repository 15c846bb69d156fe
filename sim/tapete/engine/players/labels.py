"""Reading players from their labels, such as `expert:stop_moon=false`: our strategies, and users' own."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete import plugins
from tapete.engine.agents import Agent
from tapete.engine.game import RANDOM, SEARCH, AnyGame, Strategy
from tapete.engine.players.found import found_names, read_found
from tapete.engine.players.player import Player
from tapete.engine.players.search import Rollout, Search
from tapete.engine.players.trained import trained_files, weights_for
from tapete.engine.settings import Advice, Options, Plain, Settings, assigned, setting, spelled
from tapete.engine.usercode.strategies import Declaration
from tapete.inputs import InputError, MixError, assignments, fold, one_of, pick, quoted, unboxed

_TRAINED = "A net that learnt the game by playing it."
_FOUND = "Follows tips that `tapete discover` found."


class _Tip(Settings):
    """A user's tip is a knob of every strategy."""

    tip: Advice = setting(Advice.OFF, "")


def strategies_of(game: AnyGame) -> dict[str, Strategy[Any]]:
    """Ours, those that were trained, and then the user's own, which may take a trained one's name."""
    declared = plugins.declared("strategy", game.id)
    own: dict[str, Strategy[Any]] = {
        name: Strategy(name, each.about, None, has_knobs=bool(game.knobs.model_fields))
        for name, each in declared.items()
    }
    agents = plugins.declared("agent", game.id)
    own |= {name: Strategy(name, each.about, None, has_knobs=False) for name, each in agents.items()}
    taken = set(map(fold, game.built_in | own))
    trained = (name for name in trained_files(game) if fold(name) not in taken)
    nets: dict[str, Strategy[Any]] = {
        name: Strategy(name, _TRAINED, None, has_knobs=False, is_trained=True) for name in trained
    }
    found = (name for name in found_names(game) if fold(name) not in taken)
    nets |= {name: Strategy(name, _FOUND, None, has_knobs=False) for name in found}
    return game.built_in | nets | own


def who_plays(game: AnyGame, label: str) -> str:
    """The label, or where `search` stands in for that player, words that say so."""
    found = strategies_of(game).get(label)
    return f"search (standing in for {label})" if found and found.stand_in else label


def default_knobs(game: AnyGame) -> dict[str, dict[str, Plain]]:
    """Those that each heuristic heeds, if it has any."""
    names = [each.name for each in game.heuristics if each.has_knobs]
    names += plugins.declared("strategy", game.id) if game.plugin and game.knobs.model_fields else []
    return {name: knobs_used(game, make_player(game, name, {})) for name in names}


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
    raise InputError(f"a strategy is a name such as 'expert', not {quoted(function)}; `tapete.agent` names an object")


def make_player(game: AnyGame, strategy: str, knobs: Mapping[str, object]) -> Player:
    """A strategy, by its exact name, with some knobs changed. A user's has the expert's knobs."""
    if agent := plugins.declared("agent", game.id).get(strategy):
        _require_no_knobs(strategy, knobs)
        return Player(RANDOM.name, game.knobs(), strategy, agent=Agent(uuid.uuid4().hex, agent.decide))
    own: Declaration | None = plugins.declared("strategy", game.id).get(strategy)
    tips: dict[str, Declaration] = plugins.declared("tip", game.id)
    named = {tip: name for tip in tips for name in knobs if fold(name) == fold(tip)}
    ours = {name: value for name, value in knobs.items() if name not in named.values()}
    if own:
        player = _own_player(game, strategy, own, ours, list(tips))
    elif strategy in game.built_in:
        player = _our_player(game, strategy, ours, list(tips))
    elif strategy in found_names(game):
        player = _tips_follower(game, strategy, ours)
    else:
        player = _trained_player(game, strategy, ours)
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


def _tips_follower(game: AnyGame, name: str, knobs: Mapping[str, object]) -> Player:
    _require_no_knobs(name, knobs)
    found = read_found(game, name)
    follower, adviser = read_follower(game, found.follower), found.adviser and read_follower(game, found.adviser)
    for tip in found.tips:
        game.terms.read(tip)
    return replace(follower, label=name, found=found, adviser=adviser or None)


def read_follower(game: AnyGame, label: object) -> Player:
    player = read_player(game, label)
    if player.search or player.tip or player.found or player.agent:
        raise InputError(f"{player.label!r} cannot follow found tips: give a player that has none, and does not search")
    return player


def _with_knobs(
    game: AnyGame, name: str, base: Mapping[str, object], knobs: Mapping[str, object], others: Sequence[str]
) -> Player:
    """`others` are the names that might have been meant, besides the game's knobs."""
    what = f"{game.id} knob"
    for knob in knobs:
        one_of(knob, (*game.knobs.model_fields, *others), what)
    resolved = game.knobs.read(what, base, knobs)
    return Player(name, resolved, ":".join([name, *assigned(resolved.changes(game.knobs.read(what, base)))]))


def _own_player(game: AnyGame, name: str, own: Declaration, knobs: Mapping[str, object], tips: Sequence[str]) -> Player:
    expert, code = game.built_in["expert"], own.now()
    if not game.knobs.model_fields:
        _require_no_knobs(name, knobs)
    player = _with_knobs(game, name, {**expert.knobs, **own.knobs}, knobs, tips)
    if expert.stand_in and not code.hands_over:  # one that is never asked need not be compiled
        return replace(player, strategy=RANDOM.name, own=code)
    return replace(player, strategy=expert.name, search=expert.stand_in, own=code)


def _our_player(game: AnyGame, strategy: str, knobs: Mapping[str, object], tips: Sequence[str]) -> Player:
    found = game.built_in[strategy]
    if not found.has_knobs:
        _require_no_knobs(strategy, knobs)
        return Player(strategy, game.knobs(), strategy, found.stand_in)
    return _search(game, knobs, tips) if found is SEARCH else _with_knobs(game, strategy, found.knobs, knobs, tips)


def _search(game: AnyGame, knobs: Mapping[str, object], tips: Sequence[str]) -> Player:
    what = f"{game.id} knob"
    own = {fold(name): value for name, value in knobs.items() if fold(name) in Search.model_fields}
    usual = Search.read(what, game.searching.knobs)
    roller = _rollout_player(game, own.pop("rollout", usual.rollout.plain))
    is_ours = not (roller.own or roller.net or roller.found)
    search = Search.read(what, usual.plain(), own, {"rollout": roller.name if is_ours else Rollout.MASTER.plain})
    others = {name: value for name, value in knobs.items() if fold(name) not in Search.model_fields}
    player = _with_knobs(game, SEARCH.name, roller.knobs.plain(), others, [*Search.model_fields, *tips])
    changes = {name: roller.name if name == "rollout" else value for name, value in search.changes(usual).items()}
    label = ":".join([SEARCH.name, *assigned(changes)]) + player.label.removeprefix(SEARCH.name)
    rollout = None if is_ours else replace(roller, knobs=player.knobs)
    return replace(player, label=label, search=search, rollout=rollout)


def _rollout_player(game: AnyGame, name: object) -> Player:
    """It never searches: where it would, for a hint or to hand a decision over, that search's rollout player does."""
    quick = [rollout.plain for rollout in Rollout]
    known = {
        called: each
        for called, each in strategies_of(game).items()
        if each is not game.built_in.get(called) or (called in quick and not each.stand_in)
    }
    if game.plugin and fold(name) in game.built_in and fold(name) not in known:
        raise InputError(f"{game.id} declares no {quoted(name)} for `search` to roll out with; use random, or your own")
    player = make_player(game, pick(name, known, "rollout value").name, {})
    require_no_agent(player, "play the rollouts of `search`")
    return replace(player, strategy=player.without_search().strategy, search=None)


def require_no_agent(player: Player, task: str) -> None:
    if player.agent:
        raise InputError(f"{player.label!r} is an outside agent, which sees whole matches, so it cannot {task}")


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
