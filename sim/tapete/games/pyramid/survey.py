"""Pyramid: its variants, and how its passes and its partners run out."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals, moves

LAST_MOVE = 2000  # a game that runs longer is counted here
PASSES = {1: "first", 2: "second", 3: "third"}

games = deals()
won, lost = games.where("won"), games.where(~col("won"))
length = col("moves").clip(upper_bound=LAST_MOVE)
by_pass = {
    name: moves().where(col("pass_no") == n).per_deal(stock=col("stock").first(), cleared=col("cleared").sum())
    for n, name in PASSES.items()
}


def _move(column: str) -> pl.Expr:
    return col(column).replace(0, None).clip(upper_bound=LAST_MOVE)


SURVEY = Survey(
    quick=2000,
    full=4000,
    expert_microseconds=8,
    # The cap on `order_decides` is low: one case settles it, and the solver is slow.
    close_calls={"hold_kings": 16_000, "corners_first": 24_000, "order_decides": 600},
    ladder=Ladder(670),
    variants=[
        Variant({"passes": 1}, "One trip through the stock."),
        Variant({"passes": 2}, "Two trips through the stock."),
        Variant({"passes": 5}, "Five trips through the stock."),
        Variant({"clear_all": True}, "The stock and the waste must be emptied too.", name="Clear every card"),
        Variant(
            {"must_pair": True},
            "No drawing while the pyramid alone offers a removal.",
            "This is our strictest reading of when the rulebook allows a draw.",
            name="Pair before drawing",
        ),
        Variant(
            {"inverted": True},
            "Only the apex starts free.",
            "This is the rulebook's wording taken literally; its picture is lost.",
        ),
    ],
    about_depletion="The stock runs out once a pass and comes back smaller, so the real limit is the number of passes. "
    "Partners run out too: a pyramid card is dead, and the game lost, once every partner left blocks it or is blocked "
    "by it. Figures for a pass are among the games that reach it.",
    turn="move",
    clock=(col("turn") + 1).clip(upper_bound=LAST_MOVE),
    resources=[
        Resource("the last pass", games, _move("spent_move"), length, counted="games"),
        Resource(
            "the stock", games, _move("empty_move"), length, event="first runs out", counted="games", charted=False
        ),
        Resource("a dead card", games, _move("dead_move"), length, event="appears", counted="games"),
    ],
    gauges=[
        Gauge("cards in the pyramid", col("pyramid"), final=col("pyramid_left")),
        Gauge("cards in the stock and the waste", col("stock") + col("waste"), final=col("talon_left")),
    ],
    figures={
        "games won": games.share("won"),
        "games dealt with a dead card": games.share(col("dead_move") == 1),
        **{
            f"cards in the stock as the {name} pass begins": by_pass[name].mean("stock") for name in ("second", "third")
        },
        **{f"pyramid cards removed in the {name} pass": rows.mean("cleared") for name, rows in by_pass.items()},
        **{f"wins that come in the {name} pass": won.share(col("last_pass") == n) for n, name in PASSES.items()},
        "wins that come later": won.share(col("last_pass") > len(PASSES)),
        "losses whose last pass removed nothing": lost.share(col("last_pass_removals") == 0),
    },
    depletion_variants=[{"passes": 1}, {"passes": 2}, {"passes": 5}, {"clear_all": True}, {"inverted": True}],
)
