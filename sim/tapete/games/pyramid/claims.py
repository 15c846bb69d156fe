"""Pyramid: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

import polars as pl
from polars import col

from tapete.engine.sets import count, only
from tapete.games.pyramid.layout import CENTRE, ROWS, place_at
from tapete.questions import AtLeast, Fact, Figure, Rises, Same, Tip, Untested, deals, wins

INVERTED, CLEAR_ALL = {"inverted": True}, {"clear_all": True}
HABITS = {
    "look_first": "looking first",
    "unblock_two": "freeing most cards",
    "sides_first": "working from the sides",
    "hold_kings": "holding kings",
    "save_waste": "saving the waste",
}

games = deals()
lost = games.where(~col("won"))
corner_moves = (col("left_corner_moves") + col("right_corner_moves")) / 2


def _with_passes(passes: int) -> Figure:
    return wins(rules={"passes": passes})


def _gain(knob: str, rules: Mapping[str, object] | None) -> Figure:
    return wins(f"*:{knob}=true", rules) - wins(f"*:{knob}=false", rules)


def _share_left(places: int) -> pl.Expr:
    return (col("places_left") & places).bitwise_count_ones() / count(places)


def _centre_less_ends(row: int) -> Figure:
    middle = CENTRE & sum(only(place_at(row, i)) for i in range(row + 1))
    return lost.share(_share_left(middle)) - lost.share(_share_left(only(place_at(row, 0)) | only(place_at(row, row))))


CLAIMS = [
    Tip(
        "look_first",
        "Study the repeated ranks before you pair anything.",
        {"false": "pairing with no thought for what is blocked", "contrary": "taking any partner at random"},
        note="The follower skips a pair that would leave some pyramid card without a partner, and of two partners "
        "takes the one that blocks more cards. An expert plays ahead in its head either way, which finds much of this.",
    ),
    Untested(
        "order_decides",
        "With two queens and one ace showing, the one that you pair decides the game.",
        note="It needs an exact solver, to tell which of the choices can still be won.",
    ),
    Tip(
        "unblock_two",
        "Prefer the removal that frees two cards to the one that frees one.",
        {"false": "choosing its removal as usual", "contrary": "choosing a removal at random"},
    ),
    Tip(
        "sides_first",
        "Work from the sides inward.",
        {"false": "choosing its removal as usual", "contrary": "working from the centre outward"},
    ),
    Fact(
        "corners_first",
        "The corners empty sooner.",
        Rises(
            "the number of moves by which the base's middle card outlasts its corners",
            games.mean("middle_moves") - games.mean(corner_moves),
        ),
        players=("novice",),
        note="Only novices are asked, as they pay no heed to where a card lies. A card that is never removed counts "
        "as lasting the whole game.",
    ),
    Fact(
        "centre_jams",
        "The jam is always in the centre.",
        AtLeast(
            "the share of the free cards in lost games that lie in the middle half of their row",
            lost.share("central_left", of="free_left"),
            0.95,
        ),
        note="For even most jams to be there, the middle of each row would have to be left more often than its ends.",
        also={
            f"how much more often the middle of the row of {row + 1} is left than its ends": _centre_less_ends(row)
            for row in range(2, ROWS)
        },
    ),
    Tip(
        "hold_kings",
        "Remove a king only once it is in the way.",
        {"false": "removing kings at once"},
        note="A king is in the way if it hides a waste card, if only kings cover some card under it, or if no other "
        "move is left.",
    ),
    Tip(
        "save_waste",
        "Sometimes keep a usable waste card for later.",
        {"false": "judging each waste card as usual"},
        note="Before the last pass, the follower keeps a card that would free nothing if a covered card needs its "
        "rank. A novice otherwise takes every pair; an expert passes one up when it sees a reason.",
    ),
    Fact(
        "cover_direction",
        "Each card covers the two below it, which plays like the usual layout.",
        Same("the change in the share of games won when the apex starts free", wins(rules=INVERTED) - wins()),
        note="The rulebook's words are the reverse of the usual game, in which the base starts free. We play the usual "
        "one, and test whether taking the words literally matters.",
        also={
            f"the gain from {habit}, {layout}": _gain(knob, rules)
            for knob, habit in HABITS.items()
            for layout, rules in (("base free", None), ("apex free", INVERTED))
        },
    ),
    Fact(
        "three_passes",
        "The usual three passes win more games than fewer would.",
        [
            Rises("the share of games that a third pass adds to the wins", _with_passes(3) - _with_passes(2)),
            Rises("the share of games that a second pass adds to the wins", _with_passes(2) - _with_passes(1)),
        ],
        kind="variant",
        note="The rulebook says only that three is usual, which play cannot test; we measure what each pass is worth. "
        "Checking our rules against a published solver that sees the stock, and wins 998 games of 1,500 in three "
        "passes, needs an exact solver and is not done.",
        also={f"games won with {n} pass{'es' if n > 1 else ''}": _with_passes(n) for n in range(1, 6)},
    ),
    Fact(
        "clear_all_harder",
        "Having to empty the stock and the waste too is harder.",
        Rises("the fall in the share of games won", wins() - wins(rules=CLEAR_ALL)),
        kind="variant",
        note="With one pass, tradition guesses at 1 win in 50.",
        also={
            "wins as a fraction of those under the usual rule": wins(rules=CLEAR_ALL) / wins(),
            "games won this way with one pass": wins(rules=CLEAR_ALL | {"passes": 1}),
        },
    ),
]
