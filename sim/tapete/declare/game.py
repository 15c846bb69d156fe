"""Declaring a game: a plugin's classes and functions become a Game, with stand-in players and a survey."""

import functools
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
from polars import col

from tapete import plugins
from tapete.batch.storage.columns import DEALT, NOTES
from tapete.declare.rules import Stats, describes_moves, module_of, observes_any_seat
from tapete.declare.sight import sight_of
from tapete.declare.terms import vocabulary_of
from tapete.declare.text import PluginText
from tapete.engine.contract import MAX_SEATS, Sheet
from tapete.engine.game import Game, Strategy
from tapete.engine.packs import Pack
from tapete.engine.players.player import Seating
from tapete.engine.players.search import Rollout, Search, SearchHints
from tapete.engine.sets import IN_A_SET
from tapete.engine.settings import Choice, Options, Settings
from tapete.engine.sight import Sight
from tapete.games import is_ours
from tapete.inputs import InputError, fold, new_name, quoted, unboxed, wording
from tapete.jit.records import dtype_of, fields_of, notes_of
from tapete.limits import MAX_RECORD, read_n
from tapete.questions import Claim, Gauge, Resource, Survey, Variant, deals
from tapete.tips.vocabulary import Vocabulary

_REQUIRED = {
    "deal": "state, deck",
    "legal": "state",
    "apply": "state, move",
    "score": "state, seat",
    "cards_left": "state",
}
_OPTIONAL = {
    "observe": "state, seat, view",
    "imagine": "view, rng, state",
    "pack": "state",
    "is_over": "state",
    "measure": "state, seat, stats",
    "move_text": "move",
    "hand": "state, seat",
    "position": "view",
    "all_cards": "state",
    "hidden_from": "state, seat",
}
_STAND_INS = {"novice": 16, "expert": 96}  # rollouts a move
_STUDIES_COLUMNS = ("position", "side", "follower", "total", "standing", "capped")


@dataclass(frozen=True, eq=False, kw_only=True)
class PluginGame(Game[Any, Any]):
    given: Mapping[str, Any]  # the names in its file
    own_survey: Any = None

    @property
    def claims(self) -> Sequence[Claim]:
        return ()

    @property
    def survey(self) -> Survey:
        return cast(Survey, self.own_survey)

    @functools.cached_property
    def terms(self) -> Vocabulary:
        return vocabulary_of(self)

    @functools.cached_property
    def sight(self) -> Sight:
        return sight_of(self.given, self.view.View, cast(PluginText, self.text))


def game(
    id: str,
    *,
    name: str | None = None,
    about: str = "A game of your own.",
    lowest_wins: bool = False,
    variants: Sequence[Mapping[str, object]] = (),
    runs_out: str = "the stock",
    quick: int = 1000,
) -> None:
    """Declare the game whose classes and functions stand above this call, in a plugin file (see docs/own-game.md).

    `variants` are changes of rules for `tapete variants` to compare, `runs_out` names what `cards_left` counts, and
    `quick` is its studies' cap on n at quick effort.
    """
    source = plugins.being_loaded()
    if source is None:
        raise InputError("a game needs a file of its own; load that with tapete.load_plugin(FILE) or --plugin FILE")
    called = fold(new_name(id, "a game")).replace("_", "-")
    if is_ours(called) or called in ("readme", "index", "figures"):
        raise InputError(f"the name {called!r} is taken; choose another for your game")
    if lowest_wins not in (True, False):
        raise InputError(f"lowest_wins is True or False, not {quoted(lowest_wins)}")
    given = dict(vars(sys.modules[source.module]))
    _require_classes(given)
    _require_functions(given)
    rules, code = module_of(called, given, source.module, bool(lowest_wins))
    declared = PluginGame(
        id=called,
        name=called.replace("-", " ").title() if name is None else wording(name, "a game's name"),
        about=wording(about, "about"),
        aliases=(),
        rules_version=1,
        lowest_wins=bool(lowest_wins),
        options=given["Rules"],
        knobs=_knobs(given),
        view=rules,
        rules=rules,
        measures=rules,
        text=PluginText(given),
        heuristics=[_stand_in(*each) for each in _STAND_INS.items()],
        searching=SearchHints({"rollout": "random", "budget": 512}),
        plugin=code,
        given=given,
    )
    survey = _survey(declared, variants, wording(runs_out, "runs_out"), read_n(quick))
    plugins.declare("game", called, called, replace(declared, own_survey=survey))


def _stand_in(name: str, budget: int) -> Strategy[Any]:
    about = f"A stand-in, as the game declares no {name}: `search`, with {budget} random rollouts a move."
    return Strategy(name, about, None, has_knobs=False, stand_in=Search(budget=budget, rollout=Rollout.RANDOM))


