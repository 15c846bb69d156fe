"""Duck Soup: its variant, and how its stock runs out."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals
from .rules import ANSWER, FOURTH, OFF_SUIT
from .view import HAND

hands = deals()
whole_deals = hands.where(col("seat") == 0)

# Of four cards played to one lead, the third ends a trick and the fourth is the next.
is_fourth = col("on_table") == FOURTH
is_third = is_fourth.shift(-1, fill_value=False)
trick_points = (
    pl.when(is_third)
    .then(OFF_SUIT)
    .when(is_fourth)
    .then(col("points") - OFF_SUIT)
    .when(col("points") > 0)
    .then("points")
)

SURVEY = Survey(
    quick=2000,
    full=4000,
    close_calls={"first_lead": 32_000},
    ladder=Ladder(200),
    variants=[
        Variant(
            {"silent_quack": True},
            "A player may match the rank led without calling quack, and loses the trick.",
            "The rulebook has this as the price of forgetting the call; we make it a choice.",
            name="A quack may be silent",
        )
    ],
    about_depletion="The stock loses two cards a trick and runs out in every deal, which starts the Soup. Four cards "
    "played to one lead are two tricks, so they save a lead; with two cards left they also give the Duck a 14th trick.",
    turn="trick",
    clock=col("trick") + is_fourth.cast(pl.Int64),
    resources=[Resource("the stock", whole_deals, col("duck_tricks"), pl.repeat(2 * HAND, pl.len()))],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge("points a trick", trick_points, every_move=True),
        Gauge(
            "leads that are quacked", pl.when(col("on_table") == ANSWER).then("quack"), every_move=True, is_share=True
        ),
    ],
    figures={
        "leads that empty the stock": whole_deals.mean("duck_leads"),
        "deals whose Duck has 14 tricks": whole_deals.share(col("duck_tricks") > HAND),
        "aces and court cards in a hand as the Soup begins": hands.mean("high_cards"),
        "the correlation of those cards with Soup points": hands.correlation("high_cards", "soup_points"),
    },
    depletion_variants=[{"silent_quack": True}],
)
