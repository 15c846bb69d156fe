"""Continental: its variants, and how its stock runs out."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Packs, Resource, Survey, Variant, deals
from .contracts import CONTRACTS, FOUR_SETS, THREE_RUNS
from .view import NO_CARDS_LEFT, NO_RESHUFFLES_LEFT, NO_TURNS_LEFT

TABLES = {2: "Two", 3: "Three", 4: "Four", 6: "Six", 7: "Seven", 8: "Eight"}
USUAL_PACKS = {2: "two", 3: "two", 4: "two", 6: "three", 7: "four", 8: "four"}
PACKS = "The number of packs comes from public sources."
# Players and packs. Charts draw the first few, so the tables that are short of cards come first.
PACKS_TO_TRY = ((5, 2), (6, 2), (7, 2), (8, 2), (8, 3), (2, 2), (3, 2), (4, 2), (5, 3), (6, 3), (7, 3), (8, 4))
WITHOUT_PAYING = {"only_contract": THREE_RUNS, "final_mode": "no_pay"}
TWO_READINGS = "The rulebook lets the leader pick the seventh contract, yet says that the last is three runs."
CAUSES = {
    NO_RESHUFFLES_LEFT: "no reshuffle is left",
    NO_CARDS_LEFT: "there is no card to reshuffle",
    NO_TURNS_LEFT: "no turn is left",
}

whole_deals = deals().where(col("seat") == 0)
tables = deals().per_deal(buys=col("buys").sum(), largest_hand=col("largest_hand").max())
runs_dry = col("dry_turn") > 0

SURVEY = Survey(
    quick=500,
    full=1000,
    close_calls={"pick": 12_000, "cut": 2000},
    ladder=Ladder(200),
    variants=[
        *(
            Variant({"players": n}, f"{word} players, with {USUAL_PACKS[n]} packs.", PACKS)
            for n, word in TABLES.items()
        ),
        Variant(
            {"ending": "order"},
            "Four sets and three runs are both played, the leader's pick first.",
            TWO_READINGS,
            name="All eight contracts",
        ),
        Variant(
            {"final_mode": "no_pay"},
            "In the last deal the whole hand must always go down at once.",
            name="Last deal without paying",
        ),
        Variant({"aunt_rule": False}, "A seat may discard a card that fits a meld.", name="No aunt's rule"),
        Variant(
            {"layoff_scope": "earlier"},
            "Cards go only on your own melds and on those laid before them.",
            "The rulebook names only earlier seats' melds; we add the seat's own.",
            name="Lay off on earlier melds",
        ),
        Variant(
            {"swap_to_open": True},
            "A joker won by a swap may complete the contract.",
            "The rulebook allows a swap when going down, without saying whether before or after.",
            name="Swap before going down",
        ),
    ],
    ignored=dict.fromkeys(("joker_points", "ace_points"), "The players shed cards by their usual values."),
    about_depletion="The stock loses a card at each draw and one more at each buy. It runs out when a card is wanted "
    "from it and it has none; the pile is then shuffled into a new one, by our ruling three times at most. Bought "
    "cards return only if they are discarded, so rebuilt stocks shrink. With too few packs nearly every card ends up "
    "in a hand and the deal is blocked; our players go on buying even then. A turn is one seat's. Unless they are set, "
    "the packs are 2 for up to four players, 3 for five or six and 4 for more. Experts who lead pick three runs, "
    "paying, so contract 7 is played only where a row asks for it. Under `no_pay` they hardly ever buy; players who "
    "do will empty the stock sooner.",
    turn="turn",
    clock=col("turn_no"),
    resources=[
        Resource(
            "the stock", whole_deals, pl.when(runs_dry).then("dry_turn"), col("turns"), reshuffles=col("reshuffles")
        )
    ],
    gauges=[
        Gauge("cards in the stock", col("stock"), final=col("stock_left")),
        Gauge("jokers in the stock", col("jokers_in_stock")),
        Gauge("jokers in hands", col("jokers_in_hands")),
        Gauge("jokers on the table", col("jokers_on_table")),
    ],
    figures={
        "turns in a deal": whole_deals.mean("turns"),
        "buys in a deal": tables.mean("buys"),
        "cards in a deal's largest hand": tables.mean("largest_hand"),
        "the most cards ever held": tables.largest("largest_hand"),
        **{
            f"deals blocked because {words}": whole_deals.share(col("blocked") == cause)
            for cause, words in CAUSES.items()
        },
        **{
            f"deals of contract {number} ({melds}) in which the stock runs out": whole_deals.where(
                col("contract") == number
            ).share(runs_dry)
            for number, melds in enumerate(CONTRACTS)
            if melds
        },
    },
    depletion_variants=[
        *({"players": players, "decks": decks} for players, decks in PACKS_TO_TRY),
        {"only_contract": FOUR_SETS},
        WITHOUT_PAYING,
        {"decks": 2, **WITHOUT_PAYING},
    ],
    named_only=[
        Variant({"only_contract": FOUR_SETS}, "Four sets only."),
        Variant(WITHOUT_PAYING, "Three runs only, without paying."),
    ],
    packs=Packs("decks", "the stock", 0.05),
)
