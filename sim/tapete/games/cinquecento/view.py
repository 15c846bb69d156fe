"""Cinquecento: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import SUITS
from tapete.engine.contract import Viewpoint, observer
from tapete.engine.fields import CardSet, Count, Points, SeatSet, choice
from tapete.engine.rng import Rng
from tapete.engine.sets import count, only, without
from tapete.games.common.brisca.clues import Clues, imagine_cards, new_clues, place, rule_out, start_clues
from tapete.games.common.brisca.tricks import BySeat, BySide, Round, Stock, to_play
from tapete.games.common.hidden import any_of
from tapete.games.common.tricks import Trick, clear
from tapete.jit import copier, kernel, large_kernel
from .mariannas import lone, pair_of
from .options import Rules

SEATS, HAND, TRICKS, DRAWS = 4, 5, 10, 5
PLAYING, POLLED, ANSWERING = 0, 1, 2
"""Tasks."""


class Public(Round):
    rules: Rules
    task: Annotated[int, choice(3), "Whether the mover is to play, may declare, or answers its partner."]
    declared: Annotated[CardSet, "The cards of the mariannas that have scored."]
    declared_points: BySide[Points]
    declarers: SeatSet  # the seats that have declared in this deal
    spoke: SeatSet  # those that have in this trick
    last_place: Count  # the latest of them in its playing order, from 1
    asked: CardSet  # the two cards of the cover asked for in this trick
    covering: bool  # the answer was yes
    one_half: BySeat[CardSet]  # both cards of each marianna of which a cover has shown that the seat holds a half
    not_both: BySeat[CardSet]  # of those that it has asked about since its last draw


class State(Public):
    hands: BySeat[CardSet]
    stock: Stock
    last_trick: Trick


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]
    holding: BySeat[Count]  # how many cards each seat has


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    if state.task == POLLED and seat != state.seat:
        view.task, view.to_move = PLAYING, to_play(state)
    view.hand = state.hands[seat]
    for other in range(SEATS):
        view.holding[other] = count(state.hands[other])


@large_kernel
def gather_clues(view: View, seen: int, clues: Clues) -> None:
    """What declarations and covers tell for certain of the other hands, to one who remembers the `seen` cards."""
    start_clues(view, clues, seen | view.hand, view.shown, view.holding)
    for seat in range(SEATS if view.rules.cover else 0):
        if seat != view.seat:
            place(clues, seat, lone(view.one_half[seat] & without(clues.unseen, view.gone)))
            rule_out(clues.hands[seat], without(view.not_both[seat], view.one_half[seat]))


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    clear(state.last_trick)
    clues = new_clues()
    gather_clues(view, view.gone, clues)
    for seat in range(SEATS):
        if seat != view.seat and view.one_half[seat]:
            _imagine_halves(view, seat, clues, rng)
    imagine_cards(view, clues, rng, state.hands, state.stock, 0)
    state.hands[view.seat] = view.hand


@kernel
def _imagine_halves(view: View, seat: int, clues: Clues, rng: Rng) -> None:
    """A question shows that a seat holds one half, but not which."""
    hand = clues.hands[seat]
    for suit in range(SUITS):
        pair = view.one_half[seat] & pair_of(suit)
        if pair and not hand.sure & pair:
            place(clues, seat, only(any_of(pair & hand.may, rng)))
    rule_out(hand, view.not_both[seat])
