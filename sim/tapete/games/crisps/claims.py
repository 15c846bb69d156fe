"""Crisps: what the rulebook claims, and how each claim is put to the test."""

import polars as pl
from polars import col

from tapete.questions import DEAL, Above, Arithmetic, AtLeast, Fact, Rises, Tip, Withdrawn, deals, matches, moves, wins
from .players.tips import LONG_PLAY
from .view import HAND, RANKS, SET_ASIDE

CHANGES, HOW_LONG = "Cómo cambia el juego", "Cuántas rondas aguanta"
TO_DRAW = 4 * RANKS - 2 * HAND - SET_ASIDE

dry_deals = deals().where(col("dry_round") > 0)
no_stock = col("stock") == 0
answers_to_a_queen = moves().where(col("facing_queens") == 1)
dry_queens, early_queens = (answers_to_a_queen.where(c).share(col("move") == "pass") for c in (no_stock, ~no_stock))
long_plays = moves().where(no_stock, col("length") > 1, col("cards") >= LONG_PLAY)


def fewer(column: str) -> pl.Expr:
    """The seat's value is less than its rival's in the same deal."""
    return 2 * col(column) < col(column).sum().over(DEAL)


tidier_when_dry = dry_deals.where(fewer("dry_plays")).share("score")
tidier_when_dealt = dry_deals.where(fewer("dealt_plays")).share("score")

TIPS = [
    Tip(
        "win_early_rounds",
        "While the stock lasts, win rounds to build your hand.",
        {"false": "passing when that seems best", "contrary": "passing to spare good cards"},
        section=CHANGES,
        best="false",
        note="The follower answers whenever it can, whatever that breaks up, unless its rival has one card left. An "
        "expert nearly always does so anyway. The opposite is to pass rather than split a play or spend a queen.",
        also={"early rounds won a deal": deals().where("follower").mean("early_rounds_won")},
    ),
    Tip(
        "save_long_play",
        "Hold back a long run or stair until the stock is gone.",
        {"false": "playing it whenever it suits", "contrary": "opening with it at once"},
        section=CHANGES,
        note="The stock lasts six rounds, and many deals end sooner. Long means four cards or more. The follower gives "
        "up saving once it is two plays from going out, or its rival is down to three cards.",
    ),
    Tip(
        "count_cards",
        "Once the stock is gone, work out what your rival has left.",
        {"false": "not counting"},
        section=CHANGES,
        note="One who does not count ignores both the size of the rival's hand and the cards seen.",
    ),
]

FACTS = [
    Fact(
        "save_queens",
        "A queen is stronger once the stock is gone.",
        Rises("the extra chance that a single queen wins the round with no stock", dry_queens - early_queens),
        section=CHANGES,
        note="Another queen, a triple or a quad can answer it. A queen that empties the hand is not counted.",
        also={"the chance with no stock": dry_queens, "the chance while the stock lasts": early_queens},
    ),
    Fact(
        "choice_matters",
        "Winning a round gives you the pick of the two cards, which is an advantage.",
        Rises(
            "the win share gained by choosing a card rather than tossing a coin",
            wins("*:weigh_upcard=true") - wins("*:weigh_upcard=contrary"),
        ),
        section=CHANGES,
        note="One of the two is unseen, so the pick is the better card only on average.",
        also={"the matches won by choosing": wins("*:weigh_upcard=true"), "by a coin": wins("*:weigh_upcard=contrary")},
    ),
    Fact(
        "early_rounds_build",
        "Your hand takes shape over the first six rounds.",
        Rises(
            "the gain in picking the winner from the hands after six rounds, not those dealt",
            tidier_when_dry - tidier_when_dealt,
        ),
        section=CHANGES,
        note="The pick is the hand that can be shed in fewer plays. Only deals that outlast the stock count, and a "
        "very good dealt hand often goes out before that.",
        also={
            "deals won by the better hand after six rounds": tidier_when_dry,
            "by the better hand as dealt": tidier_when_dealt,
        },
    ),
    Fact(
        "half_hand",
        "With the stock gone, one long run or stair sheds half your hand.",
        AtLeast("the mean share of the hand that such a play sheds", long_plays.share(col("cards") / col("hand")), 0.5),
        section=CHANGES,
        note="Long means four cards or more.",
    ),
    Arithmetic(
        "closed_count",
        "With the stock gone, draws and plays tell you how many cards your rival holds.",
        TO_DRAW % 2 == 0,
        section=CHANGES,
        note=f"It is the {HAND} dealt and the {TO_DRAW // 2} drawn, less those played. Which cards they are stays "
        f"uncertain, as {SET_ASIDE} were set aside.",
    ),
    Arithmetic(
        "six_rounds",
        "The stock lasts exactly six rounds, and gives each player six cards.",
        TO_DRAW == 2 * 6,
        section=HOW_LONG,
        note=f"There are {TO_DRAW} cards to draw, the upcard included, and each round takes two.",
    ),
    Withdrawn(
        "winning_gives_cards",
        "Winning rounds brings you cards.",
        note="It is a rule: both players draw after a round. `crisps.win_early_rounds` tests the advice.",
    ),
    Withdrawn(
        "queen_closes",
        "With the stock gone, a queen that ends a round wins back the lead for free.",
        note="It is the reason given for a queen's greater worth, which `crisps.save_queens` tests.",
    ),
    Withdrawn(
        "no_late_triple",
        "With the stock gone, your rival cannot draw into a triple.",
        note="It is a rule: nobody draws any more.",
    ),
    Withdrawn(
        "stock_runs_out",
        "A deal that goes on for a while uses up the stock.",
        note="The rulebook does not say how many deals do. The study of the stock gives that figure.",
    ),
    Withdrawn(
        "dry_hands_shrink",
        "With the stock gone, hands only get smaller.",
        note="It is a rule: nobody draws any more.",
    ),
]

EXTRAS = [
    Fact(
        "opener_edge",
        "Opening a deal is an advantage.",
        Above("the share of deals won by the opener", deals().where("opened").share("score"), 0.5),
        kind="extra",
        also={"the first player's share of matches": matches().where(col("seat") == 0).share("win")},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
