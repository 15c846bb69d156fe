"""Cinquecento: race to 500 by tricks and by declaring mariannas, the first of which names the trumps.

Where the rulebook is silent or its text is lost (docs/games/cinquecento.md gives the reasons):
- "whenever you like" is a poll before each card, from the seat about to play, and none after the fourth;
- only a seat that can declare is polled, and neither the question nor a pass shows to the others;
- a marianna completed by the last draw is too late;
- a leader asks for one cover a trick, after the poll; a declaration kills a cover, and a won one counts as the first.

No list of moves is longer than five cards and four questions.
"""

from enum import IntEnum

from tapete.engine.cards import SUITS, suit_of, whole_suit
from tapete.engine.contract import DEAL_OVER, Deck, MoveParts, Moves, add, add_each, move_parts
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.games.common.brisca.cards import ALL_CARDS, KINGS
from tapete.games.common.brisca.tricks import (
    all_played,
    card_points,
    draw_round,
    gather,
    lay,
    partner_of,
    set_trumps,
    side_of,
    start_deal,
    to_play,
)
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.seats import highest_total_first, seat_after, settle_race
from tapete.jit import kernel, large_kernel
from .mariannas import lone, mates, pair_of, whole
from .options import Scores, When
from .view import ANSWERING, DRAWS, HAND, PLAYING, POLLED, SEATS, Public, State, View

COVER_POINTS = 20
FIRST_DECLARATION, DECLARATION = 40, 20  # points; rising scores go up by the second

DECLARE, ASK = 64, 68
"""Moves, each plus a suit."""
PASS, YES, NO = 72, 73, 74
"""Moves."""

Verb = IntEnum("Verb", "PLAY DECLARE ASK PASS YES NO", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    start_deal(state, deck, HAND, state.hands, state.stock)
    state.declared = state.declarers = 0
    for seat in range(SEATS):
        state.declared_points[side_of(seat)] = state.one_half[seat] = state.not_both[seat] = 0
    return _start_trick(state)


@kernel
def _start_trick(state: State) -> int:
    state.spoke = state.last_place = state.asked = 0
    state.covering = False
    return _poll(state, 0)


@kernel
def declaring_tricks(table: Public) -> int:
    return DRAWS + 1 if table.rules.extra_declaration else DRAWS


@kernel
def declarable(table: Public, hand: int) -> int:
    """The cards of the hand's mariannas that have not scored."""
    return without(whole(hand), table.declared)


@kernel
def _seats_polled(table: Public) -> int:
    """Before the next card: how many, counting from the seat that is to play it."""
    when = table.rules.declare_when
    if table.tricks_done >= declaring_tricks(table):
        return 0
    if when == When.ANYTIME or (when == When.TRICK_START and table.trick.n == 0):
        return SEATS
    return 1 if when == When.OWN_TURN or (when == When.LEADER and table.trick.n == 0 and table.tricks_done > 0) else 0


@large_kernel
def _poll(state: State, start: int) -> int:
    """The next seat that can declare, from `start` places after the seat to play; else that seat, for its card."""
    player = to_play(state)
    for steps in range(start, _seats_polled(state)):
        seat = seat_after(state, player, steps)
        if declarable(state, state.hands[seat]) and not has(state.spoke, seat):
            state.task = POLLED
            return seat
    state.task = PLAYING
    return player


@kernel
def askable(table: Public, hand: int) -> int:
    """The halves for which the seat to play may ask for a cover."""
    if not table.rules.cover or table.trumps or table.trick.n or table.asked:
        return 0
    return lone(hand) if table.rules.late_cover or table.tricks_done < declaring_tricks(table) else 0


@kernel
def playable(table: Public, hand: int) -> int:
    return hand & table.asked if table.covering and side_of(table.seat) == side_of(table.leader) else hand


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    if state.task == PLAYING:
        add_each(moves, playable(state, hand))
        _add_suits(moves, ASK, askable(state, hand))
    elif state.task == POLLED:
        _add_suits(moves, DECLARE, declarable(state, hand) & KINGS)
        add(moves, PASS)
    else:
        if hand & state.asked:
            add(moves, YES)
        add(moves, NO)


@kernel
def _add_suits(moves: Moves, kind: int, cards: int) -> None:
    while cards:
        add(moves, kind + suit_of(lowest(cards)))
        cards = rest(cards)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card; `DECLARE` or `ASK` plus a suit; or `PASS`, `YES` or `NO`."""
    if move < DECLARE:
        return move_parts(Verb.PLAY, only(move))
    if move < PASS:
        return move_parts(Verb.DECLARE if move < ASK else Verb.ASK, pair_of(move % SUITS), move % SUITS)
    return move_parts(Verb.PASS + move - PASS)


@kernel
def apply(state: State, move: int) -> int:
    if move < DECLARE:
        return _play_card(state, move)
    if move < ASK:
        _declare(state, move - DECLARE)
        return _poll(state, 0)
    if move == PASS:
        return _poll(state, (state.seat - to_play(state)) % SEATS + 1)
    if move < PASS:
        state.asked, state.task = pair_of(move - ASK), ANSWERING
        state.one_half[state.seat] |= state.asked
        state.not_both[state.seat] |= state.asked
        return partner_of(state.seat)
    state.covering, state.task = move == YES, PLAYING
    if state.covering:
        state.one_half[state.seat] |= state.asked
    return state.leader


@kernel
def next_declaration(table: Public) -> int:
    """What it will score."""
    earlier = count(table.declared & KINGS)
    if table.rules.declare_scores == Scores.FLAT:
        return DECLARATION if earlier else FIRST_DECLARATION
    return DECLARATION * earlier + (FIRST_DECLARATION if table.rules.declare_scores == Scores.RISING else DECLARATION)


@kernel
def _place_in_trick(table: Public) -> int:
    return (table.seat - table.leader) % SEATS + 1


@kernel
def names_trumps(table: Public) -> bool:
    """Whether a declaration by the mover would."""
    return not table.trumps or (not table.rules.fixed_trump and _place_in_trick(table) > table.last_place)


@kernel
def _declare(state: State, suit: int) -> None:
    seat = state.seat
    if names_trumps(state):
        set_trumps(state, whole_suit(suit))
    state.declared_points[side_of(seat)] += next_declaration(state)
    state.declared |= pair_of(suit)
    state.shown[seat] |= pair_of(suit)
    state.declarers |= only(seat)
    state.spoke |= only(seat)
    state.last_place = max(state.last_place, _place_in_trick(state))


@kernel
def cover_is_on(table: Public) -> bool:
    return table.covering and not table.trumps


@kernel
def _play_card(state: State, card: int) -> int:
    lay(state, state.hands, card)
    state.one_half[state.seat] = without(state.one_half[state.seat], only(card) | mates(only(card)))
    if state.trick.n < SEATS:
        return _poll(state, 0)
    if cover_is_on(state) and side_of(state.trick.winner) == side_of(state.leader):
        state.declared_points[side_of(state.leader)] += COVER_POINTS
        state.declared, state.trumps = state.asked, state.trick.led
    state.last_trick = state.trick
    gather(state)
    for seat in range(SEATS if state.stock_left else 0):
        state.not_both[seat] = 0
    draw_round(state, state.hands, state.stock)
    return DEAL_OVER if all_played(state) else _start_trick(state)


@kernel
def score(state: State, seat: int) -> int:
    return card_points(state, seat) + state.declared_points[side_of(seat)]


settle, standing = settle_race, highest_total_first
