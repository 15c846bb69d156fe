"""Golf: each seat improves a grid of cards, some of them hidden even from itself. The lowest total wins.

Where the rulebook is silent (docs/games/golf.md gives the reasons):
- the start rotates, opening flips go in seat order, and tied seats share the win;
- drawing from an empty stock first shuffles the discards, but the top one, into a new stock;
- a deal that nobody closes in `max_turns` turns each is scored as it lies, and the match goes on;
- a closer tied for the lead is leading, and a score of 0 or less is never doubled.

Moves are numbers under 63, so a set holds any choice of them. A seat has at most 18.
"""

from enum import IntEnum

from tapete.engine.cards import JOKER, SUITS, rank_of, suit_of
from tapete.engine.contract import (
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    NOBODY,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.sets import below, count, only, without
from tapete.games.common.counts import one, one_of_each
from tapete.games.common.piles import put, rebuild, stack_up, take, top
from tapete.games.common.seats import add_scores, left_of, lowest_total_first, starter
from tapete.jit import kernel
from .grids import ALL_UNKNOWN, MAX_SLOTS, PACK, UNKNOWN, card_at, lay_out, moves_at, points, rows_in, with_card
from .options import JOKERS_A_PACK, Lead, packs_in
from .view import CHOOSING, DEALT, DRAWN, OPENING, RECYCLED, TAKEN, Public, State, View, down, source_of, stock_source

SWAP, TOSS, FLIP = 0, MAX_SLOTS, 2 * MAX_SLOTS
"""Moves, each plus a slot."""
PLAIN_TOSS, DRAW, TAKE, KNOCK = range(3 * MAX_SLOTS, 3 * MAX_SLOTS + 4)
"""Moves."""

_CARDS = PACK.cards
_PEEKED = only(2) | only(3)  # the slots that their owner starts by seeing, under `knock`
Verb = IntEnum("Verb", "SWAP TOSS FLIP DRAW TAKE KNOCK", start=0)


@kernel
def lap(table: Public) -> int:
    """From 1: a lap is a turn for every seat."""
    return table.turns // table.seats + 1


@kernel
def pack(state: State, deck: Deck) -> None:
    for _ in range(packs_in(state.rules)):
        add_each(deck, _CARDS)
        for _ in range(JOKERS_A_PACK if state.rules.jokers else 0):
            add(deck, JOKER)


@kernel
def deal(state: State, deck: Deck) -> int:
    rules, seat = state.rules, starter(state)
    lay_out(rules, state.lines)
    stack_up(state.stock, deck)
    state.chance.counter = deck.chance.counter
    for suit in range(SUITS):
        state.unshown[DEALT][suit], state.unshown[RECYCLED][suit] = packs_in(rules) * one_of_each(0, JOKER), 0
    if rules.jokers:
        state.unshown[DEALT][0] += packs_in(rules) * JOKERS_A_PACK * one(JOKER)
    for other in range(state.seats):
        state.grids[other] = state.shown[other] = ALL_UNKNOWN
        state.known[other] = _PEEKED if rules.knock else 0
        state.recycled[other] = state.waits[other] = 0
    for slot in range(rules.grid):
        for _ in range(state.seats):
            state.grids[seat] = with_card(state.grids[seat], slot, take(state.stock))
            seat = left_of(state, seat)
    state.discards.n = state.turns = state.reshuffles = 0
    put(state.discards, take(state.stock))
    _show(state, DEALT, top(state.discards))
    state.closer, state.held, state.taken, state.stock_left = NOBODY, UNKNOWN, UNKNOWN, state.stock.n
    state.phase = CHOOSING if rules.knock else OPENING
    return seat


@kernel
def _show(table: Public, source: int, card: int) -> None:
    table.unshown[source][suit_of(card)] -= one(rank_of(card))


@kernel
def placements(table: Public, phase: int) -> int:
    """The set of the mover's moves with a card in hand, DRAWN or TAKEN."""
    swaps = moves_at(SWAP, below(table.rules.grid))
    if phase == TAKEN or table.rules.strict_swap:
        return swaps
    return swaps | (only(PLAIN_TOSS) if table.rules.knock else moves_at(TOSS, down(table, table.seat)))


@kernel
def can_knock(table: Public) -> bool:
    return table.rules.knock and table.closer == NOBODY


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    for slot in range(state.rules.grid):
        add(cards, card_at(state.grids[seat], slot))


@kernel
def legal(state: State, moves: Moves) -> None:
    if state.phase == OPENING:
        add_each(moves, moves_at(FLIP, down(state, state.seat)))
    elif state.phase == CHOOSING:
        add_each(moves, only(DRAW) | only(TAKE) | (only(KNOCK) if can_knock(state) else 0))
    else:
        add_each(moves, placements(state, state.phase))


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is `DRAW`, `TAKE`, `KNOCK` or `PLAIN_TOSS`; or `SWAP`, `TOSS` or `FLIP` plus a slot. Slots go row by row
    from 0.
    """
    if move < PLAIN_TOSS:
        return move_parts(move // MAX_SLOTS, only(view.held) if move < FLIP else 0, move % MAX_SLOTS)
    if move == PLAIN_TOSS:
        return move_parts(Verb.TOSS, only(view.held))
    return move_parts(Verb.DRAW + move - DRAW, only(top(view.discards)) if move == TAKE else 0)


@kernel
def apply(state: State, move: int) -> int:
    seat = state.seat
    if state.phase == OPENING:
        return _open(state, move - FLIP)
    if move == DRAW:
        _draw(state)
        return seat
    if move == TAKE:
        state.held = state.taken = take(state.discards)
        state.phase = TAKEN
        return seat
    if count(down(state, seat)) <= 1:
        state.waits[seat] += 1
    if move < TOSS:
        _swap(state, move - SWAP)
    elif move != KNOCK:
        _show(state, stock_source(state), state.held)
        put(state.discards, state.held)
        if move != PLAIN_TOSS:
            _turn_up(state, move - TOSS)
    if move == KNOCK or (state.closer == NOBODY and not state.rules.knock and not down(state, seat)):
        state.closer = seat
    return _end_turn(state)


@kernel
def _open(state: State, slot: int) -> int:
    """A seat flips as many cards as its grid has rows."""
    _turn_up(state, slot)
    if count(state.known[state.seat]) < rows_in(state.rules):
        return state.seat
    following = left_of(state, state.seat)
    if following == starter(state):
        state.phase = CHOOSING
    return following


@kernel
def _turn_up(state: State, slot: int) -> None:
    seat, card = state.seat, card_at(state.grids[state.seat], slot)
    _show(state, DEALT, card)
    state.shown[seat] = with_card(state.shown[seat], slot, card)
    state.known[seat] |= only(slot)


@kernel
def _draw(state: State) -> None:
    if state.stock.n == 0:
        rebuild(state.stock, state.discards, state.chance)
        state.reshuffles += 1
        for i in range(state.stock.n):
            card = state.stock.at[i]
            state.unshown[RECYCLED][suit_of(card)] += one(rank_of(card))
    state.held = take(state.stock)
    state.phase, state.stock_left = DRAWN, state.stock.n


@kernel
def _swap(state: State, slot: int) -> None:
    seat, old = state.seat, card_at(state.grids[state.seat], slot)
    if card_at(state.shown[seat], slot) == UNKNOWN:
        _show(state, source_of(state, seat, slot), old)
    put(state.discards, old)
    secret = state.rules.knock and state.phase == DRAWN
    if state.phase == DRAWN and not secret:
        _show(state, stock_source(state), state.held)
    state.grids[seat] = with_card(state.grids[seat], slot, state.held)
    state.shown[seat] = with_card(state.shown[seat], slot, UNKNOWN if secret else state.held)
    state.known[seat] |= only(slot)
    state.recycled[seat] = without(state.recycled[seat], only(slot))
    if secret and state.reshuffles:
        state.recycled[seat] |= only(slot)


@kernel
def _end_turn(state: State) -> int:
    state.phase, state.held, state.taken = CHOOSING, UNKNOWN, UNKNOWN
    state.turns += 1
    following = left_of(state, state.seat)
    state.cut_short = state.closer == NOBODY and state.turns == state.rules.max_turns * state.seats
    if following != state.closer and not state.cut_short:
        return following
    for seat in range(state.seats):
        state.scores[seat] = points(state.rules, state.lines, state.grids[seat])
    if state.rules.closer_penalty and state.closer != NOBODY and not _closer_leads(state):
        state.scores[state.closer] += max(0, state.scores[state.closer])
    return DEAL_OVER


@kernel
def carried(table: Public, seat: int) -> int:
    """What earlier deals count towards the closer's lead."""
    return table.totals[seat] if table.rules.closer_lead == Lead.TOTAL else 0


@kernel
def _closer_leads(state: State) -> bool:
    least = own = state.scores[state.closer] + carried(state, state.closer)
    for seat in range(state.seats):
        least = min(least, state.scores[seat] + carried(state, seat))
    return own == least


@kernel
def score(state: State, seat: int) -> int:
    return state.scores[seat]


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if state.deal + 1 == state.rules.holes else GOES_ON


standing = lowest_total_first
