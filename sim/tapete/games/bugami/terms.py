"""Bugami: what its tips can speak of."""

from typing import Annotated

from tapete.engine.cards import JOKER, SUITS, card_of, rank_of, whole_suit
from tapete.engine.sets import above, count, has, highest
from tapete.games.common.terms import TrickMove, TrickSituation, place_in, read_trick_move, sign
from tapete.jit import kernel
from tapete.tips.terms import action, noun, that, when
from tapete.tips.vocabulary import Vocabulary
from .players.reading import winners_bugs
from .rules import bug_suit, bugs_in_trick
from .view import BID, MISERE, View, unseen


class Situation(TrickSituation):
    bugs: Annotated[int, when("the trick has one of your bugs", 1), when("the trick has none of your bugs", -1)]
    taken: Annotated[int, when("you have taken no bug", 0), when("you have taken a bug", least=1)]
    tricks: Annotated[int, when("you have won no trick", 0), when("you have won {n} tricks or more", least=(2, 4))]
    misere: Annotated[int, when("you bid misère")]


class Move(TrickMove):
    lowest_top: Annotated[int, action("bid the suit whose highest card is lowest")]
    fewest: Annotated[int, action("bid your shortest suit")]
    most_low: Annotated[int, action("bid the suit in which your low cards most outnumber your high ones")]
    bug: Annotated[
        int, noun("a card of your bug suit", 1, of="bug"), noun("a card outside your bug suit", -1, of="non-bug")
    ]
    feeds: Annotated[int, that("that is a bug for whoever is winning")]
    lacked: Annotated[
        int, that("from a suit that a rival has run out of", 1), that("from a suit that all have followed", -1)
    ]


@kernel
def read_situation(view: View, found: Situation) -> None:
    found.taken = found.tricks = -1
    if not view.bids_left:
        found.place, found.misere = place_in(view, view.seats), view.bids[view.seat] == MISERE
        found.bugs = view.trick.n and sign(bugs_in_trick(view, view.seat) > 0)
        found.taken, found.tricks = view.bugs[view.seat], view.tricks_won[view.seat]


@kernel
def _flaws(hand: int, suit: int) -> tuple[int, int, int]:
    """As a bug suit: its highest rank, its length, and its cards from the 8 up less the others."""
    cards = hand & whole_suit(suit)
    high = count(cards & above(card_of(suit, 5)))
    return rank_of(highest(cards)) if cards else -1, count(cards), 2 * high - count(cards)


@kernel
def read_move(view: View, move: int, found: Move) -> None:
    if move < BID:
        read_trick_move(view, move, 0, unseen(view), found)
        found.bug, found.lacked = sign(move == JOKER or has(bug_suit(view, view.seat), move)), -1
        found.feeds = view.trick.n > 0 and has(winners_bugs(view), move)
        for seat in range(view.seats):
            found.lacked = 1 if seat != view.seat and has(view.lacks[seat], move) else found.lacked
    elif move < BID + MISERE:
        own, found.lowest_top, found.fewest, found.most_low = _flaws(view.hand, move - BID), 1, 1, 1
        for suit in range(SUITS):
            other = _flaws(view.hand, suit)
            found.lowest_top &= own[0] <= other[0]
            found.fewest &= own[1] <= other[1]
            found.most_low &= own[2] <= other[2]


TERMS = Vocabulary(Situation, Move, read_situation, read_move)
