"""Bugami: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import JOKER, SUITS, whole_rank
from tapete.engine.contract import Sheet, Viewpoint, observer
from tapete.engine.fields import By, Card, CardSet, Count, Seat, T, choice
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.common.hidden import new_guess, scatter
from tapete.games.common.seats import seat_after, starter
from tapete.games.common.tricks import Trick
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = FRENCH
SUIT_CARDS = PACK.cards

# A bid is a suit or MISERE. A move is a card, or BID plus a bid.
MISERE, NO_BID, BID = SUITS, -1, 64
"""Parts of moves."""

_STAND_INS = whole_rank(JOKER)  # four distinct members for the jokers, while they are being imagined

MOST_SEATS = 7
Bid = Annotated[int, choice(MISERE + 1)]
BySeat = Annotated[Array[T], By("seat", MOST_SEATS)]


class Public(Sheet):
    rules: Rules
    bids_left: Annotated[Count, "Bids still to be made; 0 in play."]
    bids: BySeat[Bid]  # NO_BID until all are in
    tricks: Count  # how many the deal has
    tricks_done: Annotated[Count, "How many tricks are over."]
    trick: Annotated[Trick, "The trick under way."]
    trick_jokers: Count
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    jokers_gone: Count
    played: BySeat[CardSet]
    last_played: BySeat[Card]
    sizes: BySeat[Count]
    lacks: Annotated[BySeat[CardSet], "The cards that a seat has shown it cannot hold."]
    tricks_won: Annotated[BySeat[Count], "A seat's tricks."]
    bugs: Annotated[BySeat[Count], "The cards of its bug suit in them."]


class State(Public):
    hands: BySeat[CardSet]
    jokers: BySeat[Count]
    sealed: BySeat[Bid]  # the bids made so far
    leftover: CardSet
    leftover_jokers: Count
    last_winner: Seat
    last_bugs: Count  # those that the last trick gave it, without the leftover


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]
    jokers: Annotated[Count, "How many it holds."]


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def leftover_size(table: Public) -> int:
    return count(SUIT_CARDS) + table.rules.jokers - table.tricks * table.seats


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    view.hand, view.jokers = state.hands[seat], state.jokers[seat]


@kernel
def unseen(view: View) -> int:
    """The cards in other hands or left over, but for the jokers."""
    return without(SUIT_CARDS, view.hand | view.gone)


@kernel
def unseen_jokers(view: View) -> int:
    return view.rules.jokers - view.jokers_gone - view.jokers


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    guess, cards, stand_ins = new_guess(), unseen(view), _STAND_INS
    for _ in range(unseen_jokers(view)):
        cards, stand_ins = cards | only(lowest(stand_ins)), rest(stand_ins)
    for seat in range(view.seats):
        if seat != view.seat:
            guess.needs[seat], guess.lacks[seat] = view.sizes[seat], view.lacks[seat]
    guess.needs[view.seats] = leftover_size(view)
    scatter(guess, cards, rng)
    for seat in range(view.seats):
        state.jokers[seat], state.sealed[seat] = count(guess.cards[seat] & _STAND_INS), view.bids[seat]
        state.hands[seat] = guess.cards[seat] & SUIT_CARDS | (only(JOKER) if state.jokers[seat] else 0)
    state.hands[view.seat], state.jokers[view.seat] = view.hand, view.jokers
    state.leftover = guess.cards[view.seats] & SUIT_CARDS
    state.leftover_jokers = count(guess.cards[view.seats] & _STAND_INS)
    for place in range(view.seats - view.bids_left if view.bids_left else 0):
        state.sealed[seat_after(view, starter(view), place)] = draw(rng, MISERE + 1)
