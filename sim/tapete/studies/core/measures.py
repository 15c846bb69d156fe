"""The measures of a variant's balance. Skill, luck and comebacks go by pairs of sides, so no scale biases them."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from polars import col

from tapete.questions import DEAL, MATCH, Arm, Figure, Logs, Rows, Tally, derived, matches, wins
from tapete.stats import readings
from tapete.stats.readings import MARGIN, Reading, Unit, share_margin
from tapete.stats.sums import Sums

SEAT_EDGE = "seat_edge_"
WON = "won"  # only a solitaire has this measure
LENGTHS = ("deals", "moves")


@dataclass(frozen=True)
class Scale:
    """How a game's outcomes are read."""

    sides: int
    by_deal: bool = False
    lowest_wins: bool = False


@functools.cache
def measures(scale: Scale) -> dict[str, Figure | str]:
    """Each measure's figure, or the reason why it has none."""
    whole = matches().where(col("seat") == 0)
    found: dict[str, Figure | str] = {
        **(_seat_measures(scale) if scale.sides > 1 else {WON: whole.share("win"), "seat_gap": "there is one player"}),
        "skill_vs_novice": skill(scale.sides, "expert", "novice"),
        "skill_vs_random": skill(scale.sides, "expert", "random"),
        "luck": _luck(scale),
        "comebacks": derived(_comebacks, "deals").share("comeback") if scale.sides > 1 else "there is one player",
        "lead_changes": derived(_lead_changes, "deals").mean("changes") if scale.sides > 1 else "there is one player",
        "deals": whole.mean("deals"),
        "moves": whole.mean("moves"),
        "tied": matches().per_match(tied=col("win").is_between(0, 1, closed="none").any()).share("tied"),
        "unfinished": whole.share(~col("finished")),
        "choices": whole.share("decisions", of="moves"),
    }
    return found


def _outcomes(scale: Scale, logs: Logs) -> pl.DataFrame:
    """A row for each side in each match, or each deal: its `standing` and `win` share."""
    if not scale.by_deal:
        rows = logs.matches.with_columns(deal=0, standing=-col("rank"))
        return rows.filter(col("seat") == col("side")).select(*DEAL, "side", "standing", "win")
    rows = logs.deals.filter(col("seat") == col("side")).with_columns(
        standing=col("score") * (-1 if scale.lowest_wins else 1)
    )
    best = col("standing") == col("standing").max().over(DEAL)
    return rows.with_columns(best=best).select(
        *DEAL, "side", "standing", win=col("best") / col("best").sum().over(DEAL)
    )


def _pairs(rows: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    """`d` for each pair of sides: +1 if `side` is ahead of `other`, -1 if behind, 0 if level."""
    others = rows.select(*keys, other="side", theirs="standing")
    pairs = rows.join(others, on=list(keys), maintain_order="left_right").filter(col("side") < col("other"))
    ahead, behind = col("standing") > col("theirs"), col("standing") < col("theirs")
    return pairs.select(*keys, "side", "other", d=ahead.cast(pl.Int64) - behind.cast(pl.Int64))


def seat_edges(scale: Scale) -> list[Figure]:
    """Each side's win share less an even share."""
    return [figure for name, figure in _seat_measures(scale).items() if name.startswith(SEAT_EDGE)]


@functools.cache
def _seat_measures(scale: Scale) -> dict[str, Figure]:
    rows = derived(functools.partial(_outcomes, scale), "deals" if scale.by_deal else "matches")
    tally = Tally(rows, (col("win"), col("win").is_not_null()), col("side"))

    def edge(side: int, sums: Sums) -> Reading:
        won, played = sums.replicates()[:, side]
        share = readings.share(won, played, sums.present)
        return replace(share.scaled(1, -1 / scale.sides), margin=share_margin(1 / scale.sides))

    def gap(sums: Sums) -> Reading:
        """The best and worst side are picked on even match numbers and measured on odd ones, so noise makes no gap."""
        order = np.argsort(sums.half(0).groups[:, 0].sum(axis=0), kind="stable")
        won, played = sums.half(1).replicates()
        best, worst = (readings.share(won[side], played[side], sums.n // 2) for side in (order[-1], order[0]))
        return replace(best - worst, margin=share_margin(1 / scale.sides))

    edges = {f"{SEAT_EDGE}{side}": Figure.of(tally, functools.partial(edge, side)) for side in range(scale.sides)}
    return edges | {"seat_gap": Figure.of(tally, gap)}


def _as_index(figure: Figure) -> Figure:
    return Figure(figure.tallies, lambda reader: replace(figure.read(reader), unit=Unit.INDEX, margin=MARGIN))


def orders(player: str, rival: str) -> Rows:
    """A row for each rival seat, with `order`: +1 if the player's side ends ahead of it, -1 if behind, 0 if level."""
    rows = matches(players=rival, follower=player)
    return rows.add(order=(col("rank") - col("rank").filter("follower").first().over(MATCH)).sign()).where(
        ~col("follower")
    )


def skill(sides: int, player: str, rival: str) -> Figure:
    if sides == 1:
        return wins(player, players=player) - wins(rival, players=rival)
    return _as_index(orders(player, rival).mean("order"))


def _both_orders(scale: Scale, experts: Logs, novices: Logs) -> pl.DataFrame:
    """`d` and `d_right`: the order of each pair when experts, and when novices, play the same cards."""
    if scale.sides == 1:
        first, second = (_outcomes(scale, logs).select(*DEAL, "side", other=1, d="win") for logs in (experts, novices))
    else:
        first, second = (_pairs(_outcomes(scale, logs), DEAL) for logs in (experts, novices))
    both = first.join(second, on=[*DEAL, "side", "other"], maintain_order="left")
    return both.with_columns(pair=col("other") * (col("other") - 1) // 2 + col("side"))


def _luck(scale: Scale) -> Figure:
    arms = Arm(players="expert"), Arm(players="novice")
    rows = derived(functools.partial(_both_orders, scale), "deals" if scale.by_deal else "matches", *arms)
    return rows.correlation("d", "d_right", within="pair")


def _longer_matches(logs: Logs) -> pl.DataFrame:
    return logs.standings.with_columns(deals=col("deal").max().over(MATCH) + 1).filter(col("deals") >= 2)


def _comebacks(logs: Logs) -> pl.DataFrame:
    rows = _longer_matches(logs)
    half, end = (_pairs(rows.filter(col("deal") + 1 == after), MATCH) for after in (col("deals") // 2, col("deals")))
    both = half.filter(col("d") != 0).join(end, on=[*MATCH, "side", "other"], maintain_order="left")
    return both.select("match", comeback=(1 - col("d") * col("d_right")) / 2)


def _lead_changes(logs: Logs) -> pl.DataFrame:
    leaders = _longer_matches(logs).filter(col("standing") == col("standing").max().over(DEAL))
    sole = leaders.group_by(DEAL, maintain_order=True).agg(leader=col("side").first(), alone=pl.len() == 1)
    return sole.group_by(MATCH, maintain_order=True).agg(changes=(col("leader").filter("alone").diff() != 0).sum())
