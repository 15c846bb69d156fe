"""Golf: its variants, and how its stock runs out with each number of players, grid and packs."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Packs, Resource, Survey, Variant, deals

LAST_LAP = 2000  # a deal that runs longer is counted here
TOLERATED = 0.05  # the share of deals that may need a reshuffle at a table with enough packs
# Players and packs. Charts draw the first few, so the tables that are short of cards come first.
TABLES = ((5, 1), (6, 1), (7, 1), (8, 1), (2, 1), (3, 1), (4, 1), (5, 2), (6, 2), (7, 2), (8, 2))
OTHER_GRIDS = {  # on either side of where another pack is needed
    9: ((2, 1), (3, 1), (5, 2), (6, 2), (8, 3)),
    4: ((7, 1), (8, 1)),
}
LOST_TABLE = "The rulebook's table for this grid is lost; its details are from public sources."
PUBLIC_FORM = "This hidden form is from public sources, not the rulebook."
PENALTY = "By our ruling, a tie counts as leading and a score of 0 or less is never doubled."

whole_deals = deals().where("started")
laps = col("laps").clip(upper_bound=LAST_LAP)
rebuilt = whole_deals.where(col("reshuffles") > 0)


def _lap(column: str) -> pl.Expr:
    return col(column).replace(0, None).clip(upper_bound=LAST_LAP)


SURVEY = Survey(
    quick=1000,
    full=2000,
    close_calls={"no_feed": 32_000},
    ladder=Ladder(200),
    variants=[
        Variant({"players": 2}, "Two players."),
        Variant({"players": 3}, "Three players."),
        Variant({"players": 5}, "Five players, with two packs."),
        Variant({"players": 6}, "Six players, with two packs."),
        Variant({"players": 7}, "Seven players, with two packs."),
        Variant({"players": 8}, "Eight players, with two packs."),
        Variant({"grid": 4}, "Four cards each.", LOST_TABLE),
        Variant(
            {"grid": 9},
            "Nine cards each, with a pack for every three players; a column needs three of a rank.",
            LOST_TABLE,
            name="Nine cards each",
        ),
        Variant(
            {"grid": 4, "knock": True},
            "The cards stay face down, and a knock closes the deal.",
            PUBLIC_FORM,
            name="Four hidden cards",
        ),
        Variant({"holes": 18}, "Eighteen deals."),
        Variant({"jokers": True}, "Two jokers, worth −2."),
        Variant({"king_value": -1}, "Kings count −1."),
        Variant({"strict_swap": True}, "Every drawn card enters the grid.", name="Keep every draw"),
        Variant({"rows_cancel": True}, "Three of a rank in a row cancel too.", name="Rows cancel too"),
        Variant(
            {"closer_penalty": True}, "A closer who is not leading scores double.", PENALTY, name="The closer's penalty"
        ),
    ],
    about_depletion="Only a draw shrinks the stock. It counts as running out when a player wants a card from it and "
    "there is none: the discards are then shuffled into a new one. A lap is one turn for every player. The base rules "
    "are four players with six cards each and one pack, whose cards average 5.46 points.",
    turn="lap",
    clock=col("lap").clip(upper_bound=LAST_LAP),
    resources=[
        Resource("the stock", whole_deals, _lap("reshuffle_lap"), laps, reshuffles=col("reshuffles")),
        Resource("the deal", whole_deals, _lap("close_lap"), laps, event="is closed", charted=False),
    ],
    gauges=[
        Gauge("cards in the stock", col("stock"), final=col("stock_left")),
        Gauge("face-down cards in the starter's grid", col("down")),
    ],
    figures={
        "cards left in the stock at the end": whole_deals.mean("stock_left"),
        "turns a seat until the close": whole_deals.mean(_lap("close_lap")),
        "deals capped with nobody closing": whole_deals.share("capped"),
        "the mean value of a card in a rebuilt stock": rebuilt.mean("rebuilt_points") / rebuilt.mean("rebuilt_cards"),
    },
    depletion_variants=[
        *({"players": players, "decks": decks} for players, decks in TABLES),
        *(
            {"players": players, "grid": grid, "decks": decks}
            for grid, tables in OTHER_GRIDS.items()
            for players, decks in tables
        ),
        {"closer_penalty": True},
    ],
    packs=Packs("decks", "the stock", TOLERATED),
)
