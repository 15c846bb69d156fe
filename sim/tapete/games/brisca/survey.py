"""Brisca: its variants, and what is left when its stock runs out."""

import polars as pl
from polars import col

from tapete.games.common.brisca.cards import ALL_POINTS
from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals
from .claims import RANK_NAMES
from .rules import HALF

SIGNALS_RULING = "We take signals to be truthful and complete, and their list from public sources."

sides = deals().where(col("seat") == col("side"))
whole_deals = sides.per_deal(
    capped=col("capped").first(),
    dry_trick=col("dry_trick").first(),
    decided_trick=col("decided_trick").first().replace(0, None),
    deal_tricks=col("deal_tricks").first(),
    points_left=ALL_POINTS - col("points_when_dry").sum(),
    trumps_left=col("trumps_when_dry").sum(),
    still_open=col("points_when_dry").max() <= HALF,
)

SURVEY = Survey(
    quick=2000,
    full=4000,
    ladder=Ladder(230),
    variants=[
        Variant({"players": 2}, "Two players."),
        Variant(
            {"players": 2, "exchange": False, "target": 1},
            "One game: this is plain Briscola.",
            name="Briscola, for two",
        ),
        Variant({"target": 5}, "A match to five games."),
        Variant({"target": 7}, "A match to seven games."),
        Variant({"exchange": False}, "Nobody may exchange for the face-up trump.", name="No exchange"),
        Variant(
            {"exchange_anytime": True},
            "A seat that has won a trick may exchange at any time.",
            name="Exchange at any time",
        ),
        Variant(
            {"partner_exchange": True},
            "The partner of a trick's winner may exchange too.",
            name="Partners may exchange too",
        ),
        Variant({"signals": "off"}, "Partners do not signal.", SIGNALS_RULING),
        Variant({"signals": "public"}, "Every signal is seen by all.", SIGNALS_RULING, name="Signals seen by all"),
        Variant({"show_hands": True}, "Partners see each other's dealt cards.", name="Partners show their hands"),
        Variant(
            {"rotating_trump": True}, "No card is turned up: the suits are trumps in turn.", name="Trumps in rotation"
        ),
        Variant({"tie_by_cards": True}, "More cards win a deal that ends 60-60.", name="Cards break a tie"),
        Variant(
            {"rout": "margin"},
            "111 points win two games.",
            "We read the rulebook's 100 points as a margin.",
            name="A rout at 111",
        ),
        Variant(
            {"rout": "score"},
            "101 points win two games.",
            "We read the rulebook's 100 points as a score.",
            name="A rout at 101",
        ),
    ],
    ignored={"tie_by_cards": "Only an expert's last four tricks between two players count the cards taken."},
    about_depletion="The stock runs out in every deal, after trick 7 with pairs and trick 17 with two players, and is "
    "never rebuilt. What varies is what is left for the last three tricks, and whether they still matter. The side "
    "that loses the trick before them draws the up-card.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("the stock", whole_deals, col("dry_trick"), col("deal_tricks")),
        Resource("a score of 61", whole_deals, col("decided_trick"), col("deal_tricks"), event="is reached"),
    ],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge("card points still unplayed", col("points_out")),
        Gauge("trumps still unplayed", col("trumps_out")),
        Gauge("hands with no trump", pl.when("is_card").then(col("trumps_held") == 0), every_move=True, is_share=True),
    ],
    figures={
        "card points in the hands when the stock ends": whole_deals.mean("points_left"),
        "trumps in the hands when the stock ends": whole_deals.mean("trumps_left"),
        "the share of the points won in the last three tricks": whole_deals.share(col("points_left") / ALL_POINTS),
        "deals still open when the stock ends": whole_deals.share("still_open"),
        "deals won by the side that draws the up-card": sides.where(col("drew_up_card") >= 0).share("result"),
    }
    | {
        f"deals won by the side that draws the {name} as the up-card": sides.where(col("drew_up_card") == rank).share(
            "result"
        )
        for rank, name in enumerate(RANK_NAMES.values())
    },
    depletion_variants=[{"exchange": False}, {"players": 2}, {"players": 2, "exchange": False}],
)
