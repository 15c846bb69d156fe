"""Hearts Duel: what the rulebook claims, and how each claim is put to the test."""

import math
from collections.abc import Mapping

from polars import col

from tapete.questions import (
    DEAL,
    Arithmetic,
    Can,
    Fact,
    Figure,
    Rises,
    Rows,
    Sweep,
    Tip,
    Withdrawn,
    Within,
    deals,
    matches,
)

SHOOTING = "shoot_moon=true:moon_hearts=4"
MOON_RULES = {"all_eight": "with all eight cards needed", "in_play": "with dead cards excused"}
USUAL_CARD = "choosing cards as usual"
TACTICS, ENDING = "Tácticas", "Fin de la partida"
PAIRS, PAIRS_WITH_POINTS = math.comb(28, 2), math.comb(28, 2) - math.comb(20, 2)

follower = deals().where("follower")
queen_holders = deals().where("held_queen")
four_handed = deals({"passing": False}, stop_after=1, game="hearts")
moon_hand = col("held_heart_ace") & (col("hearts_dealt") >= 4)
tries = follower.where(moon_hand)
moons, moons_for_four = deals().share("moon"), deals(stop_after=1, game="hearts").share("moon")
queen_with_rival = ~col("held_queen") & (col("queen_trick") > 0)
ace_holders = deals().where("held_spade_ace", queen_with_rival)
bare, guarded = (ace_holders.where(n).share("took_queen") for n in (col("low_spades") == 0, col("low_spades") >= 2))
has_all = (col("midway_points") == col("midway_points").sum().over(DEAL)) & (col("midway_points") > 0)
collecting, others = (deals().add(has_all=has_all).where(c).share("moon") for c in (col("has_all"), ~col("has_all")))
MARGIN = {"its deal score less the rival's": follower.mean("margin")}


def _shooter(moon_rule: str, knobs: str = SHOOTING) -> Rows:
    return deals({"moon_rule": moon_rule}, follower=f"*:{knobs}").where("follower", moon_hand)


def _length(rules: Mapping[str, object]) -> Figure:
    return matches(rules).where(col("seat") == 0).mean("deals")


TIPS = [
    Tip(
        "spade_ace_danger",
        "The ace of spades is a danger: shed it, or keep small spades with it.",
        {"false": "treating it like any other ace"},
        section=TACTICS,
        on="true:ace_guards=1",
        always="true",
        best="false",
        note="It never leads the ace, and sheds it unless two small spades guard it. Without the tip an expert still "
        "sees that leading the ace may draw the queen.",
        also=MARGIN
        | {
            "deals with the ace against the queen in which it takes her": follower.where(
                "held_spade_ace", queen_with_rival
            ).share("took_queen")
        },
    ),
    Tip(
        "lead_low_spades",
        "Lead low spades: a rival with few left must win with the queen.",
        {"false": "choosing leads as usual", "contrary": "leading another suit"},
        section=TACTICS,
        on="true:rival_spades=2",
        always="true",
        best="false",
        note="Few is two or fewer beside the queen. Without the tip an expert still leads one when that looks best.",
        also=MARGIN
        | {"rivals holding the queen who take it": queen_holders.where(~col("follower")).share("took_queen")},
    ),
    Tip(
        "dump_queen_early",
        "Discard the queen of spades at the first chance.",
        {"false": USUAL_CARD, "contrary": "discarding another card"},
        section=TACTICS,
        best="false",
        also=MARGIN,
    ),
    Tip(
        "duck",
        "Ducking under the lead can be your best play.",
        {"contrary": "winning every trick on offer"},
        section=TACTICS,
        on="false",
        always="true",
        best="false",
        given="duck_from=1",
        sweep=Sweep("duck_from", (1, 4, 7, 10), "first trick in which the follower always ducks"),
        note="An expert ducks when that looks best, and a novice whenever it can. One who wins the trick instead still "
        "avoids the queen.",
        also=MARGIN,
    ),
    Tip(
        "ruff_low",
        "If you must trump, the 2 is better than the ace.",
        {"false": "choosing the trump as usual", "contrary": "trumping with the highest heart"},
        section=TACTICS,
        best="false",
        given="keep_low_hearts=false",
        note="A trump costs 1 point whatever its rank, and the high hearts that are kept win heart leads later.",
        also=MARGIN,
    ),
    Tip(
        "keep_low_hearts",
        "Small hearts are worth holding on to.",
        {"false": "choosing hearts as usual", "contrary": "always playing the lowest heart"},
        section=TACTICS,
        best="false",
        given="ruff_low=false",
        also=MARGIN,
    ),
    Tip(
        "count_points",
        "Track which hearts have gone, and whether the queen has.",
        {"false": "fearing every unseen point card"},
        section=TACTICS,
        given="endgame=0",
        note="The follower does not work out the last tricks, which is more than the tip asks.",
        also=MARGIN,
    ),
    Tip(
        "spade_ace_for_moon",
        "Going for the moon, keep the ace of spades to catch the queen.",
        {"false": "shedding it when that is safe"},
        section=TACTICS,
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
        "If your rival is on course for the moon, take one trick with points.",
        {"false": "playing as usual"},
        section=TACTICS,
        given="moon_alarm=3",
        sweep=Sweep("moon_alarm", (1, 3, 5, 13, 16), "points that the rival must have before the follower acts"),
        note="It acts once the rival has all the points, 3 or more, unless it holds the top heart and so is safe.",
        also=MARGIN | {"deals in which the rival shoots the moon": deals().where(~col("follower")).share("moon")},
    ),
]

