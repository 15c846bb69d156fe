"""Crisps: its variants, and how its stock runs out."""

import polars as pl
from polars import col

from tapete.questions import DEAL, Gauge, Ladder, Resource, Survey, Variant, deals

is_dry = col("dry_round") > 0
whole_deals = deals().where(col("seat") == 0)
dry_hands = deals().where(is_dry)
smaller_hands = dry_hands.where(col("dry_cards") < col("dry_cards").max().over(DEAL))
NOT_THE_RULEBOOKS = "The rulebook lists no variants; this one is from a public source."

SURVEY = Survey(
    quick=16_000,
    full=32_000,
    ladder=Ladder(270),
    variants=[
        Variant(
            {"blind_draw": True},
            "Both seats draw unseen, so a round's winner has no choice.",
            NOT_THE_RULEBOOKS,
            name="Both draw unseen",
        ),
        Variant({"queens_in_runs": True}, "Queens may end runs and stairs.", NOT_THE_RULEBOOKS, name="Queens in runs"),
    ],
    about_depletion="The stock, upcard included, loses two cards a round and is never rebuilt, so it runs out with the "
    "draw after round 6 unless a hand empties first. From then on the deal is dry.",
    turn="round",
    clock=col("round_no"),
    resources=[Resource("the stock", whole_deals, pl.when(is_dry).then(col("dry_round") - 1), col("rounds"))],
    gauges=[
        Gauge("cards in the stock", col("stock"), final=col("stock_left")),
        Gauge("cards in the hand that opens the round", col("hand")),
    ],
    figures={
        "cards in a hand as the deal goes dry": dry_hands.mean("dry_cards"),
        "dry deals won by the smaller hand": smaller_hands.share("score"),
        "dry rounds in a deal that goes dry": whole_deals.where(is_dry).mean(col("rounds") - col("dry_round") + 1),
        "queens in a hand as the deal goes dry": dry_hands.mean("dry_queens"),
        "triples and quads in a hand as the deal goes dry": dry_hands.mean("dry_specials"),
    },
    depletion_variants=[{"blind_draw": True}, {"queens_in_runs": True}],
)
