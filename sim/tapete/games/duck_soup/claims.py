"""Duck Soup: what the rulebook claims, our own questions, and how each is put to the test."""

from polars import col

from tapete.questions import Above, Arithmetic, Fact, Tip, Withdrawn, deals, matches
from .view import HAND

NO_CONTEST = "An expert beats a novice whatever either does, so only the scores show an effect between them."

follower = deals().where("follower")
first_leader = deals().where("led_first")
whole_matches = matches({"target": 250}).where(col("seat") == 0)
thrifty_matches = matches({"target": 250}, "*:lose_in_suit=true").where(col("seat") == 0)
MARGIN = {"its deal score less the rival's": follower.mean("margin")}

TIPS = [
    Tip(
        "save_high_cards",
        "Keep aces and court cards for the Soup: lose Duck tricks with other cards.",
        {"false": "choosing cards as usual", "contrary": "losing with any rank"},
        kind="extra",
        best="false",
        note="A novice usually throws its highest card, the worst in the Duck. An expert already keeps most of them, "
        f"but will spend one to follow suit and save a point. {NO_CONTEST}",
        also=MARGIN | {"aces and court cards held as the Soup begins": follower.mean("high_cards")},
    ),
    Tip(
        "lose_in_suit",
        "When losing a trick, follow suit, so that it pays 1 and not 2.",
        {"false": "choosing cards as usual", "contrary": "throwing the least useful card"},
        kind="extra",
        best="false",
        note=f"An expert already does so, unless the card is worth more than the point. {NO_CONTEST}",
        also=MARGIN,
    ),
    Tip(
        "lead_from_pairs",
        "Lead from a pair, to punish a rival who matches the rank (a quack).",
        {"false": "choosing leads as usual"},
        kind="extra",
        best="false",
        note="The follower does so however weak the pair, unless it knows that the rival holds the other two. Novices "
        f"walk into the trap, as they quack whenever they can; experts seldom do, and set it when it pays. "
        f"{NO_CONTEST}",
        also=MARGIN | {"quacks that it answers with a third card, a deal": follower.mean("quack_quacks")},
    ),
]

FACTS = [
    Fact(
        "two_deals",
        "A match to 250 usually takes two deals.",
        Above("the share of matches that take exactly two deals", whole_matches.share(col("deals") == 2), 0.5),
        section="La partida",
        note="Players who follow suit when they lose a trick give away fewer points, so their matches last longer. "
        "Experts do, and novices do not.",
        also={
            "the share that take three": whole_matches.share(col("deals") == 3),
            "deals a match": whole_matches.mean("deals"),
            "the share that take two when both always lose in suit": thrifty_matches.share(col("deals") == 2),
        },
    ),
    Withdrawn(
        "duck_13_tricks",
        "The Duck, the first half of a deal, lasts 13 tricks.",
        note="It is a rule, and the rulebook itself gives the exception: a quack-quack as the stock runs out.",
    ),
    Arithmetic(
        "soup_12_tricks",
        "A quack-quack with too few cards left to draw shortens the Soup to 12 tricks.",
        HAND - 2 + 1 == 12,
        section="Quack",
        note=f"Each player spends 2 of {HAND} cards, and the last two of the stock give each only 1 back.",
    ),
]

EXTRAS = [
    Fact(
        "first_lead",
        "Leading first is an advantage.",
        Above("the first leader's deal score less the dealer's", first_leader.mean("margin")),
        kind="extra",
        also={"the dealer's deal score less the first leader's": -1 * first_leader.mean("margin")},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
