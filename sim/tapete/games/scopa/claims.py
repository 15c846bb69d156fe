"""Scopa: what the rulebook claims, and how each claim is put to the test. It gives no tips; those here are ours."""

import functools
import itertools
from collections.abc import Mapping

import numpy as np
import polars as pl
from polars import col

from tapete.engine.cards import SPANISH
from tapete.questions import (
    DEAL,
    Arm,
    Can,
    Fact,
    Figure,
    Never,
    Rises,
    Rows,
    Tally,
    Tip,
    deals,
    derived,
    matches,
    moves,
    winner_changes,
    wins,
)
from tapete.stats import readings
from tapete.stats.readings import MARGIN, Reading, Unit
from tapete.stats.sums import Sums

ASSI, NAPOLA, ESCOBA = {"ace_takes_all": True}, {"napola": True}, {"fifteen": True}
RANK_NAMES = ("ace", "2", "3", "4", "5", "6", "7", "sota", "caballo", "rey")


def sides(rules: Mapping[str, object] | None = None) -> Rows:
    """A row for each side in each deal, with its `lead` over the mean of the others."""
    rivals = (col("score").sum().over(DEAL) - col("score")) / (pl.len().over(DEAL) - 1)
    return deals(rules).where(col("seat") == col("side")).add(lead=col("score") - rivals)


def _took(name: str) -> pl.Expr:
    return col("pile") // (1 << SPANISH.card(name)) % 2


# The regression of a deal's lead on who took each card. The three plain suits are alike, so they share a coefficient.
_TERMS = {rank + "o": _took(rank + "o") - 0.5 for rank in SPANISH.ranks} | {
    rank: pl.sum_horizontal(_took(rank + suit) - 0.5 for suit in "ceb") for rank in SPANISH.ranks
}
_NAMES = [*_TERMS, "lead"]
_PAIRS = list(itertools.combinations_with_replacement(range(len(_NAMES)), 2))
_PRODUCTS = Tally(
    sides({"players": 2}).where(col("seat") == 0).add(**_TERMS),
    (*(col(_NAMES[i]) * col(_NAMES[j]) for i, j in _PAIRS), col("lead").is_not_null()),
)
_RIDGE = 1e-9  # keeps the equations solvable with only a few deals


def _coin_premium(rank: int, sums: Sums) -> Reading:
    *products, count = sums.replicates()[:, 0]
    moments = np.zeros((len(count), len(_NAMES), len(_NAMES)))
    for (i, j), product in zip(_PAIRS, products, strict=True):
        moments[:, i, j] = moments[:, j, i] = product
    weights = np.linalg.solve(moments[:, :-1, :-1] + _RIDGE * np.eye(len(_TERMS)), moments[:, :-1, -1:])[..., 0]
    margin = MARGIN * float(np.sqrt(moments[0, -1, -1] / count[0]))
    premium = weights[:, rank] - weights[:, len(SPANISH.ranks) + rank]
    return readings.smooth(premium, sums.support[-1, 0], Unit.NUMBER, margin)


def _length(target: int) -> Figure:
    return matches({"target": target}).where(col("seat") == 0).mean("deals")


def _sweeps(rules: Mapping[str, object] | None = None) -> Figure:
    return deals(rules).where(col("seat") == 0).mean(col("sweeps") + col("conceded"))


def _dealers_lead(rules: Mapping[str, object]) -> Figure:
    return sides(rules).where("dealt").mean("lead")


follower = sides().where("follower")
aces_played = moves(ASSI).where(col("value") == 1, col("on_table") > 0)
with_napola = sides(NAPOLA).add(holds=_took("Ao") * _took("2o") * _took("3o"))

