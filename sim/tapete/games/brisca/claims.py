"""Brisca: what the rulebook claims, and how each claim is put to the test. It gives no tips; those here are ours."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.games.common.brisca.cards import PACK
from tapete.questions import (
    Arm,
    Can,
    Fact,
    Figure,
    Rises,
    Tip,
    Withdrawn,
    deals,
    derived,
    matches,
    winner_changes,
    wins,
)
from .rules import HALF, ROUT_BY_MARGIN, ROUT_BY_SCORE

RANK_NAMES = dict(zip(PACK.ranks, ("2", "4", "5", "6", "7", "sota", "caballo", "rey", "3", "ace"), strict=True))
EXCHANGES = {"exchange": True, "rotating_trump": False}

follower = deals().where("follower")
whole_deals = deals().where(col("seat") == 0)
hands = deals()
ties_by_cards = deals({"tie_by_cards": True}).where(col("seat") == 0, col("points") == HALF)
BESIDE_A_TIP = {
    "deals won, a void one counting half": follower.share("result"),
    "card points a deal": follower.mean("points"),
}


def _was_dealt(column: str, rank: str) -> pl.Expr:
    return col(column) // (1 << PACK.ranks.index(rank)) % 2 == 1


def _changed_by_routs(reading: str) -> Figure:
    return derived(winner_changes, "matches", Arm({"rout": "off"}), Arm({"rout": reading})).share("changed")


def _wins_with(knob: str, value: str, signals: str) -> Figure:
    """For one pair, against a pair that does without."""
    return wins(f"*:{knob}={value}", {"players": 4, "signals": signals}, f"*:{knob}=false")


def _gain_from(knob: str, signals: str) -> Figure:
    return _wins_with(knob, "true", signals) - _wins_with(knob, "false", signals)


def _exchanges(rules: Mapping[str, object]) -> Figure:
    return deals({**EXCHANGES, **rules}).where(col("seat") < 2).per_deal(made=col("exchanges").sum()).mean("made")


def _experts_wins(target: int) -> Figure:
    return wins("expert", {"target": target})


with_the_trump_ace = hands.where(_was_dealt("dealt_trumps", "A")).share("result")

TIPS = [
    Tip(
        "exchange",
        "Trade the 7 of trumps for a high face-up card, and the 2 for a low one.",
        {"false": "never exchanging"},
        kind="extra",
        knob="take_up_card",
        rules=EXCHANGES,
        also=BESIDE_A_TIP
        | {
            f"deals won when it could first give the {7 if rank in 'JNK3A' else 2} for the {name}": follower.where(
                col("offered") == PACK.ranks.index(rank)
            ).share("result")
            for rank, name in reversed(RANK_NAMES.items())
            if rank != "2"
        },
    ),
    Tip(
        "save_trump",
        "Keep your trumps for rich tricks.",
        {"false": "judging each trick as usual", "contrary": "trumping poor tricks too"},
        kind="extra",
        best="false",
        note="The tip applies to the last player of a trick worth under 4 points that only a trump would win, while "
        "there is stock.",
        also=BESIDE_A_TIP,
    ),
    Tip(
        "lead_low",
        "Do not lead a brisca: an ace or 3 that is not a trump.",
        {"false": "choosing leads as usual", "contrary": "leading the brisca"},
        kind="extra",
        best="false",
        note="The tip applies while there is stock and another plain card to lead. It rules out the brisca and no "
        "more: a novice then leads its cheapest card, as it would anyway, and an expert picks among the rest.",
        also=BESIDE_A_TIP,
    ),
    Tip(
        "duck_last",
        "Lose the last trick before the stock ends, so as to draw a high face-up trump.",
        {"false": "judging that trick as usual", "contrary": "trying to win that trick"},
        kind="extra",
        best="false",
        rules={"rotating_trump": False},
        note="The tip applies when that card is an ace, a 3 or a rey, and the trick holds under 10 points. An "
        "expert's usual judgement already weighs that card; a novice's ignores it.",
        also=BESIDE_A_TIP,
    ),
]

FACTS = [
    Fact(
        "secrecy",
        "Signals should reach your partner without your rivals seeing them.",
        Rises("the win share that a pair gains by reading its rivals' signals", _gain_from("read_rivals", "public")),
        section="Las señas",
        note="Both pairs use their own signals, and one also reads the other's.",
        ruling="a pair that reads its rivals' signals catches every one, and none is a bluff",
        also={"matches won by the pair that reads them": _wins_with("read_rivals", "true", "public")},
    ),
    Withdrawn(
        "seven_nil",
        "The 7 of trumps is worth nothing.",
        note="The rulebook means that it carries no card points, which is a rule.",
    ),
    Withdrawn("61_wins", "61 of the 120 points are enough to win.", note="It is a rule, which the tests check."),
]

EXTRAS = [
    Fact(
        "best_card",
        "The ace of trumps is the best card to be dealt.",
        [
            Rises(
                f"the gain in deals won with the trump ace over {words.format(name)}",
                with_the_trump_ace - hands.where(_was_dealt(column, rank)).share("result"),
            )
            for column, words in (("dealt_trumps", "the trump {}"), ("dealt_plain", "a plain {}"))
            for rank, name in reversed(RANK_NAMES.items())
            if (column, rank) != ("dealt_trumps", "A")
        ],
        kind="extra",
        note="Each card is judged by how often the side that is dealt it wins the deal.",
        also={"deals won when dealt the ace of trumps": with_the_trump_ace},
    ),
    Fact(
        "signals",
        "Signals help a pair of good players.",
        Rises(
            "the win share gained by signalling, against a pair that does not",
            _gain_from("heed_signals", "partner"),
        ),
        kind="extra",
        players=("expert",),
        note="Our novices make little use of what a partner signals, so they are left out.",
        ruling="signals are truthful, complete and never seen by the rivals",
    ),
    Fact(
        "tie_rule",
        "Counting the cards can still leave a 60-60 deal tied.",
        Can("the share of 60-60 deals in which each side has 20 cards", ties_by_cards.share(col("result") == 0.5)),
        kind="extra",
        also={"deals that end 60-60": whole_deals.share(col("points") == HALF)},
    ),
    Fact(
        "rout",
        "Counting a rout as two games can change who wins the match.",
        Can("the share of matches whose winner the rout rule changes", _changed_by_routs("margin")),
        kind="extra",
        note="The rulebook's 100 points may instead mean a score of 101 or more. That is far commoner, and its "
        "figures are shown too.",
        ruling="a rout is a win by a margin of over 100 points, so 111 to 9 or better",
        also={"the same if 101 points make a rout": _changed_by_routs("score")}
        | {
            f"deals won with {points} points or more": whole_deals.share((col("points") - HALF).abs() >= points - HALF)
            for points in (ROUT_BY_MARGIN, ROUT_BY_SCORE)
        },
    ),
    Fact(
        "length",
        "A longer match, to 5 or 7 games rather than 3, favours the better side.",
        [
            Rises(
                f"the win share that a good pair gains by playing to {longer} rather than {shorter}",
                _experts_wins(longer) - _experts_wins(shorter),
            )
            for shorter, longer in ((3, 5), (5, 7))
        ],
        kind="extra",
        players=("novice",),
        also={
            f"deals in a match to {n}": matches({"target": n}, follower="expert").where("follower").mean("deals")
            for n in (3, 5, 7)
        },
    ),
    Fact(
        "anytime",
        "Being free to exchange at any time brings more exchanges.",
        Rises(
            "the number of extra exchanges a deal with free timing",
            _exchanges({"exchange_anytime": True}) - _exchanges({"exchange_anytime": False}),
        ),
        kind="extra",
        also={"exchanges a deal without that freedom": _exchanges({"exchange_anytime": False})},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
