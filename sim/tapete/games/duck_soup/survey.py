"""Duck Soup: its variant, and how its stock runs out."""

import polars as pl
from polars import col

from tapete.games.duck_soup.rules import ANSWER, FOURTH, HAND
from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

hands = deals()
whole_deals = hands.where(col("seat") == 0)
is_fourth = col("on_table") == FOURTH

SURVEY = Survey(
    quick=4000,
    ladder=Ladder(250),
    variants=[
        Variant(
            {"silent_quack": True},
            "The follower may match the rank without the call, and loses the trick.",
            "The rulebook has this as the price of forgetting the call; we make it a choice.",
        )
    ],
    about_depletion="The stock loses two cards a trick and runs out in every deal, which starts the Soup. Four cards "
    "played to one lead are two tricks, so they save a lead; with two cards left they also give the Duck a 14th trick. "
    "The stock before Duck trick t is 28 − 2t.",
    turn="trick",
    clock=col("trick"),
    resources=[Resource("the stock", whole_deals, col("duck_tricks"), pl.repeat(2 * HAND, pl.len()))],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge(
            "points a trick",
            pl.when(col("points") > 0).then(col("points") / pl.when(is_fourth).then(2).otherwise(1)),
            every_move=True,
        ),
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
