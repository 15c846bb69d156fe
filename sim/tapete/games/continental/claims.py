"""Continental: what the rulebook claims, and how each claim is put to the test. Its tips are ours."""

from itertools import combinations

import polars as pl
from polars import col

from tapete.questions import (
    MATCH,
    Arm,
    AtLeast,
    Below,
    Fact,
    Figure,
    Logs,
    Rises,
    Rows,
    Tip,
    Untested,
    Withdrawn,
    deals,
    derived,
    largest_of,
    matches,
    wins,
)
from .contracts import CONTRACTS, THREE_RUNS

# The rulebook has one heading, and numbers its rules.
OPENING, BUYING, LAYING_OFF = "Continental", "Continental, 4", "Continental, 6"
EVERY_CONTRACT = {"ending": "order", "final_mode": "pay"}

follower = deals().where("follower")
seats = col("seat").max().over(MATCH) + 1
# With a greedy follower: how many places after it a seat sits.
place = (col("seat") - col("position") + seats) % seats
before, after = col("place") == col("seats") - 1, col("place") == 1
others = (col("place") > 0) & ~before & ~after
greedy_totals = matches(follower="*:greedy=true").add(place=place, seats=seats)
greedy_deals = deals(follower="*:greedy=true").add(place=place, seats=seats)
gone_down = deals(EVERY_CONTRACT).where(col("down_turn") > 0)
winners, losers = gone_down.where("went_out"), gone_down.where(~col("went_out"))
cutters = deals().where("cut")


def _total(who: pl.Expr) -> Figure:
    return greedy_totals.where(who).mean("score")


def _reached(who: pl.Expr) -> Figure:
    return greedy_deals.where(who).share("offered", of="wanted")


def _with_wins(logs: Logs) -> pl.DataFrame:
    return logs.deals.join(logs.matches.select(*MATCH, "seat", "win"), on=[*MATCH, "seat"])


def _leader_wins(sets: bool, no_pay: bool) -> Figure:
    """Of the seat that led after six deals, when every seat would pick this way."""
    arm = Arm(players=f"*:pick_sets={sets}:pick_no_pay={no_pay}")
    return derived(_with_wins, "deals", arm).where("picked_contract").share("win")


def _largest_size(*figures: Figure) -> Figure:
    """Whichever of these is furthest from 0, without its sign."""
    return largest_of(signed for figure in figures for signed in (figure, -1 * figure))


def _change_without_aunt(column: str) -> Figure:
    return deals({"aunt_rule": False}).mean(column) / deals({"aunt_rule": True}).mean(column) - 1


def _three_runs(mode: str) -> Rows:
    return deals({"only_contract": THREE_RUNS, "final_mode": mode})


PICKS = {
    f"{contract}, {mode}": _leader_wins(sets, no_pay)
    for sets, contract in ((False, "three runs at once"), (True, "four sets first"))
    for no_pay, mode in ((False, "paying"), (True, "without paying"))
}

# Tips play whole matches. A single deal is won by going out, however many points were risked for it.
TIPS = [
    Tip(
        "take",
        "Take the discard when it is useful.",
        {"false": "always drawing from the stock"},
        kind="extra",
        knob="take_useful",
        rivals=("expert",),
    ),
    Tip(
        "buy",
        "Buy a useful discard, though it costs a penalty card.",
        {"false": "never buying"},
        kind="extra",
        knob="buy_useful",
        rivals=("expert",),
        given="buy_ahead=false",
        rules=EVERY_CONTRACT,
        note="It is tested on whole matches of all eight contracts, the last one paying. In the contracts' names, "
        "R is a run and S a set.",
        also={
            f"its score in contract {number} ({melds})": follower.where(col("contract") == number).mean("score")
            for number, melds in enumerate(CONTRACTS)
            if melds
        },
    ),
    Tip(
        "down",
        "Go down as soon as you can.",
        {"false": "waiting until a rival goes down", "contrary": "waiting to go out at once"},
        kind="extra",
        knob="go_down",
        note="A player who waits still goes down when it can go out in the same turn.",
        also={"deals in which it goes out": follower.share("went_out")},
    ),
]

