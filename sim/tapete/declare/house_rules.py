"""Declaring a house rule: a scoring rule or a ban, which becomes an option of its game."""

from collections.abc import Callable

from tapete import plugins
from tapete.declare.players import F, read_game, read_name
from tapete.engine.settings import HANDICAP
from tapete.engine.usercode.house_rules import HouseRule
from tapete.inputs import InputError, fold, wording


def scoring_rule(game: str, says: str, *, name: str | None = None) -> Callable[[F], F]:
    """Declare `rule(table, seat, score)`, which returns a seat's score for a deal, as the option `NAME=true`.

    `table` is the deal at its end, and `score` what the seat would have had. Several apply in the order declared.
    """
    return _declarer(game, says, name, "scoring_rule", "table, seat, score")


def ban(game: str, says: str, *, name: str | None = None) -> Callable[[F], F]:
    """Declare `forbids(view, move)` as the option `NAME=true`. If it forbids every legal move, all are allowed."""
    return _declarer(game, says, name, "ban", "view, move")


def _declarer(game: str, says: str, name: str | None, kind: str, parameters: str) -> Callable[[F], F]:
    found, words = (
        read_game(game, f"@tapete.{kind}('hearts', 'What it says.')"),
        wording(says, "what a house rule says"),
    )

    def declare(function: F) -> F:
        called = read_name(function, name, f"a {kind.replace('_', ' ')}", parameters)
        if fold(called) in map(fold, (*found.options.model_fields, HANDICAP)):
            raise InputError(f"{found.id} already has an option called {called!r}; choose another name")
        rule = HouseRule(called, words, function, kind == "ban", found.text.PACK)
        plugins.declare("house rule", found.id, called, rule)
        return function

    return declare
