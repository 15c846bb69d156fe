"""Crisps: a climbing game for two, in which the first to empty their hand wins the deal.

Where the rulebook is silent (docs/games/crisps.md gives the reasons):
- the opener of a round may not pass, and a seat with no answer still takes its turn and passes;
- a run or stair that ends in a queen does not admit a special.

Suits never matter, so a hand is a count of each rank, and so is a play. A hand of 18 has under 130 plays.
"""

from enum import IntEnum

from tapete.engine.contract import DEAL_OVER, FINISHED, GOES_ON, Deck, Moves, Scores, add, move_parts
from tapete.engine.fields import Slot
from tapete.games.common.climbing import COPIES, SHORTEST_RUN, length_of, longest_from, width_of
from tapete.games.common.counts import RankCounts, contains, held, less, low_rank, one, one_of_each, size
from tapete.games.common.seats import add_scores, highest_total_first, rival_of
from tapete.jit import kernel
from .options import Rules
from .view import ALL_CARDS, HAND, NO_CARD, PACK, PILE, RANKS, SET_ASIDE, Public, State, View, add_cards, cards_at

QUEEN = PACK.card("Q")
DRAWS = PILE // 2
SHORTEST_STAIR, TRIPLE = 2, 3

PASS, TAKE_UPCARD, TAKE_STOCK = 0, -1, -2
"""Moves."""
Verb = IntEnum("Verb", "PLAY PASS TAKE_UPCARD TAKE_STOCK", start=0)


@kernel
def is_dry(table: Public) -> bool:
    return table.pile_left == 0


@kernel
def is_special(play: int) -> bool:
    """A play is a triple or a quad."""
    return width_of(play) >= TRIPLE


@kernel
def admits_special(play: int) -> bool:
    return play == one(QUEEN) or play == 2 * one(QUEEN)


@kernel
def ranks_in_sequences(rules: Rules) -> int:
    return RANKS if rules.queens_in_runs else QUEEN


@kernel
def pack(state: State, deck: Deck) -> None:
    add_cards(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    for seat in range(2):
        state.hands[seat], state.sizes[seat], state.known[seat] = cards_at(deck, seat, 2 * HAND, 2), HAND, 0
    state.aside = cards_at(deck, 2 * HAND, 2 * HAND + SET_ASIDE, 1)
    for i in range(PILE):
        state.pile[i] = deck.at[deck.n - 1 - i]
    state.passes, state.choosing, state.to_beat, state.gone, state.pile_left = 0, False, PASS, 0, PILE
    _turn_upcard(state)
    state.opener = _opener(state)
    return state.opener


@kernel
def _opener(table: Public) -> int:
    if table.deal == 0:
        return 0
    if table.totals[0] == table.totals[1]:
        return rival_of(table.opener)
    return 0 if table.totals[0] < table.totals[1] else 1


@kernel
def _turn_upcard(state: State) -> None:
    state.upcard = NO_CARD if is_dry(state) or state.rules.blind_draw else state.pile[state.pile_left - 1]


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_cards(cards, state.hands[seat])


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    if state.choosing:
        add(moves, TAKE_UPCARD)
        add(moves, TAKE_STOCK)
    elif state.to_beat == PASS:
        _add_openings(moves, state.rules, hand)
    else:
        _add_answers(moves, state.rules, hand, state.to_beat)
        add(moves, PASS)


@kernel
def _add_openings(moves: Moves, rules: Rules, hand: int) -> None:
    ranks = ranks_in_sequences(rules)
    for low in range(RANKS):
        for width in range(1, held(hand, low) + 1):
            add(moves, width * one(low))
        for length in range(SHORTEST_RUN, longest_from(hand, low, 1, ranks) + 1):
            add(moves, one_of_each(low, length))
        for length in range(SHORTEST_STAIR, longest_from(hand, low, 2, ranks) + 1):
            add(moves, 2 * one_of_each(low, length))


@kernel
def _add_answers(moves: Moves, rules: Rules, hand: int, play: int) -> None:
    """Equal rank is enough; no second special of one rank exists, so those come out higher."""
    width, length = width_of(play), length_of(play)
    ranks = RANKS if length == 1 else ranks_in_sequences(rules)
    _add_shape(moves, hand, width, length, low_rank(play), ranks)
    if admits_special(play):
        _add_shape(moves, hand, TRIPLE, 1, 0, RANKS)
    if admits_special(play) or width == TRIPLE:
        _add_shape(moves, hand, COPIES, 1, 0, RANKS)


@kernel
def _add_shape(moves: Moves, hand: int, width: int, length: int, lowest_start: int, ranks: int) -> None:
    for low in range(lowest_start, ranks - length + 1):
        if contains(hand, width * one_of_each(low, length)):
            add(moves, width * one_of_each(low, length))


@kernel
def describe_move(view: View, move: int) -> tuple[int, RankCounts, Slot]:
    """Suits play no part, so a card is its rank, and cards come in holdings: a count of each rank, which add and
    subtract as numbers. A move is a holding, `PASS`, `TAKE_UPCARD` or `TAKE_STOCK`; only holdings are over 0.
    """
    if move > PASS:
        return move_parts(Verb.PLAY, move)
    return move_parts(Verb.PASS - move, one(view.upcard) if move == TAKE_UPCARD else 0)


@kernel
def apply(state: State, move: int) -> int:
    seat = state.seat
    if state.choosing:
        state.choosing = False
        _draw(state, seat if move == TAKE_UPCARD else rival_of(seat))
        return seat
    if move == PASS:
        _end_round(state, rival_of(seat))
        return rival_of(seat)
    state.hands[seat] -= move
    state.sizes[seat] -= size(move)
    state.known[seat] = less(state.known[seat], move)
    state.gone += move
    state.to_beat = move
    return rival_of(seat) if state.hands[seat] else DEAL_OVER


@kernel
def _end_round(state: State, winner: int) -> None:
    state.passes += 1
    state.to_beat = PASS
    if state.upcard != NO_CARD:
        state.choosing = True
    elif not is_dry(state):
        _draw(state, winner)


@kernel
def _draw(state: State, first: int) -> None:
    """`first` gets the top of the pile, and its rival the next card."""
    if state.upcard != NO_CARD:
        state.known[first] += one(state.upcard)
    for seat in (first, rival_of(first)):
        state.pile_left -= 1
        state.hands[seat] += one(state.pile[state.pile_left])
        state.sizes[seat] += 1
    _turn_upcard(state)


@kernel
def score(state: State, seat: int) -> int:
    return 0 if state.hands[seat] else 1


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if max(state.totals[0], state.totals[1]) >= state.rules.target else GOES_ON


standing = highest_total_first