TIPS = [
    Tip(
        "avoid_sweep",
        "Never leave a table that one card can sweep, if you can help it.",
        {"false": "judging each move as usual", "contrary": "ignoring the table left"},
        kind="extra",
        note="The follower gives up any capture but the 7 of coins to obey it. It concedes far fewer sweeps, but makes "
        "fewer points too. An expert's usual judgement already weighs the risk against the cards at stake; a "
        "novice's ignores it.",
        also={"sweeps conceded a deal": follower.mean("conceded"), "its lead in points a deal": follower.mean("lead")},
    ),
    Tip(
        "chase_sevens",
        "Sevens and coins matter more than the number of cards.",
        {
            "false": "counting all cards but the 7 of coins alike",
            "contrary": "always making the largest capture and trailing at random",
        },
        kind="extra",
        note="A novice who follows it ranks captures by the 7 of coins, sevens, coins, sixes and then size, and trails "
        "those cards last. An expert prices cards in that order, and still looks at what it leaves.",
        also={"its lead in points a deal": follower.mean("lead")},
    ),
]

FACTS = [
    Fact(
        "coins_score",
        "Coins are the suit that scores.",
        [
            Rises(
                f"the points gained by taking the {name} of coins, not another {name}",
                Figure.of(_PRODUCTS, functools.partial(_coin_premium, rank)),
            )
            for rank, name in enumerate(RANK_NAMES)
        ],
        note="From a regression of a deal's point difference on who took each card, with two players. The other suits "
        "do count, for cards and primiera.",
    ),
]

VARIANTS = [
    Fact(
        "long_match",
        "Playing to 16 or 21 makes a longer game.",
        [
            Rises("the number of extra deals in a match to 16 rather than 11", _length(16) - _length(11)),
            Rises("the number of extra deals in a match to 21 rather than 16", _length(21) - _length(16)),
        ],
        kind="variant",
        also={f"an expert's share of matches to {n}": wins("expert", {"target": n}) for n in (11, 16, 21)},
    ),
    Fact(
        "assi_sweeps",
        "In Scopa d'Assi an ace clears the table without scoring.",
        Never(
            "the share of aces that leave a card on the table or score a sweep",
            aces_played.share(col("sweep") | (col("taken") < col("on_table"))),
        ),
        kind="variant",
        note="That much is the rule itself; the other figures show what it does to the game. An ace on an empty table "
        "stays there, and is not counted.",
        also={
            "sweeps a deal without the rule": _sweeps(),
            "extra sweeps a deal with it": _sweeps(ASSI) - _sweeps(),
            "the change that it makes to an expert's win share": wins("expert", ASSI) - wins("expert"),
        },
    ),
    Fact(
        "napola_weight",
        "The napola (ace, 2 and 3 of coins in one pile) is a bonus of 3 points.",
        [
            Can("the share of deals with a napola", with_napola.per_deal(scored=col("napola").any()).share("scored")),
            Never(
                "the share of piles whose napola bonus is wrong",
                with_napola.share(col("score") - col("sweeps") - col("categories") != 3 * col("holds")),
            ),
        ],
        kind="variant",
        note="If the three cards fell to two sides at random, a quarter of deals would have one. Longer runs of coins "
        "add nothing here, though they do in Italy.",
        also={
            "the share of matches whose winner it changes, through points or play": derived(
                winner_changes, "matches", Arm({"napola": False}), Arm(NAPOLA)
            ).share("changed")
        },
    ),
]

EXTRAS = [
    Fact(
        "dealer_edge",
        "The dealer, who plays last, has the advantage with two, three or four players, and in Escoba too.",
        [
            Rises(f"the dealer's mean lead in points a deal {words}", _dealers_lead(rules))
            for words, rules in (
                ("with two players", {"players": 2}),
                ("with three", {"players": 3}),
                ("with partners", {"players": 4}),
                ("in Escoba", ESCOBA | {"ace_takes_all": False, "redeal_kings": False}),
            )
        ],
        kind="extra",
        note="Escoba, where captures must make 15, is the exception: the first player has first pick of the table with "
        "each new hand. That outweighs the last capture, and the first table of 15 that we give to the dealer.",
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS, *EXTRAS]
