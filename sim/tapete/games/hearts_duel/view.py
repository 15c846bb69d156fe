"""Hearts Duel: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import whole_rank, whole_suit
from tapete.engine.contract import Sheet, Viewpoint, hand_observer
from tapete.engine.fields import By, CardSet, Count, T
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng
from tapete.engine.sets import count, without
from tapete.games.common.hidden import some_of
from tapete.games.common.seats import rival_of
from tapete.games.common.tricks import Trick
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = FRENCH
CLUBS, DIAMONDS, SPADES = (whole_suit(PACK.suits.index(suit)) for suit in "cds")
"""Each suit's set."""
ALL_CARDS = sum(whole_rank(PACK.ranks.index(rank)) for rank in "2468TQA")

SEATS, TRICKS, DEAD_CARDS = 2, 13, 2

BySeat = Annotated[Array[T], By("seat", SEATS)]


class Public(Sheet):
    rules: Rules
    tricks_done: Annotated[Count, "How many tricks are over."]
    trick: Annotated[Trick, "The trick under way."]
    broken: bool
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    gone_unbroken: CardSet  # those of them that had gone when a trick last ended with no hand of spades alone
    taken: Annotated[BySeat[CardSet], "The cards that a seat has won."]
    played: BySeat[CardSet]
    lacks: Annotated[BySeat[CardSet], "The cards that a seat has shown it cannot hold."]


class State(Public):
    hands: BySeat[CardSet]
    dead: CardSet


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]


_copy_public = copier(Public)
observe = hand_observer(Public)


@kernel
def unseen(table: Public, hand: int) -> int:
    """The rival's cards and the dead ones."""
    return without(ALL_CARDS, hand | table.gone)


@kernel
def known_dead(table: Public, seat: int, hand: int) -> int:
    return unseen(table, hand) & table.lacks[rival_of(seat)]


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    rival, out, dead = rival_of(view.seat), unseen(view, view.hand), known_dead(view, view.seat, view.hand)
    state.hands[view.seat] = view.hand
    while True:
        state.dead = dead | some_of(without(out, dead), DEAD_CARDS - count(dead), rng)
        state.hands[rival] = without(out, state.dead)
        if without(state.hands[rival] | view.played[rival], view.gone_unbroken | SPADES):
            return
