"""Dracula: its variants, and how one stock and two vampires last six deals."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals
from .claims import OUR_MULTIPLIERS, one_colour, one_suit
from .rules import DEALS

HIGH_SHARE = 12 / 52  # the eights, nines and tens of a whole pack

number = col("deal") + 1
vampires = deals().where("used_vampire")
last_deals = deals().where(col("seat") == 0, number == DEALS)

SURVEY = Survey(
    quick=4000,
    full=4000,
    masters=1000,
    expert_microseconds=9,
    close_calls={"dealer_edge": 64_000, "advanced_near_impossible": 96_000},
    ladder=Ladder(200, stop_after=None),
    variants=[
        Variant(
            {"advanced": True},
            "Sets and runs multiply a line again.",
            f"We rule that {OUR_MULTIPLIERS}.",
            name="The advanced game",
        ),
        Variant({"advanced": True, "pair_multiplier": 2}, "A pair doubles it.", name="Advanced, with pairs"),
        Variant(
            {"flush_multiplier": 4},
            "Three of a suit count four times, as in the German edition.",
            name="One suit counts four times",
        ),
    ],
    seat_caveat="This says more about our expert than about the game: it does worse as dealer in the last deal, "
    "where both hands are known and it reads only four cells ahead.",
    about_depletion="One stock serves all six deals and is used up exactly by the last, in which the rival's hand can "
    "be worked out. What runs out at an uncertain time is a player's vampire.",
    turn="deal",
    clock=number,
    by_match=True,
    resources=[
        Resource("a player's vampire", vampires, number, number, event="is used", counted="vampires"),
        Resource(
            "the stock",
            last_deals,
            pl.when(col("stock_left") == 0).then(number),
            number,
            counted="matches",
            charted=False,
        ),
    ],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge("gap between the commonest and rarest unseen suit", col("suit_gap"), is_share=True),
        Gauge("drift in the unseen share of high cards", (col("high_share") - HIGH_SHARE).abs(), is_share=True),
    ],
    figures={
        "vampires left for the last deal": vampires.share(number == DEALS),
        "points gained by a vampire played earlier": vampires.where(number < DEALS).mean("vampire_gain"),
        "points gained by one played in the last deal": vampires.where(number == DEALS).mean("vampire_gain"),
        **{f"mean score in deal {n}": deals().where(number == n).mean("score") for n in range(1, DEALS + 1)},
        **{
            f"scoring lines of one {kind}, deals {first} to {first + 2}": deals()
            .where(number.is_between(first, first + 2))
            .share(has_it)
            for kind, has_it in (("suit", one_suit), ("colour but two suits", one_colour & ~one_suit))
            for first in (1, 4)
        },
    },
    depletion_variants=[{"advanced": True}],
)
