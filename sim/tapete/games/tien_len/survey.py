"""Tien Len: its variants, and how the hands run out in a game with no stock."""

from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

TWOS = ("2s", "2c", "2d", "2h")

hands = deals().where(~col("instant"))
whole_deals = hands.where(col("seat") == 0)
last_hands = hands.where(col("left") > 0)
last_trick = col("tricks")
by_deal = hands.per_deal(
    tricks=last_trick.first(), capped=col("capped").any(), **{two: col(f"trick_{two}").max() for two in TWOS}
)

SURVEY = Survey(
    quick=4000,
    full=8000,
    expert_microseconds=2,
    ladder=Ladder(200),
    variants=[
        Variant({"players": 2}, "Two players; 26 cards stay out."),
        Variant({"players": 3}, "Three players; 13 cards stay out."),
        Variant(
            {"deals": 4},
            "A match of four deals, each led by the last winner.",
            "The points for places are ours.",
            name="A match of four deals",
        ),
        Variant(
            {"instant_win": True},
            "Four 2s, six pairs or 3 to A win at once.",
            "By our ruling, the six pairs need not be in sequence.",
            name="Instant wins",
        ),
        Variant(
            {"twos_penalty": True},
            "The last seat pays for its 2s.",
            "The size of the penalty is ours.",
            name="A penalty for 2s",
        ),
        Variant(
            {"chop_table": "classic"},
            "Each number of 2s has its own chop, and only its own kind beats a chop.",
            "Both tables come from public sources, and the upper tiers of the southern one are ours.",
            name="The classic chops",
        ),
        Variant(
            {"chop_after_pass": True},
            "A seat that has passed may still chop.",
            "This is not in the rulebook.",
            name="Chopping after a pass",
        ),
        Variant(
            {"strict_straights": True}, "A higher suit does not beat a straight.", name="Straights must start higher"
        ),
    ],
    about_depletion="Tien Len has no stock, so only hands run out; with two or three players, 26 or 13 cards never "
    "appear. Play goes on after the first hand is empty, until only one has cards. Instant wins are left out.",
    turn="trick",
    clock=col("trick"),
    resources=[
        Resource("the first hand", whole_deals, col("won_trick"), last_trick),
        Resource("the last hand but one", whole_deals, last_trick, last_trick),
        *(
            Resource(
                f"the card {two}", by_deal, col(two).replace(0, None), last_trick, event="is played", charted=False
            )
            for two in TWOS
        ),
    ],
    gauges=[Gauge("cards in all hands", col("cards_out")), Gauge("2s in all hands", col("twos_out"))],
    figures={
        "tricks in a deal": whole_deals.mean("tricks"),
        "cards in each other hand when the winner goes out": hands.where(col("place") > 1).mean("left_at_win"),
        "cards left in the last hand": last_hands.mean("left"),
        "2s that die in the last hand": last_hands.mean("twos_left"),
        "deals in which a chop dies in the last hand": last_hands.share("chop_left"),
    },
    depletion_variants=[{"players": 2}, {"players": 3}, {"twos_penalty": True}],
)
