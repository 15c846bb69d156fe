"""Hearts: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.questions import (
    DEAL,
    MATCH,
    Arm,
    AtLeast,
    Below,
    Fact,
    Figure,
    Logs,
    Never,
    Rises,
    Sweep,
    Tip,
    Withdrawn,
    deals,
    derived,
    matches,
    winner_changes,
    wins,
)
from .players.reading import LATE_TRICKS

FAR_AHEAD = 26
PASSING, TACTICS, MOON, ENDING = "Qué se pasa", "Tácticas", "La luna", "Fin de la partida y variantes"

follower = deals().where("follower")
regular = deals().where(~col("playoff"))
top_spade_holders = regular.where(col("top_spades") > 0, ~col("held_queen"))
queen_holders = regular.where("held_queen", ~col("follower")).share("took_queen")
whole_deals = regular.per_deal(
    late=col("late_hearts").sum() / LATE_TRICKS,
    early=(col("hearts") - col("late_hearts")).sum() / (col("deal_tricks").first() - LATE_TRICKS),
)
closers = matches().add(last=col("score") == col("score").max().over(MATCH)).where(col("score") >= 100)
unguarded, guarded = (
    top_spade_holders.where(n).share("took_queen") for n in (col("low_spades") == 0, col("low_spades") >= 3)
)
after_a_run, with_no_run = (regular.where(run).share("moon") for run in (col("clean_run") >= 3, col("clean_run") < 3))
OMNIBUS, NO_PASS, RESET = {"omnibus": True}, {"passing": False}, {"exact_reset": True}
resetting = deals(RESET).per_match(reset=col("reset").any(), deals=col("deal").max() + 1)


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
        "Pass the queen of spades if you have no low spades to guard her.",
        {"false": "treating her like any other queen", "contrary": "keeping her"},
        section=PASSING,
        best="false",
        given="queen_guards=2",
        sweep=Sweep("queen_guards", range(6), "most lower spades with which the queen is passed"),
        note="Two low spades or fewer are no guard.",
        also={"deals in which it takes the queen": follower.share("took_queen")},
    ),
    Tip(
        "pass_high_hearts",
        "The ace, king and queen of hearts are good cards to pass.",
        {"false": "weighing them like any other card", "contrary": "never passing them"},
        section=PASSING,
        best="false",
        note="They never go in place of a poorly guarded high spade.",
    ),
    Tip(
        "pass_short_suit",
        "A whole suit is a good pass, if you hold two or three of it.",
        {"false": "passing card by card"},
        section=PASSING,
        on="true:pass_suit_last=true",
        always="true",
        note="The suit is clubs or diamonds. It goes only if it fits beside the more dangerous cards: poorly guarded "
        "high spades, high hearts, and other aces and kings.",
        also={"voids that survive the cards received": follower.share("voids_kept", of="voids_passed")},
    ),
    Tip(
        "lead_low_spades",
        "Lead low spades to force the queen out.",
        {"false": "choosing leads as usual", "contrary": "leading another suit"},
        section="Las dos prohibiciones",
        also={"rivals holding the queen who take it": queen_holders},
    ),
    Tip(
        "keep_low_exits",
        "Keep low clubs and diamonds as safe leads.",
        {"false": "playing them whenever they suit", "contrary": "always following low"},
        section=TACTICS,
        best="false",
        note="It still spends such a card when nothing else ducks a trick that is likely to hold points.",
    ),
    Tip(
        "make_void",
        "Run out of one suit, to dump points on it.",
        {"false": "choosing card by card"},
        section=TACTICS,
        best="false",
        note="It plays off three or fewer clubs or diamonds, but leads none into a known void, nor a sure winner while "
        "the queen is out. An expert holding the queen works for a void even without the tip.",
    ),
    Tip(
        "attack_long_spades",
        "With four or five small spades, you can attack in spades.",
        {"false": "choosing leads as usual", "contrary": "leading another suit"},
        section=TACTICS,
        given="lead_low_spades=false",
        note="With the tip or without it, the player leaves aside the wider advice to lead low spades.",
    ),
    Tip(
        "count_spades",
        "Count the spades: an unguarded ace or king is a danger.",
        {"false": "treating those like any high card"},
        section=TACTICS,
        best="false",
        note="It sheds them when fewer than three low spades guard them. Even without the tip, an expert sees that "
        "they may catch the queen.",
    ),
    Tip(
        "lose_late",
        "Keep a low card so as to lose the last tricks.",
        {"false": "holding no card back", "contrary": "always following low"},
        section=TACTICS,
        best="false",
        note="It saves its lowest card outside hearts, if that is a 5 or less, for the last four tricks, and spends it "
        "sooner only to escape a costly trick.",
        also={"hearts taken in the last four tricks": follower.mean("late_hearts")},
    ),
    Tip(
        "stop_moon",
        "Stop a moon in time, even if it costs you points.",
        {"false": "playing as usual"},
        section=MOON,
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
        "With the ace or king of spades and no low spades, expect to take the queen.",
        Rises("the extra chance of taking her with no low spade, against three or more", unguarded - guarded),
        section=TACTICS,
        also={"the chance with no low spade": unguarded, "the chance with three or more": guarded},
    ),
    Fact(
        "late_hearts",
        "Hearts fall late in a deal.",
        Rises(
            "the rise in hearts a trick over the last four tricks", whole_deals.mean("late") - whole_deals.mean("early")
        ),
        section=TACTICS,
        also={
            "hearts a trick in the last four": whole_deals.mean("late"),
            "hearts a trick before them": whole_deals.mean("early"),
        },
    ),
    Fact(
        "any_trick_stops_moon",
        "Winning one trick is enough to stop a moon.",
        Never("the share of moons in which a rival won a trick", regular.where("moon").share(~col("all_tricks"))),
        section=MOON,
        note="Only a trick with points stops it.",
    ),
    Fact(
        "clean_run_signals_moon",
        "Winning trick after trick with no points is a warning of a moon.",
        Rises("the extra chance of a moon after three clean tricks in a row", after_a_run - with_no_run),
        section=TACTICS,
        players=("expert",),
        note="Novices never try for a moon, so only experts are watched.",
        also={"the chance of a moon after such a run": after_a_run, "the chance with no such run": with_no_run},
    ),
    Fact(
        "closer_loses",
        "Whoever reaches 100 almost always loses.",
        AtLeast(
            "the share of matches that nobody on 100 or more wins",
            closers.per_match(lose=(col("win") == 0).all()).share("lose"),
            0.9,
        ),
        section=ENDING,
        note="Several players may reach 100 in the same deal, above all after a moon, and only the highest is last.",
        also={"the share of those players who come last": closers.share("last")},
    ),
    Withdrawn(
        "ten_clean_tricks",
        "You can win ten clean tricks and score nothing.",
        note="The number only illustrates a true rule: tricks with no points cost nothing.",
    ),
    Withdrawn(
        "spade_lead_first_trick",
        "Spades may be led from the first trick.",
        note="It means that spades need no breaking, which is a rule. The wording is among the errata.",
    ),
]

VARIANTS = [
    Fact(
        "moon_mode_matters",
        "Whether a moon adds 26 or takes 26 off matters a lot when somebody is far ahead.",
        Rises(
            "the share of such matches in which it changes the winner",
            derived(_moons_with_a_runaway, "deals", Arm({"moon": "add"}), Arm({"moon": "subtract"})).share("changed"),
        ),
        kind="variant",
        section=MOON,
        note=f"It counts the matches with a moon while one player leads by {FAR_AHEAD} or more.",
        also={
            "extra deals a match when it subtracts": _length("deals", {"moon": "subtract"})
            - _length("deals", {"moon": "add"})
        },
    ),
    Fact(
        "short_game",
        "Playing to 50 makes a quick game.",
        Rises("the number of deals saved", _length("deals", {"target": 100}) - _length("deals", {"target": 50})),
        kind="variant",
        section=ENDING,
        also={f"deals in a match to {target}": _length("deals", {"target": target}) for target in (50, 100)},
    ),
    Fact(
        "omnibus_wanted_trick",
        "Scoring −10 for the jack of diamonds creates a trick worth winning.",
        Rises(
            "the win share gained by chasing the jack",
            wins("*:chase_jack=true", OMNIBUS) - wins("*:chase_jack=false", OMNIBUS),
        ),
        kind="variant",
        section=ENDING,
        also={
            "deals in which the jack's trick is a net gain": deals(OMNIBUS)
            .where("took_jack")
            .share(col("jack_trick") < 0)
        },
    ),
    Fact(
        "no_pass_faster",
        "Without the pass the game is faster.",
        Rises(
            "the number of decisions a match saved by not passing", _length("decisions") - _length("decisions", NO_PASS)
        ),
        kind="variant",
        section=ENDING,
        also={"extra deals a match without the pass": _length("deals", NO_PASS) - _length("deals")},
    ),
    Fact(
        "no_pass_luckier",
        "Without the pass the game is more a matter of luck.",
        Rises("the win share that one good player loses with no pass", wins("expert") - wins("expert", NO_PASS)),
        kind="variant",
        section=ENDING,
        players=("novice",),
        also={"a good player's wins with the pass": wins("expert"), "without the pass": wins("expert", NO_PASS)},
    ),
]

EXTRAS = [
    Fact(
        "sun_rare",
        "One player wins every trick in under 1 deal in 100.",
        Below(
            "the share of deals in which one player wins every trick",
            deals({"sun": True}).per_deal(sun=col("all_tricks").any()).share("sun"),
            0.01,
        ),
        kind="extra",
        note="It is played with the house rule that rewards it, the sun.",
    ),
    Fact(
        "reset_long_matches",
        "Resetting a total of exactly 100 to 0 makes matches longer.",
        Rises("the number of extra deals a match", _length("deals", RESET) - _length("deals")),
        kind="extra",
        note="The players do not aim for an exact 100, as people would.",
        also={
            "deals in a match with a reset": resetting.where("reset").mean("deals"),
            "deals in a match with no such rule": _length("deals"),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS, *EXTRAS]
