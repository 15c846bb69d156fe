"""Continental: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping
from itertools import combinations

import polars as pl
from polars import col

from tapete.questions import (
    MATCH,
    Above,
    Arm,
    AtLeast,
    Fact,
    Figure,
    Logs,
    Rises,
    Rows,
    Tip,
    deals,
    derived,
    largest_of,
    matches,
    wins,
)
from .contracts import CONTRACTS, THREE_RUNS

RECORD = 1135
HIGHEST_COUNTED = 2000  # a total beyond this is counted as this
EVERY_CONTRACT = {"ending": "order", "final_mode": "pay"}
ARTLESS = "*:buy_useful=false:careless=true"

follower = deals().where("follower")
seats = col("seat").max().over(MATCH) + 1
# With a greedy follower: how many places after it a seat sits.
place = (col("seat") - col("position") + seats) % seats
before, after = col("place") == col("seats") - 1, col("place") == 1
others = (col("place") > 0) & ~before & ~after
greedy_totals = matches(follower="*:greedy=true").add(place=place, seats=seats)
greedy_deals = deals(follower="*:greedy=true").add(place=place, seats=seats)
winners, losers = deals(EVERY_CONTRACT).where("went_out"), deals(EVERY_CONTRACT).where(~col("went_out"))
burdened = losers.where(col("down_turn") > 0)
cutters = deals().where("cut")


def _total(who: pl.Expr) -> Figure:
    return greedy_totals.where(who).mean("score")


def _reached(who: pl.Expr) -> Figure:
    return greedy_deals.where(who).share("offered", of="wanted")


def _worst(rules: Mapping[str, object] | None = None) -> Rows:
    return matches(rules).per_match(worst=col("score").max())


def _with_wins(logs: Logs) -> pl.DataFrame:
    return logs.deals.join(logs.matches.select(*MATCH, "seat", "win"), on=[*MATCH, "seat"])


def _by_most_deals_won(logs: Logs) -> pl.DataFrame:
    """The mean win share of the seats that went out most often in each match."""
    by_seat = _with_wins(logs).group_by(*MATCH, "seat").agg(col("went_out").sum(), col("win").first())
    most = by_seat.filter(col("went_out") == col("went_out").max().over(MATCH))
    return most.group_by(MATCH).agg(col("win").mean(), alone=pl.len() == 1)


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


most_deals_won = derived(_by_most_deals_won, "deals")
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
        knob="take_useful",
    ),
    Tip(
        "buy",
        "Buy a useful discard, though it costs a penalty card.",
        {"false": "never buying"},
        knob="buy_useful",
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
        {
            "false": "waiting to go out in one turn, until a rival goes down",
            "contrary": "going down only when it can go out in that turn",
        },
        knob="go_down",
        also={"deals in which it goes out": follower.share("went_out")},
    ),
]

FACTS = [
    Fact(
        "skill",
        "The game takes much cunning.",
        AtLeast(
            "the win share of an expert among four careless players",
            wins("expert", {"players": 5}, ARTLESS),
            2 / 5,
        ),
        players=("novice",),
        note="The threshold is twice an even share. It is a low bar: those rivals take useful discards and go down "
        "when they can, but never buy, and discard at random. Against sensible beginners the expert falls short of it.",
        also={"its win share among four sensible beginners": wins("expert", {"players": 5})},
    ),
    Fact(
        "neighbour",
        "Sitting on either side of a greedy player is bad luck.",
        [
            Rises(f"the extra score of the seat just {side} the greedy one", _total(who) - _total(others))
            for side, who in (("after", after), ("before", before))
        ],
        note="The greedy seat takes or buys every card that could share a meld with one of its own, until it is down. "
        "Extra scores are match totals, less those of the seats further off. Only the seat after it suffers: the seat "
        "before it has first call on most discards.",
        also={"the greedy seat's own extra score": _total(col("place") == 0) - _total(others)},
    ),
    Fact(
        "sit_before",
        "Sitting before the greedy player is good luck.",
        [
            Rises(
                "the edge in useful discards of the seat before over the seat after",
                _reached(before) - _reached(after),
            ),
            Rises("the margin by which the seat before it beats the seat after", _total(after) - _total(before)),
        ],
        note="A discard counts if it would lower the need of a seat that is free to buy it, and reaches that seat "
        "if nobody earlier takes or buys it.",
        also={
            "the share that reach the seat before": _reached(before),
            "the share that reach the seat after": _reached(after),
        },
    ),
    Fact(
        "burden",
        "Many buys leave you with cards to get rid of.",
        [
            Rises(
                "the correlation of a winner's buys with its turns to go out once down",
                winners.correlation("buys", col("own_turns") - col("down_turn"), within=col("contract") - 1),
            ),
            Rises(
                "the correlation of a loser's buys with its score",
                losers.correlation("buys", "score", within=col("contract") - 1),
            ),
        ],
        note="The burden is real for a player who has gone down, but buyers get down more often. Correlations are "
        "taken within each contract, and do not show what a buy causes: the tip on buying does.",
        also={"the same for losers who went down": burdened.correlation("buys", "score", within=col("contract") - 1)},
    ),
    Fact(
        "record",
        f"A total of {RECORD}, the rulebook's record, is within ordinary bad luck.",
        Above(
            f"the share of matches whose worst total is {RECORD} or more", _worst().share(col("worst") >= RECORD), 0.01
        ),
        note="Play cannot check the story itself, only how often sensible players do as badly. Ours play seven deals, "
        "as their leader skips four sets.",
        also={
            "the median worst total": _worst().quantile(col("worst").clip(upper_bound=HIGHEST_COUNTED)),
            **{
                f"the share with {n} players": _worst({"players": n}).share(col("worst") >= RECORD)
                for n in (2, 3, 4, 6, 7, 8)
            },
        },
    ),
    Fact(
        "winner",
        "Going out is what wins the game.",
        Above("the share of matches won by the seat that went out most often", most_deals_won.share("win"), 0.8),
        note="Going out wins only the deal; points win the match. Of seats that went out equally often, each counts "
        "in equal part.",
        also={"the same where one seat alone went out most often": most_deals_won.where("alone").share("win")},
    ),
]

VARIANTS = [
    Fact(
        "aunt",
        "The aunt's ban on discarding a card that fits a meld changes the game noticeably.",
        AtLeast(
            "the larger relative change in turns or in scores without the ban",
            _largest_size(_change_without_aunt("turns"), _change_without_aunt("score")),
            0.05,
        ),
        kind="variant",
        note="The rulebook hints that she made it up, but published rules have it too. We test whether it "
        "changes the length of a deal or its scores by 5%.",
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
        kind="variant",
        note="It is tested on single deals. The winner does not discard, although the rulebook says that every turn "
        "ends with a discard.",
        also={"the share of deals without paying that are blocked": _three_runs("no_pay").share(col("blocked") > 0)},
    ),
    Fact(
        "pick",
        "The leader's picks of contract and mode are a reward.",
        AtLeast(
            "the leader's gain in win share from the best pick over the worst",
            _largest_size(*(first - second for first, second in combinations(PICKS.values(), 2))),
            0.02,
        ),
        kind="variant",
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
        kind="variant",
        also={"the share of cuts that are jokers": cutters.share("cut_joker")},
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
