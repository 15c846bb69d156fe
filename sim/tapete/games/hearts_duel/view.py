"""Hearts Duel: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import FRENCH, whole_rank, whole_suit
from tapete.engine.contract import Sheet
from tapete.engine.rng import Rng
from tapete.engine.sets import count, without
from tapete.games.common.hidden import some_of
from tapete.games.common.tricks import Trick
from tapete.games.hearts_duel.options import Rules
from tapete.jit import Array, copier, kernel

PACK = FRENCH
CLUBS, DIAMONDS, SPADES = (whole_suit(PACK.suits.index(suit)) for suit in "cds")
ALL_CARDS = sum(whole_rank(PACK.ranks.index(rank)) for rank in "2468TQA")

SEATS, TRICKS, DEAD_CARDS = 2, 13, 2

BySeat = Annotated[Array[int], SEATS]


class Public(Sheet):
    rules: Rules
    tricks_done: int
    trick: Trick
    broken: bool
    gone: int  # the cards played, this trick's included
    gone_unbroken: int  # those of them that had gone when a trick last ended with no hand of spades alone
    taken: BySeat
    played: BySeat
    lacks: BySeat  # the cards that each seat has shown it cannot hold


class State(Public):
    hands: BySeat
    dead: int


class View(Public):
    hand: int


_copy_public = copier(Public)


@kernel
def rival_of(seat: int) -> int:
    return 1 - seat


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    view.hand = state.hands[state.seat]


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
