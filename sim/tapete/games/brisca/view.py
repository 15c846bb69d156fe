"""Brisca: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import DEAL_OVER, Viewpoint, observer
from tapete.engine.fields import CardSet, Count, SeatSet
from tapete.engine.rng import Rng
from tapete.engine.sets import count, has, lowest, only, without
from tapete.games.common.brisca.clues import Clues, imagine_cards, new_clues, start_clues
from tapete.games.common.brisca.tricks import BySeat, Round, Stock, all_played, draw_round, partner_of, side_of
from tapete.games.common.hidden import any_of
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import Trick, clear
from tapete.jit import copier, kernel, large_kernel, maker
from .options import Rules, Signals
from .signals import Signal, read_signal, write_signal

EVERY_SEAT = 0b1111


class Public(Round):
    rules: Rules
    up_card: Annotated[CardSet, "The face-up card, as a set; empty once it is drawn, or if there is none."]
    winners: SeatSet  # the seats that have won a trick
    asking: bool  # the mover may exchange before the draw. Only the mover ever sees this set


class State(Public):
    hands: BySeat[CardSet]
    stock: Stock
    peeked: BySeat[CardSet]  # the cards that each seat's partner saw when they were dealt
    last_trick: Trick


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]
    peeked: CardSet  # those of them that the partner has seen
    holding: BySeat[Count]  # how many cards each seat has
    known: Annotated[BySeat[CardSet], "Those of a seat's cards that this one has seen."]
    signals: BySeat[Signal]


_copy_public, _copy_state, _new_state = copier(Public), copier(State), maker(State)
_observe_public = observer(Public)


@kernel
def draw_cards(state: State) -> int:
    """After a trick. Returns who moves next."""
    draw_round(state, state.hands, state.stock)
    if not state.stock_left:
        state.shown[seat_after(state, state.leader, state.seats - 1)] |= state.up_card
        state.up_card = 0
    return DEAL_OVER if all_played(state) else state.leader


@kernel
def observe(state: State, me: int, view: View) -> None:
    if state.asking and me != state.seat:
        passed = _new_state()
        _copy_state(state, passed)
        passed.asking, passed.seat = False, draw_cards(passed)
        state = passed
    _observe_public(state, me, view)
    view.hand, view.peeked = state.hands[me], without(state.peeked[me] & state.hands[me], state.shown[me])
    for seat in range(state.seats):
        hand, is_partner = state.hands[seat], seat == partner_of(me)
        view.holding[seat] = count(hand)
        view.known[seat] = state.shown[seat] | (state.peeked[seat] & hand if is_partner else 0)
        heard = state.rules.signals == Signals.PUBLIC or (state.rules.signals == Signals.PARTNER and is_partner)
        write_signal(view.signals[seat], heard and seat != me and state.seats == 4, hand, state.trumps)


@large_kernel
def gather_clues(view: View, seen: int, heeded: int, clues: Clues) -> None:
    """What the view tells of the other hands, to one who remembers the `seen` cards and heeds those seats' signals."""
    start_clues(view, clues, seen | view.hand | view.up_card, view.known, view.holding)
    for seat in range(view.seats):
        if view.signals[seat].heard and has(heeded, seat):
            read_signal(view.signals[seat], seat, view.trumps, clues)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    clear(state.last_trick)
    clues = new_clues()
    gather_clues(view, view.gone, EVERY_SEAT, clues)
    imagine_cards(view, clues, rng, state.hands, state.stock, count(view.up_card))
    state.hands[view.seat] = view.hand
    if view.up_card:
        state.stock[0] = lowest(view.up_card)
    for seat in range(view.seats):
        state.peeked[seat] = _imagine_peeked(view, seat, state.hands[seat], rng) if view.rules.show_hands else 0


@kernel
def _imagine_peeked(view: View, seat: int, hand: int, rng: Rng) -> int:
    """Any card of a rival's may be one that it drew: each trick so far has replaced one at random."""
    if side_of(seat) == side_of(view.seat):
        return view.peeked if seat == view.seat else view.known[seat]
    dealt = hand
    for _ in range(view.tricks_done if hand else 0):
        dealt = without(dealt, only(any_of(hand, rng)))
    return dealt
