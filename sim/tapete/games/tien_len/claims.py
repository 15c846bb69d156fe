"""Tien Len: the questions that we put to the test. Its rulebook gives only rules, so all of them are ours."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import DEAL, Fact, Figure, Rises, Rows, Tip, Withdrawn, deals, moves
from .plays import PACK, height_of

Rules = Mapping[str, object]
TWO_DEALS, PENALTY = {"deals": 2}, {"twos_penalty": True}
TRICK = (*DEAL, "trick")
TWOS = {"2s": "spades", "2c": "clubs", "2d": "diamonds", "2h": "hearts"}


def _holds(card: str) -> pl.Expr:
    return col("dealt") // (1 << PACK.card(card)) % 2 == 1


def _firsts(rows: Rows, condition: pl.Expr) -> Figure:
    return rows.where(condition).share(col("place") == 1)


def _gain_from_holding_twos(rules: Rules) -> Figure:
    on, off = (deals(rules, follower=f"*:hold_twos={value}").where("follower") for value in ("true", "contrary"))
    return on.mean("score") - off.mean("score")


two_deals = deals(TWO_DEALS)
first_deals, later_deals = two_deals.where(col("deal") == 0), two_deals.where(col("deal") > 0)
plays = moves().where(col("width") > 0).add(answered=col("width").shift(-1).over(TRICK).is_not_null())
beaten = {two: plays.where(col("height") == height_of(PACK.card(two))).share("answered") for two in TWOS}
with_the_three, without_the_three = _firsts(first_deals, _holds("3s")), _firsts(first_deals, ~_holds("3s"))
last_winner, the_others = _firsts(later_deals, col("opened")), _firsts(later_deals, ~col("opened"))
TIP_FIGURES = {"its points a deal": deals().where("follower").mean("score")}

TIPS = [
    Tip(
        "hold_twos",
        "Keep your 2s to win the lead late.",
        {"false": "playing them whenever they suit", "contrary": "spending them freely"},
        kind="extra",
        best="false",
        note="The follower plays a 2 only when it has one to follow each of its other plays but the last, or when a "
        "rival is down to three cards. One who spends them freely plays a 2 whenever it is the cheapest answer.",
        also=TIP_FIGURES,
    ),
    Tip(
        "keep_shapes",
        "Pass rather than break a combination.",
        {"false": "judging each answer as usual", "contrary": "always giving the lowest answer"},
        kind="extra",
        best="false",
        note="Until a rival is down to three cards, the follower gives no answer that leaves it as many plays to make "
        "as before, except a chop. An expert already keeps most combinations, and breaks one only for a reason.",
        also=TIP_FIGURES,
    ),
]

EXTRAS = [
    Fact(
        "twos_unbeatable",
        "The 2 of spades is beaten more often than the 2 of hearts.",
        Rises("the extra chance that the 2 of spades is beaten", beaten["2s"] - beaten["2h"]),
        kind="extra",
        note="No other rank beats a 2, as the rulebook says, but a higher 2 or a chop does. A set of 2s goes by its "
        "highest card.",
        also={f"the chance that the 2 of {suit} is beaten": beaten[two] for two, suit in TWOS.items()},
    ),
    Fact(
        "top_card",
        "In a first deal the 3 of spades is worth having, as it brings the lead.",
        Rises("its holder's extra chance of going out first", with_the_three - without_the_three),
        kind="extra",
        also={
            "first deals won with the 3 of spades": with_the_three,
            "first deals won without it": without_the_three,
            "second deals won with it": _firsts(later_deals, _holds("3s")),
            "first deals won with the 2 of hearts": _firsts(first_deals, _holds("2h")),
        },
    ),
    Fact(
        "lead_edge",
        "The last winner, who leads, is likelier to win the next deal.",
        Rises("the last winner's extra chance of going out first", last_winner - the_others),
        kind="extra",
        also={"second deals won by the last winner": last_winner, "by each of the others": the_others},
    ),
    Fact(
        "twos_penalty",
        "A penalty for being caught with 2s makes holding them less attractive.",
        Rises(
            "the penalty's cut in the points a deal gained by holding 2s",
            _gain_from_holding_twos({"twos_penalty": False}) - _gain_from_holding_twos(PENALTY),
        ),
        kind="extra",
        note="Holding 2s is set against playing one whenever it is the cheapest answer. Our novices drop their 2s "
        "as soon as they might be caught, so they hardly ever pay. Points are on our own scale, 1 from each seat "
        "beaten.",
        ruling="a black 2 costs 1 point and a red one 2",
        also={"the share of deals with a penalty": deals(PENALTY).per_deal(paid=col("paid").sum() > 0).share("paid")},
    ),
]

WITHDRAWN = [
    Withdrawn(
        "chop_wins",
        "A chop takes the trick unless it is chopped again.",
        note="It is a rule, which the tests check.",
    ),
    Withdrawn(
        "straight_ties",
        "A straight must start higher than the one that it beats.",
        note="It comes from an example about length. We follow the general rule, that the top card's suit breaks a "
        "tie, and play the other reading as a variant.",
    ),
    Withdrawn(
        "instant_win",
        "Three kinds of hand win outright.",
        note="It is an optional rule, which the tests check. About 1 hand in 130 qualifies, if the six pairs need not "
        "run.",
    ),
    Withdrawn(
        "fewer_players",
        "Two or three can play, with the same 13 cards each.",
        note="It is a rule, which the tests check. Both table sizes are among the variants.",
    ),
]

CLAIMS = [*TIPS, *EXTRAS, *WITHDRAWN]
