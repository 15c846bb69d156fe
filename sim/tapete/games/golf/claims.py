"""Golf: what the rulebook claims, and how each claim is put to the test. It gives no tips, so those are ours."""

from collections.abc import Mapping

from polars import col

from tapete.questions import Below, Fact, Figure, Rises, Tip, Withdrawn, Within, deals, wins
from .survey import TOLERATED

Changes = Mapping[str, object]

PENALTY, CHEAP_KINGS = {"closer_penalty": True}, {"king_value": -1}
SETUP, CLOSING, HOUSE_RULES = "Preparación", "Cierre de la ronda", "Otras reglas de la casa"
SLOWER = "Players slower to close than ours would use more cards."

strict, usual = deals({"strict_swap": True}), deals()
patient, hasty = (wins(f"*:close_ahead={value}") for value in ("false", "contrary"))


def _reshuffled(players: int, decks: int) -> Figure:
    return deals({"players": players, "decks": decks}, stop_after=1).where("started").share(col("reshuffles") > 0)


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
        section=SETUP,
        note=SLOWER,
        ruling="a pack is enough if under 1 deal in 20 needs the discards reshuffled",
    ),
    Fact(
        "two_decks",
        "Five or more players should use two packs.",
        Rises(
            "the share of deals in which a second pack spares five players a reshuffle",
            _reshuffled(5, 1) - _reshuffled(5, 2),
        ),
        section=SETUP,
        note=SLOWER,
        also={
            f"deals reshuffled with {n} players and {packs}": _reshuffled(n, decks)
            for n in (5, 6, 7, 8)
            for decks, packs in ((1, "one pack"), (2, "two packs"))
        },
    ),
]

VARIANTS = [
    Withdrawn(
        "same_engine",
        "With four, six or nine cards it is the same game on another grid.",
        note="It describes the rules: the turn stays the same, while the grid and what cancels change.",
    ),
    Fact(
        "harsh_close",
        "Doubling the score of a closer who is not ahead makes the game harsher.",
        Rises(
            "the rise in the win share lost by closing at once",
            _gain("close_ahead", "contrary", PENALTY) - _gain("close_ahead", "contrary"),
        ),
        kind="variant",
        section=CLOSING,
        note="Closing at once is set against closing only when ahead, with the penalty and without it.",
        ruling="a tie counts as being ahead, and a score of 0 or less is never doubled",
        also={
            "the share of closers who are doubled": deals(PENALTY).where("closed").share("doubled"),
            "points a deal lost by closing at once with the penalty": _points_saved("close_ahead", "contrary", PENALTY),
            "the same without the penalty": _points_saved("close_ahead", "contrary"),
        },
    ),
    Fact(
        "king_reward",
        "Kings at −1 reward the player who keeps them.",
        Rises(
            "the rise in the win share gained by keeping kings",
            _gain("keep_kings", "contrary", CHEAP_KINGS) - _gain("keep_kings", "contrary"),
        ),
        kind="variant",
        section=HOUSE_RULES,
        note="Never swapping out a king is set against treating it as a 5.",
        also={
            "points a deal saved by keeping kings at −1": _points_saved("keep_kings", "contrary", CHEAP_KINGS),
            "the same with kings at 0": _points_saved("keep_kings", "contrary"),
        },
    ),
    Withdrawn("joker_as_two", "A joker counts the same as a 2.", note="It is a scoring rule: both are worth −2."),
]

EXTRAS = [
    Fact(
        "strict",
        "Having to keep every card that you draw changes scores by under a point a deal.",
        Within("the change in the mean deal score", strict.mean("score") - usual.mean("score"), 1),
        kind="extra",
        note="A bad draw can go over a bad face-up card, so deals last longer, and the extra turns give more chances "
        "to improve.",
        also={"extra turns a seat in a deal": strict.mean("turns") - usual.mean("turns")},
    ),
    Fact(
        "no_rush",
        "It is a mistake to turn up your last card at the first chance.",
        Rises("the win share lost by always closing at once", patient - hasty),
        kind="extra",
        also={"the matches won by closing as usual": patient, "by closing at once": hasty},
    ),
    Tip(
        "pair_up",
        "Take a discard that pairs one of your face-up cards.",
        {"false": "judging face value alone"},
        kind="extra",
        note="It concerns the ranks from 3 to queen. A card drawn from the stock is paired either way.",
    ),
    Tip(
        "close_ahead",
        "Close the deal only when you are ahead.",
        {"false": "ignoring the rivals' grids", "contrary": "closing at once"},
        kind="extra",
        note="Ahead means expecting to score over 2 points less than every rival. The follower waits three turns at "
        "most, and only while that spoils its grid by no more than 2 points a turn.",
        also={"deals that it closes": deals().where("follower").share("closed")},
    ),
    Tip(
        "no_feed",
        "Do not discard a card that the next player wants.",
        {"false": "ignoring the next player"},
        kind="extra",
        followers=("expert",),
        note="That player wants a 2, a king, a joker or a card that pairs one of its own. The follower gives up "
        "under 2 points to avoid discarding one.",
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
