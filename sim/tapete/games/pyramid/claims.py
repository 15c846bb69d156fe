"""Pyramid: what the rulebook claims, and how each claim is put to the test."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

import polars as pl
from polars import col

from tapete.engine.cards import ranks_in
from tapete.engine.match import Match
from tapete.engine.players.solver import DEFAULT_LIMIT
from tapete.engine.sets import count, only
from tapete.questions import Can, Fact, Figure, Logs, Rises, Tip, Withdrawn, deals, derived, wins
from .layout import CENTRE, ROWS, TALON, place_at
from .rules import places_of, score
from .solver import solve

STRATEGY = "Estrategia"
CLEAR_ALL = {"clear_all": True}

games = deals()
lost = games.where(~col("won"))
corner_moves = (col("left_corner_moves") + col("right_corner_moves")) / 2


def _can_win(match: Match, move: int | None = None) -> bool | None:
    """None if the solver cannot tell."""
    if move is not None:
        match = match.copy()
        match.apply(move)
    return not score(match.state, 0) if match.deal_over else cast(bool | None, solve(match.state, DEFAULT_LIMIT).result)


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


def _share_left(places: int) -> pl.Expr:
    return (col("places_left") & places).bitwise_count_ones() / count(places)


def _row(row: int) -> int:
    return sum(only(place_at(row, i)) for i in range(row + 1))


def _ends(row: int) -> int:
    return only(place_at(row, 0)) | only(place_at(row, row))


def _centre_left(sides_first: str) -> Figure:
    return deals(follower=f"*:sides_first={sides_first}").share(_share_left(CENTRE))


LONG_ROWS = range(2, ROWS)
middles_left = lost.share(pl.mean_horizontal(_share_left(CENTRE & _row(row)) for row in LONG_ROWS))
ends_left = lost.share(pl.mean_horizontal(_share_left(_ends(row)) for row in LONG_ROWS))

TIPS = [
    Tip(
        "look_first",
        "Study the repeated ranks before you pair anything.",
        {"false": "ignoring what is blocked", "contrary": "taking any partner at random"},
        section=STRATEGY,
        note="The follower skips a pair that would leave some pyramid card without a partner, and of two partners "
        "takes the one that blocks more cards. An expert plays ahead in its head either way, which finds much of this.",
    ),
    Tip(
        "unblock_two",
        "Prefer the removal that frees two cards to the one that frees one.",
        {"false": "choosing removals as usual", "contrary": "choosing a removal at random"},
        section=STRATEGY,
        best="false",
        note="Without the tip an expert still plays ahead, and so sees what each removal frees.",
    ),
    Tip(
        "sides_first",
        "Start at the sides of the pyramid.",
        {"false": "choosing removals as usual", "contrary": "working from the centre outward"},
        section=STRATEGY,
        note="A corner of the base blocks 6 cards and its middle card 15, so the sides open up the least.",
    ),
    Tip(
        "hold_kings",
        "Do not remove a king for no reason: wait until it is in the way.",
        {"false": "removing kings at once"},
        section=STRATEGY,
        note="A king is in the way if it hides a waste card, if only kings cover some card under it, or if no other "
        "move is left.",
    ),
    Tip(
        "save_waste",
        "If the top waste card will be useful later, it sometimes pays to draw past it.",
        {"false": "always using it at once"},
        section=STRATEGY,
        note="Before the last pass, a novice keeps a card that would free nothing if a covered card needs its rank. "
        "An expert keeps one when playing ahead in its head shows a gain.",
    ),
]

FACTS = [
    Fact(
        "order_decides",
        "With two queens and one ace showing, the order in which you use them can decide the game.",
        Can("the share of such choices in which only one of the two pairs can win", forks.share(col("winning") == 1)),
        section=STRATEGY,
        players=("expert",),
        note="Any two ranks that pair count, in games that can still be won. Each choice is judged by perfect play "
        "with the order of the stock known, which recovers from a poor choice more often than a person would.",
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
        section=STRATEGY,
        players=("novice",),
        note="Only novices are asked, as they pay no heed to where a card lies. A card that is never removed counts "
        "as lasting the whole game.",
        also={"moves that a corner lasts": games.mean(corner_moves), "the middle card": games.mean("middle_moves")},
    ),
    Fact(
        "corners_open_centre",
        "Clearing the corners opens the way to the centre.",
        Rises(
            "the fall in the share of central cards left when a player starts at the sides",
            _centre_left("false") - _centre_left("true"),
        ),
        ruling="opening the way means leaving fewer central cards at the end",
        section=STRATEGY,
        note="The central cards are those in the middle half of their row.",
        also={
            "central cards left by a player who starts at the sides": _centre_left("true"),
            "by one who chooses as usual": _centre_left("false"),
        },
    ),
    Fact(
        "centre_jams",
        "The centre is where the game gets stuck.",
        Rises("the extra chance that a lost game leaves a row's middle rather than its ends", middles_left - ends_left),
        section=STRATEGY,
        note="It is the mean over the rows of three cards or more.",
        also={"middle cards left in a lost game": middles_left, "end cards left": ends_left},
    ),
    Withdrawn(
        "cover_direction",
        "It plays the same if each card covers the two below it, as the rulebook words it.",
        note="The wording is a slip, and the rulebook never says that it plays the same. It is among the variants.",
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
        kind="extra",
        also={f"games won with {n} pass{'es' if n > 1 else ''}": _with_passes(n) for n in range(1, 6)},
    ),
    Fact(
        "clear_all_harder",
        "Having to empty the stock and the waste too is harder.",
        Rises("the fall in the share of games won", wins() - wins(rules=CLEAR_ALL)),
        kind="variant",
        section="Ganar y perder",
        note="With one pass, tradition guesses at 1 win in 50.",
        also={
            "wins as a fraction of those under the usual rule": wins(rules=CLEAR_ALL) / wins(),
            "games won this way with one pass": wins(rules=CLEAR_ALL | {"passes": 1}),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *VARIANTS]
