"""Mate: what the rulebook claims, and how each claim is put to the test. It gives no tips."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import DEAL, Above, Arithmetic, Arm, Fact, Figure, Logs, Rises, Rows, Tip, deals, derived, wins
from .rules import PASS, is_swapped
from .solver import best_of

PERFECT = ("perfect",)
CARDS_AND_ORDER = "Cartas y orden"
PACK_CARDS, HAND_CARDS = 20, 10
FREE_MOVE = {"free_move": True}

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


thinker_wins = wins("*", players="novice")
against_perfect = deals(follower="perfect")
swapped, unrelated = _rounds(against_perfect, col("deal") // 2), _rounds(against_perfect, col("deal") % 2)
choices = derived(_foreplacing, "matches", Arm({"foreplace": True}, stop_after=1))
roles = {"the leader": choices.where("leads"), "the other player": choices.where(~col("leads"))}
with_each = {"under the usual rules": None, "with the free move": FREE_MOVE}

TIPS = [
    Tip(
        "delay_the_mate",
        "Put off a mate when you can force a later one that scores more.",
        {"false": "mating at once"},
        kind="extra",
        by_heart=True,
        note="The follower reads three moves ahead. Two equal experts tie every match, so between them a few points "
        "decide it; and an expert nearly always beats a novice, tip or no tip.",
        also={"its lead over a round, in points": _rounds(deals(), col("deal") // 2).mean("lead")},
    ),
]

FACTS = [
    Arithmetic(
        "perfect_information",
        "Nothing is hidden: your own hand tells you your rival's.",
        2 * HAND_CARDS == PACK_CARDS,
        section=CARDS_AND_ORDER,
        note=f"All {PACK_CARDS} cards are dealt, so the rival has the {HAND_CARDS} that you do not.",
    ),
    Fact(
        "like_chess",
        "Like chess, it is a game of thought.",
        Rises("the edge over an even share of wins, against a beginner who does not plan,", thinker_wins - 0.5),
        section=CARDS_AND_ORDER,
        players=("expert",),
        note="The good player reads three moves ahead.",
        also={"a good player's wins against a beginner": thinker_wins},
    ),
]

EXTRAS = [
    Fact(
        "swap_cancels_luck",
        "Playing each deal from both sides lessens the luck of the cards.",
        Rises("the fall in the spread of scores with the swap", unrelated.sd("lead") - swapped.sd("lead")),
        kind="extra",
        players=("expert",),
        note="We follow a perfect player's lead over an expert in two hands, swapped or unrelated. The spread is a "
        "standard deviation.",
        also={"the spread without the swap": unrelated.sd("lead"), "with it": swapped.sd("lead")},
    ),
    Fact(
        "foreplace_gamble",
        "Laying a card aside is a real bet: it gains in some hands and loses in others.",
        [
            Above(f"the share of hands in which {role} {words} by it", rows.share(test), 0.05)
            for role, rows in roles.items()
            for words, test in (("gains", col("gain") > 0), ("loses", col("gain") < 0))
        ],
        kind="extra",
        players=PERFECT,
        note="The best card to lay aside is set against keeping all ten, each solved exactly. The second player "
        "chooses after the leader's best move.",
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
        "The free move, one answer by suit or rank at will, makes more hands end in a draw.",
        Rises("the rise in the share of drawn hands with the free move", _draws(FREE_MOVE) - _draws()),
        kind="extra",
        players=PERFECT,
        also={label: figure for case in with_each.items() for label, figure in _mates(*case).items()},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
