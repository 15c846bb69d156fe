"""Hearts: avoid the hearts and the queen of spades, or take them all.

Where the rulebook is silent or its text is lost (docs/games/hearts.md gives the reasons):
- no points on the first trick and no heart led until one has been played, unless the hand allows nothing else;
- a playoff is a deal with no pass, among the tied seats only, that adds nothing to the totals;
- Jd counts after the moon, and is no part of it.

A move is a card, played or passed, so no list is longer than the 26 cards of a two-seat playoff hand.
"""

from enum import IntEnum

from tapete.engine.cards import whole_suit
from tapete.engine.contract import (
    CAPPED,
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add_each,
    move_parts,
)
from tapete.engine.sets import below, count, has, lowest, only, spare, without
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN, cost_of
from tapete.games.common.seats import highest_total, left_of, present, seats_with_least
from tapete.games.common.tricks import clear, following, play_to, void_shown
from tapete.jit import kernel
from .options import Moon, TieBreak
from .view import PACK, PASSED_CARDS, Public, State, View, receiver

CLUBS, DIAMONDS, SPADES = (whole_suit(PACK.suits.index(suit)) for suit in "cds")
"""Each suit's set."""
JACK = PACK.card("Jd")
NO_TRUMPS = 0
ALL_CARDS = PACK.cards
THREE_SEAT_PACK = without(ALL_CARDS, PACK.set_of("2d"))
FIVE_SEAT_PACK = without(ALL_CARDS, PACK.set_of("2c 2d"))
Verb = IntEnum("Verb", "PLAY PASS", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, _pack_for(count(present(state))))


@kernel
def _pack_for(playing: int) -> int:
    return THREE_SEAT_PACK if playing == 3 else FIVE_SEAT_PACK if playing == 5 else ALL_CARDS


@kernel
def deal(state: State, deck: Deck) -> int:
    state.playing = count(present(state))
    state.in_play, state.tricks = _pack_for(state.playing), deck.n // state.playing
    state.tricks_done = state.gone = 0
    clear(state.trick)
    first_card = 0
    for seat in range(state.seats):
        state.played[seat] = state.taken[seat] = state.tricks_won[seat] = state.lacks[seat] = state.given[seat] = 0
        hand = 0
        if not has(state.absent, seat):
            for i in range(first_card, deck.n, state.playing):
                hand |= only(deck.at[i])
            first_card += 1
        state.hands[seat] = hand
    state.pass_step = _pass_step(state)
    state.picks_left = PASSED_CARDS * state.seats if state.pass_step else 0
    return 0 if state.pass_step else _first_leader(state)


@kernel
def _pass_step(table: Public) -> int:
    """Left, right, across (with four seats only), nobody."""
    if table.playoff or not table.rules.passing:
        return 0
    if table.seats == 4:
        return (1, 3, 2, 0)[table.deal % 4]
    return (1, table.seats - 1, 0)[table.deal % 3]


@kernel
def _lowest_club(table: Public) -> int:
    return lowest(table.in_play & CLUBS)


@kernel
def _first_leader(state: State) -> int:
    seat = 0
    while not has(state.hands[seat], _lowest_club(state)):
        seat += 1
    return seat


@kernel
def legal(state: State, moves: Moves) -> None:
    add_each(moves, legal_cards(state))


@kernel
def legal_cards(state: State) -> int:
    return playable(state, state.hands[state.seat])


@kernel
def playable(table: Public, hand: int) -> int:
    if table.picks_left:
        return hand
    if not table.gone:
        return only(_lowest_club(table))
    return spare(following(table.trick, hand), _banned(table))


@kernel
def hearts_broken(table: Public) -> bool:
    """Hearts may be led."""
    return table.gone & (PENALTIES if table.rules.queen_breaks_hearts else HEARTS) != 0


