"""Scopa: its variants, and how its stock and table run down."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals
from .rules import PLAYS

whole_deals = deals().where(col("seat") == 0)
last_play = pl.lit(PLAYS)

SURVEY = Survey(
    quick=4000,
    full=8000,
    ladder=Ladder(200),
    variants=[
        Variant({"players": 3}, "Three players, each alone.", "The rulebook has no game for three."),
        Variant({"players": 4}, "Two partnerships.", "We allow partners no signals."),
        Variant({"target": 16}, "A match to 16."),
        Variant({"target": 21}, "A match to 21."),
        Variant(
            {"ace_takes_all": True},
            "Scopa d'Assi: an ace takes the whole table, but scores no sweep.",
            name="Scopa d'Assi",
        ),
        Variant(
            {"napola": True},
            "The ace, 2 and 3 of coins together score 3.",
            "We count the napola as a flat 3.",
            name="With the napola",
        ),
        Variant({"last_sweep": True}, "The last play of a deal may score a sweep.", name="The last play may sweep"),
        Variant(
            {"redeal_kings": True},
            "A first table with three or four kings is dealt again.",
            "The redeal is not in the rulebook.",
            name="Three kings force a redeal",
        ),
        Variant(
            {"most_sevens": True},
            "The most sevens take the primiera's point.",
            "Counting sevens is not in the rulebook.",
            name="Sevens replace the primiera",
        ),
        Variant(
            {"fifteen": True},
            "A card and its capture must total 15.",
            "The rule of fifteen is not in the rulebook.",
            name="Captures total 15",
        ),
        Variant({"fifteen": True, "most_sevens": True}, "That is Escoba as usually played.", name="Escoba"),
    ],
    about_depletion="The stock runs out in every deal, on a fixed schedule, and is never rebuilt: it gives six hands "
    "of three cards to two players, four to three, and three to four. What varies is the table, and what the last "
    "play leaves on it for the side that captured last.",
    turn="play",
    clock=col("turn") + 1,
    resources=[
        Resource("the stock", whole_deals, col("dry_play"), last_play),
        Resource(
            "the settebello", whole_deals, col("settebello_play").replace(0, None), last_play, event="is captured"
        ),
    ],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge("cards on the table", col("on_table")),
        Gauge("plays that sweep", col("sweep"), is_share=True),
    ],
    figures={
        "cards left after the last play": whole_deals.mean("leftover"),
        "leftovers that go to the dealer's side": deals().where("dealt", col("leftover") > 0).share("took_last"),
        "deals in which the leftover changes a category": deals()
        .per_deal(changed=col("leftover_mattered").any())
        .share("changed"),
        "the mean hand in which the settebello is captured": whole_deals.mean(col("settebello_hand").replace(0, None)),
        "sweeps in a deal": whole_deals.mean(col("sweeps") + col("conceded")),
    },
    depletion_variants=[{"players": 3}, {"players": 4}, {"ace_takes_all": True}, {"fifteen": True}],
)
