"""Cinquecento: its variants, and what becomes of the mariannas before its stock runs out."""

from polars import col

from tapete.engine.cards import SUITS
from tapete.games.common.brisca.cards import ALL_POINTS
from tapete.questions import Gauge, Ladder, Resource, Survey, Variant
from .claims import whole_deals
from .options import MARIANNA

FROM_SOURCES = "Marianna's scores and target come from public sources."
FATES = {
    "scored": "are declared",
    "split": "end up in different hands",
    "broken": "lose a half to an early trick",
    "too_late": "come together too late",
}

deals = whole_deals()
first_trump = col("trump_trick").replace(0, None)
late_share = col("late_points") / ALL_POINTS

SURVEY = Survey(
    quick=2000,
    full=4000,
    close_calls={"keep_half": 12_000},
    ladder=Ladder(200),
    variants=[
        Variant(
            {"cover": True},
            "Partners may join a rey and caballo in one trick.",
            "We rule that a declaration during that trick cancels it.",
            name="With covers",
        ),
        Variant({"cover": True, "late_cover": True}, "They may do so in all ten tricks.", name="Covers in any trick"),
        Variant(
            MARIANNA, "Marianna: each declaration scores more, and changes the trumps.", FROM_SOURCES, name="Marianna"
        ),
        Variant(
            MARIANNA | {"declare_when": "trick_start"},
            "Marianna, declaring only before the lead.",
            FROM_SOURCES,
            name="Marianna, declaring before the lead",
        ),
        Variant(
            MARIANNA | {"declare_when": "leader"},
            "Marianna, declaring only on winning the lead.",
            FROM_SOURCES,
            name="Marianna, only the leader declares",
        ),
        Variant(
            MARIANNA | {"declare_scores": "low"},
            "Marianna, with declarations from 20 to 80.",
            FROM_SOURCES,
            name="Marianna, with low scores",
        ),
        Variant(
            MARIANNA | {"fixed_trump": True},
            "Marianna, in which the first trumps stay.",
            FROM_SOURCES,
            name="Marianna, with fixed trumps",
        ),
        Variant(
            MARIANNA | {"extra_declaration": True},
            "Declaring goes on through trick 6.",
            name="Marianna, with a late declaration",
        ),
    ],
    about_depletion="The stock runs out after trick 5 in every deal, and declaring ends with it. Its last four cards "
    "come too late, so only 36 can ever join a declaration, or all 40 with `extra_declaration`. What varies is whether "
    "a deal gets its trumps in time.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("the stock", deals, col("dry_trick"), col("deal_tricks")),
        Resource("the trumps", deals, first_trump, col("deal_tricks"), event="are named"),
    ],
    gauges=[
        Gauge("cards in the stock", col("stock")),
        Gauge("suits whose marianna is unplayed and undeclared", col("pairs_left")),
        Gauge("card points still unplayed", col("points_out")),
    ],
    figures={
        "declarations a deal": deals.mean("declarations"),
        "the mean trick in which trumps are named": deals.mean(first_trump),
        "deals that never get a trump": deals.share(col("trump_trick") == 0),
        **{f"suits whose rey and caballo {fate}": deals.share(col(name) / SUITS) for name, fate in FATES.items()},
        "card points won in tricks 6 to 10, with trumps": deals.where(col("trump_trick") > 0).share(late_share),
        "card points won in tricks 6 to 10, with none": deals.where(col("trump_trick") == 0).share(late_share),
    },
    named_only=[Variant({"extra_declaration": True}, "Declaring through trick 6.")],
    depletion_variants=[{"extra_declaration": True}, {"cover": True}, MARIANNA],
)