def _require_classes(given: Mapping[str, Any]) -> None:
    if not isinstance(given.get("PACK"), Pack):
        raise InputError("a game needs PACK, such as kit.FRENCH, above tapete.game")
    bases = {"Rules": Options, "Public": Sheet, "State": given.get("Public"), "View": given.get("Public")}
    for name, base in bases.items():
        if not (isinstance(given.get(name), type) and base and issubclass(given[name], base)):
            parent = f"kit.{base.__name__}" if name in ("Rules", "Public") and base else "Public"
            raise InputError(f"a game needs `class {name}({parent})` above tapete.game")
    if fields_of(given["Public"]).get("rules") != given["Rules"]:
        raise InputError("Public needs the field `rules: Rules`")
    for name, field in given["Rules"].model_fields.items():
        _require_option(given["Rules"], name, field)
    if "players" not in given["Rules"].model_fields:
        raise InputError(f"Rules needs the option `players`, from 1 to {MAX_SEATS}: kit.number(2, 2, 2, 'Seats.')")
    for name in ("State", "View", "Stats"):
        try:
            size = dtype_of(given[name]).itemsize if name in given else 0
        except TypeError as error:
            raise InputError(
                f"the fields of {name} are int, float, bool, a kind such as kit.Cards, or kit.numbers(N): {error}"
            ) from None
        if size > MAX_RECORD:
            raise InputError(f"{name} takes {size:,} bytes, and the limit is {MAX_RECORD:,}")
    for name, kind in fields_of(given["Stats"]).items() if "Stats" in given else ():
        if name in (*NOTES["deals"].keys() - {DEALT}, *_STUDIES_COLUMNS, *notes_of(Stats)) or dtype_of(kind).shape:
            raise InputError(f"Stats cannot have {name!r}: each field is one number, with a name that no column has")


def _knobs(given: Mapping[str, Any]) -> type[Settings]:
    """Anything else of that name is just the plugin's own."""
    knobs = given.get("Knobs")
    if not (isinstance(knobs, type) and issubclass(knobs, Settings)):
        return Settings
    for name, field in knobs.model_fields.items():
        if name in (*Search.model_fields, *fields_of(Seating), "scratch") or hasattr(np.record, name):
            raise InputError(f"tapete keeps the name {name!r}; call that knob something else")
        _require_option(knobs, name, field)
    return knobs


def _require_option(rules: type[Settings], name: str, field: Any) -> None:
    kind, default = field.annotation, field.default
    if not (kind in (int, bool) or (isinstance(kind, type) and issubclass(kind, Choice))):
        raise InputError(f"the option {name} must be an int, a bool or a kit.Choice, not {quoted(kind)}")
    if field.is_required() or (kind is int and not field.metadata):
        raise InputError(f"declare the option {name} with kit.number(...) or kit.setting(...)")
    rules.read_one("the default of", name, kind(default).plain if issubclass(kind, Choice) else rules().plain()[name])


def _require_functions(given: Mapping[str, Any]) -> None:
    forms = {"describe_move": "view, move"} if describes_moves(given) else {}
    forms |= {} if observes_any_seat(given) else {"observe": "state, view"}  # for the seat to move
    for name, parameters in (_REQUIRED | _OPTIONAL | forms).items():
        code = getattr(given.get(name), "__code__", None)
        if (name in given or name in _REQUIRED) and not (code and code.co_argcount == len(parameters.split())):
            raise InputError(f"a game needs `def {name}({parameters})`, with just those arguments, above tapete.game")
    if ("Stats" in given) != ("measure" in given):
        raise InputError("a game has both `class Stats` and `def measure(state, seat, stats)`, or neither")
    hands = fields_of(given["State"]).get("hands")
    if "hand" not in given and not (hands and dtype_of(hands).shape and dtype_of(hands).shape[1:] in ((), (IN_A_SET,))):
        raise InputError("a game needs the field `hands: kit.PerSeat` in State, or `def hand(state, seat)`")


def _survey(declared: Game[Any, Any], variants: Sequence[Mapping[str, object]], runs_out: str, quick: int) -> Survey:
    variants = unboxed(variants)
    if isinstance(variants, str) or not isinstance(variants, Sequence):
        raise InputError(f"variants is a list of changes, as [{{'players': 3}}], not {quoted(variants)}")
    base = declared.read_rules()
    changes = [declared.read_rules(variant).changes(base) for variant in variants]

    ran_out, ended = col("ran_out").replace(0, None), col("deal_moves")
    return Survey(
        quick=quick,
        variants=[Variant(each, " ".join(map(declared.options.about, each))) for each in changes],
        turn="move",
        clock=col("turn") + 1,
        resources=[Resource(runs_out, deals().where(col("seat") == 0), ran_out, ended)],
        gauges=[Gauge(f"cards left in {runs_out}", col("cards_left"))],
        depletion_variants=changes,
        about_depletion=f"What may run out here is {runs_out}. Time is counted in moves, by all seats.",
    )
