"""Crisps: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Deck, Sheet, Viewpoint, add, hand_observer, new_deck
from tapete.engine.fields import By, Card, Count, Seat, T
from tapete.engine.packs import Pack
from tapete.engine.rng import Rng, shuffle
from tapete.games.common.climbing import COPIES
from tapete.games.common.counts import RankCounts, held, one, one_of_each, size
from tapete.games.common.seats import rival_of
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = Pack("23456789TQ")
RANKS = len(PACK.ranks)
ALL_CARDS = COPIES * one_of_each(0, RANKS)
HAND, SET_ASIDE, PILE = 12, 4, 12  # the pile is the stock, with the upcard on top
NO_CARD = -1

BySeat = Annotated[Array[T], By("seat", 2)]


class Public(Sheet):
    rules: Rules
    opener: Seat  # of this deal
    passes: Count  # and so the rounds that are over
    choosing: Annotated[bool, "The mover won the round, and picks its card."]
    to_beat: Annotated[RankCounts, "The last play; `PASS` when a round opens."]
    upcard: Annotated[Card, "The face-up card; −1 if there is none."]
    pile_left: Annotated[Count, "Cards in the stock, with the upcard."]
    gone: Annotated[RankCounts, "All that was played."]
    sizes: Annotated[BySeat[Count], "How many cards a seat holds."]
    known: Annotated[BySeat[RankCounts], "The upcards that a seat took, less any of their rank that it has played."]


class State(Public):
    hands: BySeat[RankCounts]
    aside: RankCounts
    pile: Annotated[Array[Card], PILE]  # from the bottom


class View(Viewpoint, Public):
    hand: Annotated[RankCounts, "This seat's cards."]


_copy_public = copier(Public)
observe = hand_observer(Public)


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
def unseen(table: Public, seat: int, hand: int) -> int:
    """What a seat cannot place: the rival's other cards, the stock and the cards set aside."""
    upcard = 0 if table.upcard == NO_CARD else one(table.upcard)
    return ALL_CARDS - hand - table.gone - table.known[rival_of(seat)] - upcard


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck, other = new_deck(), rival_of(view.seat)
    add_cards(deck, unseen(view, view.seat, view.hand))
    shuffle(deck.at, deck.n, rng)
    hidden = view.sizes[other] - size(view.known[other])
    state.hands[view.seat], state.hands[other] = view.hand, view.known[other] + cards_at(deck, 0, hidden, 1)
    state.aside = cards_at(deck, hidden, hidden + SET_ASIDE, 1)
    if view.upcard != NO_CARD:
        add(deck, view.upcard)
    for i in range(view.pile_left):
        state.pile[i] = deck.at[hidden + SET_ASIDE + i]
