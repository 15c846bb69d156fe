"""Terms for tips that trick-taking games share, and that climbing games do."""

from typing import Annotated, Any

from tapete.engine.cards import same_suit
from tapete.engine.sets import above, has
from tapete.games.common.counts import low_rank, one_of_each, ranks_with, size, top_rank
from tapete.games.common.tricks import beating
from tapete.jit import kernel
from tapete.tips.terms import Move, Situation, SuitedMove, action, held, noun, order, that, when

LEAD, FOLLOW, DISCARD, RUFF, ANSWER = range(1, 6)
JACK, SIX = 9, 4  # ranks in the French pack

Wins = Annotated[int, that("that wins the trick", 1), that("that loses the trick", -1)]
Top = Annotated[
    int,
    that("that is the highest left in its suit", 1),
    that("that would next be the highest left in its suit", 2),
    that("that can be beaten in its suit", -1),
]
Trump = Annotated[int, noun("a trump", 1, of="trump"), noun("a non-trump", -1, of="non-trump")]
Place = Annotated[int, when("you play last", 1), when("others play after you", -1)]
Stock = Annotated[int, when("the stock lasts", least=1), when("the stock is gone", 0)]
FrenchSuit = Annotated[
    int,
    noun("a heart", 2, of="heart"),
    noun("a spade", 3, of="spade"),
    noun("a club or diamond", least=0, most=1, of="club or diamond"),
]


@kernel
def sign(is_so: bool) -> int:
    return 1 if is_so else -1


class TrickSituation(Situation):
    held: Annotated[int, held(3, 6, 9)]
    place: Place


class TrickMove(SuitedMove):
    """Where suit must be followed."""

    play: Annotated[
        int,
        action("lead {cards}", LEAD),
        action("follow suit with {cards}", FOLLOW),
        action("discard {cards}", DISCARD),
        action("trump with {cards}", RUFF),
    ]
    rank: Annotated[int, that("ranked jack or higher", least=JACK), that("ranked 6 or lower", least=0, most=SIX)]
    wins: Wins
    top: Top


@kernel
def place_in(view: Any, playing: int) -> int:
    return 0 if view.trick.n == 0 else sign(view.trick.n == playing - 1)


@kernel
def read_card(view: Any, card: int, trumps: int, unseen: int, found: Any) -> None:
    found.wins = 0 if view.trick.n == 0 else sign(has(beating(view.trick, trumps), card))
    higher = same_suit(card) & above(card)
    found.top = -1 if unseen & higher else 2 if view.trick.cards & higher else 1


@kernel
def read_trick_move(view: Any, card: int, trumps: int, unseen: int, found: TrickMove) -> None:
    follows = has(view.trick.led, card)
    found.play = LEAD if view.trick.n == 0 else FOLLOW if follows else RUFF if has(trumps, card) else DISCARD
    read_card(view, card, trumps, unseen, found)


class ClimbingMove(Move):
    play: Annotated[int, action("lead {cards}", LEAD), action("answer with {cards}", ANSWER)]
    passes: Annotated[int, action("pass")]
    form: Annotated[
        int,
        noun("a single card", 1, of="single card"),
        noun("a pair", 2, of="pair"),
        noun("three or four of a kind", 3),
        noun("a run", 4, of="run"),
    ]
    loosens: Annotated[int, that("that leaves a new loose card", 1), that("that leaves no new loose card", -1)]
    loose: Annotated[int, order(least="leaving as few loose cards as you can")]
    left: Annotated[int, that("that empties your hand", 1), that("that leaves you one card", 2)]
    count: Annotated[int, order("with as many cards as you can", "with as few cards as you can")]


A_PLAY = noun("a play", of="play")


@kernel
def _loose(holding: int, ranks_in_runs: int) -> int:
    """One of each rank that is in no pair and no run."""
    ranks = ranks_with(holding, 1)
    joining = ranks & one_of_each(0, ranks_in_runs)
    starts = joining & joining >> 4 & joining >> 8
    return ranks & ~ranks_with(holding, 2) & ~(starts | starts << 4 | starts << 8)


@kernel
def read_climb(hand: int, play: int, leads: bool, ranks_in_runs: int, found: ClimbingMove) -> None:
    """Both are holdings."""
    found.play, found.count, found.rank = LEAD if leads else ANSWER, size(play), top_rank(play)
    found.form = min(size(play), 3) if low_rank(play) == top_rank(play) else 4
    loose = _loose(hand - play, ranks_in_runs)
    found.loosens, found.loose = sign(loose & ~_loose(hand, ranks_in_runs) != 0), size(loose)
    found.left = 1 + size(hand - play)
