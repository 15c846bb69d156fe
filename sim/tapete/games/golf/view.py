"""Golf: the records of a position, what a seat sees of it, and positions that fit what it sees."""

from typing import Annotated

from tapete.engine.cards import JOKER, SUITS, card_of, rank_of, suit_of
from tapete.engine.contract import Deck, PerSeat, Sheet, add
from tapete.engine.rng import Rng, fork, shuffle
from tapete.engine.sets import below, has, lowest, rest, without
from tapete.games.common.counts import held, one
from tapete.games.common.piles import Pile, stack_up
from tapete.games.golf.grids import UNKNOWN, Lines, card_at, with_card
from tapete.games.golf.options import Rules
from tapete.jit import Array, copier, kernel, maker

OPENING, CHOOSING, DRAWN, TAKEN = range(4)
DEALT, RECYCLED = 0, 1  # where a hidden card comes from: the shuffled packs, or a rebuilt stock

Pool = Annotated[Array[int], SUITS]  # for each suit, a count of each rank; jokers are in the first


class Public(Sheet):
    rules: Rules
    lines: Lines
    phase: int
    turns: int  # that are over, by all seats
    closer: int
    stock_left: int
    reshuffles: int
    shown: PerSeat  # each grid, as far as everybody knows it
    known: PerSeat  # the slots that their owner knows: without `knock`, those face up
    recycled: PerSeat  # under `knock`, the hidden slots filled from a rebuilt stock
    waits: PerSeat  # turns that a seat began with at most one slot unknown
    taken: int  # the card in the mover's hand, if it came from the pile
    unshown: Annotated[Array[Pool], 2]  # the cards that not everybody can place, by where they come from
    discards: Pile


class State(Public):
    grids: PerSeat
    held: int
    scores: PerSeat
    chance: Rng
    stock: Pile


class View(Public):
    grid: int
    held: int


_copy_public = copier(Public)
_new_deck = maker(Deck)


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
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    grid, hidden = state.grids[state.seat], down(state, state.seat)
    while hidden:
        grid = with_card(grid, lowest(hidden), UNKNOWN)
        hidden = rest(hidden)
    view.grid, view.held = grid, state.held


@kernel
def unseen(view: View, source: int, suit: int) -> int:
    """How many cards of each rank, from this source and suit, the mover cannot place."""
    cards = view.unshown[source][suit]
    if view.phase == DRAWN and source == stock_source(view) and suit_of(view.held) == suit:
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
    dealt, recycled = _new_deck(), _new_deck()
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
