"""Tien Len: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import ranks_in
from tapete.engine.contract import Sheet, Viewpoint, add_each, hand_observer, new_deck
from tapete.engine.fields import By, CardSet, Count, Seat, SeatSet, T
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import below, count, lowest, only, without
from tapete.games.common.climbing import COPIES
from tapete.jit import Array, copier, kernel
from . import plays
from .options import Rules
from .plays import TWO, TWOS, card_at, height_of, starts_of

PACK = plays.PACK
ALL_CARDS, RED_TWOS = PACK.cards, PACK.set_of("2d 2h")
HAND, MOST_SEATS = 13, 4
FOUR_TWOS, SIX_PAIRS, DRAGON = range(3)  # the instant wins; a dragon is every rank from 3 to A
PAIRS_TO_WIN = 6

BySeat = Annotated[Array[T], By("seat", MOST_SEATS)]


class Public(Sheet):
    rules: Rules
    winner: Seat  # of the last deal, until this one has its own
    opener: Seat  # the seat due to lead first
    opening: CardSet  # in the first deal, the lowest card dealt, as a set: the first play must hold it
    instant: bool  # the deal was won without play
    tricks_done: Count
    top: Annotated[CardSet, "The play to beat; `PASS` when a trick is to be led."]
    top_seat: Annotated[Seat, "Who made it."]
    chopped: bool  # that play is a chop
    passed: Annotated[SeatSet, "The seats that have passed in this trick."]
    holding: SeatSet  # the seats that have cards
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    played: BySeat[CardSet]
    places: BySeat[Count]  # from 1; 0 while a seat has none


class State(Public):
    hands: BySeat[CardSet]
    undealt: CardSet


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]


_copy_public = copier(Public)
_observe_hand = hand_observer(Public)


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_hand(state, seat, view)
    view.opening &= view.hand | view.gone  # the others learn which card it is when it is played


@kernel
def cards_held(table: Public, seat: int) -> int:
    """How many a seat has."""
    return HAND - count(table.played[seat])


@kernel
def instant_wins(hand: int) -> int:
    """The set of kinds that a dealt hand makes."""
    pairs = count(starts_of(hand, 2, 1)) + count(starts_of(hand, COPIES, 1))
    kinds = only(FOUR_TWOS) if hand & TWOS == TWOS else 0
    kinds |= only(SIX_PAIRS) if pairs >= PAIRS_TO_WIN else 0
    return kinds | (only(DRAGON) if ranks_in(hand) & below(TWO) == below(TWO) else 0)


@kernel
def unseen(view: View) -> int:
    """The cards that a rival may hold. Those below the lowest card dealt are known to be out of the deal."""
    cards = without(ALL_CARDS, view.hand | view.gone)
    for height in range(height_of(lowest(view.opening)) if view.opening else 0):
        cards = without(cards, only(card_at(height)))
    return cards


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck = new_deck()
    add_each(deck, unseen(view))
    fits = False
    while not fits:
        shuffle(deck.at, deck.n, rng)
        fits, dealt, state.undealt = True, 0, without(ALL_CARDS, view.gone)
        for seat in range(view.seats):
            hand = view.hand if seat == view.seat else 0
            for _ in range(0 if seat == view.seat else cards_held(view, seat)):
                hand |= only(deck.at[dealt])
                dealt += 1
            state.hands[seat], state.undealt = hand, without(state.undealt, hand)
            if view.rules.instant_win and instant_wins(hand | view.played[seat]):
                fits = False
