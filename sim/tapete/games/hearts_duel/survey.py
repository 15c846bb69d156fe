"""Hearts Duel: its variants, and what runs out in a game with no stock."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals
from .view import TRICKS

hands = deals()
whole_deals = hands.where(col("seat") == 0)
last_trick = pl.repeat(TRICKS, pl.len())


def _trick(column: str) -> pl.Expr:
    return col(column).replace(0, None)


SURVEY = Survey(
    quick=1000,
    full=4000,
    masters=4000,
    close_calls={"spade_ace_danger": 24_000, "stop_moon": 8000},
    ladder=Ladder(400),
    variants=[
        Variant({"target": 50}, "The short game, to 50."),
        Variant(
            {"break_rule": "heart_played"},
            "Only a heart breaks hearts.",
            "The rulebook does not list this; it is the rule of four-player Hearts.",
        ),
        Variant(
            {"moon_rule": "in_play"},
            "A moon needs only the point cards that are not dead.",
            "The rulebook does not list this; it comes from a public source.",
            name="A moon excuses dead cards",
        ),
    ],
    ignored=dict.fromkeys(("heart_points", "queen_points"), "The players judge risks by the usual values."),
    about_depletion="Hearts Duel has no stock, and both hands run out together. A suit has only seven cards, so voids "
    "come early, and each may give away a dead card. A void counts from the first trick that a hand begins without "
    "the suit.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("a hand's first suit", hands, _trick("void_trick"), last_trick, counted="hands"),
        Resource("hearts", whole_deals, _trick("broken_trick"), last_trick, event="are broken"),
        Resource("the rival's hand", hands, _trick("open_trick"), last_trick, event="becomes known", counted="hands"),
        Resource("the queen of spades", whole_deals, _trick("queen_trick"), last_trick, event="falls", charted=False),
    ],
    gauges=[
        Gauge("penalty points still unplayed", col("points_out")),
        Gauge("forced moves", col("choices") == 1, every_move=True, is_share=True),
    ],
    figures={
        "points lost to the dead cards": whole_deals.mean("dead_points"),
        "deals with a moon": hands.per_deal(moon=col("moon").any()).share("moon"),
        "the correlation of hearts dealt with hearts taken": hands.correlation("hearts_dealt", "hearts"),
    },
    depletion_variants=[{"break_rule": "heart_played"}],
)
