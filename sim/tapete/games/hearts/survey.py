"""Hearts: its variants, and what runs out in a game with no stock."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

SUITS = ("clubs", "diamonds", "hearts", "spades")
PUBLIC_PACK = "What is left out of the pack comes from public sources."

hands = deals()
whole_deals = hands.where(col("seat") == col("seat").min().over("match", "deal"))
last_trick = col("deal_tricks")


def _void(suit: str) -> pl.Expr:
    return col(f"void_{suit}").replace(0, None)


first_void = pl.min_horizontal(map(_void, SUITS))

SURVEY = Survey(
    quick=4000,
    full=8000,
    close_calls={
        "pass_short_suit": 16_000,
        "attack_long_spades": 16_000,
        "stop_moon": 16_000,
        "moon_mode_matters": 64_000,
    },
    ladder=Ladder(500),
    variants=[
        Variant({"players": 3}, "Three players, without the 2 of diamonds.", PUBLIC_PACK),
        Variant({"players": 5}, "Five players, without the 2s of clubs and diamonds.", PUBLIC_PACK),
        Variant({"target": 50}, "The short game, to 50."),
        Variant({"passing": False}, "Nobody passes cards."),
        Variant({"moon": "subtract"}, "A moon takes 26 off the shooter's total.", name="A moon scores −26"),
        Variant({"sun": True}, "Winning every trick doubles the moon.", name="The sun, for all tricks"),
        Variant({"omnibus": True}, "The jack of diamonds scores −10.", name="Jack of diamonds −10"),
        Variant({"exact_reset": True}, "A total of exactly 100 goes back to 0.", name="Exactly 100 resets"),
        Variant(
            {"queen_closes_spades": True}, "No spade is led until the queen has fallen.", name="The queen closes spades"
        ),
    ],
    ignored={
        "exact_reset": "The players do not aim for it.",
        **dict.fromkeys(
            ("heart_points", "queen_points", "jack_points"),
            "The players pass as at the usual values.",
        ),
    },
    about_depletion="Hearts has no stock, and the hands all run out together. What runs out early is a suit in a hand, "
    "which lets its owner discard points. A void counts from the first trick that a hand begins without the suit.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("a hand's first suit", hands, first_void, last_trick, counted="hands"),
        *(
            Resource(
                f"a hand's {suit}", hands, _void(suit), last_trick, event="run out", counted="hands", charted=False
            )
            for suit in SUITS
        ),
        Resource("hearts", whole_deals, col("broken_trick"), last_trick, event="are broken"),
        Resource("the queen of spades", whole_deals, col("queen_trick"), last_trick, event="falls"),
    ],
    gauges=[
        Gauge("penalty points still unplayed", col("points_out")),
        Gauge("forced moves", col("choices") == 1, every_move=True, is_share=True),
    ],
    figures={
        "the mean trick of a hand's first void": hands.mean(first_void),
        "deals in which one seat takes every point": hands.per_deal(moon=col("moon").any()).share("moon"),
    },
    depletion_variants=[{"passing": False}, {"players": 3}, {"players": 5}],
)
