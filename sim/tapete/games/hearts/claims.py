"""Hearts: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import (
    DEAL,
    MATCH,
    Above,
    Arm,
    AtLeast,
    AtMost,
    Below,
    Can,
    Fact,
    Figure,
    Logs,
    Never,
    Rises,
    Sweep,
    Tip,
    deals,
    derived,
    matches,
    winner_changes,
    wins,
)
from .players.reading import LATE_TRICKS

MINUTES_A_DEAL = 5
FAR_AHEAD = 26

follower = deals().where("follower")
regular = deals().where(~col("playoff"))
top_spade_holders = regular.where(col("top_spades") > 0, ~col("held_queen"))
queen_holders = regular.where("held_queen", ~col("follower")).share("took_queen")
whole_deals = regular.per_deal(
    late=col("late_hearts").sum() / LATE_TRICKS,
    early=(col("hearts") - col("late_hearts")).sum() / (col("deal_tricks").first() - LATE_TRICKS),
)
closers = matches().add(last=col("score") == col("score").max().over(MATCH)).where(col("score") >= 100)
resetting = deals({"exact_reset": True}).per_match(reset=col("reset").any(), deals=col("deal").max() + 1)
OMNIBUS, NO_PASS = {"omnibus": True}, {"passing": False}


def _moons_with_a_runaway(add: Logs, subtract: Logs) -> pl.DataFrame:
    """The matches in which a moon is shot while one seat leads by 26 or more, and whether the mode changes who wins."""
    lead = col("total_before").sort().diff().slice(1, 1).first()
    by_deal = add.deals.filter(~col("playoff")).group_by(DEAL).agg(col("moon").any(), lead=lead)
    chosen = by_deal.filter("moon", col("lead") >= FAR_AHEAD)
    return winner_changes(add, subtract).join(chosen, on="match", how="semi")


def _length(column: str, rules: Mapping[str, object] | None = None) -> Figure:
    return matches(rules).where(col("seat") == 0).mean(column)


TIPS = [
    Tip(
        "pass_bare_queen",
        "Pass the queen of spades when few low spades guard it.",
        {"false": "treating it like any other queen", "contrary": "keeping it"},
        given="queen_guards=2",
        sweep=Sweep("queen_guards", range(6), "most lower spades with which the queen is passed"),
        also={"deals in which it takes the queen": follower.share("took_queen")},
    ),
    Tip(
        "pass_high_hearts",
        "Pass the ace, king and queen of hearts.",
        {"false": "weighing them like any other card", "contrary": "never passing them"},
        note="They go even when low hearts guard them, but never in place of a poorly guarded high spade.",
    ),
    Tip(
        "pass_short_suit",
        "Pass a whole suit of two or three cards.",
        {"false": "passing its most dangerous cards"},
        note="The suit is clubs or diamonds, however low its cards. Poorly guarded high spades go first, and the suit "
        "only if all of it still fits.",
        also={"voids that survive the cards received": follower.share("voids_kept", of="voids_passed")},
    ),
    Tip(
        "lead_low_spades",
        "Lead low spades to force the queen out.",
        {"false": "choosing its lead as usual", "contrary": "leading another suit"},
        also={"rivals holding the queen who take it": queen_holders},
    ),
    Tip(
        "keep_low_exits",
        "Keep low clubs and diamonds as safe leads.",
        {"false": "playing them whenever they suit", "contrary": "following with its lowest card"},
        note="It still spends such a card when nothing else ducks a trick that is likely to hold points.",
    ),
    Tip(
        "make_void",
        "Get void in a suit, to dump points on it.",
        {"false": "choosing leads and discards card by card"},
        note="It plays off three or fewer clubs or diamonds, but leads none into a known void, nor a sure winner while "
        "the queen is out. An expert holding the queen works for a void even without the tip.",
    ),
    Tip(
        "attack_long_spades",
        "With four or five small spades, attack in spades.",
        {"false": "choosing its lead as usual", "contrary": "leading another suit"},
        given="lead_low_spades=false",
        note="With the tip or without it, the player leaves aside the wider advice to lead low spades.",
    ),
    Tip(
        "count_spades",
        "Count the spades, and shed the ace and king in time.",
        {"false": "treating them like any high card"},
        note="It sheds them when fewer than three low spades guard them. Even without the tip, an expert sees that "
        "they may catch the queen.",
    ),
    Tip(
        "lose_late",
        "Keep a low card so as to lose the last tricks.",
        {"false": "holding no card back", "contrary": "always following with its lowest card"},
        note="It saves its lowest card outside hearts, if that is a 5 or less, for the last four tricks, and spends it "
        "sooner only to escape a costly trick.",
        also={"hearts taken in the last four tricks": follower.mean("late_hearts")},
    ),
    Tip(
        "stop_moon",
        "Stop a moon in time, even at a cost.",
        {"false": "playing as usual"},
        given="moon_alarm=4",
        sweep=Sweep("moon_alarm", (1, 4, 8, 13, 17, 21), "points that one rival must have before the follower acts"),
        note="Once one rival has all the points, 4 or more, it keeps the cards that could stop a moon, and it takes a "
        "trick when that rival keeps winning. Experts shoot the moon on purpose; novices only by accident.",
        also={
            "deals in which a rival shoots the moon": regular.per_deal(
                moon=(col("moon") & ~col("follower")).any()
            ).share("moon")
        },
    ),
]

FACTS = [
    Fact(
        "bare_top_spades",
        "The ace or king of spades without low spades will catch the queen.",
        [
            Above(
                f"the chance of taking the queen with {words}",
                top_spade_holders.where(col("low_spades") == n).share("took_queen"),
                0.5,
            )
            for n, words in enumerate(("a top spade and no low one", "a top spade and one low one"))
        ],
        also={
            "the same with three or more low spades": top_spade_holders.where(col("low_spades") >= 3).share(
                "took_queen"
            )
        },
    ),
    Fact(
        "late_hearts",
        "The last tricks bring the hearts.",
        Rises(
            "the rise in hearts a trick over the last four tricks", whole_deals.mean("late") - whole_deals.mean("early")
        ),
        also={
            "hearts a trick in the last four": whole_deals.mean("late"),
            "hearts a trick before them": whole_deals.mean("early"),
        },
    ),
    Fact(
        "any_trick_stops_moon",
        "Winning any one trick stops a moon.",
        Never("the share of moons in which a rival won a trick", regular.where("moon").share(~col("all_tricks"))),
    ),
    Fact(
        "clean_run_signals_moon",
        "Whoever wins trick after trick with no points is going for the moon.",
        Above(
            "the chance of a moon after three clean tricks in a row",
            regular.where(col("clean_run") >= 3).share("moon"),
            0.5,
        ),
        also={
            "the chance for any seat": regular.share("moon"),
            "how many times likelier the run makes it": regular.where(col("clean_run") >= 3).share("moon")
            / regular.share("moon"),
        },
    ),
    Fact(
        "ten_clean_tricks",
        "You can win ten clean tricks and score nothing.",
        Can("the share of hands that win ten clean tricks", regular.share(col("clean_tricks") >= 10)),
        note="Only 38 cards carry no points, so four players can have 9 clean tricks at most.",
        also={"the most clean tricks in one deal": regular.per_deal(clean=col("clean_tricks").sum()).largest("clean")},
    ),
    Fact(
        "spade_lead_first_trick",
        "Spades may be led from the first trick.",
        Can("the share of hands that lead a spade to the first trick", regular.share(col("spade_lead") == 1)),
        note="The rulebook's own rule that the lowest club must be led rules it out.",
        also={"the earliest trick with a spade lead": regular.where(col("spade_lead") > 0).smallest("spade_lead")},
    ),
    Fact(
        "closer_loses",
        "Whoever reaches 100 is almost always the loser.",
        AtLeast("the share of seats on 100 or more that finish last", closers.share("last"), 0.9),
        note="Several seats may reach 100 in the same deal, above all after a moon, and only the highest is last.",
        also={
            "the share of them that win": closers.share(col("win") > 0),
            "matches in which several seats reach 100": closers.per_match(several=pl.len() > 1).share("several"),
        },
    ),
]

VARIANTS = [
    Fact(
        "moon_mode_matters",
        "Whether a moon adds 26 to the rivals or takes 26 off the shooter matters a lot when somebody is far ahead.",
        AtLeast(
            "the share of such matches in which it changes the winner",
            derived(_moons_with_a_runaway, "deals", Arm({"moon": "add"}), Arm({"moon": "subtract"})).share("changed"),
            0.1,
        ),
        kind="variant",
        note=f"It counts the matches with a moon while one seat leads by {FAR_AHEAD} or more.",
        also={
            "extra deals a match when it subtracts": _length("deals", {"moon": "subtract"})
            - _length("deals", {"moon": "add"})
        },
    ),
    Fact(
        "sun_rare",
        "Winning every trick, the sun, is uncommon.",
        Below(
            "the share of deals in which one seat wins every trick",
            deals({"sun": True}).per_deal(sun=col("all_tricks").any()).share("sun"),
            0.01,
        ),
        kind="variant",
        note="The rulebook says this of the house rule; we test the event, with that rule in force.",
    ),
    Fact(
        "short_game",
        "Playing to 50 makes a quick game.",
        AtMost(
            "the deals in a match to 50, less 60% of those in one to 100",
            _length("deals", {"target": 50}) - 0.6 * _length("deals", {"target": 100}),
            0,
        ),
        kind="variant",
        also={
            "a match to 50 as a fraction of one to 100": _length("deals", {"target": 50})
            / _length("deals", {"target": 100})
        },
    ),
    Fact(
        "omnibus_wanted_trick",
        "Scoring −10 for the jack of diamonds creates a trick worth winning.",
        [
            Above(
                "the share of deals in which the jack's trick is a net gain",
                deals(OMNIBUS).where("took_jack").share(col("jack_trick") < 0),
                0.5,
            ),
            Rises(
                "the win share gained by chasing the jack",
                wins("*:chase_jack=true", OMNIBUS) - wins("*:chase_jack=false", OMNIBUS),
            ),
        ],
        kind="variant",
    ),
    Fact(
        "reset_long_matches",
        "Resetting a total of exactly 100 to 0 leads to two-hour matches.",
        AtLeast(
            "the mean number of deals in matches with a reset",
            resetting.where("reset").mean("deals"),
            120 // MINUTES_A_DEAL,
        ),
        kind="variant",
        note=f"It assumes {MINUTES_A_DEAL} minutes a deal. The players do not aim for an exact 100, as people would.",
        also={"the share of matches with a reset": resetting.share("reset")},
    ),
    Fact(
        "no_pass_faster",
        "Without the pass the game is faster.",
        Rises(
            "the number of decisions a match saved by not passing", _length("decisions") - _length("decisions", NO_PASS)
        ),
        kind="variant",
        also={"extra deals a match without the pass": _length("deals", NO_PASS) - _length("deals")},
    ),
    Fact(
        "no_pass_luckier",
        "Without the pass the game is more a matter of luck.",
        Rises("the win share that one expert loses when nobody passes", wins("expert") - wins("expert", NO_PASS)),
        kind="variant",
        players=("novice",),
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
