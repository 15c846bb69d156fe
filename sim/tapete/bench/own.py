"""What a user's strategy or house rule costs: play with it and without it, side by side."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete import kit
from tapete.bench.process import Row
from tapete.declare.house_rules import ban, scoring_rule
from tapete.declare.players import strategy
from tapete.engine import loop
from tapete.engine.cards import bottom_card, top_card
from tapete.engine.game import AnyGame, Strategy
from tapete.engine.packs import FRENCH
from tapete.engine.play import Setup, play
from tapete.engine.players.labels import read_seats
from tapete.engine.sets import only
from tapete.games import find_game
from tapete.games.common.tricks import is_following, is_leading
from tapete.games.hearts.players.reading import ducks
from tapete.jit import kernel

_TEN, _KING = FRENCH.card("Tc"), FRENCH.card("Ks")
_ROUNDS = 5  # the two take turns, so that a busy spell hits both


@kernel
def _ducker(view: Any, moves: Any, knobs: Any, rng: Any) -> int:
    """So little thought that the cost of being called shows most."""
    cards = 0
    for move in moves:
        cards |= only(move)
    if is_leading(view):
        return bottom_card(cards)
    return top_card((is_following(view) and ducks(view, cards)) or cards)


def _built_in(view: Any, moves: Any, knobs: Any, rng: Any) -> int:
    return _ducker(view, moves.at[: moves.n], knobs, rng)


def _handing_over(view: Any, moves: Any, knobs: Any, rng: Any) -> int:
    return kit.expert(view, moves, knobs, rng)


def _ten_doubles(table: Any, seat: int, score: int) -> int:
    return 2 * score if kit.has(table.taken[seat], _TEN) else score


def _no_king_lead(view: Any, move: int) -> bool:
    return not view.picks_left and is_leading(view) and move == _KING


def own_strategies(n: int | None) -> Iterator[Row]:
    """Single Hearts deals in this process, with no logs: only the playing is timed."""
    hearts = find_game("hearts")
    game = replace(hearts, heuristics=(*hearts.heuristics, Strategy("ducker", "", _built_in)))
    cases = {
        "a few lines, compiled": ("ducker", _ducker, True, 100_000),
        "handing every move to the expert": ("expert", _handing_over, True, 30_000),
        "a few lines, as Python": ("ducker", _ducker, False, 200),
    }
    for what, (ours, function, compiled, deals) in cases.items():
        strategy(game.id, name="timed", compiled=compiled)(_as_users(function))
        yield _compared(what, game, [(ours, {}), ("timed", {})], n or deals)
    for what, declare, rule in (("a scoring rule", scoring_rule, _ten_doubles), ("a ban", ban, _no_king_lead)):
        declare(game.id, what, name=(name := rule.__name__[1:]))(_as_users(rule))
        for seats in ("expert", "random"):
            yield _compared(f"{what}, with {seats}", game, [(seats, {}), (seats, {name: True})], n or 30_000)


def _compared(what: str, game: AnyGame, tables: Sequence[tuple[str, Mapping[str, bool]]], deals: int) -> Row:
    rounds = [[_seconds(game, seats, rules, deals) for seats, rules in tables] for _ in range(1 + _ROUNDS)]
    built_in, own = (deals * _ROUNDS / sum(seconds) for seconds in zip(*rounds[1:], strict=True))
    return {"what": what, "built_in_per_second": built_in, "own_per_second": own, "ratio": own / built_in}


def _as_users(function: Any) -> Any:
    """A copy from no module of ours, as if it stood in a notebook."""
    return type(function)(function.__code__, function.__globals__ | {"__name__": "__main__"})


def _seconds(game: AnyGame, seats: str, rules: Mapping[str, bool], deals: int) -> float:
    options = game.read_rules(rules)
    setup, began = Setup(game.id, options, read_seats(game, seats, options), stop_after=1), time.perf_counter()
    play(game, setup, range(deals), loop.MATCHES)
    return time.perf_counter() - began
