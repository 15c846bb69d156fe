"""Cinquecento: what the rulebook claims, and how each claim is put to the test. Its tips are implied by its text."""

from collections.abc import Mapping

from polars import col

from tapete.questions import Above, AtLeast, Fact, Figure, Never, Rises, Rows, Tip, deals, matches, wins
from tapete.questions.arms import DEAL, SAME
from .options import MARIANNA

COVER, NO_COVER = {"cover": True}, {"cover": False, "late_cover": False}
LOW = MARIANNA | {"declare_scores": "low"}
RISING_SCORES = "Marianna's declarations score 40, 60, 80 and 100, as in public sources"
ALWAYS, NEVER = "*:join_halves=true", "*:join_halves=contrary"


def sides(rules: Mapping[str, object] | None = None, players: str = SAME) -> Rows:
    """A row for each side in each deal, with its `lead` over the other."""
    return deals(rules, players).where(col("seat") < 2).add(lead=2 * col("score") - col("score").sum().over(DEAL))


def whole_deals(rules: Mapping[str, object] | None = None, players: str = SAME) -> Rows:
    added = ("score", "points", "late_points", "declared_points", "declarations")
    shared = ("capped", "trump_trick", "dry_trick", "deal_tricks", "scored", "broken", "too_late", "split")
    columns = {name: col(name).sum() for name in added} | {name: col(name).first() for name in shared}
    return deals(rules, players).where(col("seat") < 2).per_deal(**columns)


def _trumpless(rules: Mapping[str, object] | None = None, players: str = SAME) -> Figure:
    return whole_deals(rules, players).share(col("trump_trick") == 0)


def _declarations(rules: Mapping[str, object]) -> Figure:
    return whole_deals({**MARIANNA, **rules}).mean("declarations")


def _declared_share(rules: Mapping[str, object]) -> Figure:
    return whole_deals(rules).share("declared_points", of="score")


def _length(rules: Mapping[str, object]) -> Figure:
    return matches(rules).where(col("seat") == 0).mean("deals")


follower = sides().where("follower")
covering = sides(COVER, ALWAYS)
LEAD = {"its lead in points a deal": follower.mean("lead")}

TIPS = [
    Tip(
        "ambush",
        "Hold back a marianna (a suit's rey and caballo), and declare it in mid-trick to steal a rich trick.",
        {"false": "declaring at the first chance"},
        note="While there is no trump, the follower keeps that suit and waits for a rivals' trick of 10 points or more "
        "that it would take as trumps, or else for its last chance. The risk is that a rival declares first, and "
        "gets both the 40 points and the trumps.",
        also=LEAD | {"deals in which it declares first": follower.share("declared_first")},
    ),
    Tip(
        "feint",
        "In the Marianna variant, let another player declare first.",
        {"false": "declaring at once"},
        rules=MARIANNA | {"declare_when": "trick_start"},
        note="That is why players feint; we do not model the bluff itself. With declarations only before the lead, "
        "the follower passes until another seat has declared or its last chance comes.",
        ruling=RISING_SCORES,
        also=LEAD | {"its points from declarations a deal": follower.mean("declared_points")},
    ),
    Tip(
        "keep_half",
        "Keep a lone rey or caballo while you may still draw the other.",
        {"false": "choosing what to throw as usual", "contrary": "treating it like any other card"},
        kind="extra",
        note="The follower throws any other card under 10 points first, but still uses it to take a trick. An "
        "expert's usual judgement already puts a price on such a card; a novice's does not.",
        also=LEAD | {"its declarations a deal": follower.mean("declarations")},
    ),
    Tip(
        "cash_aces",
        "Lead your aces while there is no trump.",
        {"false": "choosing its lead as usual", "contrary": "leading its cheapest card"},
        kind="extra",
        note="The follower leads an ace whenever it has one. An expert usually keeps its aces until the stock is gone, "
        "when they win the tricks into which the others must throw their points.",
        also=LEAD,
    ),
]

FACTS = [
    Fact(
        "trump",
        "A declaration brings points and decides the trumps.",
        Above(
            "the mean card points of the side that declares first", sides().where("declared_first").mean("points"), 60
        ),
        note="Part of that comes from merely holding the two cards, so it does not measure what declaring causes.",
        also={"deals that never get a trump": _trumpless()},
    ),
    Fact(
        "stock",
        "A deal has five tricks with draws and five without, and 120 card points.",
        [
            Never(
                "the share of deals with any other number of tricks or draws",
                whole_deals().share((col("dry_trick") != 5) | (col("deal_tricks") != 10)),
            ),
            Never(
                "the share of deals that do not total 120 plus the declarations",
                whole_deals().share(col("score") != 120 + col("declared_points")),
            ),
        ],
    ),
    Fact(
        "cover_loss",
        "Only the suit's ace or 3 beats a cover, in which partners play its rey and caballo to one trick.",
        Never(
            "the share of lost covers that met neither the ace nor the 3",
            sides(COVER).where(col("covers_lost") > 0).share("covers_killed", of="covers_lost"),
        ),
        note="A declaration in mid-trick beats it too. That takes a player who has held a marianna back, so it never "
        "happens among players who declare at once.",
        ruling="a declaration in the middle of a covered trick kills the cover",
        also={"accepted covers that are lost": sides(COVER).share("covers_lost", of="covers_tried")},
    ),
]

VARIANTS = [
    Fact(
        "cover",
        "Letting partners join a rey and caballo in one trick (a cover) gives more deals a trump.",
        AtLeast(
            "the fall in the share of deals with no trump when everyone covers",
            _trumpless(NO_COVER) - _trumpless(COVER, ALWAYS),
            0.05,
        ),
        kind="variant",
        also={
            "the same when they cover as they see fit": _trumpless(NO_COVER) - _trumpless(COVER),
            "questions answered with yes": covering.share("covers_tried", of="covers_asked"),
            "the win share that a pair gains by always covering rather than never": wins(ALWAYS, COVER)
            - wins(NEVER, COVER),
        },
    ),
    Fact(
        "low",
        "Declarations worth 20 to 80 make the Marianna variant milder.",
        [
            Rises(
                "the fall in the declarations' share of all points", _declared_share(MARIANNA) - _declared_share(LOW)
            ),
            Rises("the number of extra deals a match", _length(LOW) - _length(MARIANNA)),
        ],
        kind="variant",
        ruling=RISING_SCORES,
    ),
    Fact(
        "timing",
        "The Marianna variant's house rules on when to declare change how often players do.",
        [
            Rises(
                "the fall in declarations a deal when only the leader may declare",
                _declarations({}) - _declarations({"declare_when": "leader"}),
            ),
            Rises(
                "the rise in declarations a deal when trick 6 is allowed too",
                _declarations({"extra_declaration": True}) - _declarations({"extra_declaration": False}),
            ),
        ],
        kind="variant",
        also={"declarations a deal in Marianna": _declarations({})},
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
