"""Scopa: capture cards from the table, for the most cards, the most coins, the seven of coins and the primiera.

Where the rulebook is silent (docs/games/scopa.md gives the reasons):
- a card of equal value must be taken before any sum, and a card that can capture may not trail;
- the last play of a deal is no sweep, and what it leaves goes to the side that captured last;
- under `fifteen`, a first table of 15 goes to the dealer.

Each capture is a move of its own. The longest list is under `fifteen`: three aces, each with 324 ways to take from
a table of the 20 even cards. The tests search every table that can arise to show that none gives more.
"""

from enum import IntEnum

from tapete.engine.cards import whole_rank
from tapete.engine.contract import DEAL_OVER, NOBODY, Deck, MoveParts, Moves, add, add_each, move_parts
from tapete.engine.rng import shuffle
from tapete.engine.sets import count, lowest, only, rest, without
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.seats import highest_total_first, left_of, settle_race, starter
from tapete.jit import kernel
from .captures import (
    ALL_CARDS,
    FIFTEEN,
    VALUES,
    card_in,
    left_by,
    move_of,
    next_capture,
    taken_in,
    takes_all,
    total_of,
    value_of,
    won_by,
)
from .options import Rules
from .scoring import KINGS, categories, points_for
from .view import CARDS, FIRST_TABLE, HAND, MOST_SIDES, Public, State, View, dealer

PLAYS = CARDS - FIRST_TABLE
TOO_MANY_KINGS = 3
Verb = IntEnum("Verb", "TRAIL CAPTURE", start=0)


@kernel
def side_of(public: Public, seat: int) -> int:
    """A seat's side."""
    return seat if seat < public.sides else seat - public.sides


@kernel
def rival_piles(public: Public, side: int) -> tuple[int, int]:
    return public.piles[(side + 1) % MOST_SIDES], public.piles[(side + 2) % MOST_SIDES]


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    while state.rules.redeal_kings and count(_first_table(state, deck) & KINGS) >= TOO_MANY_KINGS:
        shuffle(deck.at, deck.n, deck.chance)
    for i in range(CARDS):
        state.stock[i] = deck.at[CARDS - 1 - i]
    for side in range(MOST_SIDES):
        state.piles[side] = state.sweeps[side] = 0
    state.plays, state.leftover, state.last_taker, state.stock_left = 0, 0, NOBODY, CARDS
    _deal_hands(state)
    state.table = _first_table(state, deck)
    state.stock_left -= FIRST_TABLE
    if state.rules.fifteen and _fifteens_in(state.table):
        side = state.last_taker = side_of(state, dealer(state))
        state.piles[side], state.sweeps[side], state.table = state.table, _fifteens_in(state.table), 0
    return starter(state)


@kernel
def _first_table(public: Public, deck: Deck) -> int:
    table = 0
    for i in range(FIRST_TABLE):
        table |= only(deck.at[HAND * public.seats + i])
    return table


@kernel
def _fifteens_in(table: int) -> int:
    """1 if a first table totals 15, and 2 if it is two pairs that do."""
    total, partner = total_of(table), FIFTEEN - value_of(lowest(table))
    if total == 2 * FIFTEEN and partner <= VALUES and table & whole_rank(partner - 1):
        return 2
    return 1 if total == FIFTEEN else 0


@kernel
def _deal_hands(state: State) -> None:
    seat = starter(state)
    for _ in range(HAND * state.seats):
        state.stock_left -= 1
        state.hands[seat] |= only(state.stock[state.stock_left])
        seat = left_of(state, seat)


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    while hand:
        card, hand = lowest(hand), rest(hand)
        taken = next_capture(state.rules, state.table, card, 0)
        if not taken:
            add(moves, move_of(card, 0))
        while taken:
            add(moves, move_of(card, taken))
            taken = next_capture(state.rules, state.table, card, taken)


@kernel
def sweep_counts(rules: Rules, plays: int) -> bool:
    """On the play that follows this many."""
    return plays < PLAYS - (0 if rules.last_sweep else 1)


@kernel
def is_sweep(rules: Rules, plays: int, table: int, move: int) -> bool:
    return table != 0 and taken_in(move) == table and sweep_counts(rules, plays) and not takes_all(rules, card_in(move))


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card with the set that it captures, which is empty if it stays on the table."""
    return move_parts(Verb.CAPTURE if taken_in(move) else Verb.TRAIL, only(card_in(move)) | taken_in(move))


@kernel
def apply(state: State, move: int) -> int:
    seat, side = state.seat, side_of(state, state.seat)
    if is_sweep(state.rules, state.plays, state.table, move):
        state.sweeps[side] += 1
    if taken_in(move):
        state.piles[side] |= won_by(move)
        state.last_taker = side
    state.hands[seat] = without(state.hands[seat], only(card_in(move)))
    state.table = left_by(move, state.table)
    state.plays += 1
    if state.plays == PLAYS:
        state.piles[state.last_taker] |= state.table
        state.leftover, state.table = state.table, 0
        return DEAL_OVER
    seat = left_of(state, seat)
    if not state.hands[seat]:
        _deal_hands(state)
    return seat


@kernel
def categories_won(public: Public, side: int) -> int:
    first, second = rival_piles(public, side)
    return categories(public.rules, public.piles[side], first, second)


@kernel
def score(state: State, seat: int) -> int:
    side = side_of(state, seat)
    return state.sweeps[side] + points_for(categories_won(state, side))


settle, standing = settle_race, highest_total_first
