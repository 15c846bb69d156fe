"""Pyramid: what the rulebook claims, and how each claim is put to the test."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import cast

import polars as pl
from polars import col

from tapete.engine.cards import ranks_in
from tapete.engine.match import Match
from tapete.engine.players.solver import DEFAULT_LIMIT
from tapete.engine.sets import count, only
from tapete.questions import Above, Arm, AtLeast, Fact, Figure, Logs, Rises, Same, Tip, deals, derived, wins
from .layout import CENTRE, ROWS, TALON, place_at
from .rules import places_of, score
from .solver import solve

INVERTED, CLEAR_ALL = {"inverted": True}, {"clear_all": True}
CLAIRVOYANT = Arm({"passes": 3}, "random")  # only its cards are used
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


def _can_win(match: Match, move: int | None = None) -> bool | None:
    """None if the solver cannot tell."""
    if move is not None:
        match = match.copy()
        match.apply(move)
    return not score(match.state, 0) if match.deal_over else cast(bool | None, solve(match.state, DEFAULT_LIMIT).result)


def _winnable(logs: Logs) -> pl.DataFrame:
    rows = [(match.number, _can_win(match)) for match in logs.turns() if match.turn == 0]
    return pl.DataFrame(rows, {"match": pl.Int64, "won": pl.Boolean}, orient="row")


def _two_ways(match: Match) -> Iterator[list[int]]:
    """Each two pairs with the pyramid that share a card, where no other pair of those ranks is on offer."""
    by_ranks = defaultdict(list)
    for move in match.legal():
        if move > 0 and count(move) == 2:
            by_ranks[ranks_in(move)].append(move)
    for pairs in by_ranks.values():
        if len(pairs) == 2 and pairs[0] & pairs[1] and not places_of(match.state, pairs[0] ^ pairs[1]) & TALON:
            yield pairs


def _forks(logs: Logs) -> pl.DataFrame:
    """Each choice counts once, when it first comes up."""
    rows, met, lost = [], set(), None
    for match in logs.turns():
        for pairs in _two_ways(match) if match.number != lost else ():
            if (match.number, *pairs) in met:
                continue
            met.add((match.number, *pairs))
            if not _can_win(match):
                lost = match.number
                break
            wins = [_can_win(match, pair) for pair in pairs]
            rows.append((match.number, None if None in wins else wins.count(True)))
    return pl.DataFrame(rows, {"match": pl.Int64, "winning": pl.Int64}, orient="row")


forks = derived(_forks, "matches")


def _with_passes(passes: int) -> Figure:
    return wins(rules={"passes": passes})


def _gain(knob: str, rules: Mapping[str, object] | None) -> Figure:
    return wins(f"*:{knob}=true", rules) - wins(f"*:{knob}=false", rules)


def _share_left(places: int) -> pl.Expr:
    return (col("places_left") & places).bitwise_count_ones() / count(places)


def _centre_less_ends(row: int) -> Figure:
    middle = CENTRE & sum(only(place_at(row, i)) for i in range(row + 1))
    return lost.share(_share_left(middle)) - lost.share(_share_left(only(place_at(row, 0)) | only(place_at(row, row))))


TIPS = [
    Tip(
        "look_first",
        "Study the repeated ranks before you pair anything.",
        {"false": "pairing with no thought for what is blocked", "contrary": "taking any partner at random"},
        note="The follower skips a pair that would leave some pyramid card without a partner, and of two partners "
        "takes the one that blocks more cards. An expert plays ahead in its head either way, which finds much of this.",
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
        note="A corner of the base blocks 6 cards and its middle card 15, so the sides open up the least.",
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
        {"false": "never drawing past a usable one"},
        note="Before the last pass, a novice keeps a card that would free nothing if a covered card needs its rank. "
        "An expert keeps one when playing ahead in its head shows a gain.",
    ),
]

FACTS = [
    Fact(
        "order_decides",
        "With two queens and one ace showing, the one that you pair decides the game.",
        Above(
            "the share of such choices in which only one of the two pairs can win",
            forks.share(col("winning") == 1),
            0.5,
        ),
        note="It does decide some games, but the claim is taken to mean most. Any two ranks that pair count, in games "
        "that can still be won. Each choice is judged by perfect play with the order of the stock known, which "
        "recovers from a poor choice more often than a person would.",
        also={
            "the share where either wins": forks.share(col("winning") == 2),
            "the share where only some other move wins": forks.share(col("winning") == 0),
        },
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
            "the share of a lost game's free cards in the middle half of their row",
            lost.share("central_left", of="free_left"),
            0.95,
        ),
        note="For even most jams to be there, the middle of each row would have to be left more often than its ends.",
        also={
            f"how much more often a row of {row + 1} keeps its middle than its ends": _centre_less_ends(row)
            for row in range(2, ROWS)
        },
    ),
    Fact(
        "cover_direction",
        "It plays the same if each card covers the two below it, as the rulebook words it.",
        Same("the change in the share of games won when the apex starts free", wins(rules=INVERTED) - wins()),
        note="Taken literally, those words leave only the apex free at the start. We play the usual game, in which the "
        "base starts free, and test whether the difference matters.",
        also={
            f"the gain from {habit}, {layout}": _gain(knob, rules)
            for knob, habit in HABITS.items()
            for layout, rules in (("base free", None), ("apex free", INVERTED))
        },
    ),
]

VARIANTS = [
    Fact(
        "three_passes",
        "The usual three passes win more games than fewer would.",
        [
            Rises("the share of games that a third pass adds to the wins", _with_passes(3) - _with_passes(2)),
            Rises("the share of games that a second pass adds to the wins", _with_passes(2) - _with_passes(1)),
        ],
        kind="variant",
        note="The rulebook says only that three is usual, which play cannot test; we measure what each pass is worth. "
        "As a check on our rules: a published clairvoyant solver wins 998 games of 1,500 (66.5%) in three passes.",
        also={
            **{f"games won with {n} pass{'es' if n > 1 else ''}": _with_passes(n) for n in range(1, 6)},
            "games that can be won in 3 passes with the stock known": derived(_winnable, "matches", CLAIRVOYANT).share(
                "won"
            ),
        },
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

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
