"""Dracula: what the rulebook claims, and how each claim is put to the test."""

from polars import col

from tapete.questions import DEAL, Above, AtLeast, Below, Fact, Never, Rises, Sweep, Tip, Untested, deals, matches, wins
from .lines import COLOUR_MULTIPLIER
from .rules import DEALS

ADVANCED = {"advanced": True}
OUR_MULTIPLIERS = "a set multiplies a line by 5 and a run by 3, as the rulebook's table is lost"

advanced = deals(ADVANCED)
with_leads = deals().add(lead=2 * col("score") - col("score").sum().over(DEAL))
follower, dealers = with_leads.where("follower"), with_leads.where("dealer")
is_last = col("deal") == DEALS - 1
last_deals = deals().where(is_last).per_deal(short=col("had_vampire").any())
one_suit, one_colour = col("multiplier") > COLOUR_MULTIPLIER, col("multiplier") >= COLOUR_MULTIPLIER

TIPS = [
    Tip(
        "spoil_combinations",
        "When two cards of your rival's combination are down, always spoil it with a third.",
        {"false": "weighing that line with all the others", "contrary": "building its own best line"},
        rules=ADVANCED,
        note="This is the advanced game. The follower spoils any line that could become the rival's best, however "
        "unlikely the card it needs. Both players already block the threats that they judge worth it.",
        ruling=OUR_MULTIPLIERS,
        also={"the rival's threats that are completed": follower.share("threats_made", of="threats")},
    ),
    Tip(
        "save_vampire",
        "Keep the vampire for a swing of 40 points or more.",
        {"false": "spending it on a smaller swing", "contrary": "spending it at the first gain"},
        kind="extra",
        given="vampire_gain=40",
        note="A novice usually waits for 10 points and an expert for 16 to 20. Swings of 40 are so rare that the "
        "vampire is often left for the last deal, where it must be played whatever it gains.",
        sweep=Sweep("vampire_gain", (10, 20, 30, 40, 60, 80), "gain in points for which the vampire is played"),
        also={"vampires left for the last deal": follower.where(is_last).share("had_vampire")},
    ),
    Tip(
        "count_cards",
        "Count the cards of past deals.",
        {"false": "remembering this deal only"},
        kind="extra",
        note="It tells most in the last deal, where the cards not yet seen are the rival's hand. A novice makes little "
        "of that, as it does not look ahead.",
        also={f"lead in deal {deal + 1}": follower.where(col("deal") == deal).mean("lead") for deal in range(DEALS)},
    ),
]

FACTS = [
    Fact(
        "calculation",
        "Dracula is a game of calculation.",
        Above("the win share of a player who looks ahead", wins("expert"), 0.6),
        players=("novice",),
        note="That player is the expert, who also counts cards and times its vampire better than the novice.",
        also={"the same with neither counting cards": wins("expert:count_cards=false")},
    ),
    Untested("solo_fun", "Dracula is fun even played alone, with both hands.", note="Play cannot measure enjoyment."),
    Fact(
        "four_cards_each",
        "Every deal gives four cards each, and the vampire is optional.",
        Never("the share of matches with too few cards left for the last deal", last_deals.share("short")),
        note="Six grids need all 54 cards, vampires included. We deal one card fewer to a player who still has the "
        "vampire in the last deal, and it must then be played.",
    ),
]

VARIANTS = [
    Fact(
        "advanced_wild",
        "The advanced game is over the top: its scores swing far more.",
        AtLeast(
            "the spread of its scores, as a multiple of the base game's",
            advanced.sd("score") / deals().sd("score"),
            1.5,
        ),
        kind="variant",
        note="The spread is the standard deviation of a player's score in a deal.",
        ruling=OUR_MULTIPLIERS,
    ),
    Fact(
        "advanced_near_impossible",
        "The advanced game's richest lines, a set or a run in one suit, are almost impossible.",
        Below(
            "the share of deal scores that come from a one-suit run or a set",
            advanced.share((col("run") & one_suit) | col("three_of_a_rank")),
            0.01,
        ),
        kind="variant",
        players=("expert",),
        ruling=OUR_MULTIPLIERS,
        also={
            "from any run": advanced.share("run"),
            "from a run of one colour": advanced.share(col("run") & one_colour),
        },
    ),
]

EXTRAS = [
    Fact(
        "dealer_edge",
        "The dealer gains from placing the last card.",
        Rises("the dealer's mean lead in points a deal", dealers.mean("lead")),
        kind="extra",
        note="Our expert does worse as dealer in the last deal alone, where both hands are known and it reads only "
        "four cells ahead. Better players may not.",
        also={
            "the same in the first five deals": dealers.where(~is_last).mean("lead"),
            "the same in the last deal": dealers.where(is_last).mean("lead"),
            "seat 0's share of matches": matches().where(col("seat") == 0).share("win"),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS, *EXTRAS]
