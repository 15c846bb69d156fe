"""Cinquecento: what the rulebook claims, and how each claim is put to the test. The tips here are ours."""

from collections.abc import Mapping

from polars import col

from tapete.questions import Above, Fact, Figure, Rises, Rows, Tip, Untested, Withdrawn, deals, matches
from tapete.questions.arms import DEAL, SAME
from .options import MARIANNA

COVER, NO_COVER = {"cover": True}, {"cover": False, "late_cover": False}
LOW = MARIANNA | {"declare_scores": "low"}
RISING_SCORES = "Marianna's declarations score 40, 60, 80 and 100, as in public sources"
ALWAYS = "*:join_halves=true"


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
        "Hold back a marianna (a suit's rey and caballo) to steal a rich trick by declaring.",
        {"false": "declaring at the first chance"},
        kind="extra",
        rivals=("expert",),
        note="While there is no trump, the follower keeps that suit and waits for a rivals' trick of 10 points or more "
        "that it would take as trumps, or else for its last chance. The risk is that a rival declares first, and "
        "gets both the 40 points and the trumps.",
        also=LEAD | {"deals in which it declares first": follower.share("declared_first")},
    ),
    Tip(
        "feint",
        "In the Marianna variant, let another player declare first.",
        {"false": "declaring at once"},
        kind="extra",
        rivals=("expert",),
        rules=MARIANNA | {"declare_when": "trick_start"},
        note="Later declarations score more, and change the trumps. With declarations only before the lead, the "
        "follower passes until another seat has declared or its last chance comes.",
        ruling=RISING_SCORES,
        also=LEAD | {"its points from declarations a deal": follower.mean("declared_points")},
    ),
    Tip(
        "keep_half",
        "Keep a lone rey or caballo while you may still draw the other.",
        {"false": "choosing what to throw as usual", "contrary": "treating it like any other card"},
        kind="extra",
        best="false",
        rivals=("expert",),
        note="The follower throws any other card under 10 points first, but still uses it to take a trick. An "
        "expert's usual judgement already puts a price on such a card; a novice's does not.",
        also=LEAD | {"its declarations a deal": follower.mean("declarations")},
    ),
    Tip(
        "cash_aces",
        "Lead your aces while there is no trump.",
        {"false": "choosing leads as usual", "contrary": "leading the cheapest card"},
        kind="extra",
        note="The follower leads an ace whenever it has one. An expert usually keeps its aces until the stock is gone, "
        "when they win the tricks into which the others must throw their points.",
        also=LEAD,
    ),
    Tip(
        "join_halves",
        "Where partners may join a rey and caballo in one trick (a cover), try it.",
        {"contrary": "never covering"},
        kind="extra",
        rules=COVER,
        best="false",
        rivals=("expert",),
        note="The follower asks for a cover, and accepts one, whenever it may.",
        also=LEAD,
    ),
]

FACTS = [
    Untested(
        "bluff",
        "When declaring comes before the lead, you can pretend to declare so that another player holds back.",
        kind="variant",
        section="Otras costumbres de la Marianna",
        note="Our players make no gestures and read none. `cinquecento.feint` measures what waiting is worth.",
    ),
    Withdrawn(
        "stock",
        "A deal has five tricks with draws and five without, and 120 card points.",
        note="These are rules, which the tests check.",
    ),
    Withdrawn(
        "cover_loss",
        "Only the suit's ace or 3 beats a cover, in which partners play its rey and caballo to one trick.",
        note="The rulebook gives the ace and the 3 as how a cover is lost, and does not say that nothing else can.",
    ),
]

EXTRAS = [
    Fact(
        "trump",
        "The side that declares first takes most of the card points too.",
        Above("that side's mean take of the 120 card points", sides().where("declared_first").mean("points"), 60),
        kind="extra",
        note="Part of that comes from merely holding the two cards, so it does not measure what declaring causes.",
        also={"deals that never get a trump": _trumpless()},
    ),
    Fact(
        "cover",
        "Letting partners cover gives more deals a trump.",
        Rises(
            "the fall in the share of deals with no trump when everyone covers",
            _trumpless(NO_COVER) - _trumpless(COVER, ALWAYS),
        ),
        kind="extra",
        also={
            "deals with no trump when everyone covers": _trumpless(COVER, ALWAYS),
            "the same with no covers": _trumpless(NO_COVER),
            "questions answered with yes": covering.share("covers_tried", of="covers_asked"),
            "accepted covers that are lost": covering.share("covers_lost", of="covers_tried"),
        },
    ),
    Fact(
        "low",
        "Declarations worth 20 to 80 count for less in the Marianna variant, and lengthen its matches.",
        [
            Rises(
                "the fall in the declarations' share of all points", _declared_share(MARIANNA) - _declared_share(LOW)
            ),
            Rises("the number of extra deals a match", _length(LOW) - _length(MARIANNA)),
        ],
        kind="extra",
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
        kind="extra",
        also={"declarations a deal in Marianna": _declarations({})},
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
