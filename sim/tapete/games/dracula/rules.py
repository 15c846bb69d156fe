"""Dracula: two players fill a 3 x 3 grid, one scoring its best row and the other its best column.

Where the rulebook is silent or its text is lost (docs/games/dracula.md gives the reasons):
- an unused vampire stands in for the fourth card of the last deal, so that the stock comes out exactly;
- the advanced multipliers are our own;
- equal totals and an equal last deal make a drawn match.

A move is a card and a cell: at most five cards in four cells.
"""

from enum import IntEnum

from tapete.engine.contract import (
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.games.common.piles import stack_up, take
from tapete.jit import kernel
from .lines import CELLS, CENTRE, EMPTY, SIDE, VAMPIRE, grid_scores, open_cells
from .options import Way
from .view import ALL_CARDS, Public, State, View

DEALS, HAND = 6, 4
_CELL_ROOM = 16  # a move is its card times this, plus its cell
_ABOVE_ANY_SCORE = 1 << 24
Verb = IntEnum("Verb", "PLACE", start=0)


@kernel
def move_of(card: int, cell: int) -> int:
    """The move that puts a card in a cell."""
    return card * _CELL_ROOM + cell


@kernel
def card_and_cell(move: int) -> tuple[int, int]:
    """A move's parts."""
    return move // _CELL_ROOM, move % _CELL_ROOM


@kernel
def dealer(table: Public) -> int:
    return 1 - table.deal % 2


@kernel
def scores_rows(table: Public, seat: int) -> bool:
    """A seat scores the rows, not the columns."""
    return (seat == 1) == (table.rules.first_dealer_way == Way.QUEEN)


@kernel
def first_line(table: Public, seat: int) -> int:
    """Of the seat's three."""
    return 0 if scores_rows(table, seat) else SIDE


@kernel
def is_last_deal(table: Public) -> bool:
    return table.deal == DEALS - 1


@kernel
def pack(state: State, deck: Deck) -> None:
    if state.deal == 0:
        add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    if state.deal == 0:
        stack_up(state.stock, deck)
        state.vampires = only(0) | only(1)
    first = 1 - dealer(state)
    for _ in range(HAND):
        for seat in (first, dealer(state)):
            if state.sizes[seat] < (HAND - 1 if is_last_deal(state) and has(state.vampires, seat) else HAND):
                state.hands[seat] |= only(take(state.stock))
                state.sizes[seat] += 1
    for cell in range(CELLS):
        state.grid[cell] = EMPTY
    state.past, state.shown, state.filled = state.past | state.shown, 0, 0
    _place(state, take(state.stock), CENTRE)
    return first


@kernel
def _place(state: State, card: int, cell: int) -> None:
    state.grid[cell] = card
    state.filled |= only(cell)
    state.shown |= only(card) & ALL_CARDS


@kernel
def cards_of(table: Public, seat: int, hand: int) -> int:
    """A hand with its vampire, if that is unused."""
    return hand | only(VAMPIRE) if has(table.vampires, seat) else hand


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_each(cards, cards_of(state, seat, state.hands[seat]))


@kernel
def legal(state: State, moves: Moves) -> None:
    cards = cards_of(state, state.seat, state.hands[state.seat])
    while cards:
        cells = open_cells(state.filled)
        while cells:
            add(moves, move_of(lowest(cards), lowest(cells)))
            cells = rest(cells)
        cards = rest(cards)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is `move_of(card, cell)`, with cells from 0 to 8, row by row."""
    card, cell = card_and_cell(move)
    return move_parts(Verb.PLACE, only(card), cell)


@kernel
def apply(state: State, move: int) -> int:
    seat, (card, cell) = state.seat, card_and_cell(move)
    if card == VAMPIRE:
        state.vampires = without(state.vampires, only(seat))
    else:
        state.hands[seat] = without(state.hands[seat], only(card))
        state.sizes[seat] -= 1
    _place(state, card, cell)
    return DEAL_OVER if count(state.filled) == CELLS else 1 - seat


@kernel
def score(state: State, seat: int) -> int:
    rows, columns = grid_scores(state.rules, state.grid)
    return rows if scores_rows(state, seat) else columns


@kernel
def settle(state: State, scores: Scores) -> int:
    for seat in range(2):
        scored = scores.of[seat]
        state.totals[seat] += scored
        state.tie_break[seat] = scored if is_last_deal(state) else 0
    return FINISHED if is_last_deal(state) else GOES_ON


@kernel
def standing(state: State, seat: int) -> int:
    return state.totals[seat] * _ABOVE_ANY_SCORE + state.tie_break[seat]
