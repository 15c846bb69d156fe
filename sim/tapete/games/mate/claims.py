"""Mate: what the rulebook claims, and how each claim is put to the test. It gives no tips."""

import math
from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import DEAL, Above, Arm, AtMost, Fact, Figure, Logs, Never, Rises, Rows, Tip, deals, derived, wins
from .rules import PASS, is_swapped
from .solver import best_of

PERFECT = ("perfect",)
HALF_THE_VARIANCE = math.sqrt(0.5)  # as a ratio of standard deviations
OPTIONS: dict[str, Mapping[str, object]] = {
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
with_each = {"base rules": None} | {f"with {words}": rules for words, rules in OPTIONS.items()}

TIPS = [
    Tip(
        "delay_the_mate",
        "Put off a mate when you can force a later one that scores more.",
        {"false": "mating at once with its most valuable card"},
        kind="extra",
        note="The follower reads three moves ahead. Two equal experts tie every match, so between them a few points "
        "decide it; and an expert nearly always beats a novice, tip or no tip.",
        also={"its lead over a round, in points": _rounds(deals(), col("deal") // 2).mean("lead")},
    ),
]

FACTS = [
    Fact(
        "perfect_information",
        "Each player knows where every card is from the start.",
        [
            Never(
                f"the share of hands that cannot be deduced, with the {words} deck",
                deals({"double_deck": doubled}).share(col("surprises") > 0),
            )
            for words, doubled in (("single", False), ("double", True))
        ],
    ),
    Fact(
        "like_chess",
        "Mate is won by thinking, like chess.",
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
                "the spread of scores with the swap, as a fraction of that without",
                swapped.sd("lead") / unrelated.sd("lead"),
                HALF_THE_VARIANCE,
            ),
            Never("the share of rounds that a perfect player loses on points", swapped.share(col("lead") < 0)),
        ],
        note="We follow a perfect player's lead over two hands, swapped or unrelated, against each kind of rival; 0.71 "
        "is half the variance. Against a novice it usually wins with either holding, so the cards count for less and "
        "there is less for the swap to cancel.",
    ),
    Fact(
        "foreplace_gamble",
        "Laying a card aside before play is a bet: one card fewer, for a higher score if you win.",
        [
            Above(f"the share of hands in which {role} {words} by it", rows.share(test), 0.05)
            for role, rows in roles.items()
            for words, test in (("gains", col("gain") > 0), ("loses", col("gain") < 0))
        ],
        players=PERFECT,
        note="The best card to lay aside is set against keeping all ten, each solved exactly. The second player "
        "chooses after the leader's best move.",
    ),
]

EXTRAS = [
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
        "The free move (one answer by suit or rank at will) helps the defence, so more hands are drawn.",
        Rises("the rise in the share of drawn hands with the free move", _draws(OPTIONS["the free move"]) - _draws()),
        kind="extra",
        players=PERFECT,
        note="The figures beside it ask the same of the privileges and the double deck.",
        also={label: figure for case in with_each.items() for label, figure in _mates(*case).items()},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
