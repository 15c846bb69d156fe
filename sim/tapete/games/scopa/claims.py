"""Scopa: what the rulebook claims, and how each claim is put to the test. It gives no tips; those here are ours."""

import functools
import itertools
from collections.abc import Mapping

import numpy as np
import polars as pl
from polars import col

from tapete.engine.packs import SPANISH
from tapete.questions import (
    DEAL,
    Arm,
    Can,
    Fact,
    Figure,
    Rises,
    Rows,
    Tally,
    Tip,
    Withdrawn,
    deals,
    derived,
    matches,
    winner_changes,
)
from tapete.stats import readings
from tapete.stats.readings import MARGIN, Reading, Unit
from tapete.stats.sums import Sums

ASSI, NO_ASSI, NAPOLA = {"ace_takes_all": True}, {"ace_takes_all": False}, {"napola": True}
ESCOBA = NO_ASSI | {"fifteen": True, "redeal_kings": False}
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


def _sweeps(rules: Mapping[str, object]) -> Figure:
    return deals(rules).where(col("seat") == 0).mean(col("sweeps") + col("conceded"))


def _dealers_lead(rules: Mapping[str, object]) -> Figure:
    return sides(rules).where("dealt").mean("lead")


follower = sides().where("follower")
napolas = deals(NAPOLA).per_deal(scored=col("napola").any()).share("scored")

TIPS = [
    Tip(
        "avoid_sweep",
        "Weigh each capture against the table that it leaves, above all one that a single card can sweep.",
        {"contrary": "ignoring the table left"},
        kind="extra",
        on="false",
        always="true",
        best="false",
        followers=("expert",),
        note="The gain is that of all looking ahead: to the rival's reply, to one's own next capture and through the "
        "last hand. Following it every time means giving up any capture but the 7 of coins rather than risk a sweep. "
        "Our novice never looks ahead, so it is left out.",
        also={"sweeps conceded a deal": follower.mean("conceded"), "its lead in points a deal": follower.mean("lead")},
    ),
    Tip(
        "chase_sevens",
        "Go for sevens and coins before the number of cards.",
        {
            "false": "prizing only the 7 of coins",
            "contrary": "just taking the most cards",
        },
        kind="extra",
        note="A novice who follows it ranks captures by the 7 of coins, sevens, coins, sixes and then size, and trails "
        "those cards last. An expert prices cards in that order, and still looks at what it leaves. One who "
        "just takes the most cards trails at random.",
        also={"its lead in points a deal": follower.mean("lead")},
    ),
]

FACTS = [
    Fact(
        "long_match",
        "Playing to 16 or 21 makes a longer game.",
        [
            Rises("the number of extra deals in a match to 16 rather than 11", _length(16) - _length(11)),
            Rises("the number of extra deals in a match to 21 rather than 16", _length(21) - _length(16)),
        ],
        kind="variant",
        section="Variantes habituales",
        also={f"deals in a match to {n}": _length(n) for n in (11, 16, 21)},
    ),
    Withdrawn(
        "assi_sweeps",
        "In Scopa d'Assi an ace clears the table without scoring.",
        note="It is the rule itself, which the tests check. `scopa.assi_more_sweeps` measures what it does.",
    ),
]

EXTRAS = [
    Fact(
        "coins_score",
        "A coin is worth more than the same card of another suit.",
        [
            Rises(
                f"the gain in points from taking the {name} of coins rather than another {name}",
                Figure.of(_PRODUCTS, functools.partial(_coin_premium, rank)),
            )
            for rank, name in enumerate(RANK_NAMES)
        ],
        kind="extra",
        note="From a regression of a deal's point difference on who took each card, with two players.",
    ),
    Fact(
        "assi_more_sweeps",
        "Scopa d'Assi brings more sweeps, though its aces score none.",
        Rises("the number of extra sweeps a deal", _sweeps(ASSI) - _sweeps(NO_ASSI)),
        kind="extra",
        also={"sweeps a deal in Scopa d'Assi": _sweeps(ASSI), "sweeps a deal without its rule": _sweeps(NO_ASSI)},
    ),
    Fact(
        "napola_weight",
        "The napola, 3 points for the ace, 2 and 3 of coins, can change who wins.",
        Can(
            "the share of matches whose winner it changes",
            derived(winner_changes, "matches", Arm({"napola": False}), Arm(NAPOLA)).share("changed"),
        ),
        kind="extra",
        note="It does so through its points, and through the different play that it brings. If the three cards fell "
        "to two sides at random, a quarter of deals would have a napola.",
        also={"deals with a napola": napolas},
    ),
    Fact(
        "dealer_edge",
        "Between two players the dealer, who plays last, has the better of a deal.",
        Rises("the dealer's mean lead in points a deal", _dealers_lead({"players": 2})),
        kind="extra",
        note="The deal moves round, so a match shares this out.",
        also={
            "the same with three players": _dealers_lead({"players": 3}),
            "the same with partners": _dealers_lead({"players": 4}),
            "the same in Escoba, where captures make 15": _dealers_lead(ESCOBA),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
