"""Golf: what the rulebook claims, and how each claim is put to the test. It gives no tips, so those are ours."""

from collections.abc import Mapping

from polars import col

from tapete.questions import Above, AtLeast, Below, Fact, Figure, Rises, Tip, Within, deals, wins
from .survey import TOLERATED

Changes = Mapping[str, object]

PENALTY, CHEAP_KINGS = {"closer_penalty": True}, {"king_value": -1}
FORMS: dict[str, Changes] = {
    "four cards": {"grid": 4},
    "nine cards": {"grid": 9},
    "four hidden cards": {"grid": 4, "knock": True},
}
SWITCHES = {
    "pairing": ("pair_up", "false"),
    "not closing at once": ("close_ahead", "contrary"),
    "not feeding": ("no_feed", "false"),
}
RESHUFFLES = (
    "A pack is enough if fewer than 1 deal in 20 needs its discards reshuffled. Players slower to close than ours "
    "would use more cards."
)

with_jokers = deals({"jokers": True})
joker_holders = with_jokers.where(col("dealt_jokers") == 1, col("dealt_twos") == 0).mean("score")
two_holders = with_jokers.where(col("dealt_jokers") == 0, col("dealt_twos") == 1).mean("score")


def _reshuffled(players: int, decks: int) -> Figure:
    return deals({"players": players, "decks": decks}).where("started").share(col("reshuffles") > 0)


def _gain(knob: str, off: str, rules: Changes | None = None) -> Figure:
    return wins(f"*:{knob}=true", rules) - wins(f"*:{knob}={off}", rules)


def _points_saved(knob: str, off: str, rules: Changes | None = None) -> Figure:
    without, with_it = (deals(rules, follower=f"*:{knob}={value}").where("follower") for value in (off, "true"))
    return without.mean("score") - with_it.mean("score")


FACTS = [
    Fact(
        "one_deck",
        "One pack is enough for two to four players.",
        [Below(f"the share of deals reshuffled with {n} players", _reshuffled(n, 1), TOLERATED) for n in (4, 3, 2)],
        note=RESHUFFLES,
    ),
    Fact(
        "two_decks",
        "From five players on you need two packs.",
        [
            Above("the share of deals reshuffled with 5 players and one pack", _reshuffled(5, 1), TOLERATED),
            Below("the share of deals reshuffled with 5 players and two packs", _reshuffled(5, 2), TOLERATED),
        ],
        note=RESHUFFLES,
        also={
            f"deals reshuffled with {n} players and {packs}": _reshuffled(n, decks)
            for n in (6, 7, 8)
            for decks, packs in ((1, "one pack"), (2, "two packs"))
        },
    ),
]

VARIANTS = [
    Fact(
        "same_engine",
        "With four, six or nine cards it is the same game on another grid.",
        [
            Above(
                f"the gain from {habit} with {form} relative to six",
                _gain(knob, off, rules) / _gain(knob, off),
                0,
            )
            for habit, (knob, off) in SWITCHES.items()
            for form, rules in FORMS.items()
        ],
        kind="variant",
        note="It holds if each of our three tips moves the win share the same way on every grid, so it stays open "
        "while one has no clear effect with six cards. The rules for four and nine are partly from public sources.",
    ),
    Fact(
        "harsh_close",
        "Doubling the score of a closer who is not leading makes closing harsher.",
        [
            Above("the share of closers who are doubled", deals(PENALTY).where("closed").share("doubled"), 0.1),
            Rises(
                "what the penalty adds to the gain from closing only when ahead",
                _gain("close_ahead", "contrary", PENALTY) - _gain("close_ahead", "contrary"),
            ),
        ],
        kind="variant",
        note="The gain is in the share of matches won, over closing at once.",
        also={
            "points a deal saved by it with the penalty": _points_saved("close_ahead", "contrary", PENALTY),
            "the same without the penalty": _points_saved("close_ahead", "contrary"),
        },
    ),
    Fact(
        "king_reward",
        "Kings at −1 reward the player who keeps them.",
        Rises(
            "what kings at −1 add to the win share gained by keeping them",
            _gain("keep_kings", "contrary", CHEAP_KINGS) - _gain("keep_kings", "contrary"),
        ),
        kind="variant",
        note="Never swapping out a king is set against treating it as a 5.",
        also={
            "points a deal saved by keeping kings at −1": _points_saved("keep_kings", "contrary", CHEAP_KINGS),
            "the same with kings at 0": _points_saved("keep_kings", "contrary"),
        },
    ),
    Fact(
        "joker_as_two",
        "A joker is as good as a 2.",
        Within("the number of points a deal by which a dealt 2 beats a dealt joker", joker_holders - two_holders, 0.5),
        kind="variant",
        note="It compares grids dealt one joker and no 2 with grids dealt one 2 and no joker.",
    ),
    Fact(
        "strict",
        "Having to keep every card that you draw makes the game harder.",
        AtLeast(
            "the rise in the mean deal score when every drawn card must be used",
            deals({"strict_swap": True}).mean("score") - deals().mean("score"),
            1,
        ),
        kind="variant",
        note="Harder is taken to mean a point a deal or more. A bad draw can go over a bad face-up card, so deals last "
        "longer, and the extra turns give more chances to improve.",
        also={"extra turns a seat in a deal": deals({"strict_swap": True}).mean("turns") - deals().mean("turns")},
    ),
]

EXTRAS = [
    Tip(
        "pair_up",
        "Take a discard that pairs one of your face-up cards.",
        {"false": "judging the discard by its face value alone"},
        kind="extra",
        note="It concerns the ranks from 3 to queen. A card drawn from the stock is paired either way.",
    ),
    Tip(
        "close_ahead",
        "Close the deal only when you are ahead.",
        {"false": "closing with no regard to the rivals' grids", "contrary": "closing at once"},
        kind="extra",
        note="Ahead means expecting to score over 2 points less than every rival. The follower waits three turns at "
        "most, and only while that spoils its grid by no more than 2 points a turn.",
        also={"deals that it closes": deals().where("follower").share("closed")},
    ),
    Tip(
        "no_feed",
        "Do not discard a card that the next seat wants.",
        {"false": "ignoring the next seat"},
        kind="extra",
        note="The next seat wants a 2, a king, a joker or a card that pairs one of its own. The follower gives up "
        "under 2 points to avoid discarding one.",
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
