"""Continental: the melds on the table, and what each can take."""

from typing import Annotated

from tapete.engine.cards import JOKER, RANKS, SUITS, suit_of, whole_rank
from tapete.engine.contract import MAX_SEATS, PerSeat
from tapete.engine.fields import By, Card, CardSet, Count, Packed, Seat, Slot, choice
from tapete.engine.sets import count, has, only
from tapete.games.common.counts import held, one
from tapete.jit import Array, kernel, large_kernel
from .contracts import MOST_MELDS
from .moves import LOW, PLACING, SWAP
from .options import Rules, Scope
from .runs import along, most_jokers, next_above, next_below


class Meld:
    owner: Seat
    is_run: bool
    first: Card  # a run's lowest card; a set's rank
    length: Count
    jokers: Count
    wild: CardSet  # the cards for which a run's jokers stand
    suits: Annotated[int, Packed(By("suit", SUITS), Count, held)]  # a set's naturals, counted by suit
    low: CardSet  # the cards, joker included, that a run takes at its low end
    high: CardSet  # those that it takes at its high end, or that a set takes
    swaps: CardSet  # the cards that win a joker from it


class Board:
    """The melds, and how far the seat on turn has got."""

    wrap: bool
    earlier_only: bool
    swap_from_sets: bool
    swap_to_open: bool
    step: Annotated[int, choice(PLACING + 1)]
    on_turn: Seat
    runs_left: Count  # to lay, in going down
    sets_left: Count
    named: Slot  # the suit or first card of the run being laid, the last suit of the set, or the card picked
    down_at: PerSeat[Count]  # how many melds there were once a seat was down; 0 until then
    n: Count
    melds: Annotated[Array[Meld], MAX_SEATS * MOST_MELDS]


@kernel
def clear(board: Board, rules: Rules) -> None:
    board.wrap, board.earlier_only = rules.wrap_runs, rules.layoff_scope == Scope.EARLIER
    board.swap_from_sets, board.swap_to_open = rules.swap_from_sets, rules.swap_to_open
    board.n = board.runs_left = board.sets_left = board.named = 0
    for seat in range(MAX_SEATS):
        board.down_at[seat] = 0


@kernel
def is_down(board: Board, seat: int) -> bool:
    """A seat has laid its contract."""
    return board.down_at[seat] > 0


@kernel
def reach(board: Board, seat: int) -> int:
    """How many melds, from the first, the seat may lay off on once it is down."""
    return board.down_at[seat] if board.earlier_only and is_down(board, seat) else board.n


@kernel
def layable(board: Board, seat: int) -> int:
    cards = 0
    for i in range(reach(board, seat)):
        cards |= board.melds[i].low | board.melds[i].high
    return cards


@kernel
def swappable(board: Board) -> int:
    cards = 0
    for i in range(board.n):
        cards |= board.melds[i].swaps
    return cards


@kernel
def start_meld(board: Board, is_run: bool, first: int) -> Meld:
    meld = board.melds[board.n]
    board.n += 1
    meld.owner, meld.is_run, meld.first = board.on_turn, is_run, first
    meld.length = meld.jokers = meld.wild = meld.suits = meld.low = meld.high = meld.swaps = 0
    return meld


@large_kernel
def place(board: Board, meld: Meld, card: int, verb: int) -> None:
    if verb == SWAP:
        meld.jokers -= 1
        meld.wild &= ~only(card)
    else:
        if verb == LOW:
            meld.first = along(meld.first, -1)
        if card == JOKER:
            meld.jokers += 1
            if meld.is_run:
                meld.wild |= only(along(meld.first, 0 if verb == LOW else meld.length))
        meld.length += 1
    if card != JOKER and not meld.is_run:
        meld.suits += one(suit_of(card))
    note_openings(board, meld)


@large_kernel
def note_openings(board: Board, meld: Meld) -> None:
    if not meld.is_run:
        meld.high = whole_rank(meld.first) | only(JOKER)
        meld.swaps = whole_rank(meld.first) if meld.jokers and board.swap_from_sets else 0
        return
    meld.low, meld.high = (
        next_below(meld.first, meld.length, board.wrap),
        next_above(meld.first, meld.length, board.wrap),
    )
    if count(meld.wild) < most_jokers(meld.length + 1):
        if meld.low and not has(meld.wild, meld.first):
            meld.low |= only(JOKER)
        if meld.high and not has(meld.wild, along(meld.first, meld.length - 1)):
            meld.high |= only(JOKER)
    if meld.length == RANKS - 1:
        meld.low &= ~meld.high
    meld.swaps = meld.wild
