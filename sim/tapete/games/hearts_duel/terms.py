"""Hearts Duel: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import SUITS, same_suit, whole_suit
from tapete.engine.sets import below, count, has, lowest, without
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN
from tapete.games.common.terms import RUFF, FrenchSuit, TrickMove, TrickSituation, read_trick_move, sign
from tapete.jit import kernel
from tapete.tips.terms import action, noun, that, when
from tapete.tips.vocabulary import Vocabulary
from .view import SPADES, View, unseen


class Situation(TrickSituation):
    place: int
    worth: Annotated[int, when("the trick has points", 1), when("the trick has no points", -1)]
    queen: Annotated[
        int,
        when("you hold the queen of spades", 1),
        when("the queen of spades is still out", 2),
        when("the queen of spades has gone", 3),
    ]
    spades: Annotated[
        int, when("you hold {n} spades or fewer", most=(2, 3)), when("you hold {n} spades or more", least=(4, 5))
    ]
    hearts: Annotated[int, when("you hold {n} hearts or fewer", most=2), when("you hold {n} hearts or more", least=4)]
    moon: Annotated[int, when("your rival has taken every point", 1), when("you have taken every point", -1)]
    exits: Annotated[int, when("you hold a sure loser to lead", 1), when("you hold no sure loser to lead", -1)]


class Move(TrickMove):
    rank: Annotated[int, that("ranked 10 or higher", least=8), that("ranked 6 or lower", least=0, most=4)]
    ruffs: Annotated[int, action("trump rather than discard", avoid="discard rather than trump")]
    suit: FrenchSuit
    spade: Annotated[
        int,
        noun("the queen of spades", 1),
        noun("the ace of spades", 2),
        noun("a spade below the queen", 3, of="spade below the queen"),
    ]
    out: Annotated[
        int, that("from a suit that your rival has run out of", 1), that("from a suit that your rival may hold", -1)
    ]
    bottom: Annotated[int, that("that is the lowest left in its suit")]


@kernel
def _rival_may_hold(view: View) -> int:
    return without(unseen(view, view.hand), view.lacks[1 - view.seat])


@kernel
def _is_bottom(card: int, others: int) -> bool:
    return others & same_suit(card) != 0 and others & same_suit(card) & below(card) == 0


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.spades, found.hearts = count(view.hand & SPADES), count(view.hand & HEARTS)
    found.queen = 1 if has(view.hand, QUEEN) else 3 if has(view.gone, QUEEN) else 2
    found.worth = view.trick.n and sign(view.trick.cards & PENALTIES != 0)
    mine, theirs = view.taken[view.seat] & PENALTIES, view.taken[1 - view.seat] & PENALTIES
    found.moon, found.exits = 1 if theirs and not mine else -1 if mine and not theirs else 0, -1
    for suit in range(SUITS):
        cards = view.hand & whole_suit(suit) & ~view.trick.led
        found.exits = 1 if cards and _is_bottom(lowest(cards), _rival_may_hold(view)) else found.exits


@kernel
def read_move(view: View, card: int, found: Move) -> None:
    others = _rival_may_hold(view)
    read_trick_move(view, card, HEARTS, others, found)
    found.ruffs = found.play == RUFF
    found.spade = 0 if not has(SPADES, card) else 1 if card == QUEEN else 2 if card > QUEEN else 3
    found.out, found.bottom = sign(others & same_suit(card) == 0), _is_bottom(card, others)


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