FACTS = [
    Fact(
        "small_spades_guard",
        "Small spades make the ace of spades less dangerous.",
        Rises("the extra chance that a bare ace takes the queen, against one with two guards", bare - guarded),
        section=TACTICS,
        also={"a bare ace's chance of taking the queen": bare, "with two or more small spades": guarded},
    ),
    Fact(
        "moon_viable",
        "With one rival and eight point cards, the moon is within reach.",
        Rises("the extra chance of a moon, against four-player Hearts", moons - moons_for_four),
        section=TACTICS,
        ruling="a point card among the two dead cards rules out the moon",
        also={"hands that shoot the moon here": moons, "in four-player Hearts": moons_for_four},
    ),
    Fact(
        "clean_signals_moon",
        "A rival with every point so far may be on course for the moon.",
        Rises("the extra chance of a moon for such a rival", collecting - others),
        section=TACTICS,
        note="The players are compared after trick 7.",
        also={"the chance with all the points so far": collecting, "the chance otherwise": others},
    ),
    Arithmetic(
        "short_deals",
        "Some deals have fewer than 20 points in play.",
        PAIRS_WITH_POINTS > 0,
        section="Cartas muertas",
        note=f"Of the {PAIRS} pairs of cards that may be dead, {PAIRS_WITH_POINTS} have a point card.",
    ),
    Fact(
        "ten_deals",
        "At up to 20 points a deal, a match lasts about ten.",
        Within("the mean number of deals, less 10", _length({"target": 100}) - 10, 1),
        section=ENDING,
        also={"deals in a match": _length({"target": 100})},
    ),
    Fact(
        "short_game",
        "Playing to 50 makes a shorter game.",
        Rises("the number of deals saved", _length({"target": 100}) - _length({"target": 50})),
        kind="variant",
        section=ENDING,
        also={f"deals in a match to {target}": _length({"target": target}) for target in (50, 100)},
    ),
    Withdrawn(
        "queen_risk_grows",
        "The longer you hold the queen of spades, the likelier you are to take her.",
        note="It is the reason given for discarding her early, and `hearts-duel.dump_queen_early` tests that choice.",
    ),
    Withdrawn(
        "queen_never_wins",
        "The queen of spades wins no tricks.",
        note="The rulebook says it of a discarded queen, for which it is a rule.",
    ),
    Withdrawn(
        "reacher_loses",
        "Whoever reaches 100 loses.",
        note="It is half of a rule. The other half, that the lower total wins, settles it when both reach 100.",
    ),
]

EXTRAS = [
    Tip(
        "avoid_ruff",
        "Discard rather than trump, as each trump costs a point.",
        {"false": "weighing each trump against a discard", "contrary": "trumping"},
        kind="extra",
        best="false",
        note="A heart spent as a trump costs 1 point, where winning a heart lead with it costs 2. A player who trumps "
        "still throws the queen when it can, and never trumps her.",
        also=MARGIN,
    ),
    Fact(
        "moon_pays",
        "With the ace of hearts and three more, it pays to go for the moon.",
        Rises(
            "the number of points gained by trying",
            _shooter("all_eight", "shoot_moon=false").mean("margin") - _shooter("all_eight").mean("margin"),
        ),
        kind="extra",
        ruling="a point card among the two dead cards rules out the moon",
        also={f"tries that succeed {words}": _shooter(rule).share("moon") for rule, words in MOON_RULES.items()},
    ),
    Fact(
        "dead_unknown",
        "A player can work out that a point card is dead before the last trick.",
        Can(
            "the share of deals with a dead point card in which somebody can name it",
            deals().where(col("dead_points") > 0).per_deal(named=col("named_dead_point").any()).share("named"),
        ),
        kind="extra",
        note="A rival who shows out of a suit gives away its unseen cards.",
    ),
    Fact(
        "trumps_big_change",
        "The hearts that you are dealt decide the hearts that you take, more than in four-player Hearts.",
        Rises(
            "the rise in how closely hearts taken follow hearts dealt",
            deals().correlation("hearts_dealt", "hearts") - four_handed.correlation("hearts_held", "hearts"),
        ),
        kind="extra",
        note="It is a correlation here, less the same in Hearts with no pass.",
        also={
            "the correlation here": deals().correlation("hearts_dealt", "hearts"),
            "the same in Hearts": four_handed.correlation("hearts_held", "hearts"),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
