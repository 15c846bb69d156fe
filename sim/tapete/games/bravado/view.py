"""Bravado: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.contract import Deck, Sheet, add
from tapete.engine.rng import Rng, fork, shuffle
from tapete.games.bravado.options import Rules
from tapete.games.bravado.stacks import Queue, imagine_order
from tapete.games.common.piles import Pile
from tapete.jit import Array, copier, kernel, maker

CARD_NUMBERS = 64
MOST_SEATS = 6

BySeat = Annotated[Array[int], MOST_SEATS]
ByCard = Annotated[Array[int], CARD_NUMBERS]
Queues = Annotated[Array[Queue], MOST_SEATS]


class Public(Sheet):
    rules: Rules
    phase: int
    owed: int  # compulsory flips
    flips: int
    ran_out: int
    series_done: int
    total: int
    acting: int  # what the last card of the series acted as
    series: Pile
    dealt_left: BySeat  # these lie on top of anything picked up
    booty: BySeat
    unflipped: ByCard  # how many of each card are still among those dealt
    removed: ByCard  # and how many have gone for good, in series of 21
    remembered: Queues


class State(Public):
    dealt: Deck
    picked_up: Queues


class View(Public):
    pass


_copy_public = copier(Public)
_new_deck = maker(Deck)


@kernel
def pack_size(rules: Rules) -> int:
    return 52 * rules.decks + rules.jokers


@kernel
def place_in_deck(table: Public, seat: int, depth: int) -> int:
    """Where the dealt card at this depth of a stack was in the deck."""
    dealt = (pack_size(table.rules) - seat + table.seats - 1) // table.seats
    return seat + (dealt - table.dealt_left[seat] + depth) * table.seats


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    cards = _new_deck()
    for card in range(CARD_NUMBERS):
        for _ in range(view.unflipped[card]):
            add(cards, card)
    shuffle(cards.at, cards.n, rng)
    for seat in range(view.seats):
        for depth in range(view.dealt_left[seat]):
            cards.n -= 1
            state.dealt.at[place_in_deck(view, seat, depth)] = cards.at[cards.n]
    for seat in range(view.seats):
        imagine_order(view.remembered[seat], rng, cards.at, state.picked_up[seat])
    fork(rng, state.dealt.chance)
