"""Bugami: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import FRENCH, JOKER, SUITS, whole_rank
from tapete.engine.contract import Sheet
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.bugami.options import Rules
from tapete.games.common.hidden import new_guess, scatter
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import Trick
from tapete.jit import Array, copier, kernel

PACK = FRENCH
SUIT_CARDS = PACK.cards

# A bid is a suit or MISERE. A move is a card, or BID plus a bid.
MISERE, NO_BID, BID = SUITS, -1, 64

_STAND_INS = whole_rank(JOKER)  # four distinct members for the jokers, while they are being imagined

MOST_SEATS = 7
BySeat = Annotated[Array[int], MOST_SEATS]


class Public(Sheet):
    rules: Rules
    bids_left: int
    bids: BySeat  # NO_BID until all are in
    tricks: int  # how many the deal has
    tricks_done: int
    trick: Trick
    trick_jokers: int
    gone: int  # the cards played, this trick's included
    jokers_gone: int
    played: BySeat
    last_played: BySeat
    sizes: BySeat
    lacks: BySeat  # the cards that each seat has shown it cannot hold
    tricks_won: BySeat
    bugs: BySeat


class State(Public):
    hands: BySeat
    jokers: BySeat
    sealed: BySeat  # the bids made so far
    leftover: int
    leftover_jokers: int
    last_winner: int
    last_bugs: int  # those that the last trick gave it, without the leftover


class View(Public):
    hand: int
    jokers: int


_copy_public = copier(Public)


@kernel
def first_leader(table: Public) -> int:
    return table.deal % table.seats


@kernel
def leftover_size(table: Public) -> int:
    return count(SUIT_CARDS) + table.rules.jokers - table.tricks * table.seats


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    view.hand, view.jokers = state.hands[state.seat], state.jokers[state.seat]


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
        state.sealed[seat_after(view, first_leader(view), place)] = draw(rng, MISERE + 1)