FACTS = [
    Fact(
        "skill",
        "The game calls for a good deal of cunning.",
        Rises("a good player's gain in win share over a beginner in the same seat", wins("expert") - wins("novice")),
        section=OPENING,
        players=("novice",),
        note="The rivals are sensible beginners, who take and buy useful cards and go down when they can.",
        also={"the good player's share of matches": wins("expert"), "the beginner's": wins("novice")},
    ),
    Untested(
        "practice",
        "Practice counts for even more than cunning.",
        section=OPENING,
        note="Our players do not learn from one match to the next.",
    ),
    Fact(
        "neighbour",
        "It is bad luck to sit by a player who lets few discards pass.",
        Rises("the extra match score of the player just after a greedy one", _total(after) - _total(others)),
        section=OPENING,
        note="We take it to mean the seat after, as the rulebook calls the seat before lucky. The greedy player takes "
        "or buys every card that could share a meld with one of its own, until it is down. Scores are set against "
        "those of the seats further off.",
        also={
            "the points saved by the player just before": _total(others) - _total(before),
            "the greedy player's own extra score": _total(col("place") == 0) - _total(others),
        },
    ),
    Fact(
        "sit_before",
        "It is good luck to sit before a greedy player: you can buy a discard first.",
        [
            Rises(
                "the edge in useful discards of the seat before over the seat after",
                _reached(before) - _reached(after),
            ),
            Rises("the margin by which the seat before it beats the seat after", _total(after) - _total(before)),
        ],
        section=BUYING,
        note="A discard counts if it would lower the need of a seat that is free to buy it, and reaches that seat "
        "if nobody earlier takes or buys it.",
        also={
            "the share that reach the seat before": _reached(before),
            "the share that reach the seat after": _reached(after),
        },
    ),
    Fact(
        "burden",
        "If you bought many cards, you have them to get rid of once you are down.",
        [
            Rises(
                "the correlation of a winner's buys with the turns from going down to going out",
                winners.correlation("buys", col("own_turns") - col("down_turn"), within=col("contract") - 1),
            ),
            Rises(
                "the correlation of buys with the score of a loser who went down",
                losers.correlation("buys", "score", within=col("contract") - 1),
            ),
        ],
        section=LAYING_OFF,
        note="Only players who went down count. Correlations are taken within each contract, and do not show what a "
        "buy causes: `continental.buy` does.",
    ),
    Withdrawn(
        "record",
        "One player ended a match on 1135 points.",
        note="It is a story about one weekend's play, which a simulation cannot check.",
    ),
    Withdrawn(
        "winner",
        "Whoever runs out of cards wins.",
        note="It is the rule for one deal. The match goes to the fewest points.",
    ),
]

EXTRAS = [
    Fact(
        "aunt",
        "The aunt's ban on discarding a card that fits a meld changes turns and scores by under 5%.",
        Below(
            "the larger relative change in turns or in scores without the ban",
            _largest_size(_change_without_aunt("turns"), _change_without_aunt("score")),
            0.05,
        ),
        kind="extra",
        note="The rulebook credits the rule to an aunt, and published rules have it too.",
        also={
            "the relative change in turns a deal": _change_without_aunt("turns"),
            "the relative change in mean score": _change_without_aunt("score"),
        },
    ),
    Fact(
        "no_pay",
        "Three runs are harder when the whole hand must go down at once (without paying).",
        [
            Rises(label, _three_runs("no_pay").mean(column) - _three_runs("pay").mean(column))
            for label, column in (("the number of extra turns in a deal", "turns"), ("the extra score a seat", "score"))
        ],
        kind="extra",
        note="It is tested on single deals. The winner does not discard, although the rulebook says that every turn "
        "ends with a discard.",
        also={"the share of deals without paying that are blocked": _three_runs("no_pay").share(col("blocked") > 0)},
    ),
    Fact(
        "pick",
        "The leader's picks of contract and mode change who wins.",
        AtLeast(
            "the leader's gain in win share from the best pick over the worst",
            _largest_size(*(first - second for first, second in combinations(PICKS.values(), 2))),
            0.02,
        ),
        kind="extra",
        note="The leader is the seat ahead after six deals. Skipping a deal leaves its rivals less time to catch up.",
        ruling="a leader who picks three runs skips the deal of four sets",
        also={f"the leader's win share with {picks}": figure for picks, figure in PICKS.items()},
    ),
    Fact(
        "cut",
        "Cutting a joker, and keeping it, is a prize.",
        Rises(
            "the score that the cutter saves in a deal by cutting a joker",
            cutters.where(~col("cut_joker")).mean("score") - cutters.where("cut_joker").mean("score"),
        ),
        kind="extra",
        also={"the share of cuts that are jokers": cutters.share("cut_joker")},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
