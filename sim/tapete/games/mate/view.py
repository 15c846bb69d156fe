"""Mate: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Sheet
from tapete.engine.rng import Rng
from tapete.games.mate.options import Rules
from tapete.jit import Array, copier, kernel

PerPlayer = Annotated[Array[int], 2]


class Position:
    """All that a hand's moves change."""

    hands: PerPlayer
    turn: int  # DEAL_OVER at the end
    leader: int
    led: int  # NO_CARD until the lead; after a mate, the card that gave it
    number: int  # of the move, a lead and its answer, from 1
    offers: int  # the players still to be asked to foreplace
    barred: int  # the cards that the second of them may not choose
    foreplaced: int  # a set of seats
    free_move: bool  # still to be had
    points: int  # for the leader's mate


class Public(Sheet):
    rules: Rules
    now: Position
    dealt: PerPlayer  # the round's two holdings: first the one that leads
    aside: PerPlayer  # each seat's foreplaced card, or NO_CARD


class State(Public):
    pass


class View(Public):
    pass


_copy_public = copier(Public)


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
