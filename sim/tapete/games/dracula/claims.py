"""Dracula: what the rulebook claims, and how each claim is put to the test."""

from polars import col

from tapete.questions import DEAL, Arithmetic, Below, Fact, Rises, Sweep, Tip, Untested, deals, matches, wins
from .lines import CELLS, COLOUR_MULTIPLIER
from .rules import DEALS

SETUP, MATCH_RULES, ADVANCED_RULES = "Preparación", "La partida", "Versión avanzada"
ORDINARY_CARDS = 52
ADVANCED = {"advanced": True}
OUR_MULTIPLIERS = "a set multiplies a line by 5 and a run by 3, as the rulebook's table is lost"

advanced = deals(ADVANCED)
with_leads = deals().add(lead=2 * col("score") - col("score").sum().over(DEAL))
follower, dealers = with_leads.where("follower"), with_leads.where("dealer")
is_last = col("deal") == DEALS - 1
spoilt, unspoilt = (
    deals(ADVANCED, f"*:spoil_combinations={value}").share(col("run") | col("three_of_a_rank"))
    for value in ("true", "contrary")
)
one_suit, one_colour = col("multiplier") > COLOUR_MULTIPLIER, col("multiplier") >= COLOUR_MULTIPLIER

TIPS = [
    Tip(
        "save_vampire",
        "Keep the vampire for a swing of 40 points or more.",
        {"false": "spending it on a smaller swing", "contrary": "spending it at the first gain"},
        kind="extra",
        given="vampire_gain=40",
        note="A novice usually waits for 10 points and an expert for 16 to 20. Swings of 40 are so rare that the "
        "vampire is often left for the last deal, where it must be played whatever it gains.",
        sweep=Sweep("vampire_gain", (10, 20, 40, 80), "gain in points for which the vampire is played"),
        also={"vampires left for the last deal": follower.where(is_last).share("had_vampire")},
    ),
    Tip(
        "count_cards",
        "Count the cards of past deals.",
        {"false": "remembering this deal only"},
        kind="extra",
        by_heart=True,
        note="It tells most in the last deal, where the cards not yet seen are the rival's hand. A novice makes little "
        "of that, as it does not look ahead.",
        also={f"lead in deal {deal + 1}": follower.where(col("deal") == deal).mean("lead") for deal in range(DEALS)},
    ),
]

FACTS = [
    Fact(
        "calculation",
        "Dracula is a game of calculation.",
        Rises("the win share gained by a player who looks ahead", wins("expert") - wins("novice")),
        section=SETUP,
        players=("novice",),
        note="That player is the expert, who also counts cards and times its vampire better than the novice.",
        also={
            "that player's share of matches": wins("expert"),
            "a beginner's": wins("novice"),
            "the share when neither counts cards": wins("expert:count_cards=false"),
        },
    ),
    Untested(
        "solo_fun",
        "Its inventor finds it fun even alone, playing both hands.",
        section=SETUP,
        note="Play cannot measure enjoyment.",
    ),
    Arithmetic(
        "four_cards_each",
        "Each of the six deals gives both players four cards, and playing the vampire is optional.",
        DEALS * CELLS <= ORDINARY_CARDS,
        section=MATCH_RULES,
        note=f"Six grids take {DEALS * CELLS} cards, and there are {ORDINARY_CARDS} without the vampires. We deal one "
        "card fewer to a player who still has the vampire in the last deal, and it must then be played.",
    ),
]

VARIANTS = [
    Untested(
        "advanced_wild",
        "The advanced game is an extravagant one.",
        kind="variant",
        section=ADVANCED_RULES,
        note="Its table of multipliers is lost from our copy of the rulebook, so we could only measure our own.",
    ),
    Fact(
        "spoil_combinations",
        "Rich lines are rare because the rival spoils them once two of their cards are down.",
        Rises("the fall in sets and runs scored when both players spoil", unspoilt - spoilt),
        kind="variant",
        section=ADVANCED_RULES,
        note="This is the advanced game. Players who spoil fill any line that is one card from a combination and could "
        "become the rival's best. The others just build their own best line.",
        ruling=OUR_MULTIPLIERS,
        also={"scores from a set or a run when nobody spoils": unspoilt, "when both do": spoilt},
    ),
]

EXTRAS = [
    Fact(
        "advanced_near_impossible",
        "In the advanced game, a set or a run in one suit makes under 1 score in 100.",
        Below(
            "the share of deal scores that come from a one-suit run or a set",
            advanced.share((col("run") & one_suit) | col("three_of_a_rank")),
            0.01,
        ),
        kind="extra",
        players=("expert",),
        note="The rulebook finds its richest lines nearly impossible, but our copy has lost its examples.",
        ruling=OUR_MULTIPLIERS,
        also={
            "from any run": advanced.share("run"),
            "from a run of one colour": advanced.share(col("run") & one_colour),
        },
    ),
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
            "the first player's share of matches": matches().where(col("seat") == 0).share("win"),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS, *EXTRAS]
