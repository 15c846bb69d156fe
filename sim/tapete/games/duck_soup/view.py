"""Duck Soup: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import FRENCH, RANKS, whole_rank
from tapete.engine.contract import Sheet
from tapete.engine.rng import Rng, shuffle
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.common.piles import Pile, put, take
from tapete.games.duck_soup.options import Rules
from tapete.jit import Array, copier, kernel

PACK = FRENCH
ALL_CARDS, ACES = PACK.cards, whole_rank(RANKS - 1)

SEATS, HAND = 2, 13

BySeat = Annotated[Array[int], SEATS]


class Public(Sheet):
    rules: Rules
    stock_left: int  # the upcard included; the Soup begins when a trick's draws leave none
    upcard: int  # as a set, empty in the Soup
    step: int
    last: int  # the card to be answered
    table: int
    gone: int  # the cards played, those on the table included
    shown: BySeat  # the upcards that each seat took and still holds
    duck_points: BySeat
    soup_points: BySeat


class Hands(Public):
    """All of a position in the Soup."""

    hands: BySeat


class State(Hands):
    stock: Pile


class View(Public):
    hand: int


copy_public = copier(Public)


@kernel
def rival_of(seat: int) -> int:
    return 1 - seat


@kernel
def observe(state: State, view: View) -> None:
    copy_public(state, view)
    view.hand = state.hands[state.seat]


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
