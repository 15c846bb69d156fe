"""Golf: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import JOKER, SUITS, card_of, rank_of, suit_of
from tapete.engine.contract import Deck, PerSeat, Sheet, Viewpoint, add, new_deck, observer
from tapete.engine.fields import By, Card, Count, Points, Seat, SlotSet, choice
from tapete.engine.rng import Rng, fork, shuffle
from tapete.engine.sets import below, has, lowest, rest, without
from tapete.games.common.counts import RankCounts, held, one
from tapete.games.common.piles import Pile, stack_up
from tapete.jit import Array, copier, kernel
from .grids import UNKNOWN, Grid, Lines, card_at, with_card
from .options import Rules

OPENING, CHOOSING, DRAWN, TAKEN = range(4)
"""Phases."""
DEALT, RECYCLED = 0, 1  # where a hidden card comes from: the shuffled packs, or a rebuilt stock

Pool = Annotated[Array[RankCounts], By("suit", SUITS)]  # jokers are in the first


class Public(Sheet):
    rules: Rules
    lines: Lines
    phase: Annotated[int, choice(4), "What is being decided."]
    turns: Count  # that are over, by all seats
    closer: Annotated[Seat, "The seat that has closed; −1 until one has."]
    stock_left: Annotated[Count, "Cards in the stock."]
    reshuffles: Count
    shown: Annotated[PerSeat[Grid], "A seat's grid, as everybody knows it."]
    known: PerSeat[SlotSet]  # the slots that their owner knows: without `knock`, those face up
    recycled: PerSeat[SlotSet]  # under `knock`, the hidden slots filled from a rebuilt stock
    waits: PerSeat[Count]  # turns that a seat began with at most one slot unknown
    taken: Card  # the card in the mover's hand, if it came from the pile
    unshown: Annotated[Array[Pool], 2]  # the cards that not everybody can place, by where they come from
    discards: Annotated[Pile, "The discard pile."]


class State(Public):
    grids: PerSeat[Grid]
    held: Card
    scores: PerSeat[Points]
    chance: Rng
    stock: Pile


class View(Viewpoint, Public):
    grid: Annotated[Grid, "This seat's grid, as it knows it."]
    held: Annotated[Card, "The card that it has drawn or taken; `UNKNOWN` before it has one."]


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def down(table: Public, seat: int) -> int:
    """The slots that a seat has not seen."""
    return without(below(table.rules.grid), table.known[seat])


@kernel
def stock_source(table: Public) -> int:
    return RECYCLED if table.reshuffles else DEALT


@kernel
def source_of(table: Public, seat: int, slot: int) -> int:
    return RECYCLED if has(table.recycled[seat], slot) else DEALT


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    grid, hidden = state.grids[seat], down(state, seat)
    while hidden:
        grid = with_card(grid, lowest(hidden), UNKNOWN)
        hidden = rest(hidden)
    view.grid, view.held = grid, state.held if seat == state.seat else UNKNOWN


@kernel
def unseen(view: View, source: int, suit: int) -> int:
    """How many cards of each rank, from this source and suit, this seat cannot place."""
    cards = view.unshown[source][suit]
    if view.phase == DRAWN and view.held != UNKNOWN and source == stock_source(view) and suit_of(view.held) == suit:
        cards -= one(rank_of(view.held))
    for slot in range(view.rules.grid if view.rules.knock else 0):
        card = card_at(view.grid, slot)
        is_secret = card != card_at(view.shown[view.seat], slot)
        if is_secret and source == source_of(view, view.seat, slot) and suit_of(card) == suit:
            cards -= one(rank_of(card))
    return cards


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    dealt, recycled = new_deck(), new_deck()
    _shuffle_unseen(view, DEALT, rng, dealt)
    _shuffle_unseen(view, RECYCLED, rng, recycled)
    for seat in range(view.seats):
        grid = view.grid if seat == view.seat else view.shown[seat]
        for slot in range(view.rules.grid):
            if card_at(grid, slot) == UNKNOWN:
                deck = dealt if source_of(view, seat, slot) == DEALT else recycled
                deck.n -= 1
                grid = with_card(grid, slot, deck.at[deck.n])
        state.grids[seat] = grid
    stack_up(state.stock, dealt if stock_source(view) == DEALT else recycled)
    state.held = view.held
    fork(rng, state.chance)


@kernel
def _shuffle_unseen(view: View, source: int, rng: Rng, deck: Deck) -> None:
    for suit in range(SUITS):
        cards = unseen(view, source, suit)
        for rank in range(JOKER + 1):
            for _ in range(held(cards, rank)):
                add(deck, card_of(suit, rank))
    shuffle(deck.at, deck.n, rng)
