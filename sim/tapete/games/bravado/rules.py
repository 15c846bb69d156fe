"""Bravado: flip blind cards onto a total without passing 21. One deal is the whole match.

Where the rulebook is silent or its text is lost (docs/games/bravado.md gives the reasons):
- a bust or a 21 cancels what remains of an opening, and nobody chickens or stops between compulsory flips;
- a series goes under a stack in the order played;
- with two players, the one with more cards in series of 21 wins, and on a tie the one who ran out.
"""

from enum import IntEnum

from tapete.engine.cards import JOKER, rank_of
from tapete.engine.contract import (
    CANNOT_WIN,
    CAPPED,
    DEAL_OVER,
    FINISHED,
    NOBODY,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.rng import shuffle
from tapete.games.common.piles import put, take, top
from tapete.games.common.seats import left_of
from tapete.jit import kernel, large_kernel
from .options import Goal, Rules
from .series import GOAL, NOTHING, PACK, acts_as, total_after
from .stacks import append, card_at, remove
from .view import Public, State, View, place_in_deck

ALL_CARDS = PACK.cards
CHICKEN_FROM = 11

FLIP, CHICKEN, STOP = range(3)
"""Moves."""
OPENING, ORDINARY, RUN, EXTRA_FLIP = range(4)
Verb = IntEnum("Verb", "FLIP CHICKEN STOP", start=0)


@kernel
def stack_size(table: Public, seat: int) -> int:
    """How many cards a seat has."""
    return table.dealt_left[seat] + table.remembered[seat].n


@kernel
def plays_for_booty(rules: Rules) -> bool:
    return rules.players == 2 and rules.two_player_goal != Goal.SHED and not rules.pass_21_left


@kernel
def pack(state: State, deck: Deck) -> None:
    for _ in range(state.rules.decks):
        add_each(deck, ALL_CARDS)
    for _ in range(state.rules.jokers):
        add(deck, JOKER)


@kernel
def deal(state: State, deck: Deck) -> int:
    state.dealt = deck
    for i in range(deck.n):
        state.dealt_left[i % state.seats] += 1
        state.unflipped[deck.at[i]] += 1
    state.ran_out, state.acting = NOBODY, NOTHING
    state.phase, state.owed = OPENING, 2
    return 0


@kernel
def card_in_stack(state: State, seat: int, depth: int) -> int:
    if depth < state.dealt_left[seat]:
        return state.dealt.at[place_in_deck(state, seat, depth)]
    return card_at(state.picked_up[seat], depth - state.dealt_left[seat])


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    for depth in range(stack_size(state, seat)):
        add(cards, card_in_stack(state, seat, depth))


@kernel
def legal(state: State, moves: Moves) -> None:
    add(moves, FLIP)
    if state.phase == ORDINARY and state.total >= CHICKEN_FROM:
        add(moves, CHICKEN)
    elif state.phase in (RUN, EXTRA_FLIP) and not state.owed:
        add(moves, STOP)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is `FLIP`, `CHICKEN` or `STOP`."""
    return move_parts(move)


@kernel
def apply(state: State, move: int) -> int:
    seat = state.seat
    if move == CHICKEN:
        _pick_up(state, seat)
        return _start(state, seat, RUN, 2)
    if move == STOP:
        return _start(state, left_of(state, seat), ORDINARY, 0)
    following = _flip(state, seat)
    if following != DEAL_OVER and state.flips == state.rules.max_flips:
        state.cut_short = True
        return DEAL_OVER
    return following


@kernel
def _start(state: State, seat: int, phase: int, owed: int) -> int:
    state.phase, state.owed = phase, owed
    return seat


@kernel
def _flip(state: State, seat: int) -> int:
    card = _take_top(state, seat)
    repeats = state.rules.repeat_card and state.series.n > 0 and rank_of(top(state.series)) == rank_of(card)
    put(state.series, card)
    state.acting = acts_as(state.rules, card, state.acting)
    state.total = total_after(state.total, state.acting)
    state.flips, state.owed = state.flips + 1, max(0, state.owed - 1)
    if state.total > GOAL:
        _pick_up(state, seat)
        return _start(state, left_of(state, seat), OPENING, 2)
    made_21 = state.total == GOAL
    if made_21:
        _clear_21(state, seat)
    if stack_size(state, seat) == 0:
        state.ran_out = seat
        return DEAL_OVER
    if made_21:
        return _start(state, seat, RUN, 1)
    if state.owed or state.phase == RUN:
        return seat
    return _start(state, seat, EXTRA_FLIP, 0) if repeats else _start(state, left_of(state, seat), ORDINARY, 0)


@kernel
def _take_top(state: State, seat: int) -> int:
    card = card_in_stack(state, seat, 0)
    if state.dealt_left[seat]:
        state.dealt_left[seat] -= 1
        state.unflipped[card] -= 1
    else:
        remove(state.picked_up[seat], card)
        remove(state.remembered[seat], card)
    return card


@large_kernel
def _pick_up(state: State, seat: int) -> None:
    series = state.series
    for i in range(series.n):
        append(state.remembered[seat], series.at[i], series.n - i if state.rules.shuffle_pickup else 1)
    if state.rules.shuffle_pickup:
        shuffle(series.at, series.n, state.dealt.chance)
    for i in range(series.n):
        append(state.picked_up[seat], series.at[i], 1)
    _end_series(state)


@kernel
def _clear_21(state: State, seat: int) -> None:
    if state.rules.pass_21_left:
        _pick_up(state, left_of(state, seat))
        return
    if state.seats == 2:
        state.booty[seat] += state.series.n
    for i in range(state.series.n):
        state.removed[state.series.at[i]] += 1
    _end_series(state)


@kernel
def _end_series(state: State) -> None:
    while state.series.n:
        take(state.series)
        state.series.at[state.series.n] = 0  # a shuffled order must not stay in view
    state.total, state.acting, state.series_done = 0, NOTHING, state.series_done + 1


@kernel
def wins_by_running_out(table: Public, seat: int, booty: int, on_table: int) -> bool:
    """Whether a seat that ends the game wins it, with this booty and this many cards left in the series."""
    if not plays_for_booty(table.rules):
        return True
    taken = on_table if table.rules.two_player_goal == Goal.BOOTY_AND_TABLE else 0
    return booty + taken >= table.booty[1 - seat]


@kernel
def score(state: State, seat: int) -> int:
    if state.ran_out == NOBODY:
        return 0
    won = wins_by_running_out(state, state.ran_out, state.booty[state.ran_out], state.series.n)
    return 1 if won == (seat == state.ran_out) else 0


@kernel
def settle(state: State, scores: Scores) -> int:
    for seat in range(state.seats):
        state.totals[seat] = scores.of[seat]
    return CAPPED if state.cut_short else FINISHED


@kernel
def standing(state: State, seat: int) -> int:
    return CANNOT_WIN if state.ran_out == NOBODY else state.totals[seat]
