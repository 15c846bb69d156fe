"""Mate: what the rulebook claims, and how each claim is put to the test. It gives no tips."""

import math
from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.games.mate.rules import PASS, is_swapped
from tapete.games.mate.solver import best_of
from tapete.questions import (
    DEAL,
    Above,
    Arm,
    AtMost,
    Fact,
    Figure,
    Logs,
    Never,
    Rises,
    Rows,
    Tip,
    deals,
    derived,
    wins,
)

PERFECT = ("perfect",)
VARIANTS: dict[str, Mapping[str, object]] = {
    "the free move": {"free_move": True},
    "the king's privilege": {"privilege": "king"},
    "the court's privilege": {"privilege": "court"},
    "the double deck": {"double_deck": True},
}

lead = 2 * col("score") - col("score").sum().over(DEAL)  # a seat's points less the other's


def _solved(rules: Mapping[str, object] | None = None) -> Rows:
    """A match's first hand, from its leader's side. Perfect players score its exact value."""
    return deals(rules, stop_after=1).add(lead=lead).where("led_first")


def _rounds(rows: Rows, paired_by: pl.Expr) -> Rows:
    """The follower's lead over two hands, one of which it leads."""
    mine = rows.add(lead=lead).where("follower").add(deal=paired_by)
    return mine.per_deal(lead=col("lead").sum(), hands=pl.len()).where(col("hands") == 2)


def _foreplacing(logs: Logs) -> pl.DataFrame:
    """What the best foreplacement gains over a pass. The second player chooses after the leader's best move."""
    rows = []
    for match in logs.turns():
        if match.state.now.offers and not is_swapped(match.state.deal) and len(moves := match.legal()) > 1:
            gain = best_of(match.state, moves[1:])[1] - best_of(match.state, [PASS])[1]
            rows.append((match.number, match.turn == 0, gain))
    return pl.DataFrame(rows, {"match": pl.Int64, "leads": pl.Boolean, "gain": pl.Int64}, orient="row")


def _draws(rules: Mapping[str, object] | None = None) -> Figure:
    return _solved(rules).share(col("lead") == 0)


def _outcomes(words: str, rules: Mapping[str, object] | None) -> dict[str, Figure]:
    hands = _solved(rules)
    return {
        f"hands that the leader wins, {words}": hands.share(col("lead") > 0),
        f"hands that it loses, {words}": hands.share(col("lead") < 0),
        f"its mean lead in points, {words}": hands.mean("lead"),
    }


def _mates(words: str, rules: Mapping[str, object] | None) -> dict[str, Figure]:
    hands = _solved(rules)
    return {
        f"hands drawn, {words}": _draws(rules),
        f"the mean move of mate, {words}": hands.where(col("mate_value") > 0).mean("last_move"),
        f"mean points a hand, {words}": hands.mean(col("lead").abs()),
    }


against_perfect = deals(follower="perfect")
swapped, unrelated = _rounds(against_perfect, col("deal") // 2), _rounds(against_perfect, col("deal") % 2)
choices = derived(_foreplacing, "matches", Arm({"foreplace": True}, stop_after=1))
roles = {"the leader": choices.where("leads"), "the other player": choices.where(~col("leads"))}
with_each = {"base rules": None} | {f"with {words}": rules for words, rules in VARIANTS.items()}

CLAIMS = [
    Fact(
        "perfect_information",
        "Each player knows where every card is from the start.",
        [
            Never(
                f"the share of holdings that cannot be told from the other one, with the {words} deck",
                deals({"double_deck": doubled}).share(col("surprises") > 0),
            )
            for words, doubled in (("single", False), ("double", True))
        ],
    ),
    Fact(
        "like_chess",
        "It is won by thinking, like chess.",
        [
            Above(f"the share of matches won against {words}", wins("*", players=rival), 0.9)
            for words, rival in (("a random player", "random"), ("a greedy novice", "novice"))
        ],
        players=PERFECT,
        also={"the same against an expert": wins("*", players="expert")},
    ),
    Fact(
        "swap_cancels_luck",
        "Playing each deal from both sides evens out the cards.",
        [
            AtMost(
                "the spread of a perfect player's lead over a round, as a fraction of that over two unrelated hands",
                swapped.sd("lead") / unrelated.sd("lead"),
                math.sqrt(0.5),
            ),
            Never("the share of rounds that a perfect player loses on points", swapped.share(col("lead") < 0)),
        ],
        note="The perfect player meets each kind of rival. A spread of 0.71 is half the variance.",
    ),
    Fact(
        "foreplace_gamble",
        "Foreplacing is a bet: one card fewer, for a higher score if you win.",
        [
            Above(f"the share of deals in which {role}'s best foreplacement {words}", rows.share(test), 0.05)
            for role, rows in roles.items()
            for words, test in (("beats passing", col("gain") > 0), ("is worse than passing", col("gain") < 0))
        ],
        players=PERFECT,
        note="Each choice is solved exactly; the second player's comes after the leader's best.",
    ),
    Tip(
        "delay_the_mate",
        "Put off a mate to raise the multiplier.",
        {"false": "mating at once with its most valuable card"},
        kind="extra",
        note="The follower waits only if, within its sight, it reads a higher mate that cannot be stopped. Two equal "
        "experts tie every match, so between them a few points decide it.",
        also={"its lead over a round, in points": _rounds(deals(), col("deal") // 2).mean("lead")},
    ),
    Fact(
        "first_lead",
        "The first leader has the advantage.",
        Rises("the leader's points less the other's, in a hand", _solved().mean("lead")),
        kind="extra",
        players=PERFECT,
        also={label: figure for case in with_each.items() for label, figure in _outcomes(*case).items()},
    ),
    Fact(
        "variants_add_draws",
        "The free move helps the defence, so that more hands are drawn.",
        Rises("the share of hands that the free move turns into draws", _draws(VARIANTS["the free move"]) - _draws()),
        kind="extra",
        players=PERFECT,
        note="The figures beside it ask the same of the privileges and the double deck.",
        also={label: figure for case in with_each.items() for label, figure in _mates(*case).items()},
    ),
]
