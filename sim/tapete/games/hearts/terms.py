"""Hearts: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import rank_of, same_suit
from tapete.engine.contract import NOBODY
from tapete.engine.sets import count, has, highest
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN, penalty_points
from tapete.games.common.terms import JACK, FrenchSuit, TrickMove, TrickSituation, place_in, read_trick_move, sign
from tapete.jit import kernel
from tapete.tips.terms import action, noun, that, when
from tapete.tips.vocabulary import Vocabulary
from .players.reading import LOW_SPADES, TOP_SPADES, penalties_taken, sole_taker
from .rules import SPADES
from .view import View, unseen


class Situation(TrickSituation):
    worth: Annotated[int, when("the trick has points", 1), when("the trick has no points", -1)]
    queen: Annotated[
        int,
        when("you hold the queen of spades", 1),
        when("a rival holds the queen of spades", 2),
        when("the queen of spades has gone", 3),
    ]
    spades: Annotated[
        int, when("you hold {n} spades or fewer", most=(2, 3)), when("you hold {n} spades or more", least=(4, 5))
    ]
    hearts: Annotated[int, when("you hold {n} hearts or fewer", most=2), when("you hold {n} hearts or more", least=4)]
    danger: Annotated[
        int,
        when("you hold a spade above the jack", least=1),
        when("you hold no spade above the jack", -1),
        when("you hold a high spade with under three low ones", 2),
        when("you hold no high spade with under three low ones", most=1),
    ]
    moon: Annotated[int, when("one rival has taken every point, {n} or more", least=(4, 13))]


class Move(TrickMove):
    passed: Annotated[int, action("pass {cards}")]
    suit: FrenchSuit
    spade: Annotated[
        int,
        noun("the queen of spades", 1),
        noun("the ace or king of spades", 2),
        noun("a spade below the queen", 3, of="spade below the queen"),
    ]
    lacked: Annotated[
        int, that("from a suit that a rival has run out of", 1), that("from a suit that all have followed", -1)
    ]
    headed: Annotated[int, that("from a suit with no jack or higher", -1), that("from a suit with a jack or higher", 1)]


@kernel
def read_situation(view: View, found: Situation) -> None:
    """While it passes, its hand is taken as it was dealt."""
    found.hand = hand = view.hand | (view.given if view.picks_left else 0)
    found.spades, found.hearts = count(hand & SPADES), count(hand & HEARTS)
    found.danger = (2 if count(hand & LOW_SPADES) < 3 else 1) if hand & SPADES & ~LOW_SPADES else -1
    found.queen = 1 if has(hand, QUEEN) else 3 if has(view.gone, QUEEN) else 2
    found.place, found.worth = place_in(view, view.playing), view.trick.n and sign(view.trick.cards & PENALTIES != 0)
    found.moon = 0 if sole_taker(view) in (NOBODY, view.seat) else penalty_points(penalties_taken(view))


@kernel
def read_move(view: View, card: int, found: Move) -> None:
    found.spade = 1 if card == QUEEN else 2 if has(TOP_SPADES, card) else 3 if has(LOW_SPADES, card) else 0
    if view.picks_left:
        found.passed, found.headed = 1, sign(rank_of(highest((view.hand | view.given) & same_suit(card))) >= JACK)
        return
    read_trick_move(view, card, 0, unseen(view), found)
    found.lacked = -1
    for seat in range(view.seats):
        if seat != view.seat and view.lacks[seat] & same_suit(card) == same_suit(card):
            found.lacked = 1


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
