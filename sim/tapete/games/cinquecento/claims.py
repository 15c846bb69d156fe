"""Cinquecento: what the rulebook claims, and how each claim is put to the test. Its tips are implied by its text."""

from collections.abc import Mapping

from polars import col

from tapete.games.cinquecento.options import MARIANNA
from tapete.questions import Above, AtLeast, Fact, Figure, Never, Rises, Rows, Tip, deals, matches, wins
from tapete.questions.arms import DEAL, SAME

COVER, NO_COVER = {"cover": True}, {"cover": False, "late_cover": False}
LOW = MARIANNA | {"declare_scores": "low"}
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
        "Hold a marianna back, and declare it in mid-trick to steal a rich one.",
        {"false": "declaring at the first chance"},
        note="While there is no trump, the follower waits for a rivals' trick of 10 points or more that the new trumps "
        "would take, or else for its last chance. It keeps both cards meanwhile.",
        also=LEAD | {"deals in which it declares first": follower.share("declared_first")},
    ),
    Tip(
        "feint",
        "In Marianna it pays to let another seat declare first, which is why players feint.",
        {"false": "declaring at once"},
        rules=MARIANNA | {"declare_when": "trick_start"},
        note="Bluffs are not modelled, so this tests their premise. With declarations only before the lead, the "
        "follower passes until another seat has declared or its last chance comes.",
        also=LEAD | {"its points from declarations a deal": follower.mean("declared_points")},
    ),
    Tip(
        "keep_half",
        "Keep a lone rey or caballo while its mate may still come.",
        {"false": "choosing what to throw as usual", "contrary": "treating it like any other card"},
        kind="extra",
        note="The follower throws any other card under 10 points first, and still uses a half to take a trick. An "
        "expert's usual judgement already puts a price on a half; a novice's does not.",
        also=LEAD | {"its declarations a deal": follower.mean("declarations")},
    ),
    Tip(
        "cash_aces",
        "Lead your aces while there is no trump.",
        {"false": "choosing its lead as usual", "contrary": "leading its cheapest card"},
        kind="extra",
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
                "the share of deals whose scores do not sum to 120 plus the declarations",
                whole_deals().share(col("score") != 120 + col("declared_points")),
            ),
        ],
    ),
    Fact(
        "cover_loss",
        "Only the ace or 3 of its suit beats a cover.",
        Never(
            "the share of lost covers that met neither card",
            sides(COVER).where(col("covers_lost") > 0).share("covers_killed", of="covers_lost"),
        ),
        note="It rests on our ruling that a declaration in the middle of a covered trick kills the cover. That "
        "takes a rival who has held a marianna back, which players who declare at once never have.",
        also={"accepted covers that are lost": sides(COVER).share("covers_lost", of="covers_tried")},
    ),
]

VARIANTS = [
    Fact(
        "cover",
        "With covers, partners can join their halves to make a marianna.",
        AtLeast(
            "the fall in the share of deals with no trump, when all cover whenever they may",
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
        "Lower values for the declarations make a milder Marianna.",
        [
            Rises(
                "the fall in the declarations' share of all points", _declared_share(MARIANNA) - _declared_share(LOW)
            ),
            Rises("the number of extra deals a match", _length(LOW) - _length(MARIANNA)),
        ],
        kind="variant",
    ),
    Fact(
        "timing",
        "Marianna's customs change how often one can declare.",
        [
            Rises(
                "the number of declarations a deal lost when only the leader may declare",
                _declarations({}) - _declarations({"declare_when": "leader"}),
            ),
            Rises(
                "the number of declarations a deal gained by declaring in trick 6 too",
                _declarations({"extra_declaration": True}) - _declarations({"extra_declaration": False}),
            ),
        ],
        kind="variant",
        also={"declarations a deal in Marianna": _declarations({})},
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
