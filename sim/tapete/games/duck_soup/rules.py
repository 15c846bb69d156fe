"""Duck Soup: thirteen tricks that low cards win, then thirteen that high cards win, and their points multiplied.

Where the rulebook is silent (docs/games/duck-soup.md gives the reasons):
- a card of the rank led is always a quack, unless `silent_quack` lets the follower keep quiet;
- after four cards the draws alternate, winner first, and only the first is seen;
- four cards begun in the Duck score in the Duck, even if the stock has only one draw left;
- equal totals at or past the target play on.

A move is a card, a card played silently, or DUCK, so no list is longer than 13 cards and 3 silent ones.
A quacked leader is always asked, even if it can only duck, so that being asked tells nothing.
"""

from enum import IntEnum

from tapete.engine.cards import RANKS, rank_of, same_suit, whole_rank
from tapete.engine.contract import DEAL_OVER, Deck, MoveParts, Moves, add, add_each, move_parts
from tapete.engine.sets import above, below, has, lowest, only, rest, without
from tapete.games.common.dealing import deal_singly
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.piles import stack_up, take, top
from tapete.games.common.seats import highest_total_first, rival_of, settle_race
from tapete.jit import kernel
from .view import ACES, ALL_CARDS, HAND, SEATS, Hands, Public, State, View

IN_SUIT, OFF_SUIT = 1, 2  # what a trick is worth
LEAD, ANSWER, THIRD, FOURTH = range(4)
"""Steps, by the number of cards on the table."""

DUCK = RANKS
"""A move. It fits in a set of cards, at a place that no card has."""
SILENT = 64
"""A move, when added to a card."""
Verb = IntEnum("Verb", "PLAY SILENT DUCK", start=0)


@kernel
def first_leader(table: Public) -> int:
    return table.deal % SEATS


@kernel
def same_rank(card: int) -> int:
    return whole_rank(rank_of(card))


@kernel
def better(card: int, in_duck: bool) -> int:
    """The cards of its suit that beat a card. `in_duck` is `view.stock_left > 0`. The ace is always best."""
    if in_duck and not has(ACES, card):
        return same_suit(card) & (below(card) | ACES)
    return same_suit(card) & above(card)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    deal_singly(state, deck, first_leader(state), HAND, state.hands)
    stack_up(state.stock, deck)
    state.stock.n -= SEATS * HAND
    _turn_up(state)
    state.step = state.last = state.table = state.gone = 0
    for seat in range(SEATS):
        state.shown[seat] = state.duck_points[seat] = state.soup_points[seat] = 0
    return first_leader(state)


@kernel
def _turn_up(state: State) -> None:
    state.stock_left = state.stock.n
    state.upcard = only(top(state.stock)) if state.stock.n else 0


@kernel
def playable(table: Public, hand: int) -> int:
    """The moves that are not silent, as a set."""
    return hand & same_rank(table.last) | only(DUCK) if table.step == THIRD else hand


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    add_each(moves, playable(state, hand))
    quacks = hand & same_rank(state.last) if state.step == ANSWER and state.rules.silent_quack else 0
    while quacks:
        add(moves, SILENT + lowest(quacks))
        quacks = rest(quacks)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card, `SILENT` plus a card, or `DUCK`."""
    if move >= SILENT:
        return move_parts(Verb.SILENT, only(move - SILENT))
    return move_parts(Verb.DUCK) if move == DUCK else move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, move: int) -> int:
    draws = 2 if state.step == FOURTH else 1
    seat = play(state, move)
    if state.step == LEAD and state.stock_left:
        state.shown[seat] |= state.upcard
        for _ in range(min(draws, state.stock_left // SEATS)):
            state.hands[seat] |= only(take(state.stock))
            state.hands[rival_of(seat)] |= only(take(state.stock))
        _turn_up(state)
    return seat


@kernel
def play(state: Hands, move: int) -> int:
    """A move without the draws that may follow it."""
    seat, rival, step, last = state.seat, rival_of(state.seat), state.step, state.last
    if move == DUCK:
        return _award(state, rival, OFF_SUIT)
    card = move % SILENT
    state.hands[seat] = without(state.hands[seat], only(card))
    state.shown[seat] = without(state.shown[seat], only(card))
    state.table |= only(card)
    state.gone |= only(card)
    state.step, state.last = step + 1, card
    quacks = move < SILENT and has(same_rank(last), card)
    points = IN_SUIT if has(same_suit(last), card) else OFF_SUIT
    if step == FOURTH:
        return _award(state, seat if quacks else rival, OFF_SUIT + points)
    if step == ANSWER and not quacks:
        return _award(state, seat if has(better(last, state.stock_left > 0), card) else rival, points)
    return rival


@kernel
def _award(state: Hands, winner: int, points: int) -> int:
    if state.stock_left:
        state.duck_points[winner] += points
    else:
        state.soup_points[winner] += points
    state.step = state.last = state.table = 0
    return winner if state.hands[winner] else DEAL_OVER


@kernel
def score(state: Public, seat: int) -> int:
    return state.duck_points[seat] * state.soup_points[seat]


settle, standing = settle_race, highest_total_first
