"""Pyramid: a solitaire, won by removing the whole pyramid in pairs that total 13, and kings alone.

Where the rulebook is unclear (docs/games/pyramid.md gives the reasons):
- the base starts free, unless `inverted`;
- removals are optional, unless `must_pair`, and there is no resigning;
- a move within the pyramid leaves the drawn card fresh.

A card keeps its place all game, as the stock is never shuffled: the waste is the stock's places before `cursor`.
A removal is its set of cards.
"""

from enum import IntEnum

from tapete.engine.cards import rank_of
from tapete.engine.contract import (
    CANNOT_WIN,
    DEAL_OVER,
    FINISHED,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.sets import below, count, has, highest, lowest, only, rest, without
from tapete.games.common.counts import one
from tapete.jit import kernel, large_kernel, maker
from .layout import ALL_PLACES, PLACES, PYRAMID, TALON, free_in
from .options import Rules
from .view import PACK, Position, Public, State, View

KING = PACK.ranks.index("K")
DRAW, RECYCLE = -1, -2
"""Moves."""
NO_CARD = -1
"""The lack of a card."""
MOST_MOVES = 20  # eight cards on offer make at most 16 pairs, and the waste one more

_CARDS = PACK.cards
new_moves = maker(Moves)
Verb = IntEnum("Verb", "REMOVE DRAW RECYCLE", start=0)


@kernel
def partner(rank: int) -> int:
    """Of any rank but the king."""
    return KING - 1 - rank


@kernel
def rank_in(table: Public, place: int) -> int:
    return rank_of(table.cards[place])


@kernel
def stock_of(position: Position) -> int:
    """The set of places in the stock."""
    return without(position.left, below(position.cursor))


@kernel
def waste_of(position: Position) -> int:
    """The set of places in the waste."""
    return position.left & TALON & below(position.cursor)


@kernel
def to_clear(rules: Rules, position: Position) -> int:
    return position.left if rules.clear_all else position.left & PYRAMID


@kernel
def places_of(table: Public, removal: int) -> int:
    """The set of places that a removal empties."""
    return only(table.places[lowest(removal)]) | only(table.places[highest(removal)])


@kernel
def cards_of(table: Public, places: int) -> int:
    """The removal of one or two places."""
    return only(table.cards[lowest(places)]) | only(table.cards[highest(places)])


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, _CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    now = state.now
    state.undrawn = _CARDS
    for place in range(ALL_PLACES):
        state.order[place], state.cards[place] = deck.at[place], NO_CARD
        if place < PLACES:
            show(state, place)
        else:
            now.loose += one(rank_of(deck.at[place]))
    now.left, now.free, now.cursor, now.pass_no = PYRAMID | TALON, free_in(state.rules, PYRAMID), PLACES, 1
    return 0


@kernel
def show(state: State, place: int) -> None:
    card = state.order[place]
    state.cards[place], state.places[card] = card, place
    state.of_rank[rank_of(card)] |= only(place)
    state.undrawn = without(state.undrawn, only(card))


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    for place in range(PLACES):
        if has(state.now.left, place):
            add(cards, state.cards[place])


@kernel
def legal(state: State, moves: Moves) -> None:
    add_moves(state, state.now, moves)


@large_kernel
def add_moves(table: Public, position: Position, moves: Moves) -> None:
    """The removals, then any draw or recycle."""
    others, before = position.free, moves.n
    while others:
        place, others = lowest(others), rest(others)
        _add_removals(table, place, others, moves)
    is_bound = table.rules.must_pair and moves.n > before
    add_waste_removals(table, position, moves)
    if not is_bound and can_turn(table.rules, position):
        add(moves, turn_of(position))


@kernel
def add_waste_removals(table: Public, position: Position, moves: Moves) -> None:
    waste = waste_of(position)
    if waste:
        top = highest(waste)
        beneath = only(highest(waste ^ only(top))) if position.fresh and rest(waste) else 0
        _add_removals(table, top, position.free | beneath, moves)


@kernel
def turn_of(position: Position) -> int:
    return DRAW if stock_of(position) else RECYCLE


@kernel
def can_turn(rules: Rules, position: Position) -> bool:
    """A draw or a recycle is left."""
    return stock_of(position) != 0 or (position.left & TALON != 0 and position.pass_no < rules.passes)


@kernel
def _add_removals(table: Public, place: int, others: int, moves: Moves) -> None:
    card = table.cards[place]
    if rank_of(card) == KING:
        add(moves, only(card))
        return
    partners = others & table.of_rank[partner(rank_of(card))]
    while partners:
        add(moves, only(card) | only(table.cards[lowest(partners)]))
        partners = rest(partners)


@kernel
def advance(table: Public, position: Position, move: int) -> None:
    if move == DRAW:
        position.cursor, position.fresh = lowest(stock_of(position)) + 1, True
    elif move == RECYCLE:
        position.cursor, position.fresh = PLACES, False
        position.pass_no += 1
    else:
        places = places_of(table, move)
        position.left = without(position.left, places)
        position.free = free_in(table.rules, position.left)
        places &= TALON
        while places:
            position.loose -= one(rank_in(table, lowest(places)))
            position.fresh, places = False, rest(places)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is `DRAW`, `RECYCLE`, or the set of cards to remove; only those are over 0. Places 0 to 27 are the
    pyramid, row by row, and 28 to 51 the stock, top first.
    """
    return move_parts(Verb.REMOVE, move) if move > 0 else move_parts(Verb.DRAW if move == DRAW else Verb.RECYCLE)


@kernel
def apply(state: State, move: int) -> int:
    now = state.now
    advance(state, now, move)
    if move == DRAW:
        show(state, now.cursor - 1)
    if to_clear(state.rules, now) and (can_turn(state.rules, now) or _can_remove(state)):
        return 0
    return DEAL_OVER


@kernel
def _can_remove(state: State) -> bool:
    """Asked only once the last pass is through, so the cost of a list is seldom paid."""
    moves = new_moves()
    add_moves(state, state.now, moves)
    return moves.n > 0


@kernel
def score(state: State, seat: int) -> int:
    return count(to_clear(state.rules, state.now))


@kernel
def settle(state: State, scores: Scores) -> int:
    state.totals[0] = scores.of[0]
    return FINISHED


@kernel
def standing(state: State, seat: int) -> int:
    return CANNOT_WIN if state.totals[0] > 0 else 0
