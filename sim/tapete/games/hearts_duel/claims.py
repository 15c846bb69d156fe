"""Hearts Duel: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import (
    DEAL,
    AtLeast,
    AtMost,
    Can,
    Fact,
    Figure,
    Logs,
    Never,
    Rises,
    Rows,
    Sweep,
    Tip,
    Within,
    deals,
    derived,
    matches,
)
from .view import TRICKS

SHOOTING = "shoot_moon=true:moon_hearts=4"
MOON_RULES = {"all_eight": "with all eight cards needed", "in_play": "with dead cards excused"}
USUAL_CARD = "choosing its card as usual"

follower = deals().where("follower")
whole_deals = deals().where(col("seat") == 0)
queen_holders = deals().where("held_queen")
four_handed = deals({"passing": False}, stop_after=1, game="hearts")
moon_hand = col("held_heart_ace") & (col("hearts_dealt") >= 4)
tries = follower.where(moon_hand)
queen_with_rival = ~col("held_queen") & (col("queen_trick") > 0)
midway = deals().add(so_far=col("midway_points").sum().over(DEAL))
clean = midway.where(col("midway_points") == 0).share("moon")
collecting = midway.where(col("midway_points") == col("so_far"), col("so_far") > 0).share("moon")
MARGIN = {"its deal score less the rival's": follower.mean("margin")}


def _queens_still_held(logs: Logs) -> pl.DataFrame:
    """A row for each number of tricks, from 0, after which a seat still held Qs."""
    holders = logs.deals.filter("held_queen").select("match", "took_queen", "queen_trick")
    return holders.join(pl.DataFrame({"after": range(TRICKS)}), how="cross").filter(col("after") < col("queen_trick"))


def _shooter(moon_rule: str, knobs: str = SHOOTING) -> Rows:
    return deals({"moon_rule": moon_rule}, follower=f"*:{knobs}").where("follower", moon_hand)


def _length(rules: Mapping[str, object]) -> Figure:
    return matches(rules).where(col("seat") == 0).mean("deals")


TIPS = [
    Tip(
        "spade_ace_danger",
        "The ace of spades is a danger: do not lead it, and shed it when you can.",
        {"false": "treating it like any other ace"},
        note="Without the tip an expert still sees that leading the ace may draw the queen.",
        also=MARGIN
        | {
            "deals with the ace against the queen in which it takes her": follower.where(
                "held_spade_ace", queen_with_rival
            ).share("took_queen")
        },
    ),
    Tip(
        "lead_low_spades",
        "Lead low spades, to make the rival win with the queen.",
        {"false": "choosing its lead as usual", "contrary": "leading another suit"},
        note="It leads one at every chance while the queen is out. Without the tip an expert still does so when that "
        "looks best.",
        also=MARGIN
        | {"rivals holding the queen who take it": queen_holders.where(~col("follower")).share("took_queen")},
    ),
    Tip(
        "dump_queen_early",
        "Discard the queen of spades at the first chance.",
        {"false": USUAL_CARD, "contrary": "discarding another card"},
        also=MARGIN,
    ),
    Tip(
        "avoid_ruff",
        "Trumping is costly, so discard instead.",
        {"false": "weighing each trump against a discard", "contrary": "trumping"},
        note="A heart spent as a trump costs 1 point, where winning a heart lead with it costs 2. A player who trumps "
        "still throws the queen when it can, and never trumps her.",
        also=MARGIN,
    ),
    Tip(
        "duck",
        "Follow suit and lose the trick on purpose.",
        {"false": USUAL_CARD, "contrary": "winning the trick"},
        given="duck_from=1",
        sweep=Sweep("duck_from", (1, 4, 7, 10), "first trick in which the follower always ducks"),
        note="The rulebook says to do so sometimes. Here the player always does, and an expert without the tip does "
        "when that looks best. One who wins the trick instead still avoids the queen.",
        also=MARGIN,
    ),
    Tip(
        "ruff_low",
        "Trump with the 2, not the ace.",
        {"false": "choosing its trump as usual", "contrary": "trumping with its highest heart"},
        given="keep_low_hearts=false",
        note="A trump costs 1 point whatever its rank, and the high hearts that are kept win heart leads later.",
        also=MARGIN,
    ),
    Tip(
        "keep_low_hearts",
        "Keep your low hearts.",
        {"false": "choosing its heart as usual", "contrary": "always playing its lowest heart"},
        given="ruff_low=false",
        note="It contradicts the tip to trump low.",
        also=MARGIN,
    ),
    Tip(
        "count_points",
        "Count the eight point cards.",
        {"false": "fearing every point card that it cannot see"},
        given="endgame=0",
        note="An expert who counts every card can also work out the last tricks. That is more than the tip asks, so it "
        "does without that in both arms.",
        also=MARGIN,
    ),
    Tip(
        "spade_ace_for_moon",
        "Going for the moon, keep the ace of spades to catch the queen.",
        {"false": "shedding it when that is safe"},
        given=SHOOTING,
        note="The follower tries for the moon whenever it is dealt the ace of hearts and three more.",
        also=MARGIN
        | {
            "moons in tries with the ace of spades": tries.where("held_spade_ace", queen_with_rival).share("moon"),
            "moons in tries without it": tries.where(~col("held_spade_ace"), queen_with_rival).share("moon"),
        },
    ),
    Tip(
        "stop_moon",
        "Stop a moon by taking one trick with points.",
        {"false": "playing as usual"},
        given="moon_alarm=3",
        sweep=Sweep("moon_alarm", (1, 3, 5, 13, 16), "points that the rival must have before the follower acts"),
        note="It acts once the rival has all the points, 3 or more, unless it holds the top heart and so is safe.",
        also=MARGIN | {"deals in which the rival shoots the moon": deals().where(~col("follower")).share("moon")},
    ),
]

FACTS = [
    Fact(
        "queen_risk_grows",
        "The longer you hold the queen of spades, the likelier you are to take it yourself.",
        Rises(
            "the correlation of holding the queen longer with taking her",
            derived(_queens_still_held, "deals").correlation("after", "took_queen"),
        ),
        note="It is judged over the whole deal. Among experts the risk dips at first and rises in the last tricks.",
        also={
            f"holders who take her, of those still holding her {when}": queen_holders.where(
                col("queen_trick") > tricks
            ).share("took_queen")
            for tricks, when in (
                (0, "at the start"),
                (4, "after trick 4"),
                (8, "after trick 8"),
                (11, "after trick 11"),
            )
        },
    ),
    Fact(
        "moon_viable",
        "The moon is a realistic plan.",
        [
            test
            for rule, words in MOON_RULES.items()
            for test in (
                AtLeast(f"the share of tries that succeed {words}", _shooter(rule).share("moon"), 0.25),
                Rises(
                    f"the points gained by trying {words}",
                    _shooter(rule, "shoot_moon=false").mean("margin") - _shooter(rule).mean("margin"),
                ),
            )
        ],
        note="A seat tries whenever it is dealt the ace of hearts and three more.",
        ruling="a point card among the two dead cards rules out the moon",
    ),
    Fact(
        "clean_signals_moon",
        "A rival who has taken no points is going for the moon.",
        Rises("the extra chance of a moon with no points, against with all so far", clean - collecting),
        note="The seats are compared after trick 7. A player going for the moon collects points.",
        also={"the chance with no points": clean, "the chance with all the points so far": collecting},
    ),
    Fact(
        "queen_never_wins",
        "The queen of spades wins no tricks.",
        Never("the share of deals in which the queen wins her trick", whole_deals.share("queen_won")),
    ),
    Fact(
        "short_deals",
        "Some deals have fewer than 20 points in play.",
        Can("the share of deals with a dead point card", whole_deals.share(col("dead_points") > 0)),
        note="Of the 378 pairs of cards that may be dead, 188 have a point card.",
    ),
    Fact(
        "dead_unknown",
        "Nobody knows the two cards set aside until the end.",
        Never(
            "the share of deals in which a dead card is known early",
            deals().per_deal(named=(col("dead_trick") > 0).any()).share("named"),
        ),
        note="An opening lead other than the 2 of clubs gives one away, and so may a void.",
    ),
    Fact(
        "ten_deals",
        "A match takes about ten deals.",
        Within("the mean number of deals, less 10", _length({"target": 100}) - 10, 1),
    ),
    Fact(
        "reacher_loses",
        "Whoever reaches 100 loses.",
        Never(
            "the share of matches whose winner has 100 or more",
            matches({"target": 100}).where(col("win") == 1).share(col("score") >= 100),
        ),
        note="When both seats reach 100, the lower total wins.",
    ),
    Fact(
        "trumps_big_change",
        "Trumps are the big difference from four-player Hearts.",
        Rises(
            "the rise in how closely hearts taken follow hearts dealt",
            deals().correlation("hearts_dealt", "hearts") - four_handed.correlation("hearts_held", "hearts"),
        ),
        note="It is a correlation here, less the same in Hearts with no pass. The games differ in more than trumps, "
        "which this cannot single out.",
        also={
            "the correlation here": deals().correlation("hearts_dealt", "hearts"),
            "the same in Hearts": four_handed.correlation("hearts_held", "hearts"),
        },
    ),
]

VARIANTS = [
    Fact(
        "short_game",
        "Playing to 50 makes a shorter game.",
        AtMost(
            "the deals in a match to 50, less 60% of those in one to 100",
            _length({"target": 50}) - 0.6 * _length({"target": 100}),
            0,
        ),
        kind="variant",
        also={"a match to 50 as a fraction of one to 100": _length({"target": 50}) / _length({"target": 100})},
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
