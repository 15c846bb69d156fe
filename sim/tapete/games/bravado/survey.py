"""Bravado: its variants, and how the stacks run out."""

import polars as pl
from polars import col

from tapete.questions import Gauge, Ladder, Resource, Survey, Variant, deals

LAST_SERIES, MOST_FLIPS = 500, 2000  # later ones are counted as these
ENDING_IS_OURS = "The two-player ending is our ruling, as the rulebook's is lost."

games = deals().where(col("seat") == 0)
series = col("series").clip(upper_bound=LAST_SERIES)
dealt_gone = col("dealt_gone_flip") > 0

SURVEY = Survey(
    quick=8000,
    full=16_000,
    close_calls={"extra_card_harmless": 128_000},
    ladder=Ladder(200),
    variants=[
        Variant({"players": 2}, "Two players, who compete for the cards in series of 21.", ENDING_IS_OURS),
        Variant({"players": 4}, "Four players."),
        Variant({"players": 5}, "Five players."),
        Variant({"players": 6}, "Six players."),
        Variant(
            {"players": 5, "decks": 2},
            "Two packs, which the rulebook suggests from five players.",
            name="Five players, two packs",
        ),
        Variant({"jokers": 2}, "Two jokers, which take the total to 0.", name="Two jokers"),
        Variant(
            {"repeat_card": True},
            "Matching the last card's rank earns an extra flip.",
            name="A repeated rank flips again",
        ),
        Variant({"pass_21_left": True}, "A series of 21 goes to the next seat.", name="Each 21 passes left"),
        Variant(
            {"shuffle_pickup": True},
            "Picked-up cards are shuffled, so memory is worth less.",
            name="Picked-up cards are shuffled",
        ),
    ],
    about_depletion="Bravado has no stock. The game ends when one stack runs out, and each 21 takes cards out of play. "
    "Once a seat's dealt cards are gone, a good memory knows every card that it will flip. Series after the "
    f"{LAST_SERIES}th and flips after the {MOST_FLIPS}th are counted as those.",
    turn="series",
    clock=series,
    resources=[
        Resource("a stack", games, pl.when(~col("capped")).then(series), series, counted="games"),
        Resource(
            "a seat's dealt cards",
            deals(),
            pl.when(dealt_gone).then(col("dealt_gone_series").clip(upper_bound=LAST_SERIES)),
            series,
            event="run out",
            counted="stacks",
        ),
    ],
    gauges=[
        Gauge("cards in play", col("in_play")),
        Gauge("cards in play that can bust", col("busting") / col("in_play"), is_share=True),
    ],
    figures={
        "the median flips in a game": games.quantile(col("flips").clip(upper_bound=MOST_FLIPS)),
        "cards in a loser's stack at the end": deals().where(col("score") == 0).mean("stack"),
        "the median flip at which a seat's dealt cards are used up": deals()
        .where(dealt_gone)
        .quantile(col("dealt_gone_flip").clip(upper_bound=MOST_FLIPS)),
    },
    depletion_variants=[
        {"players": 2},
        {"players": 5},
        {"players": 6},
        {"players": 5, "decks": 2},
        {"pass_21_left": True},
    ],
)
