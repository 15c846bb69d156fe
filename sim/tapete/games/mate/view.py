"""Mate: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Sheet, Viewpoint, observer
from tapete.engine.fields import By, Card, CardSet, Count, Points, Seat, SeatSet, T
from tapete.engine.rng import Rng
from tapete.jit import Array, copier, kernel
from .holdings import Hand
from .options import Rules

PerPlayer = Annotated[Array[T], By("seat", 2)]


class Position:
    """All that a hand's moves change."""

    hands: Annotated[PerPlayer[Hand], "A seat's hand. Both are known."]
    turn: Seat  # DEAL_OVER at the end
    leader: Seat
    led: Annotated[Card, "The card to answer; `NO_CARD` for the leader."]
    number: Annotated[Count, "Of the move, a lead and its answer, from 1."]
    offers: Annotated[Count, "How many players are still to be asked to foreplace."]
    barred: CardSet  # the cards that the second of them may not choose
    foreplaced: SeatSet
    free_move: bool  # still to be had
    points: Points  # for the leader's mate


class Public(Sheet):
    rules: Rules
    now: Annotated[Position, "All that moves change."]
    dealt: Annotated[Array[Hand], 2]  # the round's two holdings: first the one that leads
    aside: PerPlayer[Card]  # each seat's foreplaced card, or NO_CARD


class State(Public):
    pass


class View(Viewpoint, Public):
    pass


_copy_public = copier(Public)
observe = observer(Public)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
