"""Checking a study's players: under rules that the expert was not written for, it may play worse than the novice."""

from collections.abc import Iterable, Mapping
from typing import Any

from tapete import plugins
from tapete.engine.game import AnyGame
from tapete.engine.players.labels import read_player
from tapete.engine.settings import Options
from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.studies.core.duels import Edge
from tapete.studies.core.effort import StudyContext
from tapete.studies.core.sampling import Sampler
from tapete.studies.core.wording import Row, figure_row, listing, plural, with_interval

_MOST_MATCHES = 4000


def check_players(game: AnyGame, variants: Mapping[str, Options], player: str, context: StudyContext) -> dict[str, Any]:
    """For a result's provenance. Our tests show that our experts win under the usual rules and the listed variants."""
    cap = min(context.effort.stopping(game.survey).cap, _MOST_MATCHES)
    if context.probed is not None or cap < LEAST_SUPPORT or player.partition(":")[0] != "expert":
        return {}
    listed = (
        [{}, *(variant.rules for variant in game.survey.variants)] if player == "expert" and not game.plugin else []
    )
    tested = list(map(game.read_rules, listed))
    asked = {
        label: Edge(options, player, "novice", context.effort.stop_after, _is_clear)
        for label, options in variants.items()
        if options not in tested
    }
    sampler = Sampler(game, context.effort.seed, [check.question for check in asked.values()])
    samples = sampler.sample(context, "players", Stopping(cap, first=LEAST_SUPPORT)) if asked else {}
    found = {label: samples[edge.question] for label, edge in asked.items()}
    return weak_players({label: figure_row(asked[label].read(each)) | {"n": each.n} for label, each in found.items()})


def _is_clear(edge: Reading, _: Stopping) -> bool:
    interval = edge.interval(Z_DECIDE)
    return interval is not None and not interval[0] <= 0 <= interval[1]


def weak_players(edges: Mapping[str, Row]) -> dict[str, Any]:
    """Of the expert's edges over novices, by variant, those whose interval does not lie above 0."""
    kept = ("estimate", "low", "high", "unit", "z", "support", "n")
    weak = {label: edge for label, edge in edges.items() if edge["low"] is not None and edge["low"] <= 0}
    return (
        {"weak_players": {label: {name: edge[name] for name in kept} for label, edge in weak.items()}} if weak else {}
    )


def unaware_players(game: AnyGame, tables: Iterable[tuple[Options, str]]) -> dict[str, Any]:
    """For a result's provenance: a warning for each player that meets a house rule which it was not made for."""
    missed: dict[str, dict[str, None]] = {}
    for options, label in tables:
        if rules := options.added_options.house_rules:
            player = read_player(game, label)
            known = player.net.header.house_rules if player.net else rules if player.search or player.is_random else ()
            missed.setdefault(player.name, {}).update(dict.fromkeys(f"`{rule}`" for rule in rules if rule not in known))
    sentences = [
        f"Warning. `{player}` keeps to {listing(list(rules))} but was not made for it, and plays as under the usual "
        "rules. `search` and a player trained under it, as by `--adapt`, play to it."
        for player, rules in missed.items()
        if rules and player not in plugins.declared("strategy", game.id)
    ]
    return {"unaware": sentences} if sentences else {}


def warning_about(rules: str, edge: Row) -> str:
    outcome = "loses to" if edge["high"] < 0 else "does not clearly beat"
    return (
        f"Warning. {rules}: the `expert` {outcome} the `novice`, with an edge of {with_interval(edge, signed=True)} in "
        f"{plural(edge['n'], 'match')}. These figures may show the players' faults more than the rules."
    )
