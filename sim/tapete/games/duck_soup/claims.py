"""Duck Soup: what the rulebook claims, our own questions, and how each is put to the test."""

from polars import col

from tapete.questions import Above, Fact, Never, Tip, deals, matches

follower = deals().where("follower")
whole_deals = deals().where(col("seat") == 0)
whole_matches = matches({"target": 250}).where(col("seat") == 0)
MARGIN = {"its deal score less the rival's": follower.mean("margin")}

FACTS = [
    Fact(
        "two_deals",
        "A match to 250 usually takes two deals.",
        Above("the share of matches that take exactly two deals", whole_matches.share(col("deals") == 2), 0.5),
        also={
            "the share that take three": whole_matches.share(col("deals") == 3),
            "deals a match": whole_matches.mean("deals"),
        },
    ),
    Fact(
        "duck_13_tricks",
        "The Duck lasts 13 tricks.",
        Never("the share of deals whose Duck has 14 tricks", whole_deals.share(col("duck_tricks") != 13)),
        note="The rulebook's own quack-quack makes a 14th, when it begins with two cards in the stock. "
        "Under 5% of deals, the claim is true in practice.",
    ),
    Fact(
        "first_lead",
        "Leading first is an advantage.",
        Above("the first leader's deal score less the dealer's", deals().where("led_first").mean("margin"), 0),
        kind="extra",
    ),
]

TIPS = [
    Tip(
        "save_high_cards",
        "Keep high cards for the Soup.",
        {"false": "choosing its loser as usual", "contrary": "losing with a card of any rank"},
        kind="extra",
        note="As usual, a novice throws its worst card for the Duck, which is a high one. An expert weighs each card "
        "for both courses.",
        also=MARGIN | {"aces and court cards held as the Soup begins": follower.mean("high_cards")},
    ),
    Tip(
        "lose_in_suit",
        "When losing a trick, follow suit, so that it pays 1 and not 2.",
        {"false": "choosing its loser as usual", "contrary": "throwing its least useful card of any suit"},
        kind="extra",
        note="As usual, an expert weighs the point saved against the card spent.",
        also=MARGIN,
    ),
    Tip(
        "lead_from_pairs",
        "Lead a rank that you hold twice or more, to punish a quack.",
        {"false": "choosing its lead as usual"},
        kind="extra",
        note="As usual, a novice ignores repeats, and an expert weighs them with all else.",
        also=MARGIN | {"quacks that it answers with a third card, a deal": follower.mean("quack_quacks")},
    ),
]

CLAIMS = [*TIPS, *FACTS]
