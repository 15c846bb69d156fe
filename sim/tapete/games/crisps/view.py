"""Crisps: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import Pack
from tapete.engine.contract import Deck, Sheet, add
from tapete.engine.rng import Rng, shuffle
from tapete.games.common.climbing import COPIES
from tapete.games.common.counts import held, one, one_of_each, size
from tapete.games.crisps.options import Rules
from tapete.jit import Array, copier, kernel, maker

PACK = Pack("23456789TQ")
RANKS = len(PACK.ranks)
ALL_CARDS = COPIES * one_of_each(0, RANKS)
HAND, SET_ASIDE, PILE = 12, 4, 12  # the pile is the stock, with the upcard on top
NO_CARD = -1

BySeat = Annotated[Array[int], 2]


class Public(Sheet):
    rules: Rules
    opener: int  # of this deal
    passes: int  # and so the rounds that are over
    choosing: bool  # the round's winner is about to pick its card
    to_beat: int  # the last play; none when a round opens
    upcard: int
    pile_left: int
    gone: int
    sizes: BySeat
    known: BySeat  # upcards that a seat took, less any of their rank that it has played since


class State(Public):
    hands: BySeat
    aside: int
    pile: Annotated[Array[int], PILE]  # from the bottom


class View(Public):
    hand: int
    memo: Annotated[Array[int], 16384]  # this seat's scratch: a cache of plans, on which no move depends


_copy_public = copier(Public)
_new_deck = maker(Deck)


@kernel
def rival(seat: int) -> int:
    return 1 - seat


@kernel
def add_cards(deck: Deck, cards: int) -> None:
    for rank in range(RANKS):
        for _ in range(held(cards, rank)):
            add(deck, rank)


@kernel
def cards_at(deck: Deck, start: int, stop: int, step: int) -> int:
    cards = 0
    for i in range(start, stop, step):
        cards += one(deck.at[i])
    return cards


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    view.hand = state.hands[state.seat]


@kernel
def unseen(table: Public, seat: int, hand: int) -> int:
    """What a seat cannot place: the rival's other cards, the stock and the cards set aside."""
    upcard = 0 if table.upcard == NO_CARD else one(table.upcard)
    return ALL_CARDS - hand - table.gone - table.known[rival(seat)] - upcard


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck, other = _new_deck(), rival(view.seat)
    add_cards(deck, unseen(view, view.seat, view.hand))
    shuffle(deck.at, deck.n, rng)
    hidden = view.sizes[other] - size(view.known[other])
    state.hands[view.seat], state.hands[other] = view.hand, view.known[other] + cards_at(deck, 0, hidden, 1)
    state.aside = cards_at(deck, hidden, hidden + SET_ASIDE, 1)
    if view.upcard != NO_CARD:
        add(deck, view.upcard)
    for i in range(view.pile_left):
        state.pile[i] = deck.at[hidden + SET_ASIDE + i]
