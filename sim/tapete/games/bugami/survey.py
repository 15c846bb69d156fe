"""Bugami: its variants, and what runs out in a game with no stock."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

OUR_SCORES = "The scores of a misère, 100 or 0, and of a suit bid with no trick, 0, are our ruling."

hands = deals()
suit_bids = hands.where(~col("misere"))
last_trick = col("deal_tricks")
first_void = col("first_void").replace(0, None)

SURVEY = Survey(
    quick=1000,
    full=2000,
    close_calls={"guard_clean_sheet": 48_000},
    ladder=Ladder(200),
    variants=[
        *(
            Variant({"players": players}, f"{words} players, with {left} left over.", OUR_SCORES)
            for players, words, left in (
                (3, "Three", "one card"),
                (5, "Five", "two cards"),
                (6, "Six", "four cards"),
                (7, "Seven", "three cards"),
            )
        ),
        Variant({"jokers": 1}, "A joker, which is a bug for everybody.", name="One joker"),
        Variant({"jokers": 4}, "Four jokers, which make a fourteenth trick.", name="Four jokers"),
        Variant(
            {"shotgun_wedding": True}, "Seats with the same bug suit pool their tricks.", name="The shotgun wedding"
        ),
        Variant({"misere_score": 50}, "A misère scores 50.", OUR_SCORES),
        Variant({"no_trick_score": 30}, "A suit bid with no trick scores 30.", OUR_SCORES, name="No trick scores 30"),
    ],
    about_depletion="Bugami has no stock, and the hands all run out together. What runs out early is a suit in a hand, "
    "which lets its owner throw bugs, and the bugs that others can give a seat, after which it wins safely. "
    f"How often misère is bid shapes both. {OUR_SCORES}",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("a hand's first suit", hands, first_void, last_trick, counted="hands"),
        Resource(
            "the bugs outside a hand",
            suit_bids,
            col("bugs_gone").replace(0, None),
            last_trick,
            event="run out",
            counted="suit bids",
        ),
    ],
    gauges=[
        Gauge("tricks with a bug of their winner", pl.when("closes").then("bugged"), every_move=True, is_share=True),
        Gauge("forced moves", col("choices") == 1, every_move=True, is_share=True),
    ],
    figures={
        "the mean trick of a hand's first void": hands.mean(first_void),
        "the mean trick of a deal's first void": hands.per_deal(void=first_void.min()).mean("void"),
        "points lost to the leftover in a deal": hands.per_deal(lost=col("leftover_loss").sum()).mean("lost"),
        "hands that bid misère": hands.share("misere"),
        "misères that are made": hands.where("misere").share(col("tricks") == 0),
    },
    depletion_variants=[{"players": 3}, {"players": 5}, {"players": 6}, {"players": 7}, {"jokers": 1}],
)
