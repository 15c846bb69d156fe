"""Dracula: what the rulebook claims, and how each claim is put to the test."""

from polars import col

from tapete.games.dracula.rules import DEALS
from tapete.questions import (
    DEAL,
    Above,
    AtLeast,
    Below,
    Fact,
    Never,
    Rises,
    Sweep,
    Tip,
    Untested,
    deals,
    matches,
    wins,
)  # fmt: skip

ADVANCED = {"advanced": True}
OUR_MULTIPLIERS = "The advanced multipliers are our ruling, as the rulebook's table is lost."

advanced = deals(ADVANCED)
follower = deals().add(lead=2 * col("score") - col("score").sum().over(DEAL)).where("follower")
last_deals = deals().where(col("deal") == DEALS - 1).per_deal(short=col("had_vampire").any())
one_suit, one_colour = col("multiplier") > 3, col("multiplier") >= 3

CLAIMS = [
    Fact(
        "calculation",
        "It is a game of calculation.",
        Above("the win share of a player who looks ahead, against one who does not,", wins("expert"), 0.6),
        players=("novice",),
        note="The expert also counts cards and times its vampire better.",
        also={"the same with neither counting cards": wins("expert:count_cards=false")},
    ),
    Untested("solo_fun", "It is fun even played alone, with both hands.", note="It is about enjoyment."),
    Fact(
        "four_cards_each",
        "Every deal gives four cards each, and the vampire is optional.",
        Never("the share of matches whose stock is too short for that in the last deal", last_deals.share("short")),
        note="Six grids need all 54 cards, so by our ruling an unused vampire is that deal's fourth card and "
        "must be played.",
    ),
    Fact(
        "advanced_wild",
        "The advanced game is over the top.",
        AtLeast(
            "the standard deviation of its deal scores, less one and a half times that of the base game,",
            advanced.sd("score") - 1.5 * deals().sd("score"),
        ),
        kind="variant",
        note=OUR_MULTIPLIERS,
        also={"its standard deviation as a multiple of the base game's": advanced.sd("score") / deals().sd("score")},
    ),
    Fact(
        "advanced_near_impossible",
        "The big compound lines of the advanced game are almost impossible.",
        Below(
            "the share of deal scores that come from a one-suit run or a set",
            advanced.share((col("run") & one_suit) | col("three_of_a_rank")),
            0.01,
        ),
        kind="variant",
        players=("expert",),
        note=OUR_MULTIPLIERS,
        also={
            "from any run": advanced.share("run"),
            "from a run of one colour": advanced.share(col("run") & one_colour),
        },
    ),
    Tip(
        "spoil_combinations",
        "When two cards of your rival's combination are down, spoil it with a third.",
        {"false": "weighing that line with all the others", "contrary": "building its own best line"},
        rules=ADVANCED,
        note=f"It is played in the advanced game. {OUR_MULTIPLIERS}",
        also={"the rival's threats that are completed": follower.share("threats_made", of="threats")},
    ),
    Fact(
        "dealer_edge",
        "The dealer gains from placing the last card.",
        Rises(
            "the dealer's mean deal score less the other seat's",
            deals().where("dealer").mean("score") - deals().where(~col("dealer")).mean("score"),
        ),
        kind="extra",
        also={"seat 0's share of matches": matches().where(col("seat") == 0).share("win")},
    ),
    Tip(
        "save_vampire",
        "Keep the vampire for a swing of 40 points or more.",
        {"false": "spending it when it usually would", "contrary": "spending it at the first gain"},
        kind="extra",
        given="vampire_gain=40",
        sweep=Sweep("vampire_gain", (10, 20, 30, 40, 60, 80), "gain in points for which the vampire is played"),
    ),
    Tip(
        "count_cards",
        "Count the cards of past deals.",
        {"false": "remembering this deal only"},
        kind="extra",
        also={f"lead in deal {deal + 1}": follower.where(col("deal") == deal).mean("lead") for deal in range(DEALS)},
    ),
]
