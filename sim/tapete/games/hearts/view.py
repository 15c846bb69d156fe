"""Hearts: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Sheet, Viewpoint, observer
from tapete.engine.fields import By, CardSet, Count, T
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng
from tapete.engine.sets import count, has, without
from tapete.games.common.hidden import new_guess, scatter, some_of
from tapete.games.common.tricks import Trick, clear
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = FRENCH

PASSED_CARDS = 3

MOST_SEATS = 5
BySeat = Annotated[Array[T], By("seat", MOST_SEATS)]


class Public(Sheet):
    rules: Rules
    playoff: bool
    in_play: CardSet  # the cards of this deal
    playing: Count  # how many seats are in it
    tricks: Count  # how many it has
    pass_step: Count  # each seat passes to the one this far to its left; 0 for no pass
    picks_left: Annotated[Count, "Moves until the pass is complete; 0 in play."]
    tricks_done: Annotated[Count, "How many tricks are over."]
    trick: Annotated[Trick, "The trick under way."]
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    played: Annotated[BySeat[CardSet], "The cards that a seat has played."]
    taken: Annotated[BySeat[CardSet], "The cards that a seat has won."]
    tricks_won: BySeat[Count]
    lacks: Annotated[BySeat[CardSet], "The cards that a seat has shown it cannot hold."]


class State(Public):
    hands: BySeat[CardSet]
    given: BySeat[CardSet]
    last_trick: Trick


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]
    given: Annotated[CardSet, "The cards that it passed, or has chosen so far."]
    received: Annotated[CardSet, "The cards that it was passed."]


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def receiver(table: Public, giver: int) -> int:
    seat = giver + table.pass_step
    return seat if seat < table.seats else seat - table.seats


@kernel
def giver(table: Public, receiver: int) -> int:
    seat = receiver - table.pass_step
    return seat if seat >= 0 else seat + table.seats


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    view.hand, view.given = state.hands[seat], state.given[seat]
    view.received = 0 if state.picks_left else state.given[giver(state, seat)]


@kernel
def unseen(view: View) -> int:
    """The cards that the rivals hold between them."""
    return without(view.in_play, view.hand | view.gone | (view.given if view.picks_left else 0))


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    clear(state.last_trick)
    me, guess = view.seat, new_guess()
    placed = 0 if view.picks_left else without(view.given, view.gone)
    for seat in range(view.seats):
        if seat != me and not has(view.absent, seat):
            guess.needs[seat], guess.lacks[seat] = view.tricks - count(view.played[seat]), view.lacks[seat]
    guess.needs[receiver(view, me)] -= count(placed)
    scatter(guess, without(unseen(view), placed), rng)
    for seat in range(view.seats):
        state.hands[seat], state.given[seat] = guess.cards[seat], 0
    state.hands[receiver(view, me)] |= placed
    state.hands[me], state.given[me] = view.hand, view.given
    if view.pass_step:
        _imagine_passes(view, rng, state)


@kernel
def _imagine_passes(view: View, rng: Rng, state: State) -> None:
    for seat in range(view.seats):
        if view.picks_left and seat < view.seat:
            state.given[seat] = some_of(state.hands[seat], PASSED_CARDS, rng)
            state.hands[seat] = without(state.hands[seat], state.given[seat])
        elif not view.picks_left and seat != view.seat:
            to = receiver(view, seat)
            held = view.received if to == view.seat else state.hands[to] | view.played[to]
            state.given[seat] = some_of(held, PASSED_CARDS, rng)
