"""Duck Soup: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import RANKS, whole_rank
from tapete.engine.contract import Sheet, Viewpoint, hand_observer
from tapete.engine.fields import By, Card, CardSet, Count, Points, T, choice
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.common.piles import Pile, put, take
from tapete.games.common.seats import rival_of
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = FRENCH
ALL_CARDS, ACES = PACK.cards, whole_rank(RANKS - 1)

SEATS, HAND = 2, 13

BySeat = Annotated[Array[T], By("seat", SEATS)]


class Public(Sheet):
    rules: Rules
    stock_left: Annotated[Count, "Cards in the stock, with the upcard. The Soup begins when draws leave none."]
    upcard: Annotated[CardSet, "The face-up card, as a set; empty in the Soup."]
    step: Annotated[int, choice(4), "Which card of the trick is due."]
    last: Annotated[Card, "The card to be answered."]
    table: Annotated[CardSet, "The cards on the table."]
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    shown: Annotated[BySeat[CardSet], "The upcards that a seat took and still holds."]
    duck_points: BySeat[Points]
    soup_points: BySeat[Points]


class Hands(Public):
    """All of a position in the Soup."""

    hands: BySeat[CardSet]


class State(Hands):
    stock: Pile


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]


copy_public = copier(Public)
observe = hand_observer(Public)


@kernel
def unseen(view: View) -> int:
    """The stock under the upcard, and the rival's hand but for the upcards in it."""
    return without(ALL_CARDS, view.hand | view.gone | view.upcard | view.shown[rival_of(view.seat)])


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    copy_public(view, state)
    stock, cards, theirs = state.stock, unseen(view), view.shown[rival_of(view.seat)]
    stock.n = 0
    if view.stock_left:
        for _ in range(count(cards)):
            put(stock, lowest(cards))
            cards = rest(cards)
        shuffle(stock.at, stock.n, rng)
        while stock.n >= view.stock_left:
            theirs |= only(take(stock))
        put(stock, lowest(view.upcard))
    state.hands[view.seat], state.hands[rival_of(view.seat)] = view.hand, theirs | cards
