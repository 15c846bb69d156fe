"""Mate: its variants, and how a hand runs out of answers."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

MATING_CARDS = {"an ace": 11, "a ten": 10, "a seven": 7, "a king": 4, "a queen": 3}

hands = deals().where(col("seat") == 0)
is_mate = col("mate_value") > 0
mates = hands.where(is_mate)
by_card = {name: col("mate_value") == value for name, value in MATING_CARDS.items()}

SURVEY = Survey(
    quick=500,
    full=1000,
    expert_microseconds=60,
    ladder=Ladder(200, stop_after=2),
    by_deal=True,
    variants=[
        Variant({"foreplace": False}, "No card is laid aside."),
        Variant({"free_move": True}, "One answer a hand may go by suit or by rank at will.", name="The free move"),
        Variant({"privilege": "king"}, "A king must be answered by a king if possible.", name="The king's privilege"),
        Variant(
            {"privilege": "court"},
            "A king must be answered by a king if possible, and a queen by a queen.",
            name="The court's privilege",
        ),
        Variant(
            {"free_move": True, "privilege": "court"},
            "The free answer may break that duty too.",
            name="Free move and court's privilege",
        ),
        Variant({"double_deck": True}, "Second copies of four cards replace the queens.", name="The double deck"),
        Variant(
            {"overmate_double": True},
            "A mate in move 10 counts double for a player who alone laid a card aside.",
            "The rulebook does not have this; public rules do.",
            name="A last-move mate doubles",
        ),
    ],
    seat_caveat="The rules make it so, as each seat leads with each holding once.",
    about_depletion="There is no stock. A mate is a hand that has run out of one suit and one rank at once, and a draw "
    "is a deal that uses up all its cards. A move is a lead and its answer.",
    turn="move",
    clock=col("move_no"),
    resources=[
        Resource("a mate", hands, pl.when(is_mate).then("last_move"), col("last_move"), event="falls"),
        Resource("a chance to mate", hands, col("first_chance").replace(0, None), col("last_move"), event="comes"),
    ],
    gauges=[Gauge("suits in a hand", col("suits") / 2), Gauge("ranks in a hand", col("ranks") / 2)],
    figures={
        "deals that use up all their cards": hands.share(~is_mate),
        "deals that come to a reused card": hands.share("reused"),
        "moves from the first chance to the mate": mates.mean(col("last_move") - col("first_chance")),
        **{f"mates given with {name}": mates.share(test) for name, test in by_card.items()},
        **{f"the move of a mate with {name}": mates.where(test).mean("last_move") for name, test in by_card.items()},
    },
    depletion_variants=[{"foreplace": False}, {"free_move": True}, {"privilege": "court"}, {"double_deck": True}],
)