@kernel
def _banned(table: Public) -> int:
    """The cards that may be played now only from a hand that has nothing else."""
    if table.tricks_done == 0:
        return PENALTIES
    if table.trick.n:
        return 0
    spades_closed = table.rules.queen_closes_spades and not has(table.gone, QUEEN)
    return (0 if hearts_broken(table) else HEARTS) | (SPADES if spades_closed else 0)


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card, played or passed."""
    return move_parts(Verb.PASS if view.picks_left else Verb.PLAY, only(move))


@kernel
def apply(state: State, card: int) -> int:
    state.hands[state.seat] = without(state.hands[state.seat], only(card))
    return _pass_card(state, card) if state.picks_left else _play_card(state, card)


@kernel
def _pass_card(state: State, card: int) -> int:
    state.given[state.seat] |= only(card)
    state.picks_left -= 1
    if state.picks_left:
        return state.seat + 1 if count(state.given[state.seat]) == PASSED_CARDS else state.seat
    for seat in range(state.seats):
        state.hands[receiver(state, seat)] |= state.given[seat]
    return _first_leader(state)


@kernel
def _play_card(state: State, card: int) -> int:
    seat, trick = state.seat, state.trick
    state.lacks[seat] |= _shown_by(state, card)
    state.played[seat] |= only(card)
    state.gone |= only(card)
    play_to(trick, seat, card, NO_TRUMPS)
    if trick.n < state.playing:
        return left_of(state, seat)
    winner = trick.winner
    state.taken[winner] |= trick.cards
    state.tricks_won[winner] += 1
    state.tricks_done += 1
    state.last_trick = trick
    clear(trick)
    return DEAL_OVER if state.tricks_done == state.tricks else winner


@kernel
def _shown_by(table: Public, card: int) -> int:
    """The cards that a seat cannot hold if it plays this one now."""
    if has(_banned(table), card):
        return without(ALL_CARDS, _banned(table))
    return void_shown(table.trick, card)


@kernel
def jack_points(table: Public, cards: int) -> int:
    return table.rules.jack_points if table.rules.omnibus and has(cards, JACK) else 0


@kernel
def shot_moon(table: Public, seat: int) -> bool:
    return table.taken[seat] & PENALTIES == PENALTIES


@kernel
def score(state: State, seat: int) -> int:
    if has(state.absent, seat):
        return 0
    points = cost_of(state, state.taken[seat])
    for shooter in range(state.seats):
        if shot_moon(state, shooter):
            points = _moon_score(state, shooter, seat)
    return points + jack_points(state, state.taken[seat])


@kernel
def _moon_score(state: State, shooter: int, seat: int) -> int:
    sun = state.rules.sun and state.tricks_won[shooter] == state.tricks
    worth = cost_of(state, PENALTIES) * (2 if sun else 1)
    if state.rules.moon == Moon.SUBTRACT:
        return -worth if seat == shooter else 0
    return 0 if seat == shooter else worth


@kernel
def resets(state: State, seat: int, scored: int) -> bool:
    """Whether the deal that is over takes this seat's total back to 0."""
    on_target = state.totals[seat] + scored == state.rules.target
    return state.rules.exact_reset and on_target and not state.playoff


@kernel
def settle(state: State, scores: Scores) -> int:
    if state.playoff:
        return _name_winner(state, seats_with_least(scores.of, present(state)))
    for seat in range(state.seats):
        state.totals[seat] = 0 if resets(state, seat, scores.of[seat]) else state.totals[seat] + scores.of[seat]
    if highest_total(state) < state.rules.target:
        return _go_on(state)
    if state.rules.tie_break == TieBreak.SHARED:
        return FINISHED
    return _name_winner(state, seats_with_least(state.totals, present(state)))


@kernel
def _name_winner(state: State, leaders: int) -> int:
    """Only the leaders stay at the table: one has won, and several play off."""
    state.absent, state.playoff = without(below(state.seats), leaders), True
    return FINISHED if count(leaders) == 1 else _go_on(state)


@kernel
def _go_on(state: State) -> int:
    if state.deal + 1 < state.rules.max_deals:
        return GOES_ON
    state.absent = 0  # at the cap the totals alone decide
    return CAPPED


@kernel
def standing(state: State, seat: int) -> int:
    """Lowest total first; of equal totals, a seat that is still in the playoff."""
    return -2 * state.totals[seat] + (0 if has(state.absent, seat) else 1)
