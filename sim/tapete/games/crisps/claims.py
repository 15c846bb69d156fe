"""Crisps: what the rulebook claims, and how each claim is put to the test."""

import polars as pl
from polars import col

from tapete.questions import DEAL, Above, AtLeast, Fact, Never, Rises, Tip, deals, matches, moves, wins
from .players.tips import LONG_PLAY
from .rules import DRAWS, TRIPLE
from .view import HAND

NEARLY_OVER = (
    "The follower gives up saving once it is two plays from going out, or its rival is down to three cards; "
    "saving even then costs far more."
)
DRY = "The dry phase begins after round 6, when the stock is gone"

is_dry = col("dry_round") > 0
dry_deals = deals().where(is_dry)
whole_deals = deals().where(col("seat") == 0)
dry_moves = moves().where(col("stock") == 0)
answers = moves().where(col("facing_queens") > 0)
answers_to_one_queen = answers.where(col("facing_queens") == 1)
passes, uses_special, no_stock = col("move") == "pass", col("width") >= TRIPLE, col("stock") == 0


def rivals(column: str) -> pl.Expr:
    """The other seat's value in the same deal."""
    return col(column).sum().over(DEAL) - col(column)


def fewer(column: str) -> pl.Expr:
    return col(column) < rivals(column)


def _grows(column: str) -> pl.Expr:
    return col(column).diff().over(*DEAL, "seat") > 0


won_more_rounds = deals().add(other=rivals("drawn")).where(col("early_rounds_won") > rivals("early_rounds_won"))
tidier_when_dry = dry_deals.where(fewer("dry_plays")).share("score")
tidier_when_dealt = dry_deals.where(fewer("dealt_plays")).share("score")
long_plays = dry_moves.where(col("length") > 1, col("cards") >= LONG_PLAY)

TIPS = [
    Tip(
        "win_early_rounds",
        "While the stock lasts, win rounds to build your hand.",
        {
            "false": "judging each answer as usual",
            "contrary": "passing rather than break a combination or spend a queen",
        },
        note="The follower answers whenever it can, whatever that breaks up, unless its rival has one card left. Our "
        "expert nearly always does so anyway.",
        also={"early rounds won a deal": deals().where("follower").mean("early_rounds_won")},
    ),
    Tip(
        "save_long_play",
        "Keep a long run or stair for the dry phase.",
        {"false": "playing it whenever it suits", "contrary": "opening with it at once"},
        note=f"{DRY}, and many deals end sooner. Long means four cards or more. {NEARLY_OVER}",
    ),
    Tip(
        "count_cards",
        "When the deal is dry, work out what your rival has left.",
        {"false": "ignoring the rival's hand size and the cards seen"},
    ),
    Tip(
        "save_queens",
        "Save your queens for the dry phase.",
        {"false": "playing them whenever they suit", "contrary": "answering with one whenever nothing lower fits"},
        note=f"{DRY}, and many deals end sooner. {NEARLY_OVER}",
    ),
]

FACTS = [
    Fact(
        "winning_gives_cards",
        "Winning rounds brings you cards.",
        Rises(
            "the number of extra cards drawn by whoever won more early rounds",
            won_more_rounds.mean("drawn") - won_more_rounds.mean("other"),
        ),
        note="Both seats draw one card after a round. The winner gains only the choice and the lead.",
    ),
    Fact(
        "choice_matters",
        "The winner of a round gets the better of the two cards.",
        Rises(
            "the win share gained by choosing a card rather than tossing a coin",
            wins("*:weigh_upcard=true") - wins("*:weigh_upcard=contrary"),
        ),
        note="One of the two is unseen, so it can be true only on average.",
    ),
    Fact(
        "early_rounds_build",
        "The first six rounds are what shapes your hand.",
        [
            Above("the share of dry deals won by the hand that has fewer plays left", tidier_when_dry, 0.6),
            Rises(
                "how much better that predicts the winner than the dealt hands do", tidier_when_dry - tidier_when_dealt
            ),
        ],
        note="It counts only the deals that outlast the stock. A very good dealt hand often goes out before that.",
        also={"the share won by the dealt hand with fewer plays": tidier_when_dealt},
    ),
    Fact(
        "half_hand",
        "A long play in the dry phase sheds half your hand.",
        AtLeast(
            "the median percentage of the hand shed by a long play when dry",
            long_plays.quantile(100 * col("cards") // col("hand")),
            50,
        ),
        note="A long play is a run or stair of four cards or more.",
    ),
    Fact(
        "closed_count",
        "In the dry phase your rival holds the cards drawn less the cards played.",
        Never(
            "the share of dry hands for which that sum is wrong",
            dry_deals.share(col("left") != col("drawn") - col("played")),
        ),
        note="It is false only as worded: add the 12 cards dealt and the count is right. Which cards they are "
        "stays uncertain, as four were set aside.",
        also={
            "the same with the 12 dealt added": dry_deals.share(col("left") != HAND + col("drawn") - col("played")),
            "the median number of hands that the rival could then hold": dry_deals.quantile("dry_guesses"),
        },
    ),
    Fact(
        "queen_closes",
        "In the dry phase a queen wins back the lead for free.",
        AtLeast(
            "the share of dry single queens that draw a pass", answers_to_one_queen.where(no_stock).share(passes), 0.9
        ),
        note="Another queen, a triple or a quad can answer it. A queen that empties the hand is not counted.",
        also={
            "how much more often than before the deal is dry": answers_to_one_queen.where(no_stock).share(passes)
            - answers_to_one_queen.where(~no_stock).share(passes)
        },
    ),
    Fact(
        "no_late_triple",
        "In the dry phase your rival cannot draw into a triple.",
        Never("the share of dry turns at which a hand has gained a triple", dry_moves.share(_grows("specials"))),
        also={
            "how much more often a triple or quad answers queens when dry": answers.where(no_stock).share(uses_special)
            - answers.where(~no_stock).share(uses_special)
        },
    ),
    Fact(
        "stock_runs_out",
        "Deals usually last long enough to exhaust the stock.",
        AtLeast("the share of deals that go dry", whole_deals.share(is_dry), 0.5),
        note="The rulebook says this of any deal that lasts a while, which we take to mean at least half of them.",
        also={
            f"rounds in a deal, {name}": whole_deals.quantile("rounds", q)
            for name, q in (("10th percentile", 0.1), ("median", 0.5), ("90th percentile", 0.9))
        },
    ),
    Fact(
        "six_rounds",
        "The stock lasts exactly six rounds, six cards each.",
        Never(
            "the share of dry hands with another count of rounds or cards",
            dry_deals.share((col("dry_round") != DRAWS + 1) | (col("drawn") != DRAWS)),
        ),
    ),
    Fact(
        "dry_hands_shrink",
        "Once the deal is dry, hands only get smaller.",
        Never("the share of dry turns at which a hand has grown", dry_moves.share(_grows("hand"))),
    ),
]

EXTRAS = [
    Fact(
        "opener_edge",
        "Opening a deal is an advantage, so letting the trailing seat open helps it catch up.",
        Above("the share of deals won by the opener", deals().where("opened").share("score"), 0.5),
        kind="extra",
        also={"seat 0's share of matches": matches().where(col("seat") == 0).share("win")},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
