"""Barbu: its variants, and what runs out in each contract."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Rows, Survey, Variant, deals
from . import claims
from .contracts import DOMINO, NAMES, NO_HEARTS, NO_KING, NO_MEN, NO_QUEENS, TRUMPS
from .view import PACK

OUR_LEFTOVER = "That the three cards left over go to the winner of the last trick is our ruling."
OUR_DOUBLING = "Leaving out both 2s of clubs, and doubling every value, are our rulings."
OUR_TABLE = (
    "The domino's scores for other than four players are our ruling, and so is a new declarer for each deal outside "
    "the long version."
)

LONG_VERSION = Variant(
    claims.LONG, "Each seat declares all seven contracts, in the order that it chooses.", name="the long version"
)
SHORT_VERSION = Variant(
    claims.SHORT, "Each contract once, but every seat names trumps, with no duty to trump.", name="the short version"
)

_OF_THE_DEAL = (
    *("contract", "start_rank", "has_stock", "capped", "last_trick"),
    *("hearts_gone", "trumps_gone", "penalties_gone", "stock_gone"),
)
whole_deals = deals().per_deal(
    **{name: col(name).first() for name in _OF_THE_DEAL},
    passes=col("passes").sum(),
    draws=col("draws").sum(),
    unplayed=col("pack_cards").first() - col("cards_played").sum(),
)
last_trick = col("last_trick")


def _in(contract: int) -> Rows:
    return whole_deals.where(col("contract") == contract)


def _when(name: str) -> pl.Expr:
    return col(name).replace(0, None)


penalties_gone = _when("penalties_gone")

SURVEY = Survey(
    quick=1000,
    full=2000,
    close_calls={"long_trumps": 32_000},
    ladder=Ladder(200, stop_after=None),
    variants=[
        Variant({"players": 2}, "Two players, who draw from a stock.", OUR_TABLE),
        Variant({"players": 3}, "Three players, without the 2 of clubs.", OUR_TABLE),
        Variant(claims.FIVE, "Five players, without the 2s.", f"{OUR_LEFTOVER} {OUR_TABLE}"),
        Variant(claims.SIX, "Six players, with two packs and doubled scores.", f"{OUR_DOUBLING} {OUR_TABLE}"),
        Variant(
            {**claims.SIX, "call_partner": True}, "The declarer may call a partner.", name="Six, calling a partner"
        ),
        LONG_VERSION,
        Variant(claims.FREE_LONG, "There is no duty to trump.", name="Long, with trumping optional"),
        SHORT_VERSION,
        Variant(claims.WITH_MEN, "One more contract, against jacks and kings.", name="Short, plus jacks and kings"),
        Variant(
            claims.WITH_SEVENTH,
            "The seventh and last tricks stand in for the last two.",
            "Their values are our ruling.",
            name="Short, with seventh and last",
        ),
    ],
    remedies=[LONG_VERSION, SHORT_VERSION],
    about_depletion="Only two players have a stock, which lasts 13 tricks; in their domino it goes by passes, and "
    "a round of turns counts as a trick. At any table, the contracts against the king, the queens and the men stop "
    "when their cards run out. Each line counts the deals of one contract, and is empty where that is not played.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("the king of hearts", _in(NO_KING), penalties_gone, last_trick, event="falls"),
        Resource("the queens", _in(NO_QUEENS), penalties_gone, last_trick, event="run out"),
        Resource("the jacks and kings", _in(NO_MEN), penalties_gone, last_trick, event="run out", charted=False),
        Resource("the hearts", _in(NO_HEARTS), _when("hearts_gone"), last_trick, event="run out", charted=False),
        Resource("the trumps", _in(TRUMPS), _when("trumps_gone"), last_trick, event="run out"),
        Resource("the domino's stock", _in(DOMINO).where("has_stock"), _when("stock_gone"), last_trick, charted=False),
    ],
    gauges=[
        Gauge("hearts unplayed in no_hearts", pl.when(col("contract") == NO_HEARTS).then("penalties_out")),
        Gauge("forced moves", col("choices") == 1, every_move=True, is_share=True),
    ],
    figures={
        **{
            f"cards never played in {NAMES[contract]}": _in(contract).mean("unplayed")
            for contract in (NO_KING, NO_QUEENS, NO_MEN)
        },
        "draws in a domino": _in(DOMINO).mean("draws"),
        "passes in a domino": _in(DOMINO).mean("passes"),
        **{
            f"passes in a domino started on {ranks}": _in(DOMINO)
            .where(col("start_rank").is_in([PACK.ranks.index(rank) for rank in ranks.split(", ")]))
            .mean("passes")
            for ranks in ("2, 3, 4", "5, 6", "7, 8, 9", "T, J", "Q, K, A")
        },
    },
    depletion_variants=[{"players": 2}, claims.FIVE, claims.SIX, claims.WITH_MEN],
)
