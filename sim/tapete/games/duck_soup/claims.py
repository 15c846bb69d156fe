"""Duck Soup: what the rulebook claims, our own questions, and how each is put to the test."""

from polars import col

from tapete.questions import Above, Fact, Never, Rises, Tip, deals, matches
from .view import HAND

NO_CONTEST = "An expert beats a novice whatever either does, so only the scores show an effect between them."

follower = deals().where("follower")
whole_deals = deals().where(col("seat") == 0)
whole_matches = matches({"target": 250}).where(col("seat") == 0)
thrifty_matches = matches({"target": 250}, "*:lose_in_suit=true").where(col("seat") == 0)
MARGIN = {"its deal score less the rival's": follower.mean("margin")}

TIPS = [
    Tip(
        "save_high_cards",
        "Keep aces and court cards for the Soup: never throw one on a lost trick if you have another card.",
        {"false": "choosing its loser as usual", "contrary": "losing with a card of any rank"},
        kind="extra",
        note="A novice usually throws its highest card, the worst in the Duck. An expert already keeps most of them, "
        f"but will spend one to follow suit and save a point. {NO_CONTEST}",
        also=MARGIN | {"aces and court cards held as the Soup begins": follower.mean("high_cards")},
    ),
    Tip(
        "lose_in_suit",
        "When losing a trick, follow suit, so that it pays 1 and not 2.",
        {"false": "choosing its loser as usual", "contrary": "throwing its least useful card of any suit"},
        kind="extra",
        note=f"An expert already does so, unless the card is worth more than the point. {NO_CONTEST}",
        also=MARGIN,
    ),
    Tip(
        "lead_from_pairs",
        "Always lead from a pair if you have one, to punish a rival who matches the rank (a quack).",
        {"false": "choosing its lead as usual"},
        kind="extra",
        note="The follower does so however weak the pair, unless it knows that the rival holds the other two. Novices "
        f"walk into the trap, as they quack whenever they can; experts seldom do. {NO_CONTEST}",
        also=MARGIN | {"quacks that it answers with a third card, a deal": follower.mean("quack_quacks")},
    ),
]

FACTS = [
    Fact(
        "two_deals",
        "A match to 250 usually takes two deals.",
        Above("the share of matches that take exactly two deals", whole_matches.share(col("deals") == 2), 0.5),
        note="Players who follow suit when they lose a trick give away fewer points, so their matches last longer. "
        "Experts do, and novices do not.",
        also={
            "the share that take three": whole_matches.share(col("deals") == 3),
            "deals a match": whole_matches.mean("deals"),
            "the share that take two when both always lose in suit": thrifty_matches.share(col("deals") == 2),
        },
    ),
    Fact(
        "duck_13_tricks",
        "The Duck, the first half of a deal, lasts 13 tricks.",
        Never("the share of deals whose Duck has 14 tricks", whole_deals.share(col("duck_tricks") != HAND)),
        note="A quack-quack is two tricks, so one on the Duck's last lead makes a 14th. Experts avoid it, as by then "
        "they all but know each other's cards. Under 5% of deals, the claim is true in practice.",
        ruling="both tricks of a quack-quack begun in the Duck count in the Duck",
    ),
]

EXTRAS = [
    Fact(
        "first_lead",
        "Leading first is an advantage.",
        Rises("the first leader's deal score less the dealer's", deals().where("led_first").mean("margin")),
        kind="extra",
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
